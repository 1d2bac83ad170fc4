//! Which addresses a player's webhook may have. The server calls it, so it must not be able to name
//! anything that the admin has not.

use std::fmt;
use std::str::FromStr;

use url::{Origin, Url};

const MAX_BYTES: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Discord,
    Ntfy,
    Json,
}

impl Format {
    pub const ALL: [(&str, Self); 3] =
        [("discord", Self::Discord), ("ntfy", Self::Ntfy), ("json", Self::Json)];
}

/// The admin's list. Scheme, host and port must all match one entry.
#[derive(Clone, Debug, Default)]
pub struct Hosts(Vec<Origin>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadWebhook {
    NotAnAddress,
    NotListed,
}

impl Hosts {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Only the result may be called: it is written so that every parser reads the same host from it.
    pub fn check(&self, typed: &str) -> Result<Url, BadWebhook> {
        let mut url = plain_url(typed.trim())
            .filter(|url| url.as_str().len() <= MAX_BYTES)
            .ok_or(BadWebhook::NotAnAddress)?;
        url.set_fragment(None);
        if self.0.contains(&url.origin()) { Ok(url) } else { Err(BadWebhook::NotListed) }
    }
}

pub fn plain_url(text: &str) -> Option<Url> {
    let is_plain = |url: &Url| {
        matches!(url.scheme(), "http" | "https")
            && url.username().is_empty()
            && url.password().is_none()
    };
    Url::parse(text).ok().filter(is_plain)
}

/// Entries are set apart by commas. One without a scheme is for HTTPS.
impl FromStr for Hosts {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let origin = |entry: &str| {
            let url = plain_url(&if entry.contains("://") {
                entry.to_owned()
            } else {
                format!("https://{entry}")
            });
            let url = url
                .filter(|url| url.path() == "/" && url.query().is_none() && !entry.contains('*'));
            url.map(|url| url.origin())
                .ok_or(format!("`{entry}` is not a host such as ntfy.sh or http://10.0.0.5:8000"))
        };
        text.split(',')
            .map(str::trim)
            .filter(|entry| !entry.is_empty())
            .map(origin)
            .collect::<Result<_, _>>()
            .map(Self)
    }
}

impl fmt::Display for Hosts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(Origin::ascii_serialization).collect::<Vec<_>>().join(", "))
    }
}

#[cfg(test)]
mod tests {
    use super::BadWebhook::{NotAnAddress, NotListed};
    use super::*;

    #[test]
    fn only_the_scheme_host_and_port_of_an_entry_pass() {
        let hosts: Hosts = "hooks.example, http://10.0.0.5:8000".parse().unwrap();
        let cases = [
            (" https://HOOKS.example:443/a?b=c#d ", Ok("https://hooks.example/a?b=c")),
            ("http://10.0.0.5:8000/topic", Ok("http://10.0.0.5:8000/topic")),
            ("https://hooks.example\\@other.example/", Ok("https://hooks.example/@other.example/")),
            ("https://hooks.example/a\r\nHost: b", Ok("https://hooks.example/aHost:%20b")),
            ("http://hooks.example/", Err(NotListed)),
            ("https://hooks.example:8443/", Err(NotListed)),
            ("https://hooks.example.other.example/", Err(NotListed)),
            ("https://a.hooks.example/", Err(NotListed)),
            ("https://other.example/hooks.example", Err(NotListed)),
            ("https://other.example#@hooks.example", Err(NotListed)),
            ("http://10.0.0.5/", Err(NotListed)),
            ("http://localhost:8000/", Err(NotListed)),
            ("https://hooks.example@other.example/", Err(NotAnAddress)),
            ("https://me:secret@hooks.example/", Err(NotAnAddress)),
            ("blob:https://hooks.example/", Err(NotAnAddress)),
            ("hooks.example/a", Err(NotAnAddress)),
        ];
        for (typed, expected) in cases {
            assert_eq!(hosts.check(typed).map(String::from), expected.map(String::from), "{typed}");
        }
        assert_eq!(Hosts::default().check("https://hooks.example/"), Err(NotListed));
    }

    #[test]
    fn an_entry_is_a_host_and_no_more() {
        for entry in ["hooks.example/api", "*.example", "ftp://hooks.example", "me@hooks.example"] {
            assert!(entry.parse::<Hosts>().is_err(), "{entry}");
        }
    }
}

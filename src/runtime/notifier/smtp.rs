//! The way to the mail server, and the conversation with it.

use std::time::Duration;

use lettre::transport::smtp::authentication::{Credentials, DEFAULT_MECHANISMS};
use lettre::transport::smtp::client::{SmtpConnection, TlsParameters};
use lettre::transport::smtp::commands::{Data, Mail, Rcpt};
use lettre::transport::smtp::extension::{ClientId, Extension, MailBodyParameter, MailParameter};
use lettre::{Address, transport::smtp};
use percent_encoding::percent_decode_str;
use url::{Host, Url};

use super::Authorities;

/// RFC 5321, 4.5.3.2.6. The server may have taken the mail by then, so giving up sooner sends it twice.
const FINAL_DOT_TIMEOUT: Duration = Duration::from_mins(10);
const URL_FORMS: &str = "smtp_url must be like smtps://host or smtp://host:587?tls=required";
const ESCAPES: &str = "the user and password in smtp_url must be percent-encoded: write / as %2F, # as %23 \
    and ? as %3F. Or give them as they are, in the settings smtp_user and smtp_password";

/// It has no `Debug`, because of the password.
#[derive(Clone)]
pub struct Smtp {
    host: String,
    port: u16,
    security: Security,
    tls: TlsParameters,
    /// What this server calls itself.
    hello: ClientId,
    login: Option<Credentials>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Security {
    None,
    StartTlsIfOffered,
    StartTls,
    Tls,
}

/// How far the conversation had come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Connection,
    Login,
    Sender,
    Recipient,
    Message,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{advice}: {1}", advice = .0.advice())]
    At(Step, smtp::Error),
    #[error("the mail server takes only addresses in ASCII")]
    NeedsUtf8,
}

impl Error {
    /// What to tell the admin, if any other mail would have failed too. It names no recipient.
    pub fn outage(&self) -> Option<String> {
        let Self::At(step, reply) = self else { return None };
        if !matches!(step, Step::Recipient | Step::Message) {
            return Some(self.to_string());
        }
        // Postfix and others wait for the recipient before they refuse a greeting, a sender or a relay. The
        // enhanced code of RFC 3463 tells: its subject is 5 for the protocol and 7 for policy.
        let (code, text) = (reply.status()?, std::error::Error::source(reply)?.to_string());
        let enhanced =
            text.split(' ').next().filter(|word| word.starts_with(['4', '5']) && word.len() <= 9);
        let subject =
            enhanced.and_then(|code| code.split_once('.')).map_or("", |(_, subject)| subject);
        let is_ours = subject.starts_with(['5', '7']) || ["1.7", "1.8"].contains(&subject);
        (is_ours || u16::from(code) == 530).then(|| {
            format!(
                "the mail server will not pass this server's mail on (check the login, mail_from and public_url): {code} {}",
                enhanced.unwrap_or_default()
            )
        })
    }
}

impl Step {
    fn advice(self) -> &'static str {
        match self {
            Self::Connection => "cannot connect to the mail server (check smtp_url and ca_file)",
            Self::Login => "the mail server refuses the login (check the user and password)",
            Self::Sender => "the mail server refuses the sender (check mail_from and the login)",
            Self::Recipient => "the mail server refuses the recipient",
            Self::Message => "the mail server does not take the message",
        }
    }

    fn failed(self) -> impl Fn(smtp::Error) -> Error {
        move |error| Error::At(self, error)
    }
}

impl Smtp {
    /// No complaint repeats any of `url`. An empty `user` or `password` is taken from it.
    pub fn new(
        typed: &str,
        [user, password]: [&str; 2],
        own_host: &str,
        authorities: &Authorities,
    ) -> Result<Self, &'static str> {
        if typed.rsplit_once('@').is_some_and(|(login, _)| {
            login.split_once("://").is_some_and(|(_, login)| login.contains(['/', '#', '?']))
        }) {
            return Err(ESCAPES);
        }
        let url = Url::parse(typed).map_err(|_| URL_FORMS)?;
        let asked = url.query_pairs().find(|(name, _)| name == "tls").map(|(_, value)| value);
        let (security, port) = match (url.scheme(), asked.as_deref()) {
            ("smtp", None) => (Security::None, 25),
            ("smtp", Some("opportunistic")) => (Security::StartTlsIfOffered, 587),
            ("smtp", Some("required")) => (Security::StartTls, 587),
            ("smtps", _) => (Security::Tls, 465),
            _ => return Err(URL_FORMS),
        };
        let host = Host::parse(url.host_str().ok_or(URL_FORMS)?).map_err(|_| URL_FORMS)?;
        let host = host.to_string().trim_matches(['[', ']']).to_owned();

        let or_in_url = |own: &str, escaped: &str| match own {
            "" => percent_decode_str(escaped).decode_utf8().map(String::from).map_err(|_| ESCAPES),
            own => Ok(own.to_owned()),
        };
        let password = or_in_url(password, url.password().unwrap_or_default())?;
        let login = match (or_in_url(user, url.username())?, password.is_empty()) {
            (_, true) if user.is_empty() => None,
            (user, false) if !user.is_empty() => Some(Credentials::new(user, password)),
            _ => return Err("give both smtp_user and smtp_password, or neither"),
        };
        let is_local = matches!(&*host, "localhost" | "127.0.0.1" | "::1");
        if login.is_some() && !is_local && !matches!(security, Security::StartTls | Security::Tls) {
            return Err(
                "smtp_url would send its password unencrypted. Use smtps:// or add ?tls=required",
            );
        }

        let named = Some(url.path().trim_matches('/')).filter(|name| !name.is_empty());
        let hello = match Host::parse(named.unwrap_or(own_host)).map_err(|_| URL_FORMS)? {
            Host::Domain(name) => ClientId::Domain(name),
            Host::Ipv4(address) => ClientId::Ipv4(address),
            Host::Ipv6(address) => ClientId::Ipv6(address),
        };
        let tls = authorities.for_mail(&host).map_err(|_| URL_FORMS)?;
        Ok(Self { host, port: url.port().unwrap_or(port), security, tls, hello, login })
    }

    /// Goes as far as a mail from `from` to itself, and sends nothing.
    pub fn rehearse(&self, from: &Address, timeout: Duration) -> Result<(), Error> {
        self.converse(timeout, |connection| address(connection, from, from))
    }

    /// `timeout` is for each step but the last.
    pub fn send(
        &self,
        [from, to]: [&Address; 2],
        message: &[u8],
        timeout: Duration,
    ) -> Result<(), Error> {
        self.converse(timeout, |connection| {
            address(connection, from, to)?;
            connection.command(Data).map_err(Step::Message.failed())?;
            // If this fails, the connection is lost, and so does what follows.
            drop(connection.set_timeout(Some(FINAL_DOT_TIMEOUT)));
            let answer = connection.message(message);
            drop(connection.set_timeout(Some(timeout)));
            answer.map(drop).map_err(Step::Message.failed())
        })
    }

    fn converse(
        &self,
        timeout: Duration,
        talk: impl FnOnce(&mut SmtpConnection) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut connection = self.connect(timeout).map_err(Step::Connection.failed())?;
        let login = self.login.as_ref().map(|login| connection.auth(DEFAULT_MECHANISMS, login));
        let result =
            login.transpose().map_err(Step::Login.failed()).and_then(|_| talk(&mut connection));
        // It says QUIT, and does not mind the answer.
        connection.abort();
        result
    }

    fn connect(&self, timeout: Duration) -> Result<SmtpConnection, smtp::Error> {
        let (server, tls) = ((&*self.host, self.port), Some(&self.tls));
        let tls = tls.filter(|_| self.security == Security::Tls);
        let mut connection =
            SmtpConnection::connect(server, Some(timeout), &self.hello, tls, None)?;
        if self.security == Security::StartTls
            || self.security == Security::StartTlsIfOffered && connection.can_starttls()
        {
            connection.starttls(&self.tls, &self.hello)?;
        }
        Ok(connection)
    }
}

/// An address with other letters before its `@` needs the extension of RFC 6531.
fn address(connection: &mut SmtpConnection, from: &Address, to: &Address) -> Result<(), Error> {
    let options = if from.user().is_ascii() && to.user().is_ascii() {
        vec![]
    } else if connection.server_info().supports_feature(Extension::SmtpUtfEight) {
        vec![MailParameter::SmtpUtfEight, MailParameter::Body(MailBodyParameter::EightBitMime)]
    } else {
        return Err(Error::NeedsUtf8);
    };
    connection.command(Mail::new(Some(from.clone()), options)).map_err(Step::Sender.failed())?;
    connection.command(Rcpt::new(to.clone(), vec![])).map(drop).map_err(Step::Recipient.failed())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(url: &str, login: [&str; 2]) -> Result<Smtp, &'static str> {
        Smtp::new(url, login, "game.example", &Authorities::default())
    }

    #[test]
    fn a_url_gives_the_host_the_port_and_the_greeting() {
        for (url, expected) in [
            ("smtp://mail.example", "mail.example 25 None game.example"),
            ("SMTPS://Bücher.example/", "xn--bcher-kva.example 465 Tls game.example"),
            ("smtp://[::1]/mx.example?tls=required", "::1 587 StartTls mx.example"),
            ("smtp://a:2525/10.0.0.5?tls=opportunistic", "a 2525 StartTlsIfOffered [10.0.0.5]"),
        ] {
            let Smtp { host, port, security, hello, .. } = read(url, ["", ""]).unwrap();
            assert_eq!(format!("{host} {port} {security:?} {hello}"), expected);
        }
    }

    #[test]
    fn a_login_is_the_same_in_the_url_and_in_settings_of_its_own() {
        let expected = Some(Credentials::new("me@example.org".into(), "pa/ss#w?rd".into()));
        for (url, login) in [
            ("smtps://me%40example.org:pa%2Fss%23w%3Frd@host", ["", ""]),
            ("smtps://me@example.org:pa%2Fss%23w%3Frd@host", ["", ""]),
            ("smtps://me%40example.org@host", ["", "pa/ss#w?rd"]),
            ("smtps://host", ["me@example.org", "pa/ss#w?rd"]),
        ] {
            assert_eq!(read(url, login).unwrap().login, expected, "{url}");
        }
    }

    #[test]
    fn a_login_that_would_be_misread_or_overheard_is_refused() {
        for (url, login, words) in [
            ("smtp://user:pa/ss#w?rd@host", ["", ""], "percent-encoded"),
            ("smtps://user:123/456@host", ["", ""], "percent-encoded"),
            ("smtps://user:p@ss#word@host", ["", ""], "percent-encoded"),
            ("smtps://user:%ff@host", ["", ""], "percent-encoded"),
            ("smtps://host", ["user", ""], "or neither"),
            ("smtps://host", ["", "secret"], "or neither"),
            ("smtp://host?tls=opportunistic", ["user", "secret"], "unencrypted"),
            ("mail.example:587", ["", ""], "must be like"),
        ] {
            assert!(read(url, login).err().unwrap().contains(words), "{url}");
        }
    }
}

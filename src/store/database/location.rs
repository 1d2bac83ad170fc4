//! Where a database is.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

#[derive(Clone, PartialEq, Eq)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres { url: String, schema: Option<String> },
}

impl FromStr for Location {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if is_connection_string(text) && !Path::new(text).exists() {
            return Err("write a connection as postgres://user:password@host:port/database".into());
        }
        match text.split_once("://") {
            // libpq would quote a piece of the password in its complaint.
            Some(("postgres" | "postgresql", rest)) if needs_escapes(rest) => {
                Err("in a URL's password, write @ as %40, / as %2F and % as %25".into())
            }
            Some(("postgres" | "postgresql", _)) => {
                Ok(Self::Postgres { url: text.into(), schema: None })
            }
            Some((scheme, _)) => {
                Err(format!("give a file's path or a postgres:// URL, not {scheme}://"))
            }
            // SQLite would give each connection a private database that vanishes with it.
            None if text.trim().is_empty() || text == ":memory:" || text.starts_with("file:") => {
                Err("give a file's path or a postgres:// URL".into())
            }
            None => Ok(Self::Sqlite(text.into())),
        }
    }
}

/// In the form of libpq (`host=db user=me`) or .NET (`Host=db;Username=me`), or as a URL with a mangled
/// scheme. Any of them would be taken for a file's name, and shown with its password.
fn is_connection_string(text: &str) -> bool {
    let is_word = |key: &str| key.chars().all(|c| c.is_ascii_alphabetic() || " _'\"".contains(c));
    let has_login = text.split_once('@').is_some_and(|(login, _)| login.contains(':'));
    text.split_once('=').is_some_and(|(key, _)| is_word(key))
        || !text.contains("://") && (has_login || text.starts_with("postgres:"))
}

fn needs_escapes(address: &str) -> bool {
    let head = address.split('?').next().unwrap_or_default();
    let is_escape = |rest: &str| rest.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
    head.rsplit_once('@').is_some_and(|(user, _)| user.contains(['@', '/']))
        || !address.split('%').skip(1).all(is_escape)
}

/// Leaves out the user and the options of a URL, either of which may hold a password.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres { url, .. } => {
                let address = url.split_once("://").map_or("", |(_, rest)| rest);
                let after_user = match address.split_once('?') {
                    Some((before, options)) if options.contains("password=") => before,
                    _ => address,
                };
                let after_user = after_user.rsplit('@').next().unwrap_or_default();
                write!(f, "postgres://{}", after_user.split('?').next().unwrap_or_default())
            }
        }
    }
}

impl fmt::Debug for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Location {
    pub fn kind(&self) -> &'static str {
        self.file().map_or("postgres", |_| "sqlite")
    }

    /// What another process needs to open it, password and all.
    pub fn as_setting(&self) -> std::ffi::OsString {
        match self {
            Self::Sqlite(path) => path.into(),
            Self::Postgres { url, schema: None } => url.into(),
            Self::Postgres { url, schema: Some(schema) } => {
                with_option(url, "options", &format!("-csearch_path%3D{schema}")).into()
            }
        }
    }

    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::Sqlite(path) => Some(path),
            Self::Postgres { .. } => None,
        }
    }
}

/// To libpq, a `?` in the password starts no options.
pub(super) fn with_option(url: &str, name: &str, value: &str) -> String {
    let address = url.split_once("://").map_or(url, |(_, address)| address);
    let user = address.split_once('@').filter(|(user, _)| !user.contains('/'));
    let joint = if user.map_or(address, |(_, rest)| rest).contains('?') { '&' } else { '?' };
    format!("{url}{joint}{name}={value}")
}

/// Also for a bare file name.
pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// As SQLite names the files beside a database.
pub(in crate::store) fn with_suffix(file: &Path, suffix: &str) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_location_never_shows_a_password() {
        for url in [
            "postgres://me:secret@db:5432/game",
            "postgresql://db:5432/game?password=sec@ret",
            "postgres://me:sec?ret@db:5432/game?sslmode=require",
        ] {
            assert_eq!(url.parse::<Location>().unwrap().to_string(), "postgres://db:5432/game");
        }
    }

    #[test]
    fn a_path_may_hold_the_signs_of_a_url() {
        for path in ["data/round=1.db", "./a=b.db", "me@home/game.db", "C:\\Games\\game.db"] {
            assert_eq!(path.parse(), Ok(Location::Sqlite(path.into())));
        }
    }

    #[test]
    fn an_option_joins_those_that_a_url_has() {
        for (url, joint) in
            [("postgres://me:a?b@db/game", '?'), ("postgres://db/game?password=a@b", '&')]
        {
            assert_eq!(with_option(url, "x", "1"), format!("{url}{joint}x=1"));
        }
    }

    #[test]
    fn a_faulty_url_is_refused_without_being_repeated() {
        for text in [
            "mysql://me:secret@db/game",
            "",
            ":memory:",
            "host=127.0.0.1 user=me password=secret dbname=game",
            "password = secret://a host = db",
            "Host=db;Username=me;Password=secret",
            "postgres:/me:secret@db/game",
            "me:secret@db:5432/game",
            "postgres://me:a@secret@db/game",
            "postgres://me:secret/a@db/game",
            "postgres://me:%secret@db/game",
        ] {
            assert!(!text.parse::<Location>().unwrap_err().contains("secret"));
        }
    }
}

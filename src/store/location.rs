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
        match text.split_once("://") {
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
    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::Sqlite(path) => Some(path),
            Self::Postgres { .. } => None,
        }
    }
}

/// Also for a bare file name.
pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// As SQLite names the files beside a database.
pub(super) fn with_suffix(file: &Path, suffix: &str) -> PathBuf {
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
    fn a_url_of_another_kind_never_becomes_a_file_name() {
        for text in ["mysql://me:secret@db/game", "", ":memory:"] {
            assert!(!text.parse::<Location>().unwrap_err().contains("secret"));
        }
    }
}

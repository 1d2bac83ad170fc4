//! One connection type for SQLite and PostgreSQL, and how each is opened.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::{Duration, Instant};

use diesel::connection::SimpleConnection;
use diesel::r2d2::{ManageConnection, R2D2Connection};
use diesel::{Connection as _, PgConnection, SqliteConnection};

use super::{Error, Result};

/// How long a SQLite connection waits for another process's write.
const BUSY_TIMEOUT: Duration = Duration::from_secs(30);

const SQLITE_WRITER: &str = "
    PRAGMA synchronous = FULL;
    PRAGMA foreign_keys = ON;
    -- 48 MiB hold the pages that a large tick changes, so that it writes each only once.
    PRAGMA cache_size = -49152;
    -- Successive ticks change the same pages. With 48 MiB of log, several ticks share one copy of them
    -- into the main file. A commit is durable as soon as it is in the log.
    PRAGMA wal_autocheckpoint = 12288;
    PRAGMA journal_size_limit = 67108864;
";

/// Never call the derived `establish`: it tries each backend in turn, so a failed PostgreSQL login
/// would leave a SQLite file named after the URL, password and all.
#[derive(diesel::MultiConnection)]
pub enum Connection {
    Postgres(PgConnection),
    Sqlite(SqliteConnection),
}

/// Runs the same code on whichever connection is inside, for what Diesel offers only per backend.
macro_rules! on_either {
    ($connection:expr, |$inner:ident| $body:expr) => {
        match $connection {
            $crate::store::Connection::Postgres($inner) => $body,
            $crate::store::Connection::Sqlite($inner) => $body,
        }
    };
}
pub(super) use on_either;

#[derive(Clone, PartialEq, Eq)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres { url: String, schema: Option<String> },
}

impl FromStr for Location {
    type Err = String;

    fn from_str(text: &str) -> std::result::Result<Self, String> {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
}

impl Location {
    pub(super) fn connect(&self, access: Access) -> Result<Connection> {
        let opened = match self {
            Self::Sqlite(path) => open_sqlite(&path.to_string_lossy(), access),
            Self::Postgres { url, schema } => open_postgres(url, schema.as_deref()),
        };
        opened.map_err(|cause| {
            let mut cause = cause.to_string();
            if let Self::Postgres { url, .. } = self {
                cause = cause.replace(url, &self.to_string());
            }
            Error::Open { location: self.to_string(), cause: cause.trim().to_owned() }
        })
    }
}

type Opened = std::result::Result<Connection, Box<dyn std::error::Error>>;

fn open_sqlite(path: &str, access: Access) -> Opened {
    let mut sqlite = SqliteConnection::establish(path)?;
    sqlite.batch_execute(&format!("PRAGMA busy_timeout = {}", BUSY_TIMEOUT.as_millis()))?;
    match access {
        Access::Read => sqlite.batch_execute("PRAGMA query_only = ON")?,
        Access::Write => {
            enter_wal_mode(&mut sqlite)?;
            sqlite.batch_execute(SQLITE_WRITER)?;
        }
    }
    Ok(Connection::Sqlite(sqlite))
}

/// When two processes switch a new file to WAL at once, SQLite fails one without waiting.
fn enter_wal_mode(sqlite: &mut SqliteConnection) -> diesel::QueryResult<()> {
    let started = Instant::now();
    loop {
        match sqlite.batch_execute("PRAGMA journal_mode = WAL") {
            Err(error)
                if error.to_string().contains("locked") && started.elapsed() < BUSY_TIMEOUT =>
            {
                std::thread::sleep(Duration::from_millis(20));
            }
            result => return result,
        }
    }
}

fn open_postgres(url: &str, schema: Option<&str>) -> Opened {
    let mut postgres = PgConnection::establish(url)?;
    // Compiling a plan costs more than it saves on the tick's statements.
    postgres.batch_execute("SET client_min_messages = warning; SET jit = off")?;
    if let Some(schema) = schema {
        postgres.batch_execute(&format!("SET search_path = {schema}"))?;
    }
    Ok(Connection::Postgres(postgres))
}

/// Tells r2d2 how to open and check our connections.
pub struct Opener {
    pub location: Location,
    pub access: Access,
}

impl ManageConnection for Opener {
    type Connection = Connection;
    type Error = Error;

    fn connect(&self) -> Result<Connection> {
        self.location.connect(self.access)
    }

    fn is_valid(&self, connection: &mut Connection) -> Result<()> {
        match connection {
            Connection::Postgres(postgres) => Ok(postgres.ping()?),
            Connection::Sqlite(_) => Ok(()),
        }
    }

    /// A panic may have left a transaction open. Closing the connection rolls it back.
    fn has_broken(&self, connection: &mut Connection) -> bool {
        std::thread::panicking() || connection.is_broken()
    }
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

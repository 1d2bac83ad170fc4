//! One connection type for SQLite and PostgreSQL, and how each is opened.

use std::time::{Duration, Instant};

use diesel::connection::SimpleConnection;
use diesel::{Connection as _, PgConnection, SqliteConnection};

use super::postgres;
use crate::store::{Error, Location, Outage, Result};

/// How long a connection waits for another process's write.
pub(super) const BUSY_TIMEOUT: Duration = Duration::from_secs(30);

const SQLITE_WRITER: &str = "
    PRAGMA synchronous = FULL;
    PRAGMA foreign_keys = ON;
    -- 8 MiB, until a large round needs more.
    PRAGMA cache_size = -8192;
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

/// Runs the same code on whichever connection is inside, for what Diesel offers only per backend. It is also
/// for the queries of every page: on the outer connection, Diesel builds their SQL anew each time.
macro_rules! on_either {
    ($connection:expr, |$inner:ident| $body:expr) => {
        match $connection {
            $crate::store::Connection::Postgres($inner) => $body,
            $crate::store::Connection::Sqlite($inner) => $body,
        }
    };
}
pub(in crate::store) use on_either;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
}

impl Location {
    /// SQLite would open a read-only file without a word, and leave read-only files beside it.
    pub(in crate::store) fn check_writable(&self) -> Result<()> {
        // Not by opening it: closing any handle of a file gives up all of this process's locks on it.
        #[cfg(unix)]
        for suffix in ["", "-wal", "-shm"] {
            use rustix::{fs, io::Errno};

            use super::location::with_suffix;
            let Some(file) = self.file().map(|file| with_suffix(file, suffix)) else { break };
            if let Err(Errno::ACCESS | Errno::ROFS) = fs::access(&file, fs::Access::WRITE_OK) {
                return Err(Error::ReadOnly(file.display().to_string()));
            }
        }
        Ok(())
    }

    pub(in crate::store) fn connect(&self, access: Access) -> Result<Connection> {
        let opened = match self {
            Self::Sqlite(path) => open_sqlite(&path.to_string_lossy(), access).map_err(|cause| {
                let outage = cause.downcast_ref().and_then(Outage::of);
                format!("{cause}{}", outage.map_or("", Outage::advice))
            }),
            Self::Postgres { url, schema } => {
                let opened = open_postgres(url, schema.as_deref(), access);
                opened.map_err(|cause| cause.to_string().replace(url, &self.to_string()))
            }
        };
        opened.map_err(|cause| Error::Open {
            location: self.to_string(),
            cause: cause.trim().to_owned(),
        })
    }
}

impl Connection {
    pub(super) fn wait_for_locks(&mut self, longest: Duration) -> Result<()> {
        let setting = match self {
            Self::Sqlite(_) => "PRAGMA busy_timeout",
            Self::Postgres(_) => "SET lock_timeout",
        };
        Ok(self.batch_execute(&format!("{setting} = {}", longest.as_millis()))?)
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
                if Outage::of(&error) == Some(Outage::Locked)
                    && started.elapsed() < BUSY_TIMEOUT =>
            {
                std::thread::sleep(Duration::from_millis(20));
            }
            result => return result,
        }
    }
}

fn open_postgres(url: &str, schema: Option<&str>, access: Access) -> Opened {
    let mut postgres = match (postgres::establish(url, "read-write"), access) {
        // Pages can be shown and backups made while no server takes writes.
        (Err(_), Access::Read) => postgres::establish(url, "any")?,
        (writable, _) => writable?,
    };
    postgres::set_up(&mut postgres, schema)?;
    let mut connection = Connection::Postgres(postgres);
    if access == Access::Write {
        // For a frozen process that no watchdog may end, because it logs in under another role.
        connection.batch_execute("SET idle_in_transaction_session_timeout = '2min'")?;
        connection.wait_for_locks(BUSY_TIMEOUT)?;
    }
    Ok(connection)
}

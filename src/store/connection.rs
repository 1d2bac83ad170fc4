//! One connection type for SQLite and PostgreSQL, and how each is opened.

use std::time::{Duration, Instant};

use diesel::connection::SimpleConnection;
use diesel::r2d2::{ManageConnection, R2D2Connection};
use diesel::{Connection as _, PgConnection, SqliteConnection};

use super::{Error, Location, Result};

/// How long a SQLite connection waits for another process's write.
pub(super) const BUSY_TIMEOUT: Duration = Duration::from_secs(30);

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

const POSTGRES_SESSION: &str = "
    SET client_min_messages = warning;
    -- Compiling a plan costs more than it saves on the tick's statements.
    SET jit = off;
    -- A machine that vanishes in the middle of a tick gives up the round's lock after a minute.
    SET tcp_keepalives_idle = 30;
    SET tcp_keepalives_interval = 10;
    SET tcp_keepalives_count = 3;
";

/// Every connection shares this advisory lock, so that one can find out whether it is alone.
pub(super) const PRESENCE: &str = "hashtext('tickworld is open ' || current_schema())";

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
pub(super) use on_either;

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
    postgres.batch_execute(POSTGRES_SESSION)?;
    if let Some(schema) = schema {
        postgres.batch_execute(&format!("SET search_path = {schema}"))?;
    }
    postgres.batch_execute(&format!("SELECT pg_advisory_lock_shared({PRESENCE})"))?;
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

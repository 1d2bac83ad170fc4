//! The pools, and the transactions that run on them.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use diesel::connection::{AnsiTransactionManager, SimpleConnection, TransactionManager};

use super::connection::{Access, BUSY_TIMEOUT, on_either};
use super::migrations::{Format, Migrations};
use super::pool::Pool;
use super::wal::{self, Log};
use super::{Connection, Error, Location, Result, Trouble, Troubled};

pub const READERS: u8 = 4;
/// After a whole `BUSY_TIMEOUT` in vain. Everything that queues behind the writer is then refused in good time.
const WAIT_WHILE_LOCKED: Duration = Duration::from_millis(200);

type Transactions = <Connection as diesel::Connection>::TransactionManager;

/// One connection that writes, and a few that cannot.
pub struct Database {
    pub(super) writer: Pool,
    pub(super) readers: Pool,
    log: Option<Log>,
    /// Whether the last write gave up waiting for a lock.
    is_locked: AtomicBool,
}

impl Database {
    /// Creates the database if need be, and brings it up to date.
    pub fn open(location: &Location) -> Result<Self> {
        Self::open_with(location, &Migrations::embedded()?)
    }

    pub fn open_with(location: &Location, migrations: &Migrations) -> Result<Self> {
        location.check_writable()?;
        // Asked first, since even opening a SQLite file to write changes it.
        let format = migrations.format_at(location)?;
        // A pool would keep retrying, and hide a wrong path or password behind a time-out.
        let mut connection = location.connect(Access::Write)?;
        if format != Format::Current {
            migrations.run(&mut connection)?;
        }
        Ok(Self {
            writer: Pool::new(location, Access::Write, 1),
            readers: Pool::new(location, Access::Read, READERS.into()),
            log: location.file().map(Log::beside),
            is_locked: false.into(),
        })
    }

    /// Runs `work` on one snapshot. Any write in it fails.
    pub fn read<T, E: From<Error>>(
        &self,
        work: impl FnOnce(&mut Connection) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        let mut connection = self.readers.get()?;
        transaction(&mut connection, Access::Read, work)
    }

    /// Runs `work` and commits durably, or rolls all of it back if it fails.
    ///
    /// On SQLite this shuts out all other writers. On PostgreSQL, `work` must lock what it reads
    /// in order to write, as [`super::rounds::lock`] does.
    pub fn write<T, E: Troubled>(
        &self,
        work: impl FnOnce(&mut Connection) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        self.write_after("PRAGMA temp_store = FILE", work)
    }

    /// For ticks and commands, whose statements each change a bounded number of rows. SQLite copies a page
    /// before a statement changes it, and here keeps those copies in memory and not in a temporary file.
    pub fn write_in_small_steps<T, E: Troubled>(
        &self,
        work: impl FnOnce(&mut Connection) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        self.write_after("PRAGMA temp_store = MEMORY", work)
    }

    fn write_after<T, E: Troubled>(
        &self,
        pragma: &str,
        work: impl FnOnce(&mut Connection) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        let mut connection = self.writer.get()?;
        if self.log.is_some() {
            connection.batch_execute(pragma).map_err(Error::from)?;
        }
        let was_locked = self.is_locked.load(Relaxed);
        if was_locked {
            connection.wait_for_locks(WAIT_WHILE_LOCKED)?;
        }
        let result = transaction(&mut connection, Access::Write, work);
        let trouble = result.as_ref().err().and_then(Troubled::trouble);
        self.is_locked.store(trouble == Some(Trouble::Locked), Relaxed);
        if was_locked && let Err(error) = connection.wait_for_locks(BUSY_TIMEOUT) {
            tracing::debug!(%error, "the connection is lost");
        }
        if let Some(log) = &self.log {
            log.keep_short(&mut connection);
        }
        result
    }

    /// Leaves all of a SQLite database in its main file, unless another process is reading.
    pub fn settle(&self) -> Result<()> {
        if self.log.is_some() {
            wal::restart(&mut *self.writer.get()?, "TRUNCATE")?;
        }
        Ok(())
    }
}

pub(super) fn transaction<T, E: From<Error>>(
    connection: &mut Connection,
    access: Access,
    work: impl FnOnce(&mut Connection) -> std::result::Result<T, E>,
) -> std::result::Result<T, E> {
    let begin = match (&connection, access) {
        (Connection::Sqlite(_), Access::Write) => "BEGIN IMMEDIATE",
        (Connection::Sqlite(_), Access::Read) => "BEGIN",
        (Connection::Postgres(_), Access::Write) => "BEGIN ISOLATION LEVEL READ COMMITTED",
        (Connection::Postgres(_), Access::Read) => {
            "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
        }
    };
    on_either!(connection, |inner| AnsiTransactionManager::begin_transaction_sql(inner, begin))
        .map_err(Error::from)?;
    let result = work(connection);
    if result.is_ok() {
        Transactions::commit_transaction(connection).map_err(Error::from)?;
    } else if let Err(error) = Transactions::rollback_transaction(connection) {
        // The first error is the cause. The pool sees that this connection is broken, and closes it.
        tracing::debug!(%error, "a rollback failed");
    }
    result
}

/// Runs `work` inside a transaction, and undoes only that work if it fails.
///
/// The outer error means that the whole transaction is lost, as when SQLite finds the disk full.
pub fn savepoint<T, E: std::fmt::Display>(
    connection: &mut Connection,
    work: impl FnOnce(&mut Connection) -> std::result::Result<T, E>,
) -> Result<std::result::Result<T, E>> {
    Transactions::begin_transaction(connection)?;
    let result = work(connection);
    match &result {
        Ok(_) => Transactions::commit_transaction(connection)?,
        Err(cause) => Transactions::rollback_transaction(connection)
            .map_err(|error| Error::Query(format!("{cause}, and then: {error}")))?,
    }
    Ok(result)
}

#[cfg(test)]
impl Database {
    /// Waits until none is in use.
    pub(super) fn each_connection(&self, mut visit: impl FnMut(&mut Connection)) {
        let pools = (0..READERS).map(|_| &self.readers).chain([&self.writer]);
        let mut all: Vec<_> = pools.map(|pool| pool.get().unwrap()).collect();
        for connection in &mut all {
            visit(connection);
        }
    }
}

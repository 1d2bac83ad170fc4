//! The pools, and the transactions that run on them.

pub mod cache;
pub mod migrations;

pub(super) mod connection;
pub(super) mod error;
pub(super) mod exclusive;
pub(super) mod location;
pub(super) mod schema;
pub(super) mod scratch;
pub(super) mod statement;
pub(super) mod transaction;
pub(super) mod values;
pub(super) mod window;
pub(super) mod writes;

mod pool;
mod postgres;
mod server;
mod wal;
mod watchdog;

#[cfg(test)]
pub mod faults;
#[cfg(test)]
pub mod inspect;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use diesel::connection::SimpleConnection;

use self::connection::{Access, BUSY_TIMEOUT};
use self::exclusive::ExclusiveConnection;
use self::migrations::{Format, Migrations};
use self::pool::Pool;
use self::transaction::{begin, finish, transaction};
use self::wal::Log;
use self::watchdog::Watchdog;
use super::{Connection, Error, Location, MaybeOutage, Outage, Result};

pub const READERS: u8 = 4;
const MIGRATION_TRIES: u8 = 3;
/// After a whole `BUSY_TIMEOUT` in vain. Everything that queues behind the writer is then refused in good time.
const WAIT_WHILE_LOCKED: Duration = Duration::from_millis(200);

/// One connection that writes, and a few that cannot.
pub struct Database {
    pub(super) writer: Pool,
    pub(super) readers: Pool,
    /// For SQLite.
    log: Option<Log>,
    /// For PostgreSQL.
    watchdog: Option<Watchdog>,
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
        let format = migrate_alone(location, migrations)?;
        if format == Format::Blank {
            migrations.run(&mut location.connect(Access::Write)?)?;
        } else if location.file().is_some() {
            // A pool would keep retrying, and hide the cause behind a time-out.
            location.connect(Access::Write)?;
        }
        let [writer, readers] = Pool::pair(location, READERS.into());
        Ok(Self {
            writer,
            readers,
            log: location.file().map(Log::beside),
            watchdog: location.file().is_none().then(|| Watchdog::start(location.clone())),
            is_locked: false.into(),
        })
    }

    /// Runs `work` on one snapshot. Any write in it fails.
    pub fn read<T, E: MaybeOutage>(
        &self,
        work: impl FnOnce(&mut Connection) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        let (mut pooled, ()) = self.readers.start(|connection| begin(connection, Access::Read))?;
        finish(&mut pooled.connection, work).inspect_err(|error| self.readers.note(error))
    }

    /// For queries that need not agree with each other. It spares them the round trips of a transaction.
    pub fn read_piecemeal<T, E: MaybeOutage>(
        &self,
        work: impl Fn(&mut Connection) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        self.readers.start(work).map(|(_, answer)| answer)
    }

    /// Runs `work` and commits durably, or rolls all of it back if it fails.
    ///
    /// On SQLite this shuts out all other writers. On PostgreSQL, `work` must lock what it reads
    /// in order to write, as [`super::rounds::lock`] does.
    pub fn write<T, E: MaybeOutage>(
        &self,
        work: impl FnOnce(&mut Connection) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        self.write_after("PRAGMA temp_store = FILE", work)
    }

    /// For ticks and commands, whose statements each change a bounded number of rows. SQLite copies a page
    /// before a statement changes it, and here keeps those copies in memory and not in a temporary file.
    pub fn write_in_small_steps<T, E: MaybeOutage>(
        &self,
        work: impl FnOnce(&mut Connection) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        self.write_after("PRAGMA temp_store = MEMORY", work)
    }

    fn write_after<T, E: MaybeOutage>(
        &self,
        pragma: &str,
        work: impl FnOnce(&mut Connection) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        let connection = &mut self.writer.get()?.connection;
        if self.log.is_some() {
            connection.batch_execute(pragma).map_err(Error::from)?;
        }
        let was_locked = self.is_locked.load(Relaxed);
        if was_locked {
            connection.wait_for_locks(WAIT_WHILE_LOCKED)?;
        }
        let _watched = self.watchdog.as_ref().map(|dog| dog.watch(self.writer.backend()));
        let result = transaction(connection, Access::Write, work)
            .inspect_err(|error| self.writer.note(error));
        let outage = result.as_ref().err().and_then(MaybeOutage::outage);
        self.is_locked.store(matches!(outage, Some(Outage::Locked | Outage::Cancelled)), Relaxed);
        if was_locked && let Err(error) = connection.wait_for_locks(BUSY_TIMEOUT) {
            tracing::debug!(%error, "the connection is lost");
        }
        if let Some(log) = &self.log {
            log.keep_short(connection);
        }
        result
    }

    pub fn takes_writes(&self) -> Result<bool> {
        self.read_piecemeal(Connection::takes_writes)
    }

    /// Leaves all of a SQLite database in its main file, unless another process is reading.
    pub fn settle(&self) -> Result<()> {
        if self.log.is_some() {
            wal::restart(&mut self.writer.get()?.connection, "TRUNCATE")?;
        }
        Ok(())
    }
}

/// Migrates a database of an earlier release, and gives the format that it had. No other process may have it
/// open: a server of that release would go on writing values in its own format.
fn migrate_alone(location: &Location, migrations: &Migrations) -> Result<Format> {
    let mut tries_left = MIGRATION_TRIES;
    loop {
        let format = migrations.format_at(location)?;
        if !migrations.would_change(&format) {
            return Ok(format);
        }
        tries_left -= 1;
        match ExclusiveConnection::take(location) {
            // Another process of this release may be about to do the same.
            Err(Error::InUse(_)) if tries_left > 0 => std::thread::sleep(WAIT_WHILE_LOCKED),
            taken => return taken?.migrate(migrations).map(|()| format),
        }
    }
}

#[cfg(test)]
impl Database {
    /// Waits until none is in use.
    pub(super) fn each_connection(&self, mut visit: impl FnMut(&mut Connection)) {
        let pools = (0..READERS).map(|_| &self.readers).chain([&self.writer]);
        let mut all: Vec<_> = pools.map(|pool| pool.get().unwrap()).collect();
        for pooled in &mut all {
            visit(&mut pooled.connection);
        }
    }
}

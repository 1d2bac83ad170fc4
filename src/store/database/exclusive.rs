//! A database that nobody else has open, to migrate, to fill or to move away from.

use std::time::Duration;

use diesel::connection::SimpleConnection;

use super::connection::{Access, BUSY_TIMEOUT};
use super::migrations::Migrations;
use super::postgres::PRESENCE;
use super::transaction::transaction;
use crate::store::{Connection, Error, Location, Outage, Result};

const SQLITE_LOCK: &str = "
    PRAGMA query_only = OFF; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT;
    PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
";

/// Whoever opens the database while this lives has to wait.
pub struct ExclusiveConnection(Connection);

impl ExclusiveConnection {
    /// Changes nothing. It waits a moment, for a server that is just closing its connections.
    pub fn take(location: &Location) -> Result<Self> {
        let mut connection = location.connect(Access::Read)?;
        let lock = match connection {
            Connection::Sqlite(_) => SQLITE_LOCK.to_owned(),
            Connection::Postgres(_) => format!("SELECT pg_advisory_lock({PRESENCE})"),
        };
        connection.wait_for_locks(Duration::from_secs(2))?;
        match connection.batch_execute(&lock) {
            Ok(()) => connection.wait_for_locks(BUSY_TIMEOUT).map(|()| Self(connection)),
            Err(error)
                if matches!(Outage::of(&error), Some(Outage::Locked | Outage::Cancelled)) =>
            {
                Err(Error::InUse(location.to_string()))
            }
            Err(error) => Err(error.into()),
        }
    }

    /// Folds a SQLite database's log into its file.
    pub(in crate::store) fn without_log(mut self) -> Result<Self> {
        self.0.batch_execute("PRAGMA journal_mode = DELETE")?;
        Ok(self)
    }

    pub fn migrate(&mut self, migrations: &Migrations) -> Result<()> {
        migrations.run(&mut self.0)
    }

    /// Commits durably, or rolls all of `work` back if it fails.
    pub fn write<T, E: From<Error>>(
        &mut self,
        work: impl FnOnce(&mut Connection) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        transaction(&mut self.0, Access::Write, work)
    }
}

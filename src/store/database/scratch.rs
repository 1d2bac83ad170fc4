//! Throwaway databases, for replay, backups, benchmarks and tests.

use std::path::Path;

use diesel::connection::SimpleConnection;
use diesel::{Connection as _, SqliteConnection};
use tempfile::TempDir;

use super::connection::Access;
use super::migrations::Migrations;
use crate::store::{Connection, Error, Location, Result, folder_of};

const FOLDER_PREFIX: &str = "tickworld-scratch-";

/// An empty place for a database, removed when this is dropped.
pub struct Scratch {
    location: Location,
    _folder: Option<TempDir>,
}

impl Scratch {
    /// A SQLite file in the system's folder for temporary files.
    #[cfg(test)]
    pub fn temporary() -> Result<Self> {
        Self::in_folder(&std::env::temp_dir())
    }

    /// On the same disk as a SQLite file, or in a new schema of a PostgreSQL database.
    pub fn beside(location: &Location) -> Result<Self> {
        match location {
            Location::Sqlite(path) => Self::in_folder(folder_of(path)),
            Location::Postgres { url, .. } => {
                let suffix = getrandom::u64().map_err(|error| cannot_open(location, &error))?;
                let schema = format!("tickworld_scratch_{suffix:016x}");
                location
                    .connect(Access::Write)?
                    .batch_execute(&format!("CREATE SCHEMA {schema}"))?;
                let location = Location::Postgres { url: url.clone(), schema: Some(schema) };
                Ok(Self { location, _folder: None })
            }
        }
    }

    pub fn location(&self) -> &Location {
        &self.location
    }

    pub fn is_scratch_folder(name: &str) -> bool {
        name.starts_with(FOLDER_PREFIX)
    }

    pub fn in_folder(parent: &Path) -> Result<Self> {
        let mut builder = tempfile::Builder::new();
        // It may hold a copy of everything.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder
            .prefix(FOLDER_PREFIX)
            .tempdir_in(parent)
            .map_err(|error| cannot_open(&parent.display(), &error))?;
        Ok(Self {
            location: Location::Sqlite(folder.path().join("scratch.db")),
            _folder: Some(folder),
        })
    }
}

/// A SQLite database for one connection. Its file has no name, so it is gone however the process ends. All that is
/// done on it is one transaction, which is never committed.
pub fn nameless() -> Result<Connection> {
    let opened = SqliteConnection::establish("")
        .map_err(|error| cannot_open(&"a temporary file", &error))?;
    let mut connection = Connection::Sqlite(opened);
    connection.batch_execute("PRAGMA foreign_keys = ON; PRAGMA cache_size = -16384")?;
    Migrations::embedded()?.run(&mut connection)?;
    connection.batch_execute("PRAGMA journal_mode = OFF; BEGIN")?;
    Ok(connection)
}

fn cannot_open(place: &impl std::fmt::Display, cause: &impl ToString) -> Error {
    Error::Open { location: format!("for scratch work in {place}"), cause: cause.to_string() }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let Location::Postgres { schema: Some(schema), .. } = &self.location else { return };
        let dropped = self.location.connect(Access::Write).and_then(|mut connection| {
            Ok(connection.batch_execute(&format!("DROP SCHEMA {schema} CASCADE"))?)
        });
        if let Err(error) = dropped {
            tracing::warn!(%error, schema, "a scratch schema is left behind");
        }
    }
}

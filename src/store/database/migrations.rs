//! Brings a database up to date, safely even when several processes start at once.

use diesel::backend::Backend;
use diesel::connection::SimpleConnection;
use diesel::migration::{Migration, MigrationSource};
use diesel::pg::Pg;
use diesel::sql_types::Text;
use diesel::sqlite::Sqlite;
use diesel_migrations::{EmbeddedMigrations, MigrationHarness, embed_migrations};
use sha2::{Digest, Sha256};

use super::connection::Access;
use super::statement::Statement;
use super::transaction::transaction;
use crate::rules;
use crate::store::journal::snapshots;
use crate::store::{Connection, Error, Location, Result};

const SQLITE: EmbeddedMigrations = embed_migrations!("migrations/sqlite");
const POSTGRES: EmbeddedMigrations = embed_migrations!("migrations/postgres");
pub(in crate::store) const TABLE: &str = "__diesel_schema_migrations";

diesel::define_sql_function! {
    /// For SQLite, which has no such function of its own.
    fn sha256_hex(text: Text) -> Text;
}

/// Both lists have the same versions, oldest first.
pub struct Migrations {
    sqlite: Vec<Box<dyn Migration<Sqlite>>>,
    postgres: Vec<Box<dyn Migration<Pg>>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Format {
    /// It has none of our tables.
    Blank,
    /// With its last migration, which may be the present one if only the rules are older.
    Older(String),
    Current,
}

impl Migrations {
    pub fn embedded() -> Result<Self> {
        Ok(Self { sqlite: list(&SQLITE)?, postgres: list(&POSTGRES)? })
    }

    /// Those of a later release, which adds the ones in `folder`.
    #[cfg(test)]
    pub fn and_those_in(mut self, folder: &std::path::Path) -> Result<Self> {
        let more = diesel_migrations::FileBasedMigrations::from_path(folder).map_err(failed)?;
        self.sqlite.extend(list(&more)?);
        self.postgres.extend(list(&more)?);
        Ok(self)
    }

    /// Writes nothing, and fails for a database from a newer release.
    pub fn format_at(&self, location: &Location) -> Result<Format> {
        self.format(&mut location.connect(Access::Read)?)
    }

    pub(in crate::store) fn format(&self, connection: &mut Connection) -> Result<Format> {
        let mut applied = applied(connection)?;
        if let Some(unknown) = applied
            .iter()
            .find(|version| !self.sqlite.iter().any(|known| version_of(&**known) == **version))
        {
            return Err(Error::TooNew(format!("migration {unknown}")));
        }
        let has_all = applied.len() == self.sqlite.len();
        let Some(last) = applied.pop() else { return Ok(Format::Blank) };
        let rules_version = snapshots::newest_rules_version(connection)?;
        if let Some(version) = rules_version.filter(|version| *version > rules::VERSION) {
            return Err(Error::TooNew(format!("rules version {version}")));
        }
        let is_current =
            has_all && snapshots::rounds_to_upgrade(connection, rules::VERSION)?.is_empty();
        Ok(if is_current { Format::Current } else { Format::Older(last) })
    }

    /// Whether a database in this format has tables, and lacks a migration.
    pub(super) fn would_change(&self, format: &Format) -> bool {
        let newest = self.sqlite.last().map(|newest| version_of(&**newest));
        matches!(format, Format::Older(last) if Some(last) != newest.as_ref())
    }

    pub(in crate::store) fn run(&self, connection: &mut Connection) -> Result<()> {
        self.run_those(connection, |_| true)
    }

    /// Gives a blank database the tables that `model` has.
    pub(in crate::store) fn migrate_like(
        &self,
        connection: &mut Connection,
        model: &mut Connection,
    ) -> Result<()> {
        let versions = applied(model)?;
        self.run_those(connection, |version| versions.contains(version))
    }

    fn run_those(
        &self,
        connection: &mut Connection,
        is_wanted: impl Fn(&String) -> bool,
    ) -> Result<()> {
        transaction(connection, Access::Write, |connection| {
            if let Connection::Postgres(postgres) = connection {
                postgres.batch_execute(
                    "SELECT pg_advisory_xact_lock(hashtext('tickworld ' || current_schema()))",
                )?;
            }
            // A newer release may have had the lock first.
            if self.format(connection)? == Format::Blank {
                connection.check_encoding()?;
            }
            match connection {
                Connection::Sqlite(sqlite) => {
                    let hash = |text: String| hex::encode(Sha256::digest(text));
                    sha256_hex_utils::register_impl(sqlite, hash)?;
                    apply(sqlite, &self.sqlite, is_wanted)
                }
                Connection::Postgres(postgres) => apply(postgres, &self.postgres, is_wanted),
            }
        })
    }
}

fn list<DB: Backend>(source: &impl MigrationSource<DB>) -> Result<Vec<Box<dyn Migration<DB>>>> {
    let mut migrations = source.migrations().map_err(failed)?;
    migrations.sort_by_key(|migration| version_of(&**migration));
    Ok(migrations)
}

/// Diesel's own way to ask would create its table.
fn applied(connection: &mut Connection) -> Result<Vec<String>> {
    let tables = match connection {
        Connection::Sqlite(_) => "SELECT name FROM sqlite_schema WHERE name = $name",
        Connection::Postgres(_) => {
            "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema() AND tablename = $name"
        }
    };
    if Statement::<Text>::new(tables).text("name", TABLE).load::<String>(connection)?.is_empty() {
        return Ok(Vec::new());
    }
    Statement::<Text>::new(format!("SELECT CAST(version AS TEXT) FROM {TABLE} ORDER BY version"))
        .load(connection)
}

fn apply<DB: Backend>(
    harness: &mut impl MigrationHarness<DB>,
    known: &[Box<dyn Migration<DB>>],
    is_wanted: impl Fn(&String) -> bool,
) -> Result<()> {
    let applied = harness.applied_migrations().map_err(failed)?;
    for migration in known {
        if is_wanted(&version_of(&**migration)) && !applied.contains(&migration.name().version()) {
            harness.run_migration(&**migration).map_err(failed)?;
        }
    }
    Ok(())
}

fn version_of<DB: Backend>(migration: &dyn Migration<DB>) -> String {
    migration.name().version().to_string()
}

fn failed(error: impl std::fmt::Display) -> Error {
    Error::Migrate(error.to_string())
}

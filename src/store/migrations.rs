//! Brings a database up to date, safely even when several processes start at once.

use diesel::backend::Backend;
use diesel::connection::SimpleConnection;
use diesel::migration::MigrationSource;
use diesel_migrations::{EmbeddedMigrations, MigrationHarness, embed_migrations};

use super::connection::Access;
use super::database::transaction;
use super::{Connection, Error, Result};

const SQLITE: EmbeddedMigrations = embed_migrations!("migrations/sqlite");
const POSTGRES: EmbeddedMigrations = embed_migrations!("migrations/postgres");

pub fn run(connection: &mut Connection) -> Result<()> {
    transaction(connection, Access::Write, |connection| match connection {
        Connection::Sqlite(sqlite) => apply(sqlite, SQLITE),
        Connection::Postgres(postgres) => {
            let lock = "SELECT pg_advisory_xact_lock(hashtext('tickworld ' || current_schema()))";
            postgres.batch_execute(lock)?;
            apply(postgres, POSTGRES)
        }
    })
}

fn apply<DB: Backend>(
    harness: &mut impl MigrationHarness<DB>,
    source: EmbeddedMigrations,
) -> Result<()> {
    let failed =
        |error: Box<dyn std::error::Error + Send + Sync>| Error::Migrate(error.to_string());
    let known = MigrationSource::<DB>::migrations(&source).map_err(failed)?;
    for version in harness.applied_migrations().map_err(failed)? {
        if !known.iter().any(|migration| migration.name().version() == version) {
            return Err(Error::TooNew(version.to_string()));
        }
    }
    harness.run_pending_migrations(source).map_err(failed)?;
    Ok(())
}

//! Transactions and savepoints, begun in the way that each database needs.

use diesel::connection::{AnsiTransactionManager, TransactionManager};

use super::connection::{Access, on_either};
use crate::store::{Connection, Error, MaybeOutage, Outage, Result};

type Transactions = <Connection as diesel::Connection>::TransactionManager;

pub fn transaction<T, E: From<Error>>(
    connection: &mut Connection,
    access: Access,
    work: impl FnOnce(&mut Connection) -> std::result::Result<T, E>,
) -> std::result::Result<T, E> {
    begin(connection, access)?;
    finish(connection, work)
}

pub fn begin(connection: &mut Connection, access: Access) -> Result<()> {
    let begin = match (&connection, access) {
        (Connection::Sqlite(_), Access::Write) => "BEGIN IMMEDIATE",
        (Connection::Sqlite(_), Access::Read) => "BEGIN",
        (Connection::Postgres(_), Access::Write) => "BEGIN ISOLATION LEVEL READ COMMITTED",
        (Connection::Postgres(_), Access::Read) => {
            "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
        }
    };
    Ok(on_either!(connection, |inner| AnsiTransactionManager::begin_transaction_sql(inner, begin))?)
}

/// Runs `work` in the transaction that has begun, and commits it or rolls it back.
pub fn finish<T, E: From<Error>>(
    connection: &mut Connection,
    work: impl FnOnce(&mut Connection) -> std::result::Result<T, E>,
) -> std::result::Result<T, E> {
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
pub fn savepoint<T, E: MaybeOutage + std::fmt::Display>(
    connection: &mut Connection,
    work: impl FnOnce(&mut Connection) -> std::result::Result<T, E>,
) -> Result<std::result::Result<T, E>> {
    Transactions::begin_transaction(connection)?;
    let result = work(connection);
    match &result {
        Ok(_) => Transactions::commit_transaction(connection)?,
        Err(cause) => Transactions::rollback_transaction(connection).map_err(|error| {
            Error::new(cause.outage().or(Outage::of(&error)), format!("{cause}, and then: {error}"))
        })?,
    }
    Ok(result)
}

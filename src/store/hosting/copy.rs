//! Copies every table between SQLite and PostgreSQL, either way.
//!
//! It reads the tables and columns from the databases themselves, so that it needs no change when they
//! change, and also serves a database of an older format. Rows travel as JSON arrays.

use diesel::connection::{LoadConnection, SimpleConnection};
use diesel::deserialize::FromSqlRow;
use diesel::pg::{Pg, PgRowByRowLoadingMode};
use diesel::sql_types::{BigInt, Nullable, Text};

use crate::store::database::migrations;
use crate::store::database::statement::Statement;
use crate::store::{Connection, Error, Progress, Result};

/// Of rows in one statement.
const BATCH_BYTES: usize = 1 << 20;

/// Replaces all that `to` holds. Both are in a transaction and have the same format, and one is SQLite.
pub fn copy(from: &mut Connection, to: &mut Connection, progress: Progress) -> Result<()> {
    // A PostgreSQL schema may hold the tables of other programs too.
    let tables = tables(if matches!(from, Connection::Sqlite(_)) { from } else { to })?;
    match to {
        Connection::Postgres(_) => to.batch_execute(&format!("TRUNCATE {}", tables.join(", ")))?,
        Connection::Sqlite(_) => tables
            .iter()
            .rev()
            .try_for_each(|table| to.batch_execute(&format!("DELETE FROM {table}")))?,
    }
    let counts = tables.iter().map(|table| count(from, table)).collect::<Result<Vec<_>>>()?;
    let (mut done, total) = (0, counts.iter().sum());
    for (table, rows) in tables.iter().zip(counts) {
        copy_rows(from, to, table, &mut |more| {
            done += more;
            progress(done, total);
        })?;
        if count(to, table)? != rows {
            return Err(Error::Query(format!("the copy of {table} does not have its {rows} rows")));
        }
        copy_counter(from, to, table)?;
    }
    if let Connection::Postgres(postgres) = to {
        postgres.batch_execute(&format!("ANALYZE {}", tables.join(", ")))?;
    }
    Ok(())
}

/// Each after those that it refers to.
fn tables(sqlite: &mut Connection) -> Result<Vec<String>> {
    Statement::<Text>::new(include_str!("sql/tables_in_order.sql"))
        .text("migrations", migrations::TABLE)
        .load(sqlite)
}

fn count(connection: &mut Connection, table: &str) -> Result<i64> {
    Ok(Statement::<BigInt>::new(format!("SELECT COUNT(*) FROM {table}"))
        .load(connection)?
        .pop()
        .unwrap_or(0))
}

/// Each with its type in small letters, in the same order on both databases.
fn columns(connection: &mut Connection, table: &str) -> Result<Vec<(String, String)>> {
    let sql = match connection {
        Connection::Sqlite(_) => "SELECT name, LOWER(type) FROM pragma_table_info($table)",
        Connection::Postgres(_) => "SELECT CAST(column_name AS TEXT), CAST(data_type AS TEXT) FROM information_schema.columns
            WHERE table_schema = current_schema() AND table_name = $table",
    };
    let mut columns: Vec<(String, String)> =
        Statement::<(Text, Text)>::new(sql).text("table", table).load(connection)?;
    columns.sort();
    Ok(columns)
}

fn copy_rows(
    from: &mut Connection,
    to: &mut Connection,
    table: &str,
    advance: &mut dyn FnMut(i64),
) -> Result<()> {
    let (select, insert) = (select(from, table)?, insert(to, table)?);
    let (mut batch, mut bytes) = (Vec::new(), 0);
    let mut flush = |batch: &mut Vec<String>| -> Result<()> {
        let rows = format!("[{}]", std::mem::take(batch).join(","));
        let inserted = Statement::new(insert.clone())
            .text("rows", &rows)
            .execute(to)
            .map_err(|error| Error::Query(format!("{table}: {error}")))?;
        advance(inserted.try_into().unwrap_or(0));
        Ok(())
    };
    stream(from, &select, |row| {
        bytes += row.len();
        batch.push(row);
        if bytes < BATCH_BYTES {
            return Ok(());
        }
        bytes = 0;
        flush(&mut batch)
    })?;
    flush(&mut batch)
}

fn select(connection: &mut Connection, table: &str) -> Result<Statement<Text>> {
    let field = |(name, kind): &(String, String)| match kind.as_str() {
        // SQLite's hex() would turn NULL into an empty text.
        "blob" => format!("CASE WHEN {name} IS NOT NULL THEN hex({name}) END"),
        "bytea" => format!("encode({name}, 'hex')"),
        "boolean" => format!("CAST({name} AS INTEGER)"),
        _ => name.clone(),
    };
    let fields = columns(connection, table)?.iter().map(field).collect::<Vec<_>>().join(", ");
    let array =
        if matches!(connection, Connection::Sqlite(_)) { "json_array" } else { "json_build_array" };
    Ok(Statement::new(format!("SELECT CAST({array}({fields}) AS TEXT) FROM {table}")))
}

fn insert(connection: &mut Connection, table: &str) -> Result<String> {
    let field = |(position, (name, kind)): (usize, (String, String))| {
        let value = match kind.as_str() {
            "blob" | "bytea" => format!("unhex(value ->> {position})"),
            _ => format!("CAST(value ->> {position} AS {kind})"),
        };
        (name, value)
    };
    let (names, values): (Vec<_>, Vec<_>) =
        columns(connection, table)?.into_iter().enumerate().map(field).unzip();
    Ok(format!(
        "INSERT INTO {table} ({}) SELECT {} FROM json_rows($rows)",
        names.join(", "),
        values.join(", ")
    ))
}

/// Row by row, where libpq would otherwise hold the whole table in memory.
fn stream(
    connection: &mut Connection,
    select: &Statement<Text>,
    mut visit: impl FnMut(String) -> Result<()>,
) -> Result<()> {
    let Connection::Postgres(postgres) = connection else {
        let mut result = Ok(());
        select.each(connection, |row| {
            if result.is_ok() {
                result = visit(row);
            }
        })?;
        return result;
    };
    for row in LoadConnection::<PgRowByRowLoadingMode>::load(postgres, select)? {
        visit(
            <String as FromSqlRow<Text, Pg>>::build_from_row(&row?)
                .map_err(|error| Error::damaged("a row", error))?,
        )?;
    }
    Ok(())
}

/// The highest id that was ever given out. That of a deleted account must not come back.
fn copy_counter(from: &mut Connection, to: &mut Connection, table: &str) -> Result<()> {
    let read = match from {
        Connection::Sqlite(_) => "SELECT seq FROM sqlite_sequence WHERE name = $table",
        Connection::Postgres(_) => "SELECT pg_sequence_last_value(CAST(pg_get_serial_sequence($table, CAST(column_name AS TEXT)) AS regclass))
            FROM information_schema.columns WHERE table_schema = current_schema() AND table_name = $table AND is_identity = 'YES'",
    };
    let last: Vec<Option<i64>> =
        Statement::<Nullable<BigInt>>::new(read).text("table", table).load(from)?;
    let Some(last) = last.into_iter().flatten().find(|last| *last > 0) else { return Ok(()) };
    // After RESTART, a sequence rolls back with its transaction.
    let write = match to {
        Connection::Sqlite(_) => format!(
            "DELETE FROM sqlite_sequence WHERE name = '{table}'; INSERT INTO sqlite_sequence VALUES ('{table}', {last})"
        ),
        Connection::Postgres(_) => format!(
            "ALTER TABLE {table} ALTER COLUMN id RESTART; SELECT setval(pg_get_serial_sequence('{table}', 'id'), {last})"
        ),
    };
    Ok(to.batch_execute(&write)?)
}

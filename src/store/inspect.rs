//! A way round the store for tests, to look at tables and to damage them.

use diesel::connection::SimpleConnection;
use diesel::sql_types::{BigInt, Text};

use super::statement::Statement;
use super::{Connection, Database, Result};

impl Database {
    pub fn run_sql(&self, sql: &str) {
        self.write(|connection| -> Result<()> { Ok(connection.batch_execute(sql)?) }).unwrap();
    }

    pub fn integers(&self, sql: &'static str) -> Vec<i64> {
        self.read(|connection| Statement::<BigInt>::new(sql).load(connection)).unwrap()
    }

    pub fn texts(&self, sql: &'static str) -> Vec<String> {
        self.read(|connection| Statement::<Text>::new(sql).load(connection)).unwrap()
    }

    pub fn is_sqlite(&self) -> bool {
        self.read(|connection| Result::Ok(matches!(connection, Connection::Sqlite(_)))).unwrap()
    }
}

//! A test's own way into a database, past the program.

use std::path::Path;

use diesel::connection::SimpleConnection;
use diesel::prelude::*;
use diesel::sql_types::Text;

pub enum Sql {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

#[derive(QueryableByName)]
struct Row {
    #[diesel(sql_type = Text)]
    text: String,
}

impl Sql {
    pub fn file(path: &Path) -> Self {
        let mut sql = Self::Sqlite(SqliteConnection::establish(path.to_str().unwrap()).unwrap());
        sql.run("PRAGMA busy_timeout = 60000");
        sql
    }

    pub fn run(&mut self, sql: &str) {
        match self {
            Self::Sqlite(connection) => connection.batch_execute(sql).unwrap(),
            Self::Postgres(connection) => connection.batch_execute(sql).unwrap(),
        }
    }

    /// Of a query with one column, which is named `text`.
    pub fn texts(&mut self, query: &str) -> Vec<String> {
        let query =
            diesel::sql_query(format!("SELECT CAST(text AS TEXT) AS text FROM ({query}) AS q"));
        let rows = match self {
            Self::Sqlite(connection) => query.load::<Row>(connection),
            Self::Postgres(connection) => query.load::<Row>(connection),
        };
        rows.unwrap().into_iter().map(|row| row.text).collect()
    }

    /// Keeps every round from being written until this is dropped.
    pub fn hold_up_the_writer(mut self) -> Self {
        self.run(if matches!(self, Self::Sqlite(_)) {
            "BEGIN IMMEDIATE"
        } else {
            "BEGIN; LOCK TABLE rounds IN EXCLUSIVE MODE"
        });
        self
    }

    /// Tables, columns, constraints and indexes.
    pub fn schema(&mut self) -> Vec<String> {
        let mut lines = self.texts(match self {
            Self::Sqlite(_) => "SELECT sql AS text FROM sqlite_schema WHERE sql IS NOT NULL",
            Self::Postgres(_) => {
                "SELECT CONCAT_WS(' ', table_name, column_name, data_type, is_nullable, is_identity, collation_name) AS text
                FROM information_schema.columns WHERE table_schema = current_schema()
                UNION ALL SELECT REPLACE(indexdef, current_schema(), '') FROM pg_indexes WHERE schemaname = current_schema()
                UNION ALL SELECT conname || pg_get_constraintdef(oid) FROM pg_constraint WHERE connamespace = CAST(current_schema() AS regnamespace)"
            }
        });
        // SQLite keeps the comments of a table, which may be reworded.
        for line in &mut lines {
            *line = line
                .lines()
                .filter(|line| !line.trim_start().starts_with("--"))
                .flat_map(str::split_whitespace)
                .collect::<Vec<_>>()
                .join(" ");
        }
        lines.sort();
        lines
    }

    /// Every row of a SQLite file, with its types, and the counters of ids.
    pub fn rows(&mut self) -> Vec<String> {
        let queries = self.texts(
            "SELECT 'SELECT ''' || t.name || ' '' || ' || group_concat('quote(' || c.name || ')', ' || '' '' || ') || ' AS text FROM ' || t.name AS text
            FROM sqlite_schema AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table' AND t.name NOT GLOB '__*' GROUP BY t.name",
        );
        let mut rows: Vec<_> = queries.iter().flat_map(|query| self.texts(query)).collect();
        rows.retain(|row| !row.starts_with("sqlite_sequence") || !row.ends_with(" 0"));
        rows.sort();
        rows
    }
}

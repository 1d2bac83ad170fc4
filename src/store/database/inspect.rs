//! A way round the store for tests, to look at tables and statements, and to damage them.

use std::sync::{Arc, Mutex};

use diesel::Connection as _;
use diesel::connection::{InstrumentationEvent, SimpleConnection};
use diesel::sql_types::{BigInt, Text};

use super::statement::Statement;
use crate::store::{Connection, Database, Result};

/// Of a statement that starts, unless that is the pool's check of a connection.
pub(super) fn sql_of(event: &InstrumentationEvent<'_>) -> Option<String> {
    let InstrumentationEvent::StartQuery { query, .. } = event else { return None };
    let sql = query.to_string().split(" -- binds:").next()?.to_owned();
    (!sql.starts_with("SELECT current_setting(")).then_some(sql)
}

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

    /// The SQL of each statement that runs during `work`, on any thread.
    pub fn record(&self, work: impl FnOnce()) -> Vec<String> {
        let log = Arc::new(Mutex::new(Vec::new()));
        self.each_connection(|connection| {
            let log = log.clone();
            connection.set_instrumentation(move |event: InstrumentationEvent<'_>| {
                log.lock().unwrap().extend(sql_of(&event));
            });
        });
        work();
        self.each_connection(|connection| {
            connection.set_instrumentation(|_: InstrumentationEvent<'_>| {});
        });
        std::mem::take(&mut log.lock().unwrap())
    }

    /// The steps of a recorded statement's plan, whatever its values. PostgreSQL is told to use an index if it
    /// can, as it would on a large table, and gives no plan for a statement that it has not kept prepared.
    pub fn plan(&self, sql: &str) -> Vec<String> {
        let mut steps = Vec::new();
        self.each_connection(|connection| {
            let plan = match connection {
                Connection::Sqlite(_) => Some(sqlite_plan(connection, sql)),
                Connection::Postgres(_) => postgres_plan(connection, sql),
            };
            if let Some(plan) = plan {
                steps = plan;
            }
        });
        steps
    }

    pub fn is_sqlite(&self) -> bool {
        self.read(|connection| Result::Ok(matches!(connection, Connection::Sqlite(_)))).unwrap()
    }
}

fn sqlite_plan(connection: &mut Connection, sql: &str) -> Vec<String> {
    let sql = format!("EXPLAIN QUERY PLAN {}", sql.replace('?', "$any"));
    let plan = Statement::<(BigInt, BigInt, BigInt, Text)>::new(sql).integer("any", 7);
    let rows: Vec<(i64, i64, i64, String)> = plan.load(connection).unwrap();
    rows.into_iter().map(|(.., step)| step).collect()
}

fn postgres_plan(connection: &mut Connection, sql: &str) -> Option<Vec<String>> {
    let calls = "SELECT name || '(' || array_to_string(array_fill('NULL'::text, ARRAY[cardinality(parameter_types)]), ', ') || ')'
        FROM pg_prepared_statements WHERE statement = $sql AND cardinality(parameter_types) > 0";
    let call: String =
        Statement::<Text>::new(calls).text("sql", sql).load(connection).unwrap().pop()?;
    let anew = "SET enable_seqscan = off; SET plan_cache_mode = force_generic_plan; DISCARD PLANS";
    connection.batch_execute(anew).unwrap();
    let steps = Statement::<Text>::new(format!("EXPLAIN EXECUTE {call}")).load(connection).unwrap();
    connection.batch_execute("RESET enable_seqscan; RESET plan_cache_mode").unwrap();
    Some(steps)
}

//! A way round the store for tests, to look at tables and statements, and to damage them.

use std::sync::{Arc, Mutex};

use diesel::Connection as _;
use diesel::connection::{DebugQuery, InstrumentationEvent, SimpleConnection};
use diesel::sql_types::{BigInt, Text};

use super::statement::Statement;
use super::{Connection, Database, Result};

pub(super) fn sql_of(query: &dyn DebugQuery) -> String {
    query.to_string().split(" -- binds:").next().unwrap().to_owned()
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
                if let InstrumentationEvent::StartQuery { query, .. } = event {
                    log.lock().unwrap().push(sql_of(query));
                }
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
            if let Connection::Sqlite(_) = connection {
                let plan = Statement::<(BigInt, BigInt, BigInt, Text)>::new(format!("EXPLAIN QUERY PLAN {}", sql.replace('?', "$any"))).integer("any", 7);
                steps = plan.load(connection).unwrap().into_iter().map(|(.., step): (i64, i64, i64, String)| step).collect();
                return;
            }
            let calls = "SELECT name || '(' || array_to_string(array_fill('NULL'::text, ARRAY[cardinality(parameter_types)]), ', ') || ')'
                FROM pg_prepared_statements WHERE statement = $sql AND cardinality(parameter_types) > 0";
            if let Some(call) = Statement::<Text>::new(calls).text("sql", sql).load::<String>(connection).unwrap().pop() {
                connection.batch_execute("SET enable_seqscan = off; SET plan_cache_mode = force_generic_plan").unwrap();
                steps = Statement::<Text>::new(format!("EXPLAIN EXECUTE {call}")).load(connection).unwrap();
                connection.batch_execute("RESET enable_seqscan; RESET plan_cache_mode").unwrap();
            }
        });
        steps
    }

    pub fn is_sqlite(&self) -> bool {
        self.read(|connection| Result::Ok(matches!(connection, Connection::Sqlite(_)))).unwrap()
    }
}

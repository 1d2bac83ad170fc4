//! Makes any one statement of the writer fail, for tests.

use std::num::NonZeroU32;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, OnceLock};

use diesel::Connection as _;
use diesel::connection::{InstrumentationEvent, SimpleConnection};
use diesel::sqlite::{CommitDecision, ProgressDecision};

use super::inspect::sql_of;
use crate::store::{Connection, Database};

#[derive(Clone, Copy, Debug)]
pub enum Failure {
    Panic,
    /// From the database itself. PostgreSQL ends the connection. SQLite interrupts the statement, and if that
    /// writes, rolls the whole transaction back as it does on a full disk.
    Error,
}

impl Database {
    /// Runs `work`, in which the statement at `position` fails. Gives its SQL, if there were that many.
    pub fn fail_at(
        &self,
        position: usize,
        failure: Failure,
        work: impl FnOnce(),
    ) -> Option<String> {
        let (victim, mut writer) = (Arc::new(OnceLock::new()), self.writer.get().unwrap());
        let (mut strike, noted, mut count) =
            (self.arm(&mut writer.connection), victim.clone(), 0..);
        writer.connection.set_instrumentation(move |event: InstrumentationEvent<'_>| {
            if let Some(sql) = sql_of(&event)
                && count.next() == Some(position)
            {
                let sql = noted.get_or_init(|| sql);
                if matches!(failure, Failure::Panic) || !strike(sql) {
                    std::panic::resume_unwind(Box::new("an injected fault"));
                }
            }
        });
        drop(writer);
        work();
        let mut writer = self.writer.get().unwrap();
        writer.connection.set_instrumentation(|_: InstrumentationEvent<'_>| {});
        if let Connection::Sqlite(sqlite) = &mut writer.connection {
            sqlite.remove_progress_handler();
            sqlite.remove_commit_hook();
        }
        victim.get().cloned()
    }

    /// What makes the coming statement fail, and returns whether it can.
    fn arm(&self, writer: &mut Connection) -> Box<dyn FnMut(&str) -> bool + Send> {
        let Connection::Sqlite(sqlite) = writer else {
            let (backend, readers) = (writer.backend().unwrap().unwrap(), self.readers.clone());
            let end = format!("SELECT pg_terminate_backend({backend}, 60000)");
            return Box::new(move |_| {
                readers.get().unwrap().connection.batch_execute(&end).is_ok()
            });
        };
        let [statement, commit] = [(); 2].map(|()| Arc::new(AtomicBool::new(false)));
        let fails = statement.clone();
        sqlite.on_progress(NonZeroU32::MIN, move || {
            if fails.swap(false, SeqCst) {
                ProgressDecision::Interrupt
            } else {
                ProgressDecision::Continue
            }
        });
        let fails = commit.clone();
        sqlite.on_commit(move || {
            if fails.swap(false, SeqCst) {
                CommitDecision::Rollback
            } else {
                CommitDecision::Proceed
            }
        });
        Box::new(move |sql| match sql.split_whitespace().next() {
            // An interrupt would come only after these have had their effect.
            Some("BEGIN" | "SAVEPOINT" | "RELEASE" | "ROLLBACK" | "PRAGMA") => false,
            Some("COMMIT") => !commit.swap(true, SeqCst),
            _ => !statement.swap(true, SeqCst),
        })
    }
}

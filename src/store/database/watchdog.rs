//! Takes locks away from a process that has frozen in the middle of a write to PostgreSQL.
//!
//! A time-out on idle transactions cannot tell such a process from one that is computing a long tick. So
//! while a write lasts, a second thread gives a sign of life each second, on a connection of its own. It
//! also ends any transaction of ours that holds the write up and has no such sign.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::{Duration, Instant};

use diesel::sql_types::{BigInt, Text};

use super::connection::Access;
use super::statement::Statement;
use crate::store::{Connection, Location, Result};

const BEAT: Duration = Duration::from_secs(1);
const FROZEN_AFTER_SECONDS: i64 = 8;

pub struct Watchdog {
    present: Arc<Mutex<Weak<Write>>>,
    /// The thread ends when this is dropped.
    _leash: mpsc::Sender<()>,
}

/// It is under way until it is dropped.
pub struct Write {
    backend: i64,
    started: Instant,
}

impl Watchdog {
    pub fn start(location: Location) -> Self {
        let (present, (leash, held)) = (Arc::<Mutex<Weak<Write>>>::default(), mpsc::channel());
        let watched = present.clone();
        std::thread::spawn(move || {
            let mut connection = None;
            while held.recv_timeout(BEAT) == Err(RecvTimeoutError::Timeout) {
                let write = watched.lock().unwrap_or_else(PoisonError::into_inner).upgrade();
                if let Some(slow) = write.filter(|write| write.started.elapsed() >= BEAT) {
                    connection = beat(connection, &location, slow.backend)
                        .inspect_err(|error| tracing::warn!(%error, "the watchdog cannot work"))
                        .ok();
                }
            }
        });
        Self { present, _leash: leash }
    }

    /// `backend` is PostgreSQL's process for the connection that writes.
    pub fn watch(&self, backend: i64) -> Arc<Write> {
        let write = Arc::new(Write { backend, started: Instant::now() });
        *self.present.lock().unwrap_or_else(PoisonError::into_inner) = Arc::downgrade(&write);
        write
    }
}

fn beat(connection: Option<Connection>, location: &Location, writer: i64) -> Result<Connection> {
    let kept = connection.and_then(|mut kept| kept.takes_writes().ok()?.then_some(kept));
    let mut connection = kept.map_or_else(|| location.connect(Access::Write), Ok)?;
    let sign = "SELECT set_config('application_name', 'tickworld watchdog of ' || $writer, false)";
    Statement::<Text>::new(sign).integer("writer", writer).load::<String>(&mut connection)?;
    let ended: Vec<i64> = Statement::<BigInt>::new(include_str!("sql/end_frozen_writers.sql"))
        .integer("writer", writer)
        .integer("seconds", FROZEN_AFTER_SECONDS)
        .load(&mut connection)?;
    for backend in ended {
        tracing::warn!(backend, "another process froze in a write, which has been rolled back");
    }
    Ok(connection)
}

//! Keeps SQLite's write-ahead log short.
//!
//! SQLite starts the log again only at a moment when nobody is reading it. On a busy server there may
//! never be one, so past a certain length the writer waits for it.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use diesel::sql_types::BigInt;

use super::connection::BUSY_TIMEOUT;
use super::location::with_suffix;
use super::statement::Statement;
use crate::store::{Connection, Result};

/// Above what a healthy log reaches with a large tick in it.
const MAX_BYTES: u64 = 96 << 20;
/// A backup or a replay reads for longer than the writer waits. It tries again after this much more.
const BYTES_BETWEEN_TRIES: u64 = 16 << 20;
const MAX_WAIT: Duration = Duration::from_secs(1);

pub struct Log {
    file: PathBuf,
    next_try_bytes: AtomicU64,
}

impl Log {
    pub fn beside(database: &Path) -> Self {
        // SQLite follows a link to the database, and keeps the log there.
        let database = database.canonicalize().unwrap_or_else(|_| database.to_owned());
        Self { file: with_suffix(&database, "-wal"), next_try_bytes: MAX_BYTES.into() }
    }

    /// Between two transactions of the writer.
    pub fn keep_short(&self, writer: &mut Connection) {
        let bytes = self.file.metadata().map_or(0, |file| file.len());
        if bytes <= MAX_BYTES {
            self.next_try_bytes.store(MAX_BYTES, Ordering::Relaxed);
        } else if bytes > self.next_try_bytes.load(Ordering::Relaxed) {
            self.next_try_bytes.store(bytes + BYTES_BETWEEN_TRIES, Ordering::Relaxed);
            match restart(writer, "RESTART") {
                Ok(true) => {}
                Ok(false) => {
                    tracing::info!(bytes, "the write-ahead log grows while a long read lasts");
                }
                Err(error) => {
                    tracing::warn!(%error, bytes, "the write-ahead log could not be shortened");
                }
            }
        }
    }
}

/// Returns whether the readers made way. Many short tries succeed where one long one would not: that
/// waits for a place which new readers keep taking.
pub fn restart(writer: &mut Connection, mode: &str) -> Result<bool> {
    writer.wait_for_locks(Duration::from_millis(50))?;
    let (checkpoint, started) = (
        Statement::<(BigInt, BigInt, BigInt)>::new(format!("PRAGMA wal_checkpoint({mode})")),
        Instant::now(),
    );
    let is_done = loop {
        match checkpoint
            .load::<(i64, i64, i64)>(writer)
            .map(|rows| rows.iter().all(|(busy, ..)| *busy == 0))
        {
            Ok(false) if started.elapsed() < MAX_WAIT => {}
            result => break result,
        }
    };
    writer.wait_for_locks(BUSY_TIMEOUT)?;
    is_done
}

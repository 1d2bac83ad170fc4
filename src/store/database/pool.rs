//! A pool of connections that makes nobody wait long for a database which is down, and follows a failover.

use std::sync::atomic::{AtomicBool, AtomicI64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use diesel::r2d2::{self, ManageConnection, PooledConnection, R2D2Connection};

use super::connection::Access;
use crate::store::{Connection, Error, Location, Outage, Result};

const WAIT: Duration = Duration::from_secs(10);
/// r2d2 tells nobody who waits that a connection has failed, so each visitor would hold a thread for all of `WAIT`.
const WAIT_WHILE_DOWN: Duration = Duration::from_millis(20);
/// Readers make do with a read-only server for this long, and then look for a writable one again.
const READ_ONLY_KEPT_FOR: Duration = Duration::from_secs(3);

#[derive(Clone)]
pub struct Pool {
    inner: r2d2::Pool<Opener>,
    last_try: Arc<LastTry>,
}

/// How a pool's latest try to connect went.
#[derive(Default)]
struct LastTry {
    has_failed: AtomicBool,
    backend: AtomicI64,
}

impl Pool {
    /// The one connection that writes, and those that read.
    pub fn pair(location: &Location, readers: u32) -> [Self; 2] {
        let found_read_only = Arc::<Mutex<_>>::default();
        [(Access::Write, 1), (Access::Read, readers)].map(|(access, size)| {
            let last_try = Arc::<LastTry>::default();
            let inner = r2d2::Pool::builder()
                .max_size(size)
                .min_idle(Some(0))
                .max_lifetime(None)
                .idle_timeout(None)
                .connection_timeout(WAIT)
                .build_unchecked(Opener {
                    location: location.clone(),
                    access,
                    last_try: last_try.clone(),
                    found_read_only: found_read_only.clone(),
                });
            Self { inner, last_try }
        })
    }

    pub fn get(&self) -> Result<PooledConnection<Opener>> {
        let is_down = self.last_try.has_failed.load(Relaxed);
        Ok(self.inner.get_timeout(if is_down { WAIT_WHILE_DOWN } else { WAIT })?)
    }

    /// PostgreSQL's process for the newest connection.
    pub fn backend(&self) -> i64 {
        self.last_try.backend.load(Relaxed)
    }
}

/// Tells r2d2 how to open and check our connections.
pub struct Opener {
    location: Location,
    access: Access,
    last_try: Arc<LastTry>,
    /// When the newest connection of either pool was made, if that is to a read-only server. So once the writer
    /// has found a new primary, no page is read from the old one.
    found_read_only: Arc<Mutex<Option<Instant>>>,
}

impl Opener {
    fn found_read_only(&self) -> MutexGuard<'_, Option<Instant>> {
        self.found_read_only.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl ManageConnection for Opener {
    type Connection = Connection;
    type Error = Error;

    fn connect(&self) -> Result<Connection> {
        let connection = self.location.connect(self.access).and_then(|mut connection| {
            let is_read_only = !connection.takes_writes()?;
            *self.found_read_only() = is_read_only.then(Instant::now);
            self.last_try.backend.store(connection.backend()?.unwrap_or_default(), Relaxed);
            Ok(connection)
        });
        self.last_try.has_failed.store(connection.is_err(), Relaxed);
        connection
    }

    fn is_valid(&self, connection: &mut Connection) -> Result<()> {
        let is_best_known =
            || self.found_read_only().is_some_and(|at| at.elapsed() < READ_ONLY_KEPT_FOR);
        if connection.takes_writes()? || is_best_known() {
            return Ok(());
        }
        Err(Error::new(Some(Outage::ReadOnly), "its server takes no writes".into()))
    }

    /// A panic may have left a transaction open. Closing the connection rolls it back.
    fn has_broken(&self, connection: &mut Connection) -> bool {
        std::thread::panicking() || connection.is_broken()
    }
}

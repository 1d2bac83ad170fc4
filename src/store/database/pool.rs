//! A pool of connections that makes nobody wait long for a database which is down, and follows a failover.

use std::sync::atomic::{AtomicBool, AtomicI64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use diesel::r2d2::{self, ManageConnection, PooledConnection, R2D2Connection};

use super::connection::Access;
use crate::store::{Connection, Error, Location, MaybeOutage, Outage, Result};

const WAIT: Duration = Duration::from_secs(10);
/// r2d2 tells nobody who waits that a connection has failed, so each visitor would hold a thread for all of `WAIT`.
const WAIT_WHILE_DOWN: Duration = Duration::from_millis(20);
/// Readers make do with a read-only server for this long, and then look for a writable one again.
const READ_ONLY_KEPT_FOR: Duration = Duration::from_secs(3);
/// A check costs a round trip, so a reader that has passed one is not asked again for this long.
const TRUSTED_FOR: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Pool {
    inner: r2d2::Pool<Opener>,
    last_try: Arc<LastTry>,
    server: Arc<Server>,
}

pub struct Pooled {
    pub connection: Connection,
    /// When its server was last found to take writes.
    checked: Option<Instant>,
}

/// What both pools have found out.
#[derive(Default)]
struct Server(Mutex<Findings>);

#[derive(Clone, Copy, Default)]
struct Findings {
    /// When the newest connection was made, if that is to a read-only server. So once the writer has found a new
    /// primary, no page is read from the old one.
    read_only: Option<Instant>,
    /// The latest outage or new connection. No check from before it counts.
    doubt: Option<Instant>,
}

impl Server {
    fn findings(&self) -> MutexGuard<'_, Findings> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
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
        let server = Arc::<Server>::default();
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
                    server: server.clone(),
                });
            Self { inner, last_try, server: server.clone() }
        })
    }

    pub fn get(&self) -> Result<PooledConnection<Opener>> {
        let is_down = self.last_try.has_failed.load(Relaxed);
        Ok(self.inner.get_timeout(if is_down { WAIT_WHILE_DOWN } else { WAIT })?)
    }

    /// Takes a connection, and runs its first query. If that finds a trusted one dead, a checked one takes its place.
    pub fn start<T, E: MaybeOutage>(
        &self,
        first: impl Fn(&mut Connection) -> std::result::Result<T, E>,
    ) -> std::result::Result<(PooledConnection<Opener>, T), E> {
        let mut pooled = self.get()?;
        match first(&mut pooled.connection).inspect_err(|error| self.note(error)) {
            Err(error) if error.outage() == Some(Outage::Unreachable) => drop(pooled),
            result => return Ok((pooled, result?)),
        }
        let mut pooled = self.get()?;
        first(&mut pooled.connection).map(|answer| (pooled, answer))
    }

    /// After an outage, each connection is checked before its next use.
    pub fn note(&self, error: &impl MaybeOutage) {
        if error.outage().is_some() {
            self.server.findings().doubt = Some(Instant::now());
        }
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
    server: Arc<Server>,
}

impl ManageConnection for Opener {
    type Connection = Pooled;
    type Error = Error;

    fn connect(&self) -> Result<Pooled> {
        let pooled = self.location.connect(self.access).and_then(|mut connection| {
            let read_only = (!connection.takes_writes()?).then(Instant::now);
            *self.server.findings() = Findings { read_only, doubt: Some(Instant::now()) };
            self.last_try.backend.store(connection.backend()?.unwrap_or_default(), Relaxed);
            Ok(Pooled { connection, checked: None })
        });
        self.last_try.has_failed.store(pooled.is_err(), Relaxed);
        pooled
    }

    fn is_valid(&self, Pooled { connection, checked }: &mut Pooled) -> Result<()> {
        let (now, Findings { read_only, doubt }) = (Instant::now(), *self.server.findings());
        let is_fresh = *checked > doubt && checked.is_some_and(|at| now < at + TRUSTED_FOR);
        if is_fresh && self.access == Access::Read {
            return Ok(());
        }
        *checked = connection.takes_writes()?.then_some(now);
        if checked.is_some() || read_only.is_some_and(|at| now < at + READ_ONLY_KEPT_FOR) {
            return Ok(());
        }
        Err(Error::new(Some(Outage::ReadOnly), "its server takes no writes".into()))
    }

    /// A panic may have left a transaction open. Closing the connection rolls it back.
    fn has_broken(&self, pooled: &mut Pooled) -> bool {
        std::thread::panicking() || pooled.connection.is_broken()
    }
}

//! A pool of connections that makes nobody wait long for a database which is down.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use diesel::r2d2::{self, ManageConnection, PooledConnection, R2D2Connection};

use super::connection::Access;
use crate::store::{Connection, Error, Location, Result};

const WAIT: Duration = Duration::from_secs(10);
/// r2d2 tells nobody who waits that a connection has failed, so each visitor would hold a thread for all of `WAIT`.
const WAIT_WHILE_DOWN: Duration = Duration::from_millis(20);

#[derive(Clone)]
pub struct Pool {
    inner: r2d2::Pool<Opener>,
    is_down: Arc<AtomicBool>,
}

impl Pool {
    pub fn new(location: &Location, access: Access, size: u32) -> Self {
        let is_down = Arc::<AtomicBool>::default();
        let inner = r2d2::Pool::builder()
            .max_size(size)
            .min_idle(Some(0))
            .max_lifetime(None)
            .idle_timeout(None)
            .connection_timeout(WAIT)
            .build_unchecked(Opener {
                location: location.clone(),
                access,
                is_down: is_down.clone(),
            });
        Self { inner, is_down }
    }

    pub fn get(&self) -> Result<PooledConnection<Opener>> {
        Ok(self.inner.get_timeout(if self.is_down.load(Relaxed) {
            WAIT_WHILE_DOWN
        } else {
            WAIT
        })?)
    }
}

/// Tells r2d2 how to open and check our connections.
pub struct Opener {
    location: Location,
    access: Access,
    /// Whether the last try failed.
    is_down: Arc<AtomicBool>,
}

impl ManageConnection for Opener {
    type Connection = Connection;
    type Error = Error;

    fn connect(&self) -> Result<Connection> {
        let connection = self.location.connect(self.access);
        self.is_down.store(connection.is_err(), Relaxed);
        connection
    }

    fn is_valid(&self, connection: &mut Connection) -> Result<()> {
        match connection {
            Connection::Postgres(postgres) => Ok(postgres.ping()?),
            Connection::Sqlite(_) => Ok(()),
        }
    }

    /// A panic may have left a transaction open. Closing the connection rolls it back.
    fn has_broken(&self, connection: &mut Connection) -> bool {
        std::thread::panicking() || connection.is_broken()
    }
}

//! The places for requests that wait for a tick. They come on top of the connections that browsers have.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::error::{Error, Result};
use crate::app::AccountId;

const MAX_PLACES: usize = 2_048;
/// Under the usual rate limits. A program that was restarted leaves its request behind until that times out.
const PER_ACCOUNT: usize = 16;

pub struct WaitingRoom {
    pub places: usize,
    per_account: usize,
    taken: Mutex<Taken>,
}

#[derive(Default)]
struct Taken {
    in_all: usize,
    by_account: HashMap<AccountId, usize>,
}

/// It is free again when this is dropped.
pub struct Place<'a>(&'a WaitingRoom, AccountId);

impl WaitingRoom {
    /// `factor` is that of the [rate limits](super::limits::Limits::new).
    pub fn new(factor: u32) -> Self {
        let per_account = match factor.try_into() {
            Ok(factor @ 1..) => PER_ACCOUNT.saturating_mul(factor),
            _ => usize::MAX,
        };
        Self { places: spare_files(), per_account, taken: Mutex::default() }
    }

    pub fn enter(&self, account: AccountId) -> Result<Place<'_>> {
        let mut taken = self.taken();
        if taken.in_all >= self.places {
            return Err(Error::Busy);
        }
        let own = taken.by_account.entry(account).or_default();
        if *own >= self.per_account {
            return Err(Error::RateLimited(Duration::from_secs(1)));
        }
        *own += 1;
        taken.in_all += 1;
        Ok(Place(self, account))
    }

    fn taken(&self) -> MutexGuard<'_, Taken> {
        self.taken.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        let mut taken = self.0.taken();
        taken.in_all -= 1;
        if let Some(own @ 2..) = taken.by_account.remove(&self.1) {
            taken.by_account.insert(self.1, own - 1);
        }
    }
}

/// Has the system let this process open as many files as it will, and gives how many of them are not needed otherwise.
#[cfg(unix)]
fn spare_files() -> usize {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    /// For the browsers' connections and the database.
    const NEEDED: usize = 1_024;
    /// Even where there are no more.
    const MIN_PLACES: usize = 32;

    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let wanted = u64::try_from(NEEDED + MAX_PLACES).unwrap_or(0).min(maximum.unwrap_or(u64::MAX));
    if current.is_some_and(|current| current < wanted)
        && let Err(error) = setrlimit(Resource::Nofile, Rlimit { current: Some(wanted), maximum })
    {
        tracing::warn!(%error, "the limit on open files stays low, so few programs can wait for a tick");
    }
    let files = getrlimit(Resource::Nofile).current.and_then(|files| files.try_into().ok());
    files.unwrap_or(usize::MAX).saturating_sub(NEEDED).clamp(MIN_PLACES, MAX_PLACES)
}

#[cfg(not(unix))]
fn spare_files() -> usize {
    MAX_PLACES
}

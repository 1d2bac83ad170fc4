//! Rate limits. Each allows a burst, and then one more at a steady pace. They count per process,
//! unlike those on guessing passwords.

use std::hash::Hash;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::error::{Error, Result};
use crate::app::AccountId;

/// After this many checks, a limit forgets the clients that are back at their full allowance.
const SWEEP_EVERY: u32 = 4_096;

pub struct Limits {
    pub requests: Limit<IpAddr>,
    pub posts: Limit<AccountId>,
    pub registrations: Limit<IpAddr>,
    pub messages: Limit<AccountId>,
    /// For what makes the server send a mail or call a webhook at once.
    pub letters_for: Limit<AccountId>,
    pub letters_from: Limit<IpAddr>,
    /// Anyone can cause these two, so they are slow, and use up nothing of the owner's.
    pub confirmations_to: Limit<String>,
    pub resets_for: Limit<AccountId>,
    /// It builds a large answer.
    pub exports: Limit<AccountId>,
    /// No limit on anyone: it spares writing down an address that was noted a short while ago.
    pub sightings: Limit<(AccountId, IpAddr)>,
}

impl Limits {
    pub fn new(on: bool) -> Self {
        Self {
            requests: Limit::new(on, 600, Duration::from_millis(50)),
            posts: Limit::new(on, 120, Duration::from_millis(500)),
            registrations: Limit::new(on, 20, Duration::from_mins(2)),
            messages: Limit::new(on, 20, Duration::from_secs(10)),
            letters_for: Limit::new(on, 5, Duration::from_mins(15)),
            letters_from: Limit::new(on, 15, Duration::from_mins(5)),
            confirmations_to: Limit::new(on, 3, Duration::from_hours(8)),
            resets_for: Limit::new(on, 3, Duration::from_hours(8)),
            exports: Limit::new(on, 5, Duration::from_mins(5)),
            sightings: Limit::new(true, 1, Duration::from_hours(12)),
        }
    }
}

pub struct Limit<Key: Hash + Eq + Clone> {
    limiter: Option<DefaultKeyedRateLimiter<Key>>,
    checks: AtomicU32,
}

impl<Key: Hash + Eq + Clone> Limit<Key> {
    fn new(on: bool, burst: u32, then_one_every: Duration) -> Self {
        let quota = Quota::with_period(then_one_every).zip(NonZeroU32::new(burst)).filter(|_| on);
        let limiter = quota.map(|(quota, burst)| RateLimiter::keyed(quota.allow_burst(burst)));
        Self { limiter, checks: AtomicU32::new(0) }
    }

    pub fn check(&self, key: &Key) -> Result<()> {
        let Some(limiter) = &self.limiter else { return Ok(()) };
        if self.checks.fetch_add(1, Ordering::Relaxed).is_multiple_of(SWEEP_EVERY) {
            limiter.retain_recent();
        }
        let verdict = limiter.check_key(key);
        verdict.map_err(|refusal| Error::RateLimited(refusal.wait_time_from(limiter.clock().now())))
    }
}

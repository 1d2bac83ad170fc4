//! Rate limits. Each allows a burst, and then one more at a steady pace. They count per process,
//! unlike those on guessing passwords.

use std::hash::Hash;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use actix_web::http::header::{HeaderMap, HeaderName};
use actix_web::{HttpMessage, HttpRequest};
use governor::clock::Clock;
use governor::middleware::StateInformationMiddleware;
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
    /// They allow `factor` times the usual rates. 0 turns them off.
    pub fn new(factor: u32) -> Self {
        Self {
            requests: Limit::new(factor, 600, Duration::from_millis(50)),
            posts: Limit::new(factor, 120, Duration::from_millis(500)),
            registrations: Limit::new(factor, 20, Duration::from_mins(2)),
            messages: Limit::new(factor, 20, Duration::from_secs(10)),
            letters_for: Limit::new(factor, 5, Duration::from_mins(15)),
            letters_from: Limit::new(factor, 15, Duration::from_mins(5)),
            confirmations_to: Limit::new(factor, 3, Duration::from_hours(8)),
            resets_for: Limit::new(factor, 3, Duration::from_hours(8)),
            exports: Limit::new(factor, 5, Duration::from_mins(5)),
            sightings: Limit::new(1, 1, Duration::from_hours(12)),
        }
    }
}

pub struct Limit<Key: Hash + Eq + Clone> {
    limiter: Option<DefaultKeyedRateLimiter<Key, StateInformationMiddleware>>,
    checks: AtomicU32,
}

/// What is left of the limit that a request has last counted against.
#[derive(Clone, Copy)]
pub struct Allowance {
    limit: u32,
    remaining: u32,
    /// Until all of it is back or, after a refusal, enough for that request.
    reset: Duration,
}

impl Allowance {
    pub fn write(self, headers: &mut HeaderMap) {
        for (name, value) in [
            ("ratelimit-limit", u128::from(self.limit)),
            ("ratelimit-remaining", self.remaining.into()),
            ("ratelimit-reset", self.reset.as_millis().div_ceil(1_000)),
        ] {
            headers.insert(HeaderName::from_static(name), u64::try_from(value).unwrap_or(0).into());
        }
    }
}

impl<Key: Hash + Eq + Clone> Limit<Key> {
    fn new(factor: u32, burst: u32, then_one_every: Duration) -> Self {
        let quota = then_one_every.checked_div(factor).and_then(Quota::with_period);
        let quota = quota.zip(NonZeroU32::new(burst * factor));
        let limiter = quota
            .map(|(quota, burst)| RateLimiter::keyed(quota.allow_burst(burst)).with_middleware());
        Self { limiter, checks: AtomicU32::new(0) }
    }

    pub fn check(&self, key: &Key) -> Result<()> {
        self.count(key, NonZeroU32::MIN).1
    }

    /// Counts a request `times` over, and leaves it its [`Allowance`].
    pub fn charge(&self, key: &Key, times: usize, request: &HttpRequest) -> Result<()> {
        let times = times.try_into().ok().and_then(NonZeroU32::new).unwrap_or(NonZeroU32::MIN);
        let (allowance, verdict) = self.count(key, times);
        if let Some(allowance) = allowance {
            request.extensions_mut().insert(allowance);
        }
        verdict
    }

    fn count(&self, key: &Key, times: NonZeroU32) -> (Option<Allowance>, Result<()>) {
        let Some(limiter) = &self.limiter else { return (None, Ok(())) };
        if self.checks.fetch_add(1, Ordering::Relaxed).is_multiple_of(SWEEP_EVERY) {
            limiter.retain_recent();
        }
        match limiter.check_key_n(key, times) {
            Ok(Ok(state)) => {
                let (quota, remaining) = (state.quota(), state.remaining_burst_capacity());
                let limit = quota.burst_size().get();
                let reset = quota.replenish_interval() * limit.saturating_sub(remaining);
                (Some(Allowance { limit, remaining, reset }), Ok(()))
            }
            Ok(Err(refusal)) => {
                let reset = refusal.wait_time_from(limiter.clock().now());
                let limit = refusal.quota().burst_size().get();
                (Some(Allowance { limit, remaining: 0, reset }), Err(Error::RateLimited(reset)))
            }
            Err(beyond_burst) => (None, Err(Error::Internal(beyond_burst.to_string()))),
        }
    }
}

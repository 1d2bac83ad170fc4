//! The one door through which time enters.

use std::time::Instant;

use crate::app::WallTime;

pub trait Clock: Send + Sync {
    /// The wall clock, which may jump either way.
    fn now(&self) -> WallTime;

    /// The clock for waiting, which never jumps.
    fn monotonic(&self) -> Instant;
}

pub struct SystemClock;

impl Clock for SystemClock {
    #[expect(clippy::disallowed_methods, reason = "this is the door")]
    fn now(&self) -> WallTime {
        jiff::Timestamp::now().into()
    }

    fn monotonic(&self) -> Instant {
        Instant::now()
    }
}

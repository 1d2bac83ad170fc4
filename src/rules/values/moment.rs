//! The round's own time. The rules know no other.

use serde::{Deserialize, Serialize};

/// A tick's number, or a count of ticks. A round starts at tick 0, and its first tick is 1.
pub type Tick = i64;

/// A point in a round, in 1/3,600,000 of a tick: a millisecond when ticks are hourly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment(pub i64);

impl Moment {
    pub const PER_TICK: i64 = 3_600_000;

    /// The boundary at which `tick` runs.
    pub const fn of_tick(tick: Tick) -> Self {
        Self(tick * Self::PER_TICK)
    }

    /// The last moment that a command can have while `tick` has not run.
    pub const fn just_before(tick: Tick) -> Self {
        Self(tick * Self::PER_TICK - 1)
    }

    /// The last tick at or before this moment.
    pub const fn tick(self) -> Tick {
        self.0 / Self::PER_TICK
    }

    /// The first tick at or after this moment.
    pub const fn tick_at_or_after(self) -> Tick {
        (self.0 + Self::PER_TICK - 1) / Self::PER_TICK
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_moment_just_before_a_tick_belongs_to_the_last() {
        let moment = Moment::just_before(3);
        assert_eq!((moment.0, moment.tick(), moment.tick_at_or_after()), (10_799_999, 2, 3));
    }
}

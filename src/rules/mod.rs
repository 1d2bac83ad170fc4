//! The game as pure functions: no I/O, no clock, no floats, and only seeded randomness.
//!
//! Every number comes from a [`Ruleset`]. Its check bounds those numbers, so that no sum or
//! product in here overflows.

pub mod alerts;
pub mod calendar;
pub mod chronicle;
pub mod engine;
pub mod groups;
pub mod market;
pub mod planets;
pub mod politics;
pub mod rankings;
pub mod rulesets;
pub mod sites;
pub mod values;
pub mod war;

#[cfg(test)]
pub mod fixture;
#[cfg(test)]
mod loopholes;

pub use self::chronicle::{Headline, Story};
pub use self::engine::action::Action;
pub use self::engine::context::CommandContext;
pub use self::engine::event::Event;
pub use self::engine::premise::Premise;
pub use self::engine::refusal::Refusal;
pub use self::engine::world::{Command, Phase, World};
pub use self::engine::world_slice::{WorldChanges, WorldSlice};
pub use self::planets::queue::Queue;
pub use self::planets::{Planet, PlanetNumber};
pub use self::rulesets::Ruleset;
pub use self::values::coordinates::Coordinates;
pub use self::values::moment::{Moment, Tick};
pub use self::values::stock::{AsteroidKind, Asteroids, Stock, Stocks};

/// Raised in each release under which the same journal would give another world. Snapshots record it.
pub const VERSION: i64 = 2;

/// `value * numerator / denominator`, rounded towards zero, without overflow on the way.
pub fn scale(value: i64, numerator: i64, denominator: i64) -> i64 {
    match value.checked_mul(numerator) {
        Some(product) => product / denominator,
        None => saturate(i128::from(value) * i128::from(numerator) / i128::from(denominator)),
    }
}

/// Division of a positive amount that rounds up.
pub fn divide_up(amount: i64, by: i64) -> i64 {
    (amount + by - 1) / by
}

fn saturate(wide: i128) -> i64 {
    i64::try_from(wide).unwrap_or(if wide < 0 { i64::MIN } else { i64::MAX })
}

//! The game as pure functions: no I/O, no clock, no floats, and only seeded randomness.
//!
//! Every number comes from a [`Ruleset`]. Its check bounds those numbers, so that no sum or
//! product in here overflows.

pub mod accrual;
pub mod action;
pub mod alarm;
pub mod amendment;
pub mod award;
pub mod coordinates;
pub mod correction;
pub mod dice;
pub mod economy;
pub mod energy;
pub mod event;
pub mod expedition;
pub mod forecast;
pub mod guide;
pub mod market;
pub mod moment;
pub mod overtime;
pub mod plan;
pub mod planet;
pub mod prospecting;
pub mod quantity;
pub mod queue;
pub mod refusal;
pub mod ruleset;
pub mod score;
pub mod standings;
pub mod stat;
pub mod stock;
pub mod tally;
pub mod together;
pub mod upkeep;
pub mod war;
pub mod world;

mod share;
mod usage;

#[cfg(test)]
pub mod fixture;

pub use action::Action;
pub use coordinates::Coordinates;
pub use event::Event;
pub use moment::{Moment, Tick};
pub use planet::{Planet, PlanetNumber};
pub use queue::Queue;
pub use refusal::Refusal;
pub use ruleset::Ruleset;
pub use stock::{AsteroidKind, Asteroids, Stock, Stocks};
pub use world::{Command, Phase, World};

/// Raised whenever the same journal would give another world. A round's base records it.
pub const VERSION: i64 = 1;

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

//! All that involves more than one planet.

pub mod battle;
pub mod covert;
pub mod exposure;
pub mod fair_play;
pub mod fleet;
pub mod launch;
pub mod mission;
pub mod quiet;
pub mod scan;
pub mod sight;
pub mod threat;
pub mod travel;
pub mod vacation;

mod movement;
mod standing_orders;

#[cfg(test)]
mod tests;

pub(in crate::rules) use self::movement::FleetId;
pub use self::standing_orders::{StandingOrders, help_window};

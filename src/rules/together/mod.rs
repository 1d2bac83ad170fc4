//! Galaxies, alliances, aid and the wonder.

pub mod aid;
pub mod galaxy;
pub mod help;
pub mod wonder;

mod affair;
mod alliance;
mod council;
mod motion;
mod objection;
#[cfg(test)]
mod tests;
mod ties;
mod treaty;

pub use affair::{Affair, Development};
pub use alliance::{Alliance, AllianceNumber, Booking, Member, Rank};
pub use motion::Motion;
pub use objection::Objection;
pub use ties::{Circle, Ties};
pub use treaty::{Stance, Treaty};

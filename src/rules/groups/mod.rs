//! Galaxies, alliances, aid and the wonder.

pub mod aid;
pub mod galaxy;
pub mod help;
pub mod wonder;

mod action;
mod alliance;
mod change;
mod event;
mod freeze;
mod refusal;
mod relations;
mod treaty;

#[cfg(test)]
mod tests;

pub use self::action::AllianceAction;
pub use self::alliance::{Alliance, AllianceNumber, Booking, Member, Rank};
pub use self::event::{AllianceEvent, AllianceEventKind};
pub use self::refusal::GroupRefusal;
pub use self::relations::{Group, Relations};
pub use self::treaty::{Stance, Treaty};

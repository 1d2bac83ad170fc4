//! Snapshots of a round, and what replaying its journal makes possible.

pub mod losses;
pub mod replay;
pub mod rewind;

pub(super) mod digest;

mod snapshots;
mod upgrade;

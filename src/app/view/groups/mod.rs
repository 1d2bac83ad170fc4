//! What pages read of galaxies and alliances.

pub mod alliance;
pub mod defence;
pub mod gifts;
pub mod public;

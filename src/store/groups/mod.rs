//! Galaxies and alliances.

pub mod alliances;
pub mod headlines;
pub mod profiles;

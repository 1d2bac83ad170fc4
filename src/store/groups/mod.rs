//! Galaxies and alliances.

pub mod alliances;
pub mod former_profiles;
pub mod headlines;
pub mod profiles;

//! The small values that all rules are made of.

pub mod coordinates;
pub mod dice;
pub mod digits;
pub mod moment;
pub mod quantity;
pub mod stock;
pub mod tally;

pub(super) mod share;
pub(super) mod usage;

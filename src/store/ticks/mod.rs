//! The record of the ticks that have run or failed.

pub mod floor;
pub mod incidents;
pub mod ledger;

//! Fleets, scans and battle reports.

pub mod battles;
pub mod fleets;
pub mod scans;

//! The pages for fleets, spying and battles.

pub mod away;
pub mod battle;
pub mod calculator;
pub mod covert;
pub mod findings;
pub mod fleets;
pub mod map;
pub mod own_fleets;
pub mod scans;
pub mod ship_table;
pub mod targets;

mod chart;
mod fight;

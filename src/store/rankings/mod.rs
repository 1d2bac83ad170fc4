//! Standings, their history, and the results of ended rounds.

pub mod history;
pub mod results;
pub mod standings;

//! Standings, their history, and the results of ended rounds.

pub mod census;
pub mod history;
pub mod results;
pub mod standings;

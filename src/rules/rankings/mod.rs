//! Scores, standings and awards.

pub mod award;
pub mod census;
pub mod score;
pub mod standings;

//! Scores, standings and awards.

pub mod award;
pub mod score;
pub mod standings;

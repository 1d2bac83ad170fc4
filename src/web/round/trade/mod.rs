//! The market, and aid.

pub mod aid;
pub mod market;

//! The pages of moderators and admins.

pub mod account;
pub mod audit;
pub mod hints;
pub mod queue;

//! What a round is, what can be done to it, and what comes of that.

pub mod action;
pub mod context;
pub mod event;
pub mod premise;
pub mod refusal;
pub mod world;
pub mod world_slice;

//! When ticks are due, and running each exactly once.

pub mod cron;
pub mod scheduler;

pub(super) mod cron_cache;
pub(super) mod moments;
pub(super) mod run;
pub(super) mod wall_clock;

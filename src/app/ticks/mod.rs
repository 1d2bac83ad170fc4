//! When ticks are due, and running each exactly once.

pub mod cron;
pub mod expression;
pub mod scheduler;
pub mod timetable;
pub mod week;
pub mod zone;

pub(super) mod cron_cache;
pub(super) mod moments;
pub(super) mod run;
pub(super) mod wall_clock;

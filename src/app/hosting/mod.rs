//! What keeps an installation healthy: backups, the doctor, housekeeping and metrics.

pub mod backups;
pub mod doctor;
pub mod metrics;
pub mod restore;

pub(super) mod housekeeping;

//! What a host looks after: backups, the dashboard, the doctor, housekeeping, metrics and the site's branding.

pub mod activity;
pub mod backups;
pub mod branding;
pub mod disk;
pub mod doctor;
pub mod guide_stops;
pub mod metrics;
pub mod restore;

pub(super) mod housekeeping;

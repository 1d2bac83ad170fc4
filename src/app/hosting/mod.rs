//! What a host looks after: backups, the doctor, housekeeping, metrics and the site's branding.

pub mod backups;
pub mod branding;
pub mod doctor;
pub mod metrics;
pub mod restore;

pub(super) mod housekeeping;

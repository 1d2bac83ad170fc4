//! Backups, copies between databases, and the deletion of old rows.

pub mod backup;
pub mod copy;
pub mod retention;

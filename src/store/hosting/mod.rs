//! Backups, copies between databases, the deletion of old rows, and the site's own texts.

pub mod activity;
pub mod backup;
pub mod copy;
pub mod disk_samples;
pub mod retention;
pub mod site_texts;

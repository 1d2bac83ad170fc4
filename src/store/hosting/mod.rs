//! Backups, copies between databases, the deletion of old rows, and the site's own texts.

pub mod backup;
pub mod copy;
pub mod retention;
pub mod site_texts;

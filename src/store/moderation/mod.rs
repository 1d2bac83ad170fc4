//! Reports, hints of multiple accounts, and the audit log.

pub mod addresses;
pub mod audit;
pub mod directory;
pub mod hints;
pub mod households;
pub mod reports;
pub mod transfers;

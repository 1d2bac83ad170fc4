//! All Diesel and all SQL: one module a table, each working on both databases.

pub mod accounts;
pub mod bases;
pub mod battles;
pub mod bots;
pub mod fleets;
pub mod floor;
pub mod form_keys;
pub mod incidents;
pub mod invitations;
pub mod journal;
pub mod ledger;
pub mod links;
pub mod news;
pub mod planets;
pub mod results;
pub mod rounds;
pub mod rule_changes;
pub mod rulers;
pub mod rulesets;
pub mod scans;
pub mod sessions;
pub mod standings;

mod connection;
mod database;
mod error;
mod holdings;
mod migrations;
mod schema;
mod scratch;
mod statement;
mod values;

#[cfg(test)]
pub mod inspect;

pub use connection::{Connection, Location};
pub use database::{Database, savepoint};
pub use error::{Error, Result};
pub use scratch::Scratch;
pub use values::{AccountId, RoundId, WallTime};

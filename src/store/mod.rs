//! All Diesel and all SQL: one module a table, each working on both databases.

pub mod accounts;
pub mod addresses;
pub mod alerts;
pub mod alliances;
pub mod audit;
pub mod banners;
pub mod bases;
pub mod battles;
pub mod blocks;
pub mod bots;
pub mod contacts;
pub mod favours;
pub mod fleets;
pub mod floor;
pub mod form_keys;
pub mod headlines;
pub mod history;
pub mod households;
pub mod incidents;
pub mod invitations;
pub mod journal;
pub mod ledger;
pub mod links;
pub mod market;
pub mod news;
pub mod outbox;
pub mod planets;
pub mod posts;
pub mod read_marks;
pub mod reports;
pub mod results;
pub mod rounds;
pub mod rule_changes;
pub mod rulers;
pub mod rulesets;
pub mod scans;
pub mod sessions;
pub mod standings;
pub mod vacancies;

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
pub use values::{AccountId, RoundId, WallTime, Window};

//! All Diesel and all SQL: one module a table, each working on both databases.

pub mod accounts;
pub mod addresses;
pub mod alerts;
pub mod alliances;
pub mod allowances;
pub mod audit;
pub mod backup;
pub mod banners;
pub mod bases;
pub mod battles;
pub mod blocks;
pub mod bots;
pub mod cache;
pub mod contacts;
pub mod favours;
pub mod fleets;
pub mod floor;
pub mod form_keys;
pub mod headlines;
pub mod hints;
pub mod history;
pub mod households;
pub mod incidents;
pub mod invitations;
pub mod journal;
pub mod ledger;
pub mod links;
pub mod market;
pub mod migrations;
pub mod news;
pub mod outbox;
pub mod planets;
pub mod posts;
pub mod read_marks;
pub mod reports;
pub mod results;
pub mod retention;
pub mod rewind;
pub mod rounds;
pub mod rule_changes;
pub mod rulers;
pub mod rulesets;
pub mod scans;
pub mod sessions;
pub mod standings;
pub mod transfer;
pub mod vacancies;

mod connection;
mod database;
mod encoding;
mod error;
mod holdings;
mod location;
mod pool;
mod schema;
mod scratch;
mod sole;
mod statement;
mod values;
mod wal;
mod window;

#[cfg(test)]
pub mod faults;
#[cfg(test)]
pub mod inspect;

pub use connection::Connection;
pub use database::{Database, READERS, savepoint};
pub use error::{Error, Result, Trouble, Troubled};
pub use location::{Location, folder_of};
pub use scratch::Scratch;
pub use sole::Sole;
pub use values::{AccountId, RoundId, WallTime};
pub use window::Window;

/// Hears how far a long job has come: so many steps done, of so many.
pub type Progress<'a> = &'a mut dyn FnMut(i64, i64);

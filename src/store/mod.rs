//! All Diesel and all SQL: one folder a subject and one module a table, each working on both databases.

pub mod accounts;
pub mod alerts;
pub mod database;
pub mod formats;
pub mod games;
pub mod groups;
pub mod hosting;
pub mod journal;
pub mod market;
pub mod messages;
pub mod moderation;
pub mod planets;
pub mod rankings;
pub mod rounds;
pub mod rulesets;
pub mod ticks;
pub mod war;

pub use self::database::connection::Connection;
pub use self::database::error::{Error, MaybeOutage, Outage, Result};
pub use self::database::exclusive::ExclusiveConnection;
pub use self::database::location::{Location, folder_of};
pub use self::database::scratch::{Scratch, nameless as nameless_database};
pub use self::database::transaction::savepoint;
pub use self::database::values::{AccountId, RoundId, WallTime};
pub use self::database::window::Window;
pub use self::database::writes::Writes;
pub use self::database::{Database, READERS};

/// Hears how far a long job has come: so many steps done, of so many.
pub type Progress<'a> = &'a mut dyn FnMut(i64, i64);

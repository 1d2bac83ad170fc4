//! Use cases and their transactions. Everything here blocks, and knows nothing of HTTP or actors.

pub mod accounts;
pub mod bench;
pub mod bots;
pub mod gate;
pub mod name;
pub mod password;
pub mod practice;
pub mod presets;
pub mod replay;
pub mod rounds;
pub mod rulesets;
pub mod schedule;
pub mod simulation;
pub mod ticker;
pub mod token;
pub mod view;

mod amendments;
mod cast;
mod clock;
mod digest;
mod engine;
mod error;
mod form_keys;
mod housekeeping;
mod invitations;
mod series;
mod ticking;
mod timing;

pub use self::amendments::MOST_NOTE_CHARACTERS;
pub use self::clock::{Clock, SystemClock};
pub use self::error::{Error, Refusal, Result};
pub use self::invitations::MOST_INVITED;
pub use crate::bots::{Personality, Strength};
pub use crate::store::accounts::{Account, Role};
pub use crate::store::form_keys::FormKey;
pub use crate::store::incidents::{Incident, IncidentKind};
pub use crate::store::invitations::Invitation;
pub use crate::store::ledger::TickRecord;
pub use crate::store::news::NewsItem;
pub use crate::store::rounds::Round;
pub use crate::store::{AccountId, Location, RoundId, WallTime};

use std::sync::Arc;

use crate::store::Database;

/// One installation, as one process sees it. Its caches hold nothing that the database does not.
pub struct App {
    database: Database,
    clock: Arc<dyn Clock>,
    rulesets: rulesets::Cache,
    rankings: view::rankings::Cache,
}

impl App {
    pub fn open(location: &Location, clock: Arc<dyn Clock>) -> Result<Self> {
        Ok(Self {
            database: Database::open(location)?,
            clock,
            rulesets: rulesets::Cache::default(),
            rankings: view::rankings::Cache::default(),
        })
    }

    pub fn now(&self) -> WallTime {
        self.clock.now()
    }

    #[cfg(test)]
    pub fn database(&self) -> &Database {
        &self.database
    }
}

/// Hears how far a long job has come: so many steps done, of so many.
pub type Progress<'a> = &'a mut dyn FnMut(i64, i64);

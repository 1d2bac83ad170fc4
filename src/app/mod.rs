//! Use cases and their transactions. Everything here blocks, and knows nothing of HTTP or actors.

pub mod accounts;
pub mod alerts;
pub mod bench;
pub mod bots;
pub mod dispatch;
pub mod gate;
pub mod moderation;
pub mod name;
pub mod password;
pub mod practice;
pub mod presets;
pub mod prose;
pub mod replay;
pub mod rounds;
pub mod rulesets;
pub mod schedule;
pub mod simulation;
pub mod talk;
pub mod ticker;
pub mod token;
pub mod view;
pub mod webhook;

mod amendments;
mod banners;
mod cast;
mod export;
mod joining;
mod suspicion;

mod clock;
mod digest;
mod engine;
mod error;
mod housekeeping;
mod invitations;
mod series;
mod stamp;
mod ticking;
mod timing;

pub use self::amendments::MOST_NOTE_CHARACTERS;
pub use self::clock::{Clock, SystemClock};
pub use self::error::{Error, Refusal, Result};
pub use self::invitations::MOST_INVITED;
pub use self::stamp::Stamp;
pub use self::suspicion::ADDRESSES_KEPT_FOR;
pub use crate::bots::{Personality, Strength};
pub use crate::store::accounts::{Account, Role};
pub use crate::store::audit::Deed;
pub use crate::store::banners::{AllianceNames, Banner};
pub use crate::store::form_keys::FormKey;
pub use crate::store::households::{Housemate, Pairing};
pub use crate::store::incidents::{Incident, IncidentKind};
pub use crate::store::invitations::Invitation;
pub use crate::store::ledger::TickRecord;
pub use crate::store::news::NewsItem;
pub use crate::store::rounds::Round;
pub use crate::store::{AccountId, Location, RoundId, WallTime, Window};

use std::sync::Arc;

use crate::store::Database;

/// One installation, as one process sees it. Its caches hold nothing that the database does not.
pub struct App {
    database: Database,
    clock: Arc<dyn Clock>,
    rulesets: rulesets::Cache,
    editions: view::edition::Cache,
}

impl App {
    pub fn open(location: &Location, clock: Arc<dyn Clock>) -> Result<Self> {
        Ok(Self {
            database: Database::open(location)?,
            clock,
            rulesets: rulesets::Cache::default(),
            editions: view::edition::Cache::default(),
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

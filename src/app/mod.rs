//! Use cases and their transactions. Everything here blocks, and knows nothing of HTTP or actors.

pub mod accounts;
pub mod alerts;
pub mod backups;
pub mod bench;
pub mod bots;
pub mod dispatch;
pub mod doctor;
pub mod gate;
pub mod metrics;
pub mod moderation;
pub mod name;
pub mod password;
pub mod practice;
pub mod presets;
pub mod prose;
pub mod replay;
pub mod restoring;
pub mod rewind;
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
mod bases;
mod cast;
mod export;
mod guesses;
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
mod timetable;
mod timing;

pub use self::amendments::MOST_NOTE_CHARACTERS;
pub use self::clock::{Clock, SystemClock};
pub use self::error::{Error, Refusal, Result, contain_panic};
pub use self::invitations::MOST_INVITED;
pub use self::stamp::Stamp;
pub use self::suspicion::ADDRESSES_KEPT_FOR;
pub use crate::bots::{Personality, Strength};
pub use crate::store::accounts::{Account, Preferences, Role};
pub use crate::store::audit::Deed;
pub use crate::store::banners::{AllianceNames, Banner};
pub use crate::store::form_keys::FormKey;
pub use crate::store::hints::Pairing;
pub use crate::store::households::Housemate;
pub use crate::store::incidents::{Incident, IncidentKind};
pub use crate::store::invitations::Invitation;
pub use crate::store::ledger::TickRecord;
pub use crate::store::news::NewsItem;
pub use crate::store::rounds::Round;
pub use crate::store::{AccountId, Location, Progress, READERS, RoundId, WallTime, Window};

use std::sync::{Arc, Mutex};
use std::time::Instant;

use crate::store::Database;

/// One installation, as one process sees it. Its caches hold nothing that the database does not.
pub struct App {
    database: Database,
    clock: Arc<dyn Clock>,
    rulesets: rulesets::Cache,
    editions: view::edition::Cache,
    recalling: Mutex<()>,
    pub metrics: metrics::Metrics,
}

impl App {
    pub fn open(location: &Location, clock: Arc<dyn Clock>) -> Result<Self> {
        let (rulesets, editions, recalling, metrics) = Default::default();
        let app = Self {
            database: Database::open(location)?,
            clock,
            rulesets,
            editions,
            recalling,
            metrics,
        };
        app.renew_bases()?;
        Ok(app)
    }

    /// Before the process ends.
    pub fn close(&self) -> Result<()> {
        Ok(self.database.settle()?)
    }

    pub fn monotonic(&self) -> Instant {
        self.clock.monotonic()
    }

    pub fn now(&self) -> WallTime {
        self.clock.now()
    }

    #[cfg(test)]
    pub fn database(&self) -> &Database {
        &self.database
    }
}

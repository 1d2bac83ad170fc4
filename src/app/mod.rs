//! Use cases and their transactions. Everything here blocks, and knows nothing of HTTP or actors.

pub mod accounts;
pub mod alerts;
pub mod bench;
pub mod bots;
pub mod engine;
pub mod games;
pub mod hosting;
pub mod input;
pub mod journal;
pub mod messages;
pub mod moderation;
pub mod rounds;
pub mod rulesets;
pub mod simulation;
pub mod ticks;
pub mod view;

mod error;
mod groups;

pub use self::engine::write_context::WriteContext;
pub use self::error::{Error, Refusal, Result, contain_panic};
pub use self::moderation::hints::ADDRESSES_KEPT_FOR;
pub use self::rulesets::changes::MAX_NOTE_CHARACTERS;
pub use self::ticks::wall_clock::{Clock, SystemClock};
pub use self::view::news::{Names, NewsItem};
pub use crate::bots::{Attitude, Bot, Motive, Personality, Regard, Strength};
pub use crate::store::accounts::form_keys::FormKey;
pub use crate::store::accounts::{Account, Mute, Preferences, Role};
pub use crate::store::groups::profiles::{AllianceNames, GroupProfile};
pub use crate::store::moderation::audit::AuditEntry;
pub use crate::store::moderation::hints::AccountPair;
pub use crate::store::moderation::households::Housemate;
pub use crate::store::rounds::Round;
pub use crate::store::rounds::invitations::Invitation;
pub use crate::store::ticks::incidents::{Incident, IncidentKind};
pub use crate::store::ticks::ledger::TickRecord;
pub use crate::store::{AccountId, Location, Progress, READERS, RoundId, WallTime, Window};

use std::sync::{Arc, Mutex};
use std::time::Instant;

use crate::store::Database;

/// One installation, as one process sees it. Its caches hold nothing that the database does not.
pub struct App {
    database: Database,
    location: Location,
    clock: Arc<dyn Clock>,
    rulesets: rulesets::Cache,
    standings_caches: view::rankings::cache::Cache,
    rewinding: Mutex<()>,
    arrivals: hosting::activity::Arrivals,
    pub metrics: hosting::metrics::Metrics,
    /// All that has come to the gate, whether or not it was accepted.
    #[cfg(test)]
    pub intents: Mutex<Vec<engine::gate::Intent>>,
}

impl App {
    pub fn open(location: &Location, clock: Arc<dyn Clock>) -> Result<Self> {
        let (rulesets, standings_caches, rewinding, arrivals, metrics) = Default::default();
        let app = Self {
            database: Database::open(location)?,
            location: location.clone(),
            clock,
            rulesets,
            standings_caches,
            rewinding,
            arrivals,
            metrics,
            #[cfg(test)]
            intents: Mutex::default(),
        };
        app.upgrade_rounds()?;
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

//! What passes between bots and everyone else: deeds that they remember, letters, offers and requests.
//!
//! The rules only keep the record. What a bot makes of it is up to `bots`, and no truce stops a fleet.

mod deeds;
mod letters;
mod requests;

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use self::deeds::{Deed, DeedKind};
pub use self::letters::{Letter, Offer, Terms, Tone, Topic};
pub use self::requests::{Reason, Request};
use super::values::tally::Manifest;
use super::values::usage::Usage;
use super::{PlanetNumber, Tick};

/// It stays empty under a ruleset without politics.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Memory {
    /// These two are a bot's. The deeds are oldest first, and the ships are those that it last fought.
    pub deeds: Vec<Deed>,
    pub enemy_ships: Manifest,
    /// A bot also keeps one while its offer waits for an answer.
    pub truces: Vec<Truce>,
    /// These three are a person's.
    pub offers: Vec<Offer>,
    pub last_letter: Option<Tick>,
    pub requests: Usage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Truce {
    pub with: PlanetNumber,
    pub until: Tick,
}

impl Memory {
    pub fn truce_until(&self, with: PlanetNumber, tick: Tick) -> Option<Tick> {
        let truce = self.truces.iter().find(|truce| truce.with == with && tick < truce.until);
        truce.map(|truce| truce.until)
    }

    pub fn open_offers(&self, tick: Tick) -> impl Iterator<Item = &Offer> {
        self.offers.iter().filter(move |offer| tick < offer.lapses)
    }

    /// One that is longer already stays as it is.
    fn extend_truce(&mut self, with: PlanetNumber, until: Tick, tick: Tick) {
        let until = until.max(self.truce_until(with, tick).unwrap_or(0));
        self.truces.retain(|truce| truce.with != with && tick < truce.until);
        self.truces.push(Truce { with, until });
    }

    fn end_truce(&mut self, with: PlanetNumber) {
        self.truces.retain(|truce| truce.with != with);
    }
}

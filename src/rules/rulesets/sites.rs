//! The parts of a ruleset that govern dens, strongholds, contracts and the calendar. Each is off by default.

use serde::Deserialize;

use super::{Catalogue, Ruleset};
use crate::rules::planets::stat::Changes;
use crate::rules::{Stock, Stocks, Tick};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CensusRules {
    /// Without any, no census is taken.
    pub par_planets: usize,
    pub leaders: usize,
    pub bounty_percent: i64,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Ages {
    pub strongholds_percent: i64,
    pub finale_percent: i64,
    pub notice_ticks: Tick,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sites {
    pub nearest: i64,
    pub per_galaxy: i64,
    pub to_centre: i64,
    pub den_percent: i64,
    /// Without any, there are neither strongholds nor a centre.
    pub battle_ticks: Tick,
    pub commit_ticks: Tick,
    pub further_turns: i64,
    pub stronghold_permille: i64,
    pub centre_permille: i64,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Den {
    pub name: String,
    pub about: String,
    pub ships: Vec<String>,
    /// These two are scores.
    pub strength: i64,
    pub renown: i64,
    pub reward: Stocks,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stronghold {
    pub name: String,
    pub percent: Changes,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Contracts {
    /// Without any, there are no contracts.
    pub every_ticks: Tick,
    pub open_ticks: Tick,
    pub prize_permille: i64,
    pub most_percent: i64,
    pub peace_ticks: Tick,
    pub peace_percent: i64,
    pub largest_percent: i64,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Events {
    /// Without any, there are no events.
    pub every_ticks: Tick,
    pub ticks: Tick,
    pub notice_ticks: Tick,
    pub kinds: Catalogue<EventKind>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EventKind {
    pub name: String,
    pub about: String,
    pub weight: i64,
    pub effect: EventEffect,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum EventEffect {
    /// Prospecting goes so much further.
    Comet { percent: i64 },
    /// Contracts ask for this stock, and their prizes are so much larger.
    Shortage { stock: Stock, percent: i64 },
    /// Each leader is raided by ships that are worth this share of its value.
    Pirates { ships: Vec<String>, percent: i64 },
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ChronicleRules {
    pub most_per_tick: usize,
    pub lead_percent: i64,
    pub battle_percent: i64,
}

impl Ruleset {
    /// The stronghold between this galaxy and the next. The kinds repeat around the ring.
    pub fn stronghold_after(&self, galaxy: i64) -> Option<&Stronghold> {
        Some(self.stronghold_entry(galaxy)?.1)
    }

    /// With its key.
    pub fn stronghold_entry(&self, galaxy: i64) -> Option<(&String, &Stronghold)> {
        let position = usize::try_from(galaxy - 1).ok()?.checked_rem(self.strongholds.len())?;
        self.strongholds.get_index(position)
    }
}

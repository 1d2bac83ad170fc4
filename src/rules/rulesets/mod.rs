//! Every number of the game, as read from a TOML file. `config/rulesets/classic.toml` explains each key.
//!
//! A key that is added after a release has `#[serde(default)]`, and its default turns the new rule off. So a
//! ruleset that was written for an earlier release keeps its meaning.

pub mod change;
pub mod layers;

mod blueprint;
mod check;
mod groups;
mod guide;
mod pace;
mod ships;
mod sites;
mod twists;
mod war;

#[cfg(test)]
mod tests;

use std::fmt;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde::Deserialize;

pub use self::blueprint::Blueprint;
pub use self::groups::*;
pub use self::guide::{Goal, Guide, Section, Task, Words};
pub use self::sites::*;
pub use self::twists::{MAX_TWISTS, RoundTwists, Twist};
pub use self::war::*;
use super::planets::accrual::Payout;
use super::planets::stat::Changes;
use super::{Asteroids, Queue, Stocks, Tick};

/// Things by their key, in the order of the file.
/// A tick looks keys up by the hundred thousand, and they come from the admin, so the hash is a fast one.
pub type Catalogue<T> = IndexMap<String, T, FxBuildHasher>;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ruleset {
    pub format: i64,
    pub name: String,
    /// Without one, the server's.
    #[serde(default)]
    pub theme: Option<String>,
    pub galaxies: Galaxies,
    pub start: Start,
    pub base: Changes,
    #[serde(default)]
    pace: Changes,
    pub turns: Turns,
    pub asteroids: AsteroidRules,
    pub foundries: FoundryRules,
    pub queues: Queues,
    pub score: Score,
    pub expeditions: Expeditions,
    pub travel: Travel,
    pub fleets: Fleets,
    pub battles: Battles,
    pub experience: Experience,
    pub fair_play: FairPlay,
    #[serde(default)]
    pub recovery: Recovery,
    pub late_start: LateStart,
    pub quiet: Quiet,
    pub vacation: Vacations,
    pub probes: Probes,
    pub covert: Covert,
    pub alliances: Alliances,
    pub market: Market,
    pub wonder: WonderRules,
    pub bots: Bots,
    #[serde(default)]
    pub politics: Politics,
    #[serde(default)]
    pub census: CensusRules,
    #[serde(default)]
    pub ages: Ages,
    #[serde(default)]
    pub sites: Sites,
    #[serde(default)]
    pub dens: Catalogue<Den>,
    #[serde(default)]
    pub strongholds: Catalogue<Stronghold>,
    #[serde(default)]
    pub contracts: Contracts,
    #[serde(default)]
    pub events: Events,
    #[serde(default)]
    pub chronicle: ChronicleRules,
    pub factions: Catalogue<Faction>,
    pub structures: Catalogue<Blueprint>,
    pub technologies: Catalogue<Blueprint>,
    pub ships: Catalogue<Ship>,
    #[serde(default)]
    pub guide: Guide,
    #[serde(default)]
    pub twists: Catalogue<Twist>,
    #[serde(default)]
    pub round_twists: RoundTwists,
    #[serde(default)]
    pub words: Words,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Galaxies {
    pub planets: i64,
    pub per_cluster: i64,
    pub friends: usize,
    pub spare_slots: i64,
    pub idle_ticks: Tick,
    #[serde(default)]
    pub filled_together: i64,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    pub turns: i64,
    pub energy: i64,
    pub stocks: Stocks,
    pub asteroids: Asteroids,
    /// Of the faction's first kind.
    #[serde(default)]
    pub guns: i64,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Turns {
    pub payout: Payout,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AsteroidRules {
    pub yields: Asteroids,
    pub first_effort: i64,
    pub extra_effort: i64,
    pub most: i64,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FoundryRules {
    pub ore_per_alloy: i64,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Queues {
    pub length: usize,
    pub refund_percent: i64,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    pub stock_points: Stocks,
    pub built_multiplier: i64,
    pub asteroid_points: i64,
    pub points_per_score: i64,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Expeditions {
    pub turns: i64,
    pub luck_percent: i64,
    pub finds: Catalogue<Find>,
}

impl Expeditions {
    pub fn total_weight(&self) -> i64 {
        self.finds.values().map(|find| find.weight).sum()
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Find {
    pub story: String,
    pub weight: i64,
    #[serde(default)]
    pub stocks: Stocks,
    #[serde(default)]
    pub output_percent: Stocks,
    #[serde(default)]
    pub asteroids: i64,
    #[serde(default)]
    pub turns: i64,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Faction {
    pub name: String,
    pub about: String,
    #[serde(default)]
    pub adds: Changes,
    #[serde(default)]
    pub percent: Changes,
    #[serde(default)]
    pub rules: FactionRules,
}

/// Rules that hold for one faction only. Each is off at 0.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct FactionRules {
    pub raid_salvage_percent: i64,
    pub study_percent: i64,
    pub shorter_return_percent: i64,
}

impl FactionRules {
    /// By their keys.
    pub fn all(self) -> [(&'static str, i64); 3] {
        [
            ("raid_salvage_percent", self.raid_salvage_percent),
            ("study_percent", self.study_percent),
            ("shorter_return_percent", self.shorter_return_percent),
        ]
    }
}

/// One thing that is wrong with a ruleset.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Known for faults of syntax, spelling and type.
    pub line: Option<usize>,
    /// The dotted path of the key, as far as it is known.
    pub key: String,
    pub cause: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        if !self.key.is_empty() {
            write!(f, "{}: ", self.key)?;
        }
        f.write_str(&self.cause)
    }
}

impl Fault {
    /// A fault of syntax, with the key of its line if that line has one.
    pub fn in_toml(text: &str, error: &toml::de::Error) -> Self {
        let line = error.span().map(|span| line_at(text, span.start));
        let written = line.and_then(|line| text.lines().nth(line - 1)).unwrap_or_default();
        // In a line such as `password: abc=`, what stands before the sign is no key, and may be a secret.
        let is_key = |key: &&str| key.starts_with('"') || !key.contains([':', ' ']);
        let key = written.split_once('=').map(|(key, _)| key.trim()).filter(is_key);
        let key = key.unwrap_or_default().to_owned();
        // Text that is copied from a web page brings these along, and they look right.
        let hint = match written.split(['"', '\'', '#']).next().unwrap_or_default() {
            bare if bare.contains('\u{a0}') => ". The line has a no-break space: type a plain one",
            bare if bare.contains(['“', '”', '„', '‘', '’']) => {
                ". The line has curly quotes: type straight ones"
            }
            _ => "",
        };
        Self { line, key, cause: format!("{}{hint}", error.message()) }
    }
}

/// The number of the line that holds the byte at `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|byte| *byte == b'\n').count() + 1
}

impl Ruleset {
    /// For a text that has passed the check of some release. A later, stricter check must not stop its round.
    pub fn parse_unchecked(text: &str) -> Result<Self, Fault> {
        let mut rules = Self::read(text)?;
        rules.apply_pace();
        Ok(rules)
    }

    fn read(text: &str) -> Result<Self, Fault> {
        let document =
            toml::Deserializer::parse(text).map_err(|error| Fault::in_toml(text, &error))?;
        let rules: Self = serde_path_to_error::deserialize(document).map_err(|error| {
            let key = error.path().to_string().trim_matches('.').to_owned();
            Fault { key, ..Fault::in_toml(text, error.inner()) }
        })?;
        rules.twisted(text)
    }

    pub fn parse(text: &str) -> Result<Self, Vec<Fault>> {
        let mut rules = Self::read(text).map_err(|fault| vec![fault])?;
        let mut faults = check::faults(&rules);
        if faults.is_empty() && !rules.pace.is_empty() {
            rules.apply_pace();
            faults = check::faults(&rules);
            for fault in &mut faults {
                fault.cause.push_str(", once its pace is applied");
            }
        }
        if faults.is_empty() { Ok(rules) } else { Err(faults) }
    }

    /// The blueprints of a queue. The shipyard has [`Ruleset::ships`] instead.
    pub fn catalogue(&self, queue: Queue) -> impl Iterator<Item = (&String, &Blueprint)> {
        let catalogue = match queue {
            Queue::Construction => Some(&self.structures),
            Queue::Research => Some(&self.technologies),
            Queue::Shipyard => None,
        };
        catalogue.into_iter().flatten()
    }

    /// A structure or technology. No key is both.
    pub fn blueprint(&self, key: &str) -> Option<&Blueprint> {
        self.structures.get(key).or_else(|| self.technologies.get(key))
    }

    pub fn blueprints(&self) -> impl Iterator<Item = (&String, &Blueprint)> {
        self.structures.iter().chain(&self.technologies)
    }

    /// Where `key` comes in [`Ruleset::blueprints`].
    pub fn position(&self, key: &str) -> Option<usize> {
        let technology = || Some(self.structures.len() + self.technologies.get_index_of(key)?);
        self.structures.get_index_of(key).or_else(technology)
    }

    pub fn blueprint_at(&self, position: usize) -> Option<(&String, &Blueprint)> {
        match position.checked_sub(self.structures.len()) {
            None => self.structures.get_index(position),
            Some(position) => self.technologies.get_index(position),
        }
    }

    /// The faction's ships, and then the structures and technologies, that require `key`.
    pub fn opened_by<'a>(&'a self, key: &str, faction: &str) -> impl Iterator<Item = &'a str> {
        let ships = self.ships.iter().filter(move |(_, ship)| ship.faction == faction);
        ships
            .map(|(other, ship)| (other, &ship.requires))
            .chain(self.blueprints().map(|(other, blueprint)| (other, &blueprint.requires)))
            .filter(move |(_, requires)| requires.iter().any(|required| required == key))
            .map(|(other, _)| other.as_str())
    }

    /// The keys that a planet gives up by choosing `key`.
    pub fn rivals<'a>(&'a self, key: &'a str) -> impl Iterator<Item = &'a str> {
        let choice = self.blueprint(key).and_then(|blueprint| blueprint.choice.as_ref());
        self.blueprints()
            .filter(move |(other, blueprint)| {
                choice.is_some() && blueprint.choice.as_ref() == choice && *other != key
            })
            .map(|(other, _)| other.as_str())
    }
}

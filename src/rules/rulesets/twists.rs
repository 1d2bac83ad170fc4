//! Twists: small overlays on a ruleset, of which a round has up to two.
//!
//! A round's ruleset only names its twists, and they are laid over it whenever it is read. So the next round of
//! a series can start from the same text and draw others.

use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use super::{Fault, Ruleset, layers};
use crate::rules::values::dice::{Dice, Seed};

pub const MAX_TWISTS: usize = 2;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Twist {
    pub name: String,
    pub about: String,
    changes: Table,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RoundTwists {
    pub chosen: Vec<String>,
    /// How many more each round draws from its seed.
    pub draws: usize,
    pub drawn: Vec<String>,
}

impl RoundTwists {
    pub fn keys(&self) -> impl Iterator<Item = &String> {
        self.chosen.iter().chain(&self.drawn)
    }

    pub fn are_named_in(ruleset: &str) -> bool {
        ruleset.parse().is_ok_and(|table: Table| table.contains_key("round_twists"))
    }

    /// `ruleset` with these in place of its own.
    pub fn written_into(&self, ruleset: &str) -> Result<String, Fault> {
        let mut table: Table = ruleset.parse().map_err(|error| Fault::in_toml(ruleset, &error))?;
        table.insert("round_twists".into(), Value::try_from(self).map_err(fault)?);
        Ok(table.to_string())
    }
}

impl Ruleset {
    pub fn twists_in_force(&self) -> impl Iterator<Item = &Twist> {
        self.round_twists.keys().filter_map(|key| self.twists.get(key))
    }

    /// The keys in the order in which `seed` draws them. Those that the round before has drawn come last.
    pub fn twists_to_draw(&self, seed: Seed) -> Vec<&String> {
        let RoundTwists { chosen, drawn, .. } = &self.round_twists;
        let mut dice = Dice::new(seed, 0, "twists", 0);
        let mut keys: Vec<_> = self.twists.keys().filter(|key| !chosen.contains(key)).collect();
        keys.sort_by_cached_key(|key| (drawn.contains(key), dice.roll(0..=i64::from(u32::MAX))));
        keys
    }

    /// `text` is what it was read from. Where two twists change the same key, the later holds.
    pub fn with_twists_merged(&self, text: &str) -> Result<Table, Fault> {
        let mut whole: Table = text.parse().map_err(fault)?;
        for twist in self.twists_in_force() {
            layers::merge(&mut whole, twist.changes.clone());
        }
        Ok(whole)
    }

    pub(super) fn twisted(self, text: &str) -> Result<Self, Fault> {
        if self.twists_in_force().next().is_none() {
            return Ok(self);
        }
        let whole = self.with_twists_merged(text)?;
        let twisted = serde_path_to_error::deserialize(whole).map_err(|error| Fault {
            line: None,
            key: error.path().to_string(),
            cause: format!("{}, once the twists are applied", error.inner().message()),
        })?;
        Ok(Self { twists: self.twists, round_twists: self.round_twists, ..twisted })
    }
}

fn fault(cause: impl std::fmt::Display) -> Fault {
    Fault { line: None, key: "round_twists".into(), cause: cause.to_string() }
}

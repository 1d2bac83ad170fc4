//! Checks rulesets, keeps those of admins, and gives each round its own copy.

pub mod presets;

mod checked;
mod twists;

pub(super) mod changes;

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, PoisonError};

pub use self::checked::{CheckedRuleset, texts_with_stock};
use super::{App, Refusal, Result, RoundId, WriteContext};
use crate::rules::Ruleset;
use crate::rules::rulesets::Fault;
use crate::store::{self, Connection};

/// The rulesets that the console can use: the stock ones, and those that admins have saved.
pub struct RulesetLibrary(BTreeMap<String, String>);

impl RulesetLibrary {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        presets::ALL.iter().map(|preset| preset.name).chain(self.0.keys().map(String::as_str))
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        let saved = self.0.get(&name.trim().to_lowercase()).map(String::as_str);
        presets::find(name).map(|preset| preset.toml).or(saved)
    }

    pub fn check(&self, toml: &str) -> std::result::Result<CheckedRuleset, Vec<Fault>> {
        let find = |name: &str| {
            self.text(name).map(str::to_owned).ok_or(format!("there is no ruleset `{name}`"))
        };
        CheckedRuleset::parse_with(toml, || find)
    }

    pub fn find(&self, name: &str) -> Option<CheckedRuleset> {
        self.check(self.text(name)?).ok()
    }

    /// Puts `toml` under `name`, or takes that away, unless another that was sound then is not.
    fn change(&mut self, name: &str, toml: Option<&str>) -> Result<()> {
        let sound: Vec<_> = self
            .0
            .keys()
            .filter(|other| *other != name && self.find(other).is_some())
            .cloned()
            .collect();
        self.0.remove(name);
        if let Some(toml) = toml {
            self.0.insert(name.to_owned(), toml.to_owned());
            self.check(toml).map_err(Refusal::BadRuleset)?;
        }
        sound
            .into_iter()
            .find(|other| self.find(other).is_none())
            .map_or(Ok(()), |other| Err(Refusal::RulesetNeeded(other).into()))
    }
}

#[derive(Default)]
pub(super) struct Cache(Mutex<HashMap<String, Arc<Ruleset>>>);

impl App {
    pub fn library(&self) -> Result<RulesetLibrary> {
        Ok(RulesetLibrary(self.database.read(store::rulesets::saved)?))
    }

    pub fn save_ruleset(&self, name: &str, toml: &str, context: &WriteContext) -> Result<()> {
        let is_plain = name.bytes().all(|byte| {
            byte.is_ascii_lowercase() || byte.is_ascii_digit() || b"_-".contains(&byte)
        });
        if !is_plain || !(1..=40).contains(&name.len()) || presets::find(name).is_some() {
            return Err(Refusal::BadRulesetName.into());
        }
        self.database.write(|connection| {
            RulesetLibrary(store::rulesets::saved(connection)?).change(name, Some(toml))?;
            store::rulesets::save(connection, name, toml)?;
            context.log(connection, self.now())
        })
    }

    /// Rounds that use it keep their copies.
    pub fn forget_ruleset(&self, name: &str, context: &WriteContext) -> Result<()> {
        self.database.write(|connection| {
            let mut library = RulesetLibrary(store::rulesets::saved(connection)?);
            if library.0.contains_key(name) {
                library.change(name, None)?;
                store::rulesets::forget(connection, name)?;
                context.log(connection, self.now())?;
            }
            Ok(())
        })
    }

    /// The text of the rules that a round is played under.
    pub fn ruleset_of(&self, id: RoundId) -> Result<String> {
        let hash = self.round(id)?.ruleset_hash;
        Ok(self.database.read(|connection| store::rulesets::text(connection, &hash))?)
    }
    pub(super) fn ruleset(&self, connection: &mut Connection, hash: &str) -> Result<Arc<Ruleset>> {
        let cache = || self.rulesets.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(rules) = cache().get(hash) {
            return Ok(rules.clone());
        }
        let rules = CheckedRuleset::load(connection, hash)?.rules;
        cache().insert(hash.to_owned(), rules.clone());
        Ok(rules)
    }
}

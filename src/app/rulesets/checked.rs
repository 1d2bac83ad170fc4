//! Turns a ruleset's text, with all that it extends, into rules that a round can be played under.

use std::collections::BTreeSet;
use std::sync::Arc;

use sha2::{Digest, Sha256};
use toml::{Table, Value};

use super::presets::{self, Preset};
use crate::app::{Error, Result};
use crate::rules::rulesets::{Fault, layers};
use crate::rules::{Ruleset, Stock};
use crate::store::{self, Connection};

/// Stock rulesets, each with its name.
type StockRulesets<'a> = &'a [(&'a str, &'a str)];

macro_rules! released {
    ($format:literal: $($name:literal)*) => {
        &[$(($name, include_str!(concat!("../../../formats/", $format, "/rulesets/", $name, ".toml")))),*]
    };
}

/// The stock rulesets of earlier releases, newest first.
const RELEASED: [StockRulesets; 1] = [released!(1: "classic" "speed" "evenings" "league" "daily")];

/// A ruleset that has passed its check, with the text that a round stores: all of it,
/// so that a later change to what it extends does not reach the round.
#[derive(Clone)]
pub struct CheckedRuleset {
    toml: String,
    pub rules: Arc<Ruleset>,
    /// Why it does not fit today's version of the stock ruleset that it extends, if it extends an earlier one.
    pub outdated_by: Option<Fault>,
}

pub(super) type Checking = std::result::Result<CheckedRuleset, Vec<Fault>>;

impl CheckedRuleset {
    /// It may extend a stock ruleset.
    pub fn parse(toml: &str) -> Checking {
        Self::parse_with(toml, || |name: &str| Err(format!("there is no ruleset `{name}`")))
    }

    /// Each `finder` gives the texts of the rulesets that it extends and that are no stock ones, in turn.
    pub fn parse_with<Find: FnMut(&str) -> std::result::Result<String, String>>(
        toml: &str,
        finder: impl Fn() -> Find,
    ) -> Checking {
        Self::parse_on_newest(&presets::ALL.map(|preset| (preset.name, preset.toml)), toml, finder)
    }

    /// A file follows the stock ruleset that it extends for as long as it fits. Once that has lost something
    /// which the file builds on, the file stays with the last release of it that had this.
    fn parse_on_newest<Find: FnMut(&str) -> std::result::Result<String, String>>(
        today: StockRulesets,
        toml: &str,
        finder: impl Fn() -> Find,
    ) -> Checking {
        Self::parse_on(today, toml, finder()).or_else(|faults| {
            let earlier =
                RELEASED.iter().find_map(|stock| Self::parse_on(stock, toml, finder()).ok());
            Ok(Self { outdated_by: faults.first().cloned(), ..earlier.ok_or(faults.clone())? })
        })
    }

    fn parse_on(
        stock: StockRulesets,
        toml: &str,
        mut find: impl FnMut(&str) -> std::result::Result<String, String>,
    ) -> Checking {
        let find = |name: &str| match stock
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(name.trim()))
        {
            Some((_, text)) => Ok((*text).to_owned()),
            None => find(name),
        };
        let whole = layers::flatten(toml, find).map_err(|fault| vec![fault])?;
        if whole != toml {
            return Self::standing_alone(whole);
        }
        Ok(Self { rules: Arc::new(Ruleset::parse(&whole)?), toml: whole, outdated_by: None })
    }

    /// For a text that was put together here, so that its lines are no file's.
    pub(super) fn standing_alone(toml: String) -> Checking {
        let unlocated = |faults: Vec<Fault>| {
            faults.into_iter().map(|fault| Fault { line: None, ..fault }).collect::<Vec<_>>()
        };
        let rules = Ruleset::parse(&toml).map_err(unlocated)?;
        Ok(Self { rules: Arc::new(rules), toml, outdated_by: None })
    }

    pub fn of(preset: Preset) -> Result<Self> {
        Self::parse(preset.toml).map_err(|faults| {
            Error::internal(format_args!("a stock ruleset is faulty: {faults:?}"))
        })
    }

    pub fn toml(&self) -> &str {
        &self.toml
    }

    /// The entries of its `words` that can never be shown. Those that it takes from a stock ruleset are not its fault.
    pub fn unused_words(&self) -> BTreeSet<&str> {
        let texts = texts_with_stock(&self.toml);
        let words = self.rules.words.values().flat_map(|words| words.keys());
        words.filter(|word| !texts.contains(*word)).map(String::as_str).collect()
    }

    /// Returns the hash under which it is stored.
    pub(in crate::app) fn store(&self, connection: &mut Connection) -> Result<String> {
        let hash = hash_of(&self.toml);
        store::rulesets::insert(connection, &hash, &self.toml)?;
        Ok(hash)
    }

    /// A text that still has its hash passed the check when it was stored, and is not checked again.
    pub(in crate::app) fn load(connection: &mut Connection, hash: &str) -> Result<Self> {
        let toml = store::rulesets::text(connection, hash)?;
        let rules = if hash_of(&toml) == hash {
            Ruleset::parse_unchecked(&toml).map_err(|fault| vec![fault])
        } else {
            Ruleset::parse(&toml)
        };
        let rules = rules.map_err(|faults| {
            let faults: Vec<_> = faults.iter().map(Fault::to_string).collect();
            store::Error::damaged("a ruleset", faults.join("; "))
        })?;
        Ok(Self { toml, rules: Arc::new(rules), outdated_by: None })
    }
}

/// The texts of a ruleset and of all stock ones, which `words` and themes can replace.
pub fn texts_with_stock(toml: &str) -> BTreeSet<String> {
    let mut texts = BTreeSet::new();
    for toml in presets::ALL.map(|preset| preset.toml).into_iter().chain([toml]) {
        let mut table: Table = toml.parse().unwrap_or_default();
        table.remove("words");
        add_texts(table.into(), &mut texts);
    }
    texts
}

/// At any depth. The key of a stock is the program's word, and no text.
fn add_texts(value: Value, texts: &mut BTreeSet<String>) {
    match value {
        Value::String(text) if Stock::ALL.iter().all(|stock| stock.key() != text) => {
            texts.insert(text);
        }
        Value::Array(items) => items.into_iter().for_each(|it| add_texts(it, texts)),
        Value::Table(table) => table.into_iter().for_each(|(_, it)| add_texts(it, texts)),
        _ => {}
    }
}

fn hash_of(toml: &str) -> String {
    hex::encode(Sha256::digest(toml))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on(today: StockRulesets, toml: &str) -> Checking {
        CheckedRuleset::parse_on_newest(today, toml, || |name: &str| Err(name.to_owned()))
    }

    #[test]
    fn every_released_ruleset_passes_the_check_as_it_was_exported() {
        for stock in RELEASED {
            for (name, toml) in stock {
                let exported = on(stock, toml).unwrap().toml;
                assert!(CheckedRuleset::parse(&exported).is_ok(), "{name}");
            }
        }
    }

    #[test]
    fn todays_stock_rulesets_fit_each_other() {
        for preset in presets::ALL {
            assert_eq!(CheckedRuleset::of(preset).unwrap().outdated_by, None);
        }
    }

    #[test]
    fn a_stock_ruleset_is_named_in_any_case() {
        let text = |name| CheckedRuleset::parse(&format!("extends = '{name}'")).unwrap().toml;
        assert_eq!([text("CLASSIC"), text(" Classic ")], [text("classic"), text("classic")]);
    }

    #[test]
    fn a_file_follows_its_stock_ruleset_until_that_loses_what_it_builds_on() {
        let changes = "extends = 'classic'\nremove = ['ships.rivet']\nqueues.length = 17";
        let later = on(RELEASED[0], changes).unwrap().toml;
        let later = [("classic", later.as_str())];
        let follower = on(&later, "extends = 'classic'\nname = 'Mine'").unwrap();
        assert_eq!((follower.rules.queues.length, follower.outdated_by), (17, None));

        let stayer = on(&later, "extends = 'classic'\nships.rivet.armour = 77").unwrap();
        assert_eq!(stayer.rules.ships["rivet"].armour, 77);
        assert_eq!(stayer.outdated_by.unwrap().key, "ships.rivet");
        assert!(on(&later, "extends = 'classic'\nremove = ['ships.rivet']").is_ok());
        assert!(on(&later, "extends = 'classic'\nships.never.armour = 77").is_err());
    }
}

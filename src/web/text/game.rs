//! Words for the things in the game.

use std::borrow::Borrow;

use super::Text;
use crate::app::Names;
use crate::app::rulesets::CheckedRuleset;
use crate::rules::planets::stat::{self, Changes, Effect, Source, Stat};
use crate::rules::{AsteroidKind, Asteroids, Phase, Stock, Stocks};
use crate::web::theme::Theme;

impl Text {
    /// What an admin's correction has changed.
    pub fn field(&self, field: &str) -> String {
        match field.split_once('.') {
            Some(("ships" | "levels", key)) => self.item(key),
            _ => self.get(format!("corrected-{}", field.replace('.', "-"))),
        }
    }

    pub fn phase(&self, phase: impl Borrow<Phase>) -> String {
        self.get(format!("phase-{}", phase.borrow().key()))
    }

    /// For a heading or a label.
    pub fn stock(&self, stock: impl Borrow<Stock>) -> String {
        self.get(format!("stock-{}", stock.borrow().key()))
    }

    /// As "1,200 ore".
    pub fn amount(&self, stock: Stock, amount: i64) -> String {
        self.say(format!("amount-{}", stock.key())).with("count", amount).worded()
    }

    pub fn stocks(&self, stocks: impl Borrow<Stocks>) -> String {
        self.list(self.amounts(*stocks.borrow()))
    }

    pub fn amounts(&self, stocks: Stocks) -> Vec<String> {
        stocks.present().map(|(stock, amount)| self.amount(stock, amount)).collect()
    }

    pub fn asteroids(&self, asteroids: impl Borrow<Asteroids>) -> String {
        self.list(self.asteroid_counts(*asteroids.borrow()))
    }

    pub fn asteroid_counts(&self, asteroids: Asteroids) -> Vec<String> {
        let kinds = AsteroidKind::ALL.into_iter().filter(|kind| asteroids[*kind] > 0);
        let count = |kind: AsteroidKind| {
            self.say(format!("asteroids-{}", kind.stock().key()))
                .with("count", asteroids[kind])
                .worded()
        };
        kinds.map(count).collect()
    }

    pub fn faction(&self, key: &str) -> String {
        let faction = self.rules.as_ref().and_then(|rules| rules.factions.get(key));
        self.word(faction.map_or(key, |faction| &faction.name))
    }

    /// The name of a structure, technology or ship.
    pub fn item(&self, key: &str) -> String {
        let name = self.rules.as_ref().and_then(|rules| {
            rules
                .blueprint(key)
                .map(|blueprint| &blueprint.name)
                .or(rules.ships.get(key).map(|ship| &ship.name))
        });
        self.word(name.map_or(key, |name| name))
    }

    /// With its level if it can have more than one, or with their number if it is a ship.
    pub fn item_at(&self, key: &str, level: impl Borrow<i64>) -> String {
        let id = match &self.rules {
            Some(rules) if rules.ships.contains_key(key) => "item-count",
            Some(rules) if rules.blueprint(key).is_some_and(|blueprint| blueprint.levels > 1) => {
                "item-level"
            }
            _ => return self.item(key),
        };
        self.say(id).with("item", self.item(key)).with("level", *level.borrow()).worded()
    }

    /// What a ruleset that has passed its check holds.
    pub fn ruleset_summary(&self, checked: &CheckedRuleset) -> String {
        let CheckedRuleset { rules, outdated_by, .. } = checked;
        let summary = self
            .say("rulesets-sound")
            .with("name", &rules.name)
            .with("factions", rules.factions.len())
            .with("structures", rules.structures.len())
            .with("technologies", rules.technologies.len())
            .with("ships", rules.ships.len())
            .worded();
        let outdated = outdated_by
            .as_ref()
            .map(|fault| self.say("rulesets-outdated").with("fault", fault.to_string()));
        let lacked = rules.theme.as_ref().filter(|name| Theme::named(name).is_none());
        let lacked = lacked.map(|name| self.say("rulesets-no-theme").with("theme", name));
        let unused: Vec<_> = checked.unused_words().iter().map(|it| format!("`{it}`")).collect();
        let unused = (!unused.is_empty())
            .then(|| self.say("rulesets-unused-words").with("words", self.list(unused)));
        let warnings = [outdated, lacked, unused].into_iter().flatten().map(|it| it.worded());
        let warnings = warnings.collect::<Vec<_>>().join(" ");
        if warnings.is_empty() { summary } else { format!("{summary}. {warnings}") }
    }

    pub fn source(&self, source: Source) -> String {
        match source {
            Source::Planet => self.get("source-planet"),
            Source::Asteroids { count, each } => {
                self.say("source-asteroids").with("count", count).with("each", each).worded()
            }
            Source::Stronghold(at) => self.place(at, &Names::default()),
            Source::Faction(key) => self.faction(key),
            Source::Built { key, level } => self.item_at(key, level),
        }
    }

    /// As "+50" or "+3%".
    pub fn effect(&self, effect: Effect) -> String {
        match effect {
            Effect::Adds(amount) => self.signed(amount),
            Effect::Percent(percent) => {
                self.say("percent").with("count", self.signed(percent)).worded()
            }
        }
    }

    /// What a faction or one level of something gives, as "+50 and +3% ore income".
    pub fn effects(&self, adds: &Changes, percent: &Changes) -> String {
        let of_stat = |stat: Stat| {
            let own = stat::effects(adds, percent, 1).filter(|(changed, _)| *changed == stat);
            let changes: Vec<_> = own.map(|(_, effect)| self.effect(effect)).collect();
            let message = self.say(format!("stat-{}", stat.key()));
            (!changes.is_empty()).then(|| message.with("change", self.list(changes)).worded())
        };
        Stat::ALL.into_iter().filter_map(of_stat).collect::<Vec<_>>().join(" · ")
    }
}

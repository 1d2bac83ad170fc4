//! Finds what is wrong with a ruleset that parses.
//!
//! The bounds here are what makes the game's arithmetic safe. The largest number is a planet's
//! points: 200 blueprints of 100 levels at 10^10 of 4 stocks, times 100 points, times a multiplier
//! of 10, is 8 * 10^17. Ships, experience and renown each add at most 10^18, and an `i64` holds 9 * 10^18.

mod groups;
mod guide;
mod sites;
mod war;

use std::collections::BTreeSet;
use std::fmt::Display;
use std::ops::RangeInclusive;

use super::{Blueprint, Catalogue, Fault, MAX_TWISTS, Ruleset};
use crate::rules::planets::stat::{Changes, Stat};
use crate::rules::{AsteroidKind, Asteroids, Stock, Stocks};

const FORMAT: i64 = 1;
/// Those of the first release. A later stat comes after them, is 0 where a ruleset leaves it out, and then does nothing.
const REQUIRED_STATS: usize = 23;
const MAX_ENTRIES: usize = 100;
const MAX_AMOUNT: i64 = 1_000_000_000;
const MAX_COST: i64 = 10_000_000_000;
const MAX_TICKS: i64 = 100_000;
const MAX_ASTEROIDS: i64 = 1_000_000;

pub fn faults(rules: &Ruleset) -> Vec<Fault> {
    let mut check = Check { rules, faults: Vec::new() };
    check.planet();
    check.score();
    check.expeditions();
    check.factions();
    check.blueprints("structures", &rules.structures);
    check.blueprints("technologies", &rules.technologies);
    check.war();
    check.together();
    check.sites();
    check.guide();
    check.twists();
    check.faults
}

struct Check<'a> {
    rules: &'a Ruleset,
    faults: Vec<Fault>,
}

impl Check<'_> {
    fn planet(&mut self) {
        let Ruleset { galaxies, start, base, asteroids, foundries, queues, .. } = self.rules;
        if self.rules.format != FORMAT {
            self.fault("format", format!("this release reads format {FORMAT} only"));
        }
        self.text("name", &self.rules.name, 60);
        self.range("galaxies.filled_together", galaxies.filled_together, 0..=100);
        self.range("galaxies.planets", galaxies.planets, 1..=100);
        self.range("galaxies.per_cluster", galaxies.per_cluster, 1..=1_000);
        self.range("start.turns", start.turns, 0..=MAX_AMOUNT);
        self.range("start.energy", start.energy, 0..=MAX_AMOUNT);
        self.range("start.guns", start.guns, 0..=self.rules.fleets.most_ships.max(0));
        self.stocks("start.stocks", start.stocks, MAX_COST);
        self.asteroids("start.asteroids", start.asteroids, asteroids.most.max(0) / 3);
        for stat in
            Stat::ALL.into_iter().take(REQUIRED_STATS).filter(|stat| !base.contains_key(stat))
        {
            self.fault(&format!("base.{}", stat.key()), "is missing");
        }
        self.changes("base", base, &(0..=MAX_AMOUNT));
        self.changes("pace", &self.rules.pace, &(1..=100_000));
        self.asteroids("asteroids.yields", asteroids.yields, 1_000_000);
        self.range("asteroids.first_effort", asteroids.first_effort, 1..=MAX_AMOUNT);
        self.range("asteroids.extra_effort", asteroids.extra_effort, 0..=1_000_000);
        self.range("asteroids.most", asteroids.most, 1..=MAX_ASTEROIDS);
        self.range("foundries.ore_per_alloy", foundries.ore_per_alloy, 1..=1_000);
        self.range("queues.length", queues.length, 1..=20);
        self.range("queues.refund_percent", queues.refund_percent, 0..=100);
    }

    fn score(&mut self) {
        let score = &self.rules.score;
        self.stocks("score.stock_points", score.stock_points, 100);
        self.range("score.built_multiplier", score.built_multiplier, 0..=10);
        self.range("score.asteroid_points", score.asteroid_points, 0..=MAX_AMOUNT);
        self.range("score.points_per_score", score.points_per_score, 1..=MAX_AMOUNT);
    }

    fn expeditions(&mut self) {
        let expeditions = &self.rules.expeditions;
        self.range("expeditions.turns", expeditions.turns, 1..=MAX_AMOUNT);
        self.range("expeditions.luck_percent", expeditions.luck_percent, 0..=100);
        for (path, find) in self.entries("expeditions.finds", &expeditions.finds, 1) {
            self.text(&format!("{path}.story"), &find.story, 300);
            self.range(&format!("{path}.weight"), find.weight, 1..=1_000_000);
            self.stocks(&format!("{path}.stocks"), find.stocks, MAX_COST);
            self.stocks(&format!("{path}.output_percent"), find.output_percent, 100_000);
            self.range(&format!("{path}.asteroids"), find.asteroids, 0..=1_000);
            // An expedition that pays for itself could be repeated for ever.
            self.range(&format!("{path}.turns"), find.turns, 0..=expeditions.turns.max(1) - 1);
        }
    }

    fn factions(&mut self) {
        for (path, faction) in self.entries("factions", &self.rules.factions, 1) {
            self.labels(&path, &faction.name, &faction.about);
            self.effects(&path, &faction.adds, &faction.percent);
            for (key, percent) in faction.rules.all() {
                self.range(&format!("{path}.rules.{key}"), percent, 0..=100);
            }
        }
    }

    /// What a twist changes is checked when a round takes it.
    fn twists(&mut self) {
        let Ruleset { twists, round_twists, .. } = self.rules;
        for (path, twist) in self.entries("twists", twists, 0) {
            self.labels(&path, &twist.name, &twist.about);
        }
        let keys: Vec<_> = round_twists.keys().collect();
        if keys.len().max(round_twists.chosen.len().saturating_add(round_twists.draws)) > MAX_TWISTS
        {
            self.fault("round_twists", format!("a round has at most {MAX_TWISTS} twists"));
        }
        for (position, key) in keys.iter().enumerate() {
            if !twists.contains_key(*key) {
                let known = twists.keys().cloned().collect::<Vec<_>>().join(", ");
                self.fault(
                    "round_twists",
                    format!("there is no twist `{key}`. There are: {known}"),
                );
            } else if keys[..position].contains(key) {
                self.fault("round_twists", format!("`{key}` is named twice"));
            }
        }
    }

    fn blueprints(&mut self, table: &str, catalogue: &Catalogue<Blueprint>) {
        for (path, blueprint) in self.entries(table, catalogue, 0) {
            self.labels(&path, &blueprint.name, &blueprint.about);
            self.effects(&path, &blueprint.adds, &blueprint.percent);
            self.range(&format!("{path}.ticks"), blueprint.ticks, 1..=100_000);
            self.range(&format!("{path}.extra_ticks"), blueprint.extra_ticks, 0..=100_000);
            self.costs(&path, blueprint);
        }
        for key in catalogue.keys() {
            self.place_in_tree(&format!("{table}.{key}"), key, &catalogue[key].requires);
            if table == "technologies" && self.rules.structures.contains_key(key) {
                self.fault(&format!("{table}.{key}"), "a structure has the same key");
            }
        }
    }

    fn costs(&mut self, path: &str, blueprint: &Blueprint) {
        let earlier_faults = self.faults.len();
        let growth = format!("{path}.cost_growth_percent");
        self.range(&format!("{path}.levels"), blueprint.levels, 1..=100);
        self.range(&growth, blueprint.cost_growth_percent, 0..=1_000);
        self.stocks(&format!("{path}.cost"), blueprint.cost, MAX_COST);
        let limit = Stocks::from_fn(|_| MAX_COST);
        if self.faults.len() == earlier_faults && !limit.covers(blueprint.cost_of(blueprint.levels))
        {
            let level = blueprint.levels;
            self.fault(
                &growth,
                format!("level {level} would cost more than {MAX_COST} of a stock"),
            );
        }
    }

    /// Makes sure that some planet can come to have `key`.
    fn place_in_tree(&mut self, path: &str, key: &str, first: &[String]) {
        let rules = self.rules;
        let requires = |key| rules.blueprint(key).into_iter().flat_map(|found| &found.requires);
        let path = format!("{path}.requires");
        for unknown in first.iter().filter(|key| rules.blueprint(key).is_none()) {
            self.fault(&path, format!("there is no structure or technology `{unknown}`"));
        }

        let mut needed = BTreeSet::new();
        let mut open: Vec<&String> = first.iter().collect();
        while let Some(next) = open.pop() {
            if needed.insert(next.as_str()) {
                open.extend(requires(next));
            }
        }
        if !needed.insert(key) {
            self.fault(&path, format!("leads in a circle back to `{key}`"));
        }
        let clash = needed.iter().find_map(|one| {
            rules.rivals(one).find(|other| needed.contains(other)).map(|other| (one, other))
        });
        if let Some((one, other)) = clash {
            self.fault(
                &path,
                format!("needs both `{one}` and `{other}`, which rule each other out"),
            );
        }
    }

    /// Checks a table's size and keys, and returns its entries with their paths.
    fn entries<'c, T>(
        &mut self,
        table: &str,
        catalogue: &'c Catalogue<T>,
        min: usize,
    ) -> Vec<(String, &'c T)> {
        if !(min..=MAX_ENTRIES).contains(&catalogue.len()) {
            self.fault(table, format!("must have {min} to {MAX_ENTRIES} entries"));
        }
        let is_plain = |b: u8| b.is_ascii_lowercase() || b.is_ascii_digit() || b == b'_';
        let mut entries = Vec::new();
        for (key, entry) in catalogue {
            let path = format!("{table}.{key}");
            if !(1..=40).contains(&key.len()) || !key.bytes().all(is_plain) {
                self.fault(&path, "a key is 1 to 40 of the characters a-z, 0-9 and _");
            }
            entries.push((path, entry));
        }
        entries
    }

    fn labels(&mut self, path: &str, name: &str, about: &str) {
        self.text(&format!("{path}.name"), name, 60);
        self.text(&format!("{path}.about"), about, 300);
    }

    fn effects(&mut self, path: &str, adds: &Changes, percent: &Changes) {
        self.changes(&format!("{path}.adds"), adds, &(-MAX_AMOUNT..=MAX_AMOUNT));
        self.changes(&format!("{path}.percent"), percent, &(-100..=1_000));
    }

    fn changes(&mut self, path: &str, changes: &Changes, range: &RangeInclusive<i64>) {
        for (stat, value) in changes {
            self.range(&format!("{path}.{}", stat.key()), *value, range.clone());
        }
    }

    fn stocks(&mut self, path: &str, stocks: Stocks, max: i64) {
        for stock in Stock::ALL {
            self.range(&format!("{path}.{}", stock.key()), stocks[stock], 0..=max);
        }
    }

    fn asteroids(&mut self, path: &str, asteroids: Asteroids, max: i64) {
        for kind in AsteroidKind::ALL {
            self.range(&format!("{path}.{}", kind.stock().key()), asteroids[kind], 0..=max);
        }
    }

    fn text(&mut self, key: &str, text: &str, max: usize) {
        if text.trim().is_empty() || text.chars().count() > max || text.contains(char::is_control) {
            self.fault(key, format!("must be one line of 1 to {max} characters"));
        }
    }

    fn range<T: PartialOrd + Display + Copy>(
        &mut self,
        key: &str,
        value: T,
        range: RangeInclusive<T>,
    ) {
        if !range.contains(&value) {
            let (min, max) = range.into_inner();
            self.fault(key, format!("must be from {min} to {max}, not {value}"));
        }
    }

    fn fault(&mut self, key: &str, cause: impl Into<String>) {
        self.faults.push(Fault { line: None, key: key.to_owned(), cause: cause.into() });
    }
}

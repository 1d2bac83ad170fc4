//! The checks on the census, sites, contracts and the calendar.

use super::{Check, MAX_AMOUNT, MAX_COST, MAX_TICKS};
use crate::rules::Ruleset;
use crate::rules::rulesets::EventEffect;

impl Check<'_> {
    pub(super) fn sites(&mut self) {
        let Ruleset { census, ages, sites, contracts, events, chronicle, .. } = self.rules;
        let least_distance = i64::from(sites.battle_ticks > 0 || !self.rules.dens.is_empty());
        let ranges = [
            ("census.bounty_percent", census.bounty_percent, 0, 1_000),
            ("ages.strongholds_percent", ages.strongholds_percent, 0, 100),
            ("ages.finale_percent", ages.finale_percent, ages.strongholds_percent.min(100), 100),
            ("ages.notice_ticks", ages.notice_ticks, 0, MAX_TICKS),
            ("sites.nearest", sites.nearest, least_distance, 100_000),
            ("sites.per_galaxy", sites.per_galaxy, 0, 1_000),
            ("sites.to_centre", sites.to_centre, least_distance, 100_000),
            ("sites.den_percent", sites.den_percent, 0, 100),
            ("sites.battle_ticks", sites.battle_ticks, 0, 1_000),
            ("sites.commit_ticks", sites.commit_ticks, 0, 1_000),
            ("sites.further_turns", sites.further_turns, 0, MAX_AMOUNT),
            ("sites.stronghold_permille", sites.stronghold_permille, 0, 1_000),
            ("sites.centre_permille", sites.centre_permille, 0, 1_000),
            ("contracts.every_ticks", contracts.every_ticks, 0, 1_000),
            ("contracts.prize_permille", contracts.prize_permille, 0, 1_000),
            ("contracts.most_percent", contracts.most_percent, 0, 10_000),
            ("contracts.peace_ticks", contracts.peace_ticks, 0, MAX_TICKS),
            ("contracts.peace_percent", contracts.peace_percent, 0, 1_000),
            ("contracts.largest_percent", contracts.largest_percent, 0, 1_000),
            ("events.every_ticks", events.every_ticks, 0, MAX_TICKS),
            ("chronicle.lead_percent", chronicle.lead_percent, 0, 100),
            ("chronicle.battle_percent", chronicle.battle_percent, 0, 1_000),
        ];
        for (key, value, min, max) in ranges {
            self.range(key, value, min..=max);
        }
        let needs_par = sites.battle_ticks > 0 || contracts.every_ticks > 0 || census.leaders > 0;
        self.range("census.par_planets", census.par_planets, usize::from(needs_par)..=1_000);
        self.range("census.leaders", census.leaders, 0..=100);
        self.range("chronicle.most_per_tick", chronicle.most_per_tick, 0..=100);
        if (1..=1_000).contains(&contracts.every_ticks) {
            self.range("contracts.open_ticks", contracts.open_ticks, 1..=5 * contracts.every_ticks);
        }
        if (1..=MAX_TICKS).contains(&events.every_ticks) {
            self.range("events.ticks", events.ticks, 1..=events.every_ticks);
            self.range("events.notice_ticks", events.notice_ticks, 1..=events.every_ticks);
        }
        self.places();
        self.events();
    }

    fn places(&mut self) {
        let rules = self.rules;
        for (path, den) in self.entries("dens", &rules.dens, 0) {
            self.labels(&path, &den.name, &den.about);
            self.force(&format!("{path}.ships"), &den.ships);
            self.range(&format!("{path}.strength"), den.strength, 1..=MAX_AMOUNT);
            self.range(&format!("{path}.renown"), den.renown, 0..=MAX_AMOUNT);
            self.stocks(&format!("{path}.reward"), den.reward, MAX_COST);
        }
        let least = usize::from(rules.sites.battle_ticks > 0);
        for (path, stronghold) in self.entries("strongholds", &rules.strongholds, least) {
            self.text(&format!("{path}.name"), &stronghold.name, 60);
            self.changes(&format!("{path}.percent"), &stronghold.percent, &(0..=1_000));
        }
    }

    fn events(&mut self) {
        let events = &self.rules.events;
        let least = usize::from(events.every_ticks > 0);
        for (path, kind) in self.entries("events.kinds", &events.kinds, least) {
            self.labels(&path, &kind.name, &kind.about);
            self.range(&format!("{path}.weight"), kind.weight, 1..=1_000_000);
            let (name, percent) = match &kind.effect {
                EventEffect::Comet { percent } => ("comet", percent),
                EventEffect::Shortage { percent, .. } => ("shortage", percent),
                EventEffect::Pirates { ships, percent } => {
                    self.force(&format!("{path}.effect.pirates.ships"), ships);
                    ("pirates", percent)
                }
            };
            self.range(&format!("{path}.effect.{name}.percent"), *percent, 0..=1_000);
        }
    }

    fn force(&mut self, path: &str, ships: &[String]) {
        if !(1..=10).contains(&ships.len()) {
            self.fault(path, "must name 1 to 10 ships");
        }
        for unknown in ships.iter().filter(|key| !self.rules.ships.contains_key(*key)) {
            self.fault(path, format!("there is no ship `{unknown}`"));
        }
    }
}

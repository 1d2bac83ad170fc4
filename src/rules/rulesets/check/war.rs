//! The checks on ships, fleets, spying and fair play.

use super::{Check, MAX_AMOUNT, MAX_TICKS};
use crate::rules::rulesets::{Hull, Ruleset, ScanKind, Ship};

impl Check<'_> {
    pub(super) fn war(&mut self) {
        let Ruleset { travel, fleets, battles, experience, fair_play, late_start, .. } = self.rules;
        let Ruleset { recovery, quiet, vacation, probes, covert, .. } = self.rules;
        let ranges = [
            ("travel.within_galaxy", travel.within_galaxy, 1, 100_000),
            ("travel.within_cluster", travel.within_cluster, 1, 100_000),
            ("travel.between_clusters", travel.between_clusters, 1, 100_000),
            ("travel.most_extra", travel.most_extra, 0, 100_000),
            ("travel.to_ally", travel.to_ally, 1, 100_000),
            ("fleets.slots", fleets.slots, 1, 10),
            ("fleets.launch_turns", fleets.launch_turns, 1, MAX_AMOUNT),
            ("fleets.schedule_ticks", fleets.schedule_ticks, 0, 1_000),
            ("fleets.guard_ticks", fleets.guard_ticks, 1, 1_000),
            ("fleets.least_warning", fleets.least_warning, 1, 1_000),
            ("fleets.turn_back_percent", fleets.turn_back_percent, 0, 100),
            ("fleets.most_ships", fleets.most_ships, 1, 100_000_000),
            ("fleets.retreat_percent", fleets.retreat_percent, 0, 99),
            ("battles.rearguard_percent", battles.rearguard_percent, 0, 100),
            ("battles.pod_loss_percent", battles.pod_loss_percent, 0, 100),
            ("recovery.repair_percent", recovery.repair_percent, 0, 100),
            ("recovery.rebuild_discount_percent", recovery.rebuild_discount_percent, 0, 100),
            ("recovery.catch_up_percent", recovery.catch_up_percent, 0, 1_000),
            ("recovery.ruin_percent", recovery.ruin_percent, 0, 100),
            ("battles.next_target_percent", battles.next_target_percent, 0, 100),
            ("battles.asteroid_armour", battles.asteroid_armour, 1, MAX_AMOUNT),
            ("battles.structure_armour", battles.structure_armour, 1, MAX_AMOUNT),
            ("battles.salvage_percent", battles.salvage_percent, 0, 100),
            ("experience.percent", experience.percent, 0, 1_000),
            ("experience.least_ratio_percent", experience.least_ratio_percent, 0, 100),
            ("experience.most_ratio_percent", experience.most_ratio_percent, 100, 1_000),
            ("experience.most_per_opponent_percent", experience.most_per_opponent_percent, 0, 100),
            ("fair_play.protection_ticks", fair_play.protection_ticks, 0, MAX_TICKS),
            ("fair_play.protection_turns", fair_play.protection_turns.unwrap_or(1), 1, MAX_AMOUNT),
            ("fair_play.target_value_percent", fair_play.target_value_percent, 0, 100),
            ("fair_play.target_score_percent", fair_play.target_score_percent, 0, 100),
            ("fair_play.window_ticks", fair_play.window_ticks, 1, 1_000),
            ("fair_play.asteroid_loss_percent", fair_play.asteroid_loss_percent, 0, 100),
            ("fair_play.structure_loss_percent", fair_play.structure_loss_percent, 0, 100),
            ("fair_play.idle_ticks", fair_play.idle_ticks, 1, MAX_TICKS),
            ("fair_play.idle_loot_percent", fair_play.idle_loot_percent, 0, 100),
            ("fair_play.parting_ticks", fair_play.parting_ticks, 0, MAX_TICKS),
            ("fair_play.aid_percent", fair_play.aid_percent, 0, 100),
            ("late_start.asteroids", late_start.asteroids, 0, 10_000),
            ("late_start.turns", late_start.turns, 0, MAX_AMOUNT),
            ("quiet.hours", quiet.hours, 0, 12),
            ("quiet.ticks_after", quiet.ticks_after, 0, 6),
            ("quiet.change_ticks", quiet.change_ticks, 0, 1_000),
            ("quiet.usual_start", quiet.usual_start, 0, 23),
            ("vacation.least_ticks", vacation.least_ticks, 1, MAX_TICKS),
            ("vacation.closed_percent", vacation.closed_percent, 0, 100),
            ("probes.flight_percent", probes.flight_percent, 0, 100),
            ("probes.cloak_margin", probes.cloak_margin, 0, MAX_AMOUNT),
            ("probes.news_ticks", probes.news_ticks, 1, 1_000),
            ("covert.turns", covert.turns, 1, MAX_AMOUNT),
            ("covert.success_percent", covert.success_percent, 0, 100),
            ("covert.exposure_percent", covert.exposure_percent, 0, 100),
            ("covert.percent_per_sensor", covert.percent_per_sensor, 0, 100),
            ("covert.least_chance_percent", covert.least_chance_percent, 0, 50),
            ("covert.steal_percent", covert.steal_percent, 0, 100),
            ("covert.alert_ticks", covert.alert_ticks, 0, MAX_TICKS),
        ];
        for (key, value, min, max) in ranges {
            self.range(key, value, min..=max);
        }
        self.bots();
        self.range("probes.most_in_flight", probes.most_in_flight, 1..=20);
        self.stocks("late_start.stocks", late_start.stocks, MAX_AMOUNT);
        for hull in Hull::ALL {
            let (path, drive) = (format!("travel.{}", hull.key()), travel.drive(hull));
            self.range(&format!("{path}.acceleration"), drive.acceleration, 1..=100_000);
            self.range(&format!("{path}.speed"), drive.speed, 1..=100_000);
        }
        for kind in ScanKind::ALL {
            let (path, terms) = (format!("probes.{}", kind.key()), probes.terms(kind));
            self.range(&format!("{path}.energy"), terms.energy, 0..=MAX_AMOUNT);
            self.range(&format!("{path}.reach"), terms.reach, -1_000..=1_000);
        }
        for (path, ship) in self.entries("ships", &self.rules.ships, 0) {
            self.ship(&path, ship);
        }
        for key in self.rules.ships.keys().filter(|key| self.rules.blueprint(key).is_some()) {
            self.fault(&format!("ships.{key}"), "a structure or technology has the same key");
        }
    }

    fn bots(&mut self) {
        let bots = &self.rules.bots;
        self.range("bots.easy_visit_ticks", bots.easy_visit_ticks, 1..=1_000);
        self.range("bots.fair_visit_ticks", bots.fair_visit_ticks, 1..=1_000);
        self.range("bots.hard_visit_ticks", bots.hard_visit_ticks, 1..=1_000);
        self.range("bots.loot_percent", bots.loot_percent, 0..=100);
        self.range("bots.experience_percent", bots.experience_percent, 0..=100);
    }

    fn ship(&mut self, path: &str, ship: &Ship) {
        self.text(&format!("{path}.name"), &ship.name, 60);
        self.stocks(&format!("{path}.cost"), ship.cost, 1_000_000);
        let ranges = [
            ("ticks", ship.ticks, 1, MAX_TICKS),
            ("upkeep", ship.upkeep, 0, 1_000),
            ("initiative", ship.initiative, 1, 100),
            ("armour", ship.armour, 1, 1_000_000),
            ("damage", ship.damage, 0, 1_000_000),
        ];
        for (key, value, min, max) in ranges {
            self.range(&format!("{path}.{key}"), value, min..=max);
        }
        if ship.cost.is_empty() {
            self.fault(&format!("{path}.cost"), "a ship must cost something");
        }
        if !self.rules.factions.contains_key(&ship.faction) {
            self.fault(
                &format!("{path}.faction"),
                format!("there is no faction `{}`", ship.faction),
            );
        }
        if ship.role.aims_at_ships() == ship.targets.is_empty()
            || ship.targets.len() > Hull::ALL.len()
        {
            self.fault(
                &format!("{path}.targets"),
                "pods and bombers have none, and other ships one to three",
            );
        }
        if ship.is_ground && !ship.role.aims_at_ships() {
            self.fault(&format!("{path}.ground"), "a pod or a bomber must be able to fly");
        }
        self.place_in_tree(path, path, &ship.requires);
    }
}

//! The chapters on fleets, battles and spying.

use super::chapter::{Chapter, Part, Row, Table};
use super::writer::ManualWriter;
use crate::rules::Ruleset;
use crate::rules::rulesets::{Hull, ScanKind};
use crate::rules::war::travel::Course;

impl<'a> ManualWriter<'a> {
    pub fn fleets(&self) -> Chapter<'a> {
        let (t, rules) = (self.t, self.rules);
        let Ruleset { fleets, battles, experience, recovery, .. } = rules;
        let steps = [
            t.say("manual-battle-order"),
            t.say("manual-battle-hits"),
            t.say("manual-battle-next").with("percent", battles.next_target_percent),
            t.say("manual-battle-spoils")
                .with("asteroid", battles.asteroid_armour)
                .with("structure", battles.structure_armour),
        ];
        self.chapter("fleets", "manual-fleets")
            .text(
                t.say("manual-fleets-launch")
                    .with("slots", fleets.slots)
                    .with("turns", self.turns(fleets.launch_turns)),
            )
            .text_if(
                fleets.schedule_ticks > 0,
                t.say("manual-fleets-schedule").with("ticks", self.ticks(fleets.schedule_ticks)),
            )
            .text(t.say("manual-fleets-missions").with("ticks", self.ticks(fleets.guard_ticks)))
            .text(t.say("manual-fleets-flight"))
            .text_if(
                fleets.retreat_percent > 0,
                t.say("manual-fleets-retreat").with("percent", fleets.retreat_percent),
            )
            .part(Part::Table(self.flights()))
            .heading(t.get("manual-battle"))
            .text(t.say("manual-battle-lead"))
            .part(Part::Steps(steps.iter().map(ToString::to_string).collect()))
            .text_if(
                battles.pod_loss_percent > 0,
                t.say("manual-battle-pods").with("percent", battles.pod_loss_percent),
            )
            .text_if(
                battles.salvage_percent > 0,
                t.say("manual-battle-salvage").with("percent", battles.salvage_percent),
            )
            .text_if(
                experience.percent > 0,
                t.say("manual-battle-experience")
                    .with("percent", experience.percent)
                    .with("min", experience.least_ratio_percent)
                    .with("max", experience.most_ratio_percent)
                    .with("cap", experience.most_per_opponent_percent)
                    .with("ticks", self.ticks(rules.fair_play.window_ticks)),
            )
            .text_if(
                recovery.repair_percent > 0,
                t.say("manual-battle-repair").with("percent", recovery.repair_percent),
            )
            .text_if(
                recovery.rebuild_discount_percent > 0,
                t.say("manual-battle-rebuild").with("percent", recovery.rebuild_discount_percent),
            )
            .heading(t.get("manual-standing"))
            .text(t.say("manual-standing-lead"))
            .text(t.say("manual-standing-turn-back").with("percent", fleets.turn_back_percent))
            .text(t.say("manual-standing-dodge"))
            .text_if(
                battles.rearguard_percent > 0,
                t.say("dodge-rearguard").with("percent", battles.rearguard_percent),
            )
            .text(t.say("manual-standing-help"))
    }

    fn flights(&self) -> Table {
        let (t, travel, warning) = (self.t, &self.rules.travel, self.rules.fleets.least_warning);
        let routes = [
            ("manual-flight-galaxy", travel.within_galaxy, 0),
            ("manual-flight-ally", travel.to_ally, 0),
            ("manual-flight-cluster", travel.within_cluster, warning),
            ("manual-flight-next", travel.between_clusters, warning),
            ("manual-flight-far", travel.between_clusters + travel.most_extra, warning),
        ];
        let rows = routes.map(|(id, distance, min)| {
            let course = |hull| Course { distance, drive: travel.drive(hull) };
            let numbers = Hull::ALL.map(|hull| t.number(course(hull).ticks().max(min)));
            Row { name: t.get(id), note: None, numbers: numbers.into() }
        });
        Table {
            caption: t.get("manual-flight-table"),
            subject: t.get("manual-column-flight"),
            columns: Hull::ALL.map(|hull| t.hull(hull)).into(),
            rows: rows.into(),
        }
    }

    pub fn spying(&self) -> Chapter<'a> {
        let (t, probes, covert) = (self.t, &self.rules.probes, &self.rules.covert);
        let row = |kind: ScanKind| Row {
            name: t.scan_kind(kind),
            note: Some(t.get(format!("scan-{}-about", kind.key()))),
            numbers: vec![t.number(probes.terms(kind).energy), t.signed(probes.terms(kind).reach)],
        };
        self.chapter("spying", "manual-spying")
            .text(
                t.say("manual-spying-probes")
                    .with("percent", probes.flight_percent)
                    .with("max", probes.most_in_flight),
            )
            .part(Part::Table(Table {
                caption: t.get("manual-spying-table"),
                subject: t.get("manual-column-scan"),
                columns: vec![t.get("manual-column-energy"), t.get("manual-column-reach")],
                rows: ScanKind::ALL.map(row).into(),
            }))
            .text(
                t.say("manual-spying-sight")
                    .with("margin", probes.cloak_margin)
                    .with("ticks", self.ticks(probes.news_ticks)),
            )
            .heading(t.get("tab-covert"))
            .text(
                t.say("manual-spying-agents")
                    .with("turns", self.turns(covert.turns))
                    .with("percent", covert.steal_percent),
            )
            .text(
                t.say("manual-spying-chances")
                    .with("success", covert.success_percent)
                    .with("exposure", covert.exposure_percent)
                    .with("step", covert.percent_per_sensor)
                    .with("min", covert.least_chance_percent)
                    .with("max", 100 - covert.least_chance_percent),
            )
            .text_if(
                covert.alert_ticks > 0,
                t.say("manual-spying-alert").with("ticks", self.ticks(covert.alert_ticks)),
            )
    }
}

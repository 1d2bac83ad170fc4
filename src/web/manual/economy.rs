//! The chapters on stocks, turns, energy, queues and score.

use super::chapter::{Chapter, Part, Row, Table};
use super::writer::ManualWriter;
use crate::rules::planets::accrual::Payout;
use crate::rules::planets::prospecting;
use crate::rules::planets::stat::Stat;
use crate::rules::rulesets::Find;
use crate::rules::{Stock, divide_up, scale};

impl<'a> ManualWriter<'a> {
    pub fn planet(&self) -> Chapter<'a> {
        let (t, rules) = (self.t, self.rules);
        let row = |stock: Stock| Row {
            name: t.stock(stock),
            note: None,
            numbers: vec![
                t.number(rules.start.stocks[stock]),
                t.number(self.base(Stat::output(stock))),
                t.number(self.base(Stat::storage(stock))),
            ],
        };
        let columns = ["manual-column-start", "manual-column-output", "manual-column-store"];
        let yields = rules.asteroids.yields;
        self.chapter("planet", "manual-planet")
            .text(t.say("manual-planet-stocks"))
            .part(Part::Table(Table {
                caption: t.get("manual-planet-table"),
                subject: t.get("manual-column-stock"),
                columns: columns.map(|id| t.get(id)).into(),
                rows: Stock::ALL.map(row).into(),
            }))
            .text(
                t.say("manual-planet-asteroids")
                    .with("ore", yields.ore)
                    .with("crystal", yields.crystal)
                    .with("supplies", yields.supplies)
                    .with("start", t.asteroids(rules.start.asteroids))
                    .with("max", rules.asteroids.most),
            )
            .text(t.say("manual-planet-foundries").with("ore", rules.foundries.ore_per_alloy))
            .text(t.say("manual-planet-figures"))
    }

    pub fn spending_turns(&self) -> Chapter<'a> {
        let (t, rules) = (self.t, self.rules);
        let (asteroids, expeditions) = (&rules.asteroids, &rules.expeditions);
        let payout = match rules.turns.payout {
            Payout::Steady => "manual-turns-steady",
            Payout::Lump => "manual-turns-lump",
        };
        let effort = self.base(Stat::Prospecting).max(1);
        let first = prospecting::effort_for_next(rules.start.asteroids, rules);
        let has_stocks = |find: &Find| !(find.stocks + find.output_percent).is_empty();
        self.chapter("turns", "manual-turns")
            .text(
                t.say(payout)
                    .with("rate", self.turns(self.base(Stat::TurnRate)))
                    .with("cap", self.base(Stat::TurnCap)),
            )
            .heading(t.get("tab-prospect"))
            .text(
                t.say("manual-turns-prospect")
                    .with("effort", effort)
                    .with("first", asteroids.first_effort)
                    .with("extra", asteroids.extra_effort)
                    .with("turns", self.turns(divide_up(first, effort))),
            )
            .heading(t.get("tab-overtime"))
            .text(t.say("manual-turns-overtime").with("percent", self.base(Stat::Overtime)))
            .heading(t.get("tab-expeditions"))
            .text(
                t.say("manual-turns-expedition")
                    .with("turns", self.turns(expeditions.turns))
                    .with("stocks", self.chance_of(has_stocks))
                    .with("asteroids", self.chance_of(|find| find.asteroids > 0))
                    .with("refund", self.chance_of(|find| find.turns > 0))
                    .with("luck", expeditions.luck_percent),
            )
    }

    /// In percent.
    fn chance_of(&self, is_wanted: impl Fn(&Find) -> bool) -> i64 {
        let expeditions = &self.rules.expeditions;
        let wanted = expeditions.finds.values().filter(|find| is_wanted(find));
        scale(wanted.map(|find| find.weight).sum(), 100, expeditions.total_weight().max(1))
    }

    pub fn energy(&self) -> Chapter<'a> {
        let t = self.t;
        self.chapter("energy", "manual-energy")
            .text(
                t.say("manual-energy-flow")
                    .with("start", self.rules.start.energy)
                    .with("rate", self.base(Stat::EnergyRate))
                    .with("cap", self.base(Stat::EnergyCap)),
            )
            .text(t.say("manual-energy-uses"))
    }

    pub fn queues(&self) -> Chapter<'a> {
        let (t, queues, score) = (self.t, &self.rules.queues, &self.rules.score);
        self.chapter("queues", "manual-queues")
            .text(t.say("manual-queues-orders").with("length", queues.length))
            .text(t.say("manual-queues-cancel").with("percent", queues.refund_percent))
            .heading(t.get("score"))
            .text(t.say("manual-score-sum").with("divisor", score.points_per_score))
            .text(
                t.say("manual-score-value")
                    .with("ore", score.stock_points.ore)
                    .with("crystal", score.stock_points.crystal)
                    .with("supplies", score.stock_points.supplies)
                    .with("alloy", score.stock_points.alloy)
                    .with("asteroid", score.asteroid_points)
                    .with("built", score.built_multiplier),
            )
    }
}

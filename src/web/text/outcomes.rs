//! Words for what a structure or technology would do for a planet.

use super::Text;
use crate::rules::planets::advice::Reason;
use crate::rules::planets::gain::Gain;
use crate::rules::planets::stat::Stat;
use crate::rules::{Ruleset, Stock, Stocks, Tick, scale};

impl Text {
    /// As "+86 ore a tick, pays for itself in 14 ticks".
    pub fn outcome(&self, gain: &Gain, cost: Stocks, ticks_left: Tick, rules: &Ruleset) -> String {
        let stores = Stock::ALL.map(Stat::storage);
        let changed =
            Stat::ALL.into_iter().filter(|stat| gain.change(*stat) != 0 && !stores.contains(stat));
        let mut parts: Vec<_> = changed.map(|stat| self.change(gain, stat, rules)).collect();
        let room = Stock::ALL.map(|it| (it, gain.change(Stat::storage(it))));
        let room: Vec<_> = room.into_iter().filter(|(_, more)| *more != 0).collect();
        parts.extend(room.chunk_by(|one, other| one.1 == other.1).map(|alike| {
            let stocks =
                alike.iter().map(|(stock, _)| self.get(format!("outcome-{}", stock.key())));
            self.say("outcome-room")
                .with("change", self.signed(alike[0].1))
                .with("stocks", self.list(stocks.collect()))
                .worded()
        }));
        parts.extend(gain.payback(cost, rules).map(|ticks| {
            self.say(if ticks <= ticks_left { "outcome-payback" } else { "outcome-no-payback" })
                .with("count", ticks)
                .worded()
        }));
        parts.join(", ")
    }

    fn change(&self, gain: &Gain, stat: Stat, rules: &Ruleset) -> String {
        let (change, before, after) = (gain.change(stat), gain.before[stat], gain.after[stat]);
        let shown = match stat {
            Stat::ConstructionSpeed | Stat::ResearchSpeed | Stat::ShipyardSpeed => {
                -scale(change, 100, after.max(1))
            }
            Stat::Prospecting | Stat::Overtime | Stat::Expeditions => {
                scale(change, 100, before.max(1))
            }
            _ => change,
        };
        self.say(format!("outcome-{}", stat.key()))
            .with("change", self.signed(shown))
            .with("count", shown.abs())
            .with("ore", self.signed(-change.saturating_mul(rules.foundries.ore_per_alloy)))
            .worded()
    }

    pub fn reason(&self, reason: Reason) -> String {
        let of = |id, stock: Stock| {
            self.say(id).with("stock", self.get(format!("outcome-{}", stock.key()))).worded()
        };
        match reason {
            Reason::Storage(stock) => of("reason-storage", stock),
            Reason::Shortage(stock) => of("reason-shortage", stock),
            Reason::Payback => self.get("reason-payback"),
            Reason::Opens(item) => self.say("reason-opens").with("item", self.item(item)).worded(),
            Reason::Cheapest => self.get("reason-cheapest"),
        }
    }
}

//! What an order costs, takes and requires, whichever queue it is in.

use super::Queue;
use crate::rules::planets::stat::{Stat, Stats};
use crate::rules::{Planet, Ruleset, Stocks, Tick, divide_up, scale};

pub struct Terms<'a> {
    /// The level that a structure or technology reaches, or the number of ships.
    pub level: i64,
    pub cost: Stocks,
    pub requires: &'a [String],
    stated_ticks: Tick,
    speed: Stat,
}

impl<'a> Terms<'a> {
    /// For the next level of `item` on `planet`, or for `count` ships.
    pub fn of(
        planet: &Planet,
        queue: Queue,
        item: &str,
        count: i64,
        rules: &'a Ruleset,
    ) -> Option<Self> {
        let (catalogue, speed) = match queue {
            Queue::Construction => (&rules.structures, Stat::ConstructionSpeed),
            Queue::Research => (&rules.technologies, Stat::ResearchSpeed),
            Queue::Shipyard => {
                let ship = rules.ships.get(item).filter(|ship| ship.faction == planet.faction)?;
                let (cost, speed) =
                    (ship.cost.map(|price| price.saturating_mul(count)), Stat::ShipyardSpeed);
                return Some(Self {
                    level: count,
                    cost,
                    requires: &ship.requires,
                    stated_ticks: ship.ticks,
                    speed,
                });
            }
        };
        let blueprint = catalogue.get(item)?;
        let level = (planet.level(item, rules) + 1).min(blueprint.levels);
        let is_rebuilt = level <= planet.record.razed_from.get(rules.position(item)?);
        let discount = if is_rebuilt { rules.recovery.rebuild_discount_percent } else { 0 };
        let reduced = |amount| amount - scale(amount, discount, 100);
        let stated_ticks = reduced(blueprint.ticks_of(level)).max(1);
        Some(Self {
            level,
            cost: blueprint.cost_of(level).map(reduced),
            requires: &blueprint.requires,
            stated_ticks,
            speed,
        })
    }

    pub fn ticks(&self, stats: &Stats) -> Tick {
        ticks_at_speed(self.stated_ticks, stats[self.speed])
    }
}

/// A speed of 100 is the stated pace. Nothing takes less than a tick.
pub fn ticks_at_speed(stated: Tick, speed: i64) -> Tick {
    divide_up(stated * 100, speed.max(1))
}

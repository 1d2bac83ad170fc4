//! Keeps the construction and research queues busy with what does the most for its price.

use crate::bots::planner::Planner;
use crate::rules::planets::stat::{Stat, Stats};
use crate::rules::rankings::score;
use crate::rules::{Action, Planet, Queue, Stock, Stocks, scale};

impl Planner<'_> {
    pub fn refound_if_better(&mut self) {
        let value = |planet: &Planet| score::value(planet, self.rules);
        if self.threats().is_empty()
            && self
                .slice()
                .refounded(&self.planet)
                .is_ok_and(|new| value(&new) > value(&self.planet))
        {
            self.attempt(Action::Refound);
        }
    }

    /// Bombs can take away the storage or the structure that an order relied on.
    pub fn clear_queues(&mut self) {
        for order in self.outlook.stuck.clone().into_iter().rev() {
            self.attempt(Action::Cancel { order: order.number });
        }
    }

    pub fn grow(&mut self) {
        // One for each in turn, so that neither queue takes the whole budget.
        let mut open = vec![Queue::Research, Queue::Construction];
        while !open.is_empty() {
            open.retain(|queue| self.order_best(*queue));
        }
    }

    /// Returns whether it ordered anything.
    fn order_best(&mut self, queue: Queue) -> bool {
        let (rules, busy) = (self.rules, self.busy_ticks(queue));
        if busy > self.gap * self.traits.diligence / 100 {
            return false;
        }
        // It saves up for a while, and for longer as the round goes on.
        let is_waiting = self
            .outlook
            .orders
            .iter()
            .any(|(order, _)| order.queue == queue && order.work.is_none());
        let saved_for = if is_waiting { self.gap } else { self.patience() };
        // While its fleet is too small, it leaves half of the coming income for that.
        let budget =
            self.budget(if self.fleet_missing().is_some() { saved_for / 2 } else { saved_for });
        let (wants, mut future) = (self.wants(), self.outlook.planet.clone());
        let before = Stats::of(&future, rules);
        let looks_ahead = self.traits.looks_ahead;
        let mut later = looks_ahead.then(|| self.foresee(wants));
        let (mut best, mut ideal) = (None, 0);
        for (key, blueprint) in rules.catalogue(queue) {
            let Some(position) = rules.position(key) else { continue };
            let level = future.levels.get(position);
            if level >= blueprint.levels {
                continue;
            }
            let can_pay = budget.map(|amount| amount.max(0)).covers(blueprint.cost_of(level + 1));
            if !can_pay && !looks_ahead {
                continue;
            }
            let Ok(offer) = self.outlook.offer(queue, key, 1) else { continue };
            if offer.obstacle.is_some() || busy + offer.ticks > self.ticks_left() {
                continue;
            }
            future.levels.add(position, 1);
            let mut benefit = self.benefit(&before, &Stats::of(&future, rules), wants, looks_ahead);
            future.levels.add(position, -1);
            if let Some(later) = &mut later {
                benefit += self.yield_of(later, position, busy + offer.ticks);
            }
            let benefit = benefit + if level == 0 { self.opens(key, &future) } else { 0 };
            let judged = self.liking(position)
                * (100 + self.whims.roll(-self.traits.error..=self.traits.error));
            let merit =
                scale(benefit.max(1), judged * 1_000, score::worth(offer.cost, rules).max(1));
            ideal = ideal.max(merit);
            best = best.max(can_pay.then_some((merit, key)));
        }
        // A master saves up, if all that it can pay for is much worse than something else.
        best.filter(|(merit, _)| *merit >= scale(ideal, 70, 100))
            .is_some_and(|(_, key)| self.attempt(Action::Order { queue, item: key.clone() }))
    }

    /// Each stat counts by its weight, and by how large its change is next to what there is already.
    fn benefit(&self, before: &Stats, after: &Stats, wants: Stocks, skips_yields: bool) -> i64 {
        let of_stat = |stat: Stat| {
            let (weight, head_start) = self.weight(stat, before, wants);
            scale(
                after[stat] - before[stat],
                weight * 1_000,
                (after[stat].max(before[stat]) + head_start).max(1),
            )
        };
        let is_yield = |stat| {
            Stock::ALL.map(Stat::output).contains(&stat)
                || matches!(
                    stat,
                    Stat::TurnRate | Stat::Prospecting | Stat::Expeditions | Stat::Overtime
                )
        };
        Stat::ALL
            .into_iter()
            .filter(|stat| after[*stat] != before[*stat] && !(skips_yields && is_yield(*stat)))
            .map(of_stat)
            .sum()
    }

    /// What doubling a stat is worth, and what to add to one that starts from nothing.
    fn weight(&self, stat: Stat, stats: &Stats, wants: Stocks) -> (i64, i64) {
        let (traits, output) = (self.traits, stats.output());
        if let Some(stock) = Stock::ALL.into_iter().find(|stock| Stat::output(*stock) == stat) {
            return (wants[stock], 0);
        }
        if let Some(stock) = Stock::ALL.into_iter().find(|stock| Stat::storage(*stock) == stat) {
            let needed = self.planet.stocks[stock]
                .saturating_add(output[stock].saturating_mul(self.gap.max(self.tick / 25) * 2));
            return (if needed > stats[stat] { 120 } else { 4 }, 0);
        }
        match stat {
            Stat::TurnRate => (400, 0),
            Stat::Prospecting => (200, 0),
            Stat::ConstructionSpeed => (80, 0),
            Stat::ResearchSpeed => (50, 0),
            Stat::Expeditions | Stat::Overtime => (traits.ventures / 3, 0),
            Stat::ShipyardSpeed | Stat::EnergyRate => (traits.fleet, 0),
            Stat::TurnCap | Stat::EnergyCap => (10, 0),
            Stat::Shield => (traits.walls * 2, 100),
            Stat::Jamming => (traits.walls / 5, 5),
            Stat::Sensors => (10 + traits.pods + traits.cunning / 10, 5),
            _ => (0, 0),
        }
    }

    /// What it is worth that other things require this one.
    fn opens(&self, key: &str, future: &Planet) -> i64 {
        let needs = |requires: &[String]| requires.iter().any(|required| required == key);
        let blueprints =
            self.rules.blueprints().filter(|(_, blueprint)| needs(&blueprint.requires));
        let ships = self
            .rules
            .ships
            .values()
            .filter(|ship| ship.faction == future.faction && needs(&ship.requires));
        blueprints.map(|_| 15_000).sum::<i64>()
            + ships.map(|_| self.traits.fleet * 1_000).sum::<i64>()
    }

    /// Turns the foundries down while ore is wanted more than alloy.
    pub fn set_foundries(&mut self) {
        let (wants, capacity) =
            (self.wants(), self.stats[Stat::Refining] * self.rules.foundries.ore_per_alloy);
        if capacity > 0 {
            let ore_to_spare =
                scale(self.stats[Stat::OreIncome], wants.alloy, (wants.ore + wants.alloy).max(1));
            let percent = scale(ore_to_spare, 100, capacity).min(100);
            if (percent - self.planet.foundry_percent).abs() >= 20 {
                self.attempt(Action::SetFoundries { percent });
            }
        }
    }
}

//! What will become of a planet if its owner does nothing more.

use std::collections::BTreeMap;

use super::economy::Flow;
use super::plan::Plan;
use super::stat::Stats;
use crate::rules::{Event, Planet, Ruleset, Stock, Stocks, Tick, divide_up};

/// The next limit that a store runs into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Full(Tick),
    Empty(Tick),
}

#[derive(Debug, Default)]
pub struct Forecast {
    limits: BTreeMap<&'static str, Limit>,
    /// The first tick at which ships desert.
    pub desertion: Option<Tick>,
    /// By order number.
    pub starts: BTreeMap<i64, Tick>,
    pub completions: BTreeMap<i64, Tick>,
}

/// In how many ticks the planet's present income has covered `cost`, if it ever does.
pub fn ticks_to_afford(planet: &Planet, cost: Stocks, rules: &Ruleset) -> Option<Tick> {
    let stats = Stats::of(planet, rules);
    let income = Flow::of(planet, &stats, rules).change;
    let wait = |(stock, missing): (Stock, i64)| {
        (income[stock] > 0 && cost[stock] <= stats.storage()[stock])
            .then(|| divide_up(missing, income[stock]))
    };
    planet
        .stocks
        .short_of(cost)
        .present()
        .map(wait)
        .try_fold(0, |longest, wait| Some(wait?.max(longest)))
}

impl Forecast {
    /// Plays the planet from `tick` to `last_tick`, a plan at a time, with its queues running.
    pub fn of(planet: &Planet, mut tick: Tick, last_tick: Tick, rules: &Ruleset) -> Self {
        let mut planet = planet.clone();
        let mut forecast = Self::default();
        let mut stats = Stats::of(&planet, rules);
        forecast.note(&planet, tick, Flow::of(&planet, &stats, rules).change, &stats);
        while tick < last_tick {
            let plan = Plan::of_economy(&planet, &stats, tick, rules);
            let steady_until = plan.due.map_or(last_tick, |due| last_tick.min(due - 1));
            if steady_until > tick {
                planet.stocks = planet.stocks + plan.change.map(|n| n * (steady_until - tick));
                tick = steady_until;
                forecast.note(&planet, tick, plan.change, &stats);
            }
            if tick < last_tick {
                tick += 1;
                let trend = Flow::of(&planet, &stats, rules).change;
                for event in planet.step_with(stats, tick, rules) {
                    match event {
                        Event::Deserted { .. } => drop(forecast.desertion.get_or_insert(tick)),
                        Event::Completed { .. } => stats = Stats::of(&planet, rules),
                        _ => {}
                    }
                }
                forecast.note(&planet, tick, trend, &stats);
            }
        }
        forecast
    }

    pub fn limit(&self, stock: Stock) -> Option<Limit> {
        self.limits.get(stock.key()).copied()
    }

    fn note(&mut self, planet: &Planet, tick: Tick, trend: Stocks, stats: &Stats) {
        let (storage, possessions) = (stats.storage(), planet.possessions());
        for stock in Stock::ALL {
            let limit = match planet.stocks[stock] {
                0 if trend[stock] < 0 => Limit::Empty(tick),
                _ if possessions[stock] >= storage[stock] && trend[stock] >= 0 => Limit::Full(tick),
                _ => continue,
            };
            self.limits.entry(stock.key()).or_insert(limit);
        }
        for order in &planet.orders {
            if let Some(work) = order.work {
                self.starts.entry(order.number).or_insert(tick);
                self.completions.insert(order.number, work.done_at);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::fixture::{act, order, planet, rules};

    #[test]
    fn it_names_the_tick_at_which_each_store_fills_or_empties() {
        let rules = rules();
        let mut planet = planet(&rules);
        planet.set_level("foundry", 3, &rules);
        let forecast = Forecast::of(&planet, 10, 1_000, &rules);
        // 1,000 ore at -80 a tick last 12.5 ticks; 4,500 crystal at 50 a tick take 90.
        assert_eq!(forecast.limit(Stock::Ore), Some(Limit::Empty(23)));
        assert_eq!(forecast.limit(Stock::Crystal), Some(Limit::Full(100)));
        // 12 * 60 + 46 alloy by tick 23, then 4,234 more at 33 a tick.
        assert_eq!(forecast.limit(Stock::Alloy), Some(Limit::Full(152)));
    }

    #[test]
    fn a_full_store_that_is_draining_is_bound_for_empty() {
        let rules = rules();
        let mut planet = planet(&rules);
        planet.set_level("foundry", 3, &rules);
        planet.stocks.ore = 5_000;
        assert_eq!(
            Forecast::of(&planet, 0, 1_000, &rules).limit(Stock::Ore),
            Some(Limit::Empty(63))
        );
    }

    #[test]
    fn it_looks_no_further_than_the_end_of_the_round() {
        let rules = rules();
        let limit =
            |last_tick| Forecast::of(&planet(&rules), 0, last_tick, &rules).limit(Stock::Ore);
        assert_eq!([39, 40].map(limit), [None, Some(Limit::Full(40))]);
    }

    #[test]
    fn it_follows_the_queue() {
        let rules = rules();
        let mut planet = planet(&rules);
        for _ in 0..3 {
            act(&mut planet, &order("mine"), &rules).unwrap();
        }
        let forecast = Forecast::of(&planet, 0, 1_000, &rules);
        // Level 3 costs 900. There are 560 at tick 5, and 140 more a tick.
        assert_eq!(forecast.starts, [(1, 0), (2, 2), (3, 8)].into());
        assert_eq!(forecast.completions, [(1, 2), (2, 5), (3, 12)].into());
    }
}

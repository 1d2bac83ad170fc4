//! What will become of a planet if its owner does nothing more.

use std::collections::BTreeMap;

use super::projection::Projection;
use crate::rules::{Event, Planet, Queue, Ruleset, Stock, Stocks, Tick};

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

impl Forecast {
    /// Plays the planet from `tick` to `last_tick` with its queues running. Nobody knows when a vacation will
    /// end, so it foresees nothing during one.
    pub fn of(planet: &Planet, tick: Tick, last_tick: Tick, rules: &Ruleset) -> Self {
        let (mut ahead, mut forecast) = (Projection::new(planet, tick, rules), Self::default());
        if planet.is_on_vacation() {
            return forecast;
        }
        forecast.note(&ahead, ahead.trend());
        while ahead.tick < last_tick {
            if let Some(trend) = ahead.coast(last_tick) {
                forecast.note(&ahead, trend);
            }
            if ahead.tick < last_tick {
                let trend = ahead.trend();
                if ahead.step().iter().any(|event| matches!(event, Event::Deserted { .. })) {
                    forecast.desertion.get_or_insert(ahead.tick);
                }
                forecast.note(&ahead, trend);
            }
        }
        forecast
    }

    /// The last tick at which a queue is still at work, or `tick` if it is empty. `None` if it is stalled.
    pub fn busy_until(&self, planet: &Planet, queue: Queue, tick: Tick) -> Option<Tick> {
        match planet.orders.iter().rfind(|order| order.queue == queue) {
            Some(last) => Some(self.completions.get(&last.number)? - 1),
            None => Some(tick),
        }
    }

    pub fn limit(&self, stock: Stock) -> Option<Limit> {
        self.limits.get(stock.key()).copied()
    }

    fn note(&mut self, ahead: &Projection, trend: Stocks) {
        let (planet, stats, tick) = (&ahead.planet, &ahead.stats, ahead.tick);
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

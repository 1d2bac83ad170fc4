//! A planet that is left to itself, played on by the real rules. It meets no raid and makes no trade.

use super::economy::Flow;
use super::energy;
use super::plan::Plan;
use super::queue::{self, Order};
use super::stat::Stats;
use crate::rules::{Event, Moment, Planet, Queue, Ruleset, Stocks, Tick};

#[derive(Clone)]
pub struct Projection<'a> {
    pub planet: Planet,
    pub stats: Stats,
    pub tick: Tick,
    rules: &'a Ruleset,
}

impl<'a> Projection<'a> {
    pub fn new(planet: &Planet, tick: Tick, rules: &'a Ruleset) -> Self {
        Self { planet: planet.clone(), stats: Stats::of(planet, rules), tick, rules }
    }

    /// What the next tick does to the stores.
    pub fn trend(&self) -> Stocks {
        Flow::of(&self.planet, &self.stats, self.rules).change
    }

    /// Passes the ticks that its plan holds for, but none after `last_tick`. Returns what each has added.
    pub fn coast(&mut self, last_tick: Tick) -> Option<Stocks> {
        let plan = Plan::of_economy(&self.planet, &self.stats, self.tick, self.rules);
        let until = plan.due.map_or(last_tick, |due| last_tick.min(due - 1));
        let ticks = Some(until - self.tick).filter(|ticks| *ticks > 0)?;
        self.planet.stocks = self.planet.stocks + plan.change.map(|change| change * ticks);
        self.pass_to(until);
        Some(plan.change)
    }

    pub fn step(&mut self) -> Vec<Event> {
        self.pass_to(self.tick + 1);
        let had_bonuses = !self.planet.bonuses.is_empty();
        let events = self.planet.step_with(self.stats, self.tick, self.rules);
        if had_bonuses || events.iter().any(|event| matches!(event, Event::Completed { .. })) {
            self.stats = Stats::of(&self.planet, self.rules);
        }
        events
    }

    pub fn run_to(mut self, tick: Tick) -> Self {
        self.run_until(tick, |_| false);
        self
    }

    /// When one more order would start, if that is by `last_tick`.
    pub fn start_of(&self, queue: Queue, item: &str, last_tick: Tick) -> Option<Tick> {
        let (mut ahead, number) = (self.clone(), self.planet.orders_placed + 1);
        ahead.planet.orders.push(Order { number, queue, item: item.into(), count: 1, work: None });
        queue::start(&mut ahead.planet, ahead.tick, self.rules);
        let has_started = |planet: &Planet| {
            planet.orders.iter().any(|order| order.number == number && order.work.is_some())
        };
        ahead.run_until(last_tick, has_started).then_some(ahead.tick)
    }

    /// `is_reached` must depend on nothing that a plan changes.
    fn run_until(&mut self, last_tick: Tick, is_reached: impl Fn(&Planet) -> bool) -> bool {
        while !is_reached(&self.planet) {
            self.coast(last_tick);
            if self.tick >= last_tick {
                return false;
            }
            self.step();
        }
        true
    }

    fn pass_to(&mut self, tick: Tick) {
        self.tick = tick;
        if let Some(moment) = self.planet.blackout().filter(|at| *at <= Moment::of_tick(tick)) {
            energy::black_out(&mut self.planet, moment, self.rules);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::Action;
    use crate::rules::fixture::{Skirmish, any_planet, order, research, seeded};
    use crate::rules::planets::forecast::Forecast;

    const LAST_TICK: Tick = 60;

    fn alone(planet: Planet) -> Skirmish {
        Skirmish { planets: vec![planet], ..Skirmish::new(0) }
    }

    /// The tick at which each order starts, as the ticks run.
    fn starts(world: &mut Skirmish) -> std::collections::BTreeMap<i64, Tick> {
        let mut starts = std::collections::BTreeMap::new();
        for tick in 0..=LAST_TICK {
            world.run_to(tick);
            for order in world.planet(1).orders.iter().filter(|order| order.work.is_some()) {
                starts.entry(order.number).or_insert(tick);
            }
        }
        starts
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn a_forecast_is_what_the_ticks_then_do(planet in any_planet()) {
            let mut world = alone(planet.clone());
            let forecast = Forecast::of(&planet, 0, LAST_TICK, &world.rules);
            let foreseen = Projection::new(&planet, 0, &world.rules).run_to(LAST_TICK).planet;
            prop_assert_eq!(forecast.starts, starts(&mut world));
            let deserted = world.news.iter().find(|(.., event)| matches!(event, Event::Deserted { .. }));
            prop_assert_eq!(forecast.desertion, deserted.map(|(_, tick, _)| *tick));
            prop_assert_eq!(&foreseen, world.planet(1));
        }

        #[test]
        fn an_order_starts_at_the_tick_that_its_price_named(
            planet in any_planet(),
            action in prop::sample::select(vec![order("mine"), order("vault"), order("tower"), research("haste")]),
        ) {
            let mut world = alone(planet.clone());
            let Action::Order { queue, item } = &action else { unreachable!() };
            let busy_until = Forecast::of(&planet, 0, LAST_TICK, &world.rules).busy_until(&planet, *queue, 0);
            let named = busy_until.filter(|tick| *tick <= LAST_TICK).and_then(|tick| {
                Projection::new(&planet, 0, &world.rules).run_to(tick).start_of(*queue, item, LAST_TICK)
            });
            if world.act(1, &action).is_ok() {
                prop_assert_eq!(named, starts(&mut world).get(&(planet.orders_placed + 1)).copied());
            }
        }
    }
}

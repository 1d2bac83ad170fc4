//! Plans: what lets SQL tick a planet without knowing a single rule.

use super::economy::Flow;
use super::stat::Stats;
use super::{queue, upkeep};
use crate::rules::rankings::score;
use crate::rules::{Planet, Ruleset, Stock, Stocks, Tick, divide_up};

/// What every tick does to a planet, up to the tick that only the rules can work out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub change: Stocks,
    pub points_change: i64,
    /// The first tick for which the plan does not hold. Without one, it holds for ever.
    pub due: Option<Tick>,
}

impl Plan {
    /// The plan for the ticks after `tick`.
    pub fn of(planet: &Planet, tick: Tick, rules: &Ruleset) -> Self {
        let economy = Self::of_economy(planet, &Stats::of(planet, rules), tick, rules);
        let is_paid = planet.pay_from_sites() > 0;
        let due = [
            economy.due,
            is_paid.then_some(tick + 1),
            planet.war_due(tick),
            planet.drifts_at(rules),
        ];
        Self { due: due.into_iter().flatten().min(), ..economy }
    }

    /// The same, were no fleet ever to arrive.
    pub fn of_economy(planet: &Planet, stats: &Stats, tick: Tick, rules: &Ruleset) -> Self {
        if planet.is_on_vacation() {
            return Self { change: Stocks::default(), points_change: 0, due: None };
        }
        let change = Flow::of(planet, stats, rules).change;
        let room = planet.room(stats);

        let store_limits = Stock::ALL.into_iter().filter_map(|stock| {
            let whole_ticks = match change[stock] {
                0 => return None,
                gain @ 1.. => room[stock] / gain,
                loss => planet.stocks[stock] / -loss,
            };
            Some(tick + whole_ticks + 1)
        });
        let completions = planet.orders.iter().filter_map(|order| Some(order.work?.done_at));
        let starts = queue::waiting_costs(planet, rules)
            .filter_map(|cost| Some(tick + ticks_until_affordable(planet.stocks, change, cost)?));
        let needs_rules_at_once = upkeep::shortfall(planet, stats, rules) > 0
            || planet.orders.iter().any(|order| !order.is_known(rules));
        let due = store_limits
            .chain(completions)
            .chain(starts)
            .chain(planet.bonuses.iter().map(|bonus| bonus.until.max(tick + 1)))
            .chain(planet.trade.orders.iter().map(|order| order.due(tick)))
            .chain(needs_rules_at_once.then_some(tick + 1));

        Self { change, points_change: score::worth(change, rules), due: due.min() }
    }
}

/// The first tick from now after which a steady `change` has made `stocks` cover `cost`.
fn ticks_until_affordable(stocks: Stocks, change: Stocks, cost: Stocks) -> Option<Tick> {
    let mut ticks = 1;
    for (stock, missing) in stocks.short_of(cost).present() {
        if change[stock] <= 0 {
            return None;
        }
        ticks = ticks.max(divide_up(missing, change[stock]));
    }
    // While one stock is saved up, another may drain below its price.
    let then = Stocks::from_fn(|stock| stocks[stock] + change[stock].min(0).saturating_mul(ticks));
    let still_there = |stock: Stock| change[stock] >= 0 || then[stock] >= cost[stock];
    Stock::ALL.into_iter().all(still_there).then_some(ticks)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::Queue;
    use crate::rules::fixture::{any_planet, planet, rules, seeded};

    #[test]
    fn a_plan_ends_when_a_store_would_overflow() {
        let rules = rules();
        // 1,000 ore of 5,000 at 100 a tick: ticks 8 to 47 fit.
        assert_eq!(Plan::of(&planet(&rules), 7, &rules).due, Some(48));
    }

    #[test]
    fn a_plan_ends_when_a_waiting_order_can_be_paid() {
        let rules = rules();
        let mut planet = planet(&rules);
        planet.stocks.ore = 50;
        queue::place(&mut planet, Queue::Construction, "mine", 1, &rules).unwrap();
        // 350 of 400 ore are missing, at 100 a tick.
        assert_eq!(Plan::of(&planet, 0, &rules).due, Some(4));
    }

    #[test]
    fn a_planet_with_full_stores_and_no_orders_is_at_rest() {
        let rules = rules();
        let mut planet = planet(&rules);
        planet.stocks = Stocks::from_fn(|_| 5_000);
        // All that lies ahead is its move to the outskirts.
        let at_rest = Plan {
            change: Stocks::default(),
            points_change: 0,
            due: Some(rules.galaxies.idle_ticks),
        };
        assert_eq!(Plan::of(&planet, 0, &rules), at_rest);
    }

    proptest! {
        #![proptest_config(seeded(512))]

        #[test]
        fn following_plans_equals_stepping_every_tick(mut stepped in any_planet()) {
            let rules = rules();
            let mut planned = stepped.clone();
            let mut plan = Plan::of(&planned, 0, &rules);
            let mut points = score::points(&planned, &rules);
            for tick in 1..=150 {
                let events = stepped.step(tick, &rules);
                if plan.due == Some(tick) {
                    prop_assert_eq!(planned.step(tick, &rules), events);
                    plan = Plan::of(&planned, tick, &rules);
                    points = score::points(&planned, &rules);
                } else {
                    prop_assert_eq!(events, []);
                    planned.stocks = planned.stocks + plan.change;
                    points += plan.points_change;
                }
                prop_assert_eq!(&planned, &stepped, "at tick {}", tick);
                prop_assert_eq!(points, score::points(&stepped, &rules));
            }
        }
    }
}

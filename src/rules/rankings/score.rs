//! What a planet is worth.

use crate::rules::values::tally::Tally;
use crate::rules::{Planet, Ruleset, Stock, Stocks};

/// The points that `stocks` count for while they lie in a store.
pub fn worth(stocks: Stocks, rules: &Ruleset) -> i64 {
    Stock::ALL.into_iter().map(|stock| stocks[stock] * rules.score.stock_points[stock]).sum()
}

/// The most that ships, experience or renown can add to a planet's points.
pub const MAX_PER_PART: i64 = 1_000_000_000_000_000_000;

pub fn of_ships(ships: &Tally, rules: &Ruleset) -> i64 {
    worth(rules.cost_of(ships), rules) * rules.score.built_multiplier
}

/// A planet's score, undivided, so that a steady income adds a steady amount. A frozen planet has none.
pub fn points(planet: &Planet, rules: &Ruleset) -> i64 {
    if planet.is_frozen() { 0 } else { value(planet, rules) + planet.record.lasting_points() }
}

/// The points of all that a planet owns.
pub fn value(planet: &Planet, rules: &Ruleset) -> i64 {
    let paid_for_orders = planet.orders.iter().filter_map(|order| Some(order.work?.paid));
    let liquid = paid_for_orders.fold(planet.possessions(), |sum, paid| sum + paid);
    let built = planet
        .built(rules)
        .fold(Stocks::default(), |sum, (_, level, blueprint)| sum + blueprint.cost_up_to(level));
    worth(liquid, rules)
        + worth(built, rules) * rules.score.built_multiplier
        + of_ships(&planet.all_groups().sum(), rules)
        + planet.asteroids.total() * rules.score.asteroid_points
}

/// The score that players see.
pub fn from_points(points: i64, rules: &Ruleset) -> i64 {
    points / rules.score.points_per_score
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::fixture::{act, order, planet, rules};

    #[test]
    fn stocks_asteroids_and_buildings_all_count() {
        let rules = rules();
        let mut planet = planet(&rules);
        planet.stocks.alloy = 10;
        planet.set_level("mine", 2, &rules);
        // Stocks 1,000 + 500 + 10 * 4; mines (400 + 100 + 600 + 150) * 2; asteroids 3 * 1,000.
        assert_eq!(points(&planet, &rules), 1_540 + 2_500 + 3_000);
        assert_eq!(from_points(7_040, &rules), 70);
    }

    #[test]
    fn paying_for_an_order_costs_no_score() {
        let rules = rules();
        let mut planet = planet(&rules);
        let before = points(&planet, &rules);
        act(&mut planet, &order("mine"), &rules).unwrap();
        assert_eq!(planet.stocks.ore, 600);
        assert_eq!(points(&planet, &rules), before);
    }
}

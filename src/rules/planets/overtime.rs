//! Spending turns for stock at once.

use super::stat::{Stat, Stats};
use crate::rules::{AsteroidKind, Event, Planet, Refusal, Ruleset, Stocks, divide_up, scale};

/// What one turn of overtime brings: a share of a tick's income.
pub fn gain_per_turn(stats: &Stats, kind: AsteroidKind) -> i64 {
    scale(stats[Stat::output(kind.stock())], stats[Stat::Overtime], 100).min(super::stat::LIMIT)
}

/// The most turns that still add something to the store.
pub fn useful_turns(planet: &Planet, stats: &Stats, kind: AsteroidKind) -> i64 {
    match gain_per_turn(stats, kind) {
        0 => 0,
        gain => divide_up(planet.room(stats)[kind.stock()], gain),
    }
}

pub fn work(
    planet: &mut Planet,
    turns: i64,
    kind: AsteroidKind,
    rules: &Ruleset,
) -> Result<Event, Refusal> {
    let stats = Stats::of(planet, rules);
    let useful = useful_turns(planet, &stats, kind);
    planet.spend_turns(turns)?;
    if turns > useful {
        return Err(Refusal::TurnsWouldBeWasted { stock: kind.stock(), useful });
    }
    let gain = gain_per_turn(&stats, kind) * turns;
    let offered = Stocks::only(kind.stock(), gain);
    Ok(Event::Overtime { turns, gained: planet.receive(offered, &stats) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::fixture::{act, order, planet, rules};
    use crate::rules::{Action, Stock};

    // The fixture mines 100 ore a tick, and a turn of overtime brings 20% of that.
    fn ore(turns: i64) -> Action {
        Action::Overtime { turns, kind: AsteroidKind::Ore }
    }

    #[test]
    fn overtime_pays_at_once_and_starts_what_was_waiting() {
        let rules = rules();
        let mut planet = planet(&rules);
        planet.stocks.ore = 300;
        act(&mut planet, &order("mine"), &rules).unwrap();
        act(&mut planet, &ore(7), &rules).unwrap();
        assert_eq!((planet.stocks.ore, planet.turns.amount), (300 + 140 - 400, 53));
    }

    #[test]
    fn turns_that_would_bring_nothing_are_refused() {
        let rules = rules();
        let mut planet = planet(&rules);
        planet.stocks.ore = 4_950;
        let wasted = Refusal::TurnsWouldBeWasted { stock: Stock::Ore, useful: 3 };
        assert_eq!(act(&mut planet, &ore(4), &rules), Err(wasted));
        act(&mut planet, &ore(3), &rules).unwrap();
        assert_eq!(planet.stocks.ore, 5_000);
    }
}

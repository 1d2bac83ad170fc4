//! Ships eat supplies, and desert when there are none.

use super::stat::{LIMIT, Stat, Stats};
use crate::rules::values::tally::Tally;
use crate::rules::{Event, Planet, Ruleset, divide_up};

/// What all of a planet's ships eat in a tick, at home and away.
pub fn of(planet: &Planet, rules: &Ruleset) -> i64 {
    let groups = planet.all_groups().flat_map(|ships| rules.ships_in(ships));
    groups
        .fold(0, |sum: i64, (_, ship, count)| sum.saturating_add(count.saturating_mul(ship.upkeep)))
}

/// The supplies that the next tick is short of.
pub fn shortfall(planet: &Planet, stats: &Stats, rules: &Ruleset) -> i64 {
    let at_hand = (planet.stocks.supplies + stats[Stat::SuppliesIncome]).min(LIMIT);
    if planet.is_on_vacation() { 0 } else { (of(planet, rules) - at_hand).max(0) }
}

/// Just enough ships leave for the rest to be fed: first those at home, then each fleet's by its
/// slot, and within each the kinds in the order of the ruleset.
pub fn desert(planet: &mut Planet, stats: &Stats, rules: &Ruleset) -> Option<Event> {
    let mut missing = Some(shortfall(planet, stats, rules)).filter(|missing| *missing > 0)?;
    let mut gone = Tally::default();
    let fleets = planet.fleets.iter_mut().map(|fleet| &mut fleet.ships);
    for ships in std::iter::once(&mut planet.ships).chain(fleets) {
        for (kind, ship, count) in
            rules.ships_in(&ships.clone()).filter(|(_, ship, _)| ship.upkeep > 0)
        {
            let leaving = count.min(divide_up(missing.max(0), ship.upkeep));
            missing -= leaving * ship.upkeep;
            ships.add(kind, -leaving);
            gone.add(kind, leaving);
        }
    }
    planet.fleets.retain(|fleet| !fleet.ships.is_empty());
    Some(Event::Deserted { ships: rules.manifest(&gone) })
}

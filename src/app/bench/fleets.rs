//! Gives the benchmark's planets their ships, and sends some of them to war.

use super::{Load, TICK};
use crate::rules::values::dice::Dice;
use crate::rules::values::tally::Tally;
use crate::rules::war::fleet::{Fleet, Flight, State};
use crate::rules::war::mission::Mission;
use crate::rules::{Coordinates, Planet, PlanetNumber, Ruleset, Tick};

/// One planet in this many lands an attack in each tick. With its target, that puts 0.5% into a battle.
const PLANETS_PER_LANDING: i64 = 400;
/// For how many ticks attacks land. With those on their way home, that keeps 5% of the planets in
/// flight for the first 20.
const TICKS_OF_LANDINGS: Tick = 28;
const PLANETS_PER_RESERVE: i64 = 50;
/// The supplies that each kind of ship eats, at most.
const UPKEEP_PER_KIND: i64 = 400;

pub fn arm(planet: &mut Planet, load: Load, dice: &mut Dice, rules: &Ruleset) {
    for (kind, ship) in
        rules.ships.values().enumerate().filter(|(_, ship)| ship.faction == planet.faction)
    {
        planet
            .ships
            .set(kind, dice.roll(UPKEEP_PER_KIND / 4..=UPKEEP_PER_KIND) / ship.upkeep.max(1));
    }
    // The standing orders are weighed, and every attack is fought out all the same.
    planet.standing_orders.dodges = false;
    let turn_back_percent = Some(100);

    let lands = TICK + dice.roll(1..=PLANETS_PER_LANDING);
    let target = PlanetNumber(dice.roll(1..=load.planets));
    let to = Coordinates::for_newcomer(target, &rules.galaxies);
    let is_friend = to.shares_galaxy(planet.coordinates)
        || load.alliance_of(target).is_some_and(|theirs| planet.ties.alliance == Some(theirs));
    if lands <= TICK + TICKS_OF_LANDINGS && !is_friend && !load.is_resting(planet.number) {
        let launched = TICK.min(lands - rules.fleets.least_warning - 2);
        let flight = Flight {
            mission: Mission::Attack,
            target,
            to,
            launched,
            lands,
            turn_back_percent,
            state: State::Outbound,
        };
        split_off(planet, Some(flight));
    } else if dice.roll(1..=PLANETS_PER_RESERVE) == 1 {
        split_off(planet, None);
    }
}

/// Makes a fleet of two thirds of the planet's ships.
fn split_off(planet: &mut Planet, flight: Option<Flight>) {
    let mut ships = Tally::default();
    planet.ships.present().for_each(|(kind, count)| ships.set(kind, count * 2 / 3));
    planet.ships -= &ships;
    planet.fleets.push(Fleet { slot: 1, ships, is_reserve: flight.is_none(), flight });
}

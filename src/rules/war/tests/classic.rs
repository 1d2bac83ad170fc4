//! What the classic ruleset promises.

use std::collections::BTreeSet;

use crate::rules::fixture::classic;
use crate::rules::groups::galaxy::Placement;
use crate::rules::rankings::score;
use crate::rules::rulesets::Hull;
use crate::rules::values::tally::Tally;
use crate::rules::war::battle::{Counters, Engagement, Side, Sides};
use crate::rules::war::travel::{Course, distance};
use crate::rules::{Coordinates, PlanetNumber};

#[test]
fn each_faction_has_six_ships_in_three_hulls_and_every_role_is_there() {
    let rules = classic();
    for faction in rules.factions.keys() {
        let own = || rules.ships.values().filter(|ship| ship.faction == *faction);
        assert!(
            own().count() >= 6 && Hull::ALL.iter().all(|hull| own().any(|ship| ship.hull == *hull)),
            "{faction}"
        );
    }
    assert_eq!(rules.ships.values().map(|ship| ship.role.key()).collect::<BTreeSet<_>>().len(), 6);
}

#[test]
fn every_faction_has_a_counter_to_every_ship() {
    let rules = classic();
    // Two kinds, or one kind twice, for a million points.
    let fleet = |kinds: [usize; 2]| {
        let mut ships = Tally::default();
        for kind in kinds {
            ships.add(kind, 500_000 / score::worth(rules.ships[kind].cost, &rules));
        }
        ships
    };
    for (kind, (key, _)) in rules.ships.iter().enumerate().filter(|(_, (_, ship))| !ship.is_ground)
    {
        for faction in rules.factions.keys() {
            let beats = |counter| {
                let ships = Sides([fleet([kind; 2]), fleet(counter)]);
                let outcome = Engagement { ships, ..Engagement::default() }.fight(&rules);
                outcome.value_lost(Side::Attackers, &rules)
                    > outcome.value_lost(Side::Defenders, &rules)
            };
            let own =
                || (0..rules.ships.len()).filter(|kind| rules.ships[*kind].faction == *faction);
            assert!(
                own().any(|one| own().any(|other| beats([one, other]))),
                "{faction} has nothing against {key}"
            );
        }
    }
}

#[test]
fn every_ship_that_flies_and_fights_is_its_factions_best_answer_to_another_that_fights() {
    let rules = classic();
    let fights = |kind: &usize| rules.ships[*kind].role.aims_at_ships();
    let useless = (0..rules.ships.len()).filter(fights).filter(|kind| {
        let counters = Counters::of(&rules.ships[*kind].faction, &rules);
        !rules.ships[*kind].is_ground && !counters.beaten_by(*kind).any(|enemy| fights(&enemy))
    });
    assert_eq!(useless.map(|kind| rules.ship_key(kind)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn any_two_of_the_first_four_planets_can_fight_and_no_place_is_given_twice() {
    let sizes = classic().galaxies;
    let seats: Vec<_> =
        (1..=60).map(|n| Placement::Mixed.seat(PlanetNumber(n), 0, &sizes)).collect();
    let some = [0, 1, 3, 4, 39, 40, 41].map(|at| seats[at].to_string());
    assert_eq!(some, ["1:1:1", "1:2:1", "1:4:1", "1:1:2", "1:4:10", "1:5:1", "1:5:2"]);
    assert_eq!(seats.iter().collect::<BTreeSet<_>>().len(), 60);
}

#[test]
fn an_attack_takes_13_to_16_ticks_and_help_at_most_6() {
    let travel = classic().travel;
    let ticks = |places: &[(i64, i64)]| {
        let at = |(cluster, galaxy)| Coordinates { cluster, galaxy, slot: 1 };
        let distances = places.iter().map(|place| {
            distance(crate::rules::war::mission::Mission::Attack, at((1, 1)), at(*place), &travel)
        });
        distances
            .flat_map(|distance| {
                Hull::ALL.map(|hull| Course { distance, drive: travel.drive(hull) }.ticks())
            })
            .collect::<BTreeSet<_>>()
    };
    assert_eq!(ticks(&[(1, 2), (2, 1), (3, 1), (1_000, 1)]), [13, 14, 15, 16].into());
    assert_eq!(ticks(&[(1, 1)]), [5, 6].into());
}

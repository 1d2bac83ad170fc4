//! What the classic ruleset promises.

use std::collections::BTreeSet;

use crate::rules::Coordinates;
use crate::rules::fixture::classic;
use crate::rules::rankings::score;
use crate::rules::rulesets::Hull;
use crate::rules::values::tally::Tally;
use crate::rules::war::battle::{Engagement, Side, Sides};
use crate::rules::war::travel::{Course, distance};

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
    for (kind, key) in rules.ships.keys().enumerate() {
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

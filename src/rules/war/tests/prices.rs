//! What retreat and dodging cost, ground defences, the factions' own rules, and the way back.

use crate::rules::engine::event::TurnBackReason;
use crate::rules::fixture::{Skirmish, launch, manifest, order, place, ships};
use crate::rules::planets::queue::Outlook;
use crate::rules::war::fleet::Fleet;
use crate::rules::war::mission::Mission;
use crate::rules::{Action, Event, PlanetNumber, Queue, Refusal, Stocks};

/// A dart destroys half a dart, and no ship deserts.
fn with_prices() -> Skirmish {
    let mut war = Skirmish::new(4);
    war.rules.ships.values_mut().for_each(|ship| ship.upkeep = 0);
    (war.rules.fleets.retreat_percent, war.rules.battles.rearguard_percent) = (10, 20);
    war
}

fn at_home_in_the_end(mut war: Skirmish, planet: i64) -> i64 {
    war.run_to(40);
    war.planet(planet).ships.total()
}

#[test]
fn a_retreat_costs_the_same_by_order_as_by_hand() {
    let retreated = Event::Retreated { slot: 1, lost: manifest("2 dart") };
    let mut by_order = with_prices();
    by_order.planet_mut(3).standing_orders.turn_back_percent = Some(30);
    by_order.give(1, "14 dart");
    by_order.attack(3, 1, "20 dart");
    by_order.run_to(13);
    let why = TurnBackReason::TooCostly { percent: 35 };
    assert_eq!(
        by_order.told(3, 13),
        [Event::TurnedRound { slot: 1, at: place(1), why }, retreated.clone()]
    );

    let mut by_hand = with_prices();
    by_hand.attack(3, 1, "20 dart");
    by_hand.run_to(1);
    by_hand.act(3, &Action::Recall { slot: 1 }).unwrap();
    assert!(by_hand.told(3, 1).contains(&retreated));
    assert_eq!([by_order, by_hand].map(|war| at_home_in_the_end(war, 3)), [18, 18]);
}

#[test]
fn only_an_attack_that_has_flown_pays_for_a_recall() {
    for (mission, from, tick) in
        [(Mission::Attack, 3, 0), (Mission::Feint, 3, 5), (Mission::Defend, 2, 2)]
    {
        let mut war = with_prices();
        war.send(mission, from, 1, "20 dart");
        war.run_to(tick);
        war.act(from, &Action::Recall { slot: 1 }).unwrap();
        assert_eq!(at_home_in_the_end(war, from), 20, "{mission:?}");
    }
}

#[test]
fn an_attack_does_not_turn_back_from_a_battle_that_costs_less_than_the_retreat() {
    let mut war = with_prices();
    war.planet_mut(3).standing_orders.turn_back_percent = Some(0);
    war.give(1, "2 dart");
    war.attack(3, 1, "20 dart");
    assert_eq!(at_home_in_the_end(war, 3), 19);
}

#[test]
fn dodging_leaves_a_rearguard_of_the_host_and_of_each_helper_that_dodges() {
    let mut war = with_prices();
    for defender in [1, 2] {
        war.planet_mut(defender).standing_orders.dodges = true;
    }
    war.give(1, "20 dart");
    war.attack(3, 1, "100 dart");
    war.run_to(8);
    war.send(Mission::Defend, 2, 1, "10 dart");
    let foreseen = war
        .play(|slice| slice.watch(slice.get(PlanetNumber(1)).unwrap()))
        .remove(0)
        .threats
        .remove(0);
    assert_eq!(foreseen.dodging, ships("24 dart"));
    war.run_to(40);
    let left = [1, 2, 3].map(|planet| war.planet(planet).ships.total());
    assert_eq!((war.battles[0].was_dodged, left), (true, [16, 8, 97]));
    assert!(matches!(war.told(2, 13)[..], [Event::Battle { has_dodged: true, ships_lost: 2, .. }]));
}

#[test]
fn ships_do_not_dodge_if_the_rearguard_would_lose_as_much() {
    let mut war = with_prices();
    war.rules.ships["ghost"].initiative = 1;
    war.planet_mut(1).standing_orders.dodges = true;
    war.build(1, "mast", 3);
    war.give(1, "100 pod");
    war.attack(3, 1, "4 ghost");
    war.run_to(14);
    assert!(!war.battles[0].was_dodged && !war.battles[0].parties[0].lost.is_empty());
}

#[test]
fn a_ground_defence_neither_flies_nor_dodges_nor_changes_sides() {
    let on_the_ground = || {
        let mut war = with_prices();
        war.rules.ships["dart"].is_ground = true;
        war.planet_mut(1).standing_orders.dodges = true;
        war.give(1, "10 dart");
        war
    };
    let mut war = on_the_ground();
    for action in [
        Action::Launch(launch(Mission::Attack, 3, "1 dart")),
        Action::Reserve { ships: manifest("1 dart") },
    ] {
        assert_eq!(war.act(1, &action), Err(Refusal::CannotFly { item: "dart".into() }));
    }
    war.build(1, "mast", 3);
    war.attack(3, 1, "100 ghost");
    assert_eq!(at_home_in_the_end(war, 1), 0);

    let mut war = on_the_ground();
    war.attack(3, 1, "100 hook");
    assert_eq!(at_home_in_the_end(war, 1), 10);
}

/// Planet 3 is of the faction that has `rule`.
fn raid(rule: &str, attackers: &str) -> Skirmish {
    let mut war = Skirmish::new(3);
    war.rules.factions["diggers"].rules = toml::from_str(rule).unwrap();
    war.planet_mut(3).faction = "diggers".into();
    war.give(1, "10 dart");
    war.attack(3, 1, attackers);
    war.run_to(14);
    war
}

#[test]
fn only_a_faction_with_that_rule_brings_salvage_home() {
    let salvage = |rule| raid(rule, "20 dart").battles[0].parties[1].salvage;
    // 10 and 5 darts are destroyed.
    let dart = Skirmish::new(1).rules.ships["dart"].cost;
    assert_eq!(salvage("raid_salvage_percent = 20"), dart.map(|cost| cost * 3));
    assert_eq!(salvage(""), Stocks::default());
}

#[test]
fn only_a_faction_with_that_rule_learns_from_what_it_disables() {
    let experience = |rule| raid(rule, "20 net").planet(3).record.experience;
    let [none, some, twice] = ["", "study_percent = 10", "study_percent = 20"].map(experience);
    assert!(none == 0 && some > 0 && twice == 2 * some, "{none}, {some}, {twice}");
}

#[test]
fn a_faction_with_that_rule_is_home_sooner() {
    let home = |rule| raid(rule, "20 dart").planet(3).fleets.first().and_then(Fleet::due);
    let rules = ["", "shorter_return_percent = 60", "shorter_return_percent = 100"];
    assert_eq!(rules.map(home), [Some(13 + 13), Some(13 + 6), None]);
}

#[test]
fn only_the_hosts_destroyed_ships_are_repaired() {
    for (attackers, left) in [("100 dart", [4, 0]), ("100 hook", [0, 0])] {
        let mut war = with_prices();
        war.rules.recovery.repair_percent = 40;
        war.give(1, "10 dart");
        war.attack(3, 1, attackers);
        war.run_to(8);
        war.send(Mission::Defend, 2, 1, "10 dart");
        war.run_to(40);
        assert_eq!([1, 2].map(|planet| war.planet(planet).ships.total()), left, "{attackers}");
    }
}

#[test]
fn a_destroyed_level_is_rebuilt_cheaply_and_the_next_is_not() {
    let mut war = Skirmish::new(1);
    war.rules.recovery.rebuild_discount_percent = 75;
    war.build(1, "mine", 2);
    let (rules, planet) = (war.rules.clone(), war.planet_mut(1));
    assert_eq!(planet.raze(&rules).unwrap(), "mine");
    let next_price = |war: &Skirmish| {
        Outlook::of(war.planet(1), &rules).offer(Queue::Construction, "mine", 1).unwrap().cost.ore
    };
    // The levels cost 400, 600 and 900.
    assert_eq!(next_price(&war), 150);
    war.act(1, &order("mine")).unwrap();
    assert_eq!((war.planet(1).stocks.ore, next_price(&war)), (1_000 - 150, 900));
}

#[test]
fn half_of_the_pods_that_haul_loot_are_lost() {
    // Of 40 asteroids 10 can be taken, and each takes two pods.
    for (pods, asteroids, left) in [("100 pod", 10, 90), ("6 pod", 3, 3), ("1 pod", 0, 1)] {
        let mut war = Skirmish::new(4);
        war.rules.battles.pod_loss_percent = 50;
        war.planet_mut(1).asteroids.ore = 39;
        war.attack(3, 1, pods);
        war.run_to(30);
        assert_eq!(
            (war.planet(3).asteroids.total() - 3, war.planet(3).ships.total()),
            (asteroids, left)
        );
    }
}

use crate::rules::engine::event::TurnBackReason;
use crate::rules::fixture::{Skirmish, manifest, place, ships};
use crate::rules::planets::energy::Consumer;
use crate::rules::{Action, Event};

/// 20 darts attack planet 1, and turn back beyond 30%.
fn cautious_attack(defenders: &str, prepare: impl FnOnce(&mut Skirmish)) -> Skirmish {
    let mut war = Skirmish::new(3);
    war.planet_mut(3).standing_orders.turn_back_percent = Some(30);
    war.give(1, defenders);
    prepare(&mut war);
    war.attack(3, 1, "20 dart");
    assert_eq!(war.planet(3).energy.amount, 560);
    war.run_to(13);
    war
}

#[test]
fn an_attack_turns_back_if_it_would_lose_more_than_its_share() {
    assert_eq!(cautious_attack("12 dart", |_| {}).battles.len(), 1);
    let war = cautious_attack("14 dart", |_| {});
    let why = TurnBackReason::TooCostly { percent: 35 };
    assert_eq!(
        (war.battles.len(), war.told(3, 13)),
        (0, vec![Event::TurnedRound { slot: 1, at: place(1), why }])
    );
}

#[test]
fn cloaked_ships_and_jammers_fool_the_order_to_turn_back() {
    assert_eq!(cautious_attack("20 ghost", |_| {}).planet(3).fleets, []);
    assert_eq!(cautious_attack("20 ghost", |war| war.build(3, "mast", 3)).battles, []);
    let jam = |war: &mut Skirmish| {
        war.build(1, "hiss", 1);
        war.act(1, &Action::Switch { consumer: Consumer::Jammers, on: true }).unwrap();
    };
    assert_eq!(cautious_attack("14 dart", jam).battles.len(), 1);
}

#[test]
fn ships_dodge_only_a_battle_that_they_see_they_would_lose() {
    for (attackers, left) in [("20 dart", "10 dart"), ("8 dart", "6 dart"), ("20 ghost", "")] {
        let mut war = Skirmish::new(3);
        war.planet_mut(1).standing_orders.dodges = true;
        war.give(1, "10 dart");
        war.attack(3, 1, attackers);
        war.run_to(14);
        assert_eq!(
            (war.battles[0].was_dodged, &war.planet(1).ships),
            (attackers == "20 dart", &ships(left))
        );
    }
}

/// Planet 2 holds 20 darts in reserve, and 10 pods land on its mate at tick 13.
fn with_reserve(prepare: impl FnOnce(&mut Skirmish)) -> Skirmish {
    let mut war = Skirmish::new(4);
    war.planet_mut(1).asteroids.ore = 20;
    war.give(2, "20 dart");
    war.act(2, &Action::Reserve { ships: manifest("20 dart") }).unwrap();
    war.attack(3, 1, "10 pod");
    prepare(&mut war);
    war.run_to(30);
    war
}

#[test]
fn a_reserve_leaves_at_the_last_tick_that_arrives_in_time_and_is_a_reserve_again() {
    let war = with_reserve(|_| {});
    assert_eq!(war.told(2, 8), [Event::HelpSent { slot: 1, to: place(1), lands: 13 }]);
    assert_eq!(war.planet(1).asteroids.total(), 21);
    let fleet = &war.planet(2).fleets[0];
    assert_eq!((fleet.is_reserve, fleet.flight, &fleet.ships), (true, None, &ships("20 dart")));
}

#[test]
fn a_reserve_stays_if_it_is_not_needed_or_is_needed_at_home() {
    assert_eq!(with_reserve(|war| war.give(1, "20 dart")).told(2, 8), []);
    let attacked_too = |war: &mut Skirmish| {
        war.run_to(7);
        war.attack(4, 2, "1 pod");
    };
    assert_eq!(with_reserve(attacked_too).told(2, 8), []);
}

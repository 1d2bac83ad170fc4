use crate::rules::engine::event::TurnBackReason;
use crate::rules::fixture::{Skirmish, launch, manifest, order, place, ships};
use crate::rules::planets::forecast::Forecast;
use crate::rules::war::launch::Launch;
use crate::rules::war::mission::Mission::{Attack, Defend, Feint};
use crate::rules::{Action, Event, Moment, Refusal};

#[test]
fn a_fleet_goes_at_the_pace_of_its_slowest_ship_and_is_counted_from_the_coming_tick() {
    let mut war = Skirmish::new(3);
    war.attack(1, 3, "1 dart");
    war.attack(1, 3, "1 dart, 1 ram");
    war.wait_until(Moment(1));
    war.attack(1, 3, "1 dart");
    // 110/12 + 12/4 and 110/10 + 10/3, rounded up.
    let landings: Vec<_> = war.planet(1).fleets.iter().map(|fleet| fleet.due().unwrap()).collect();
    assert_eq!(landings, [13, 15, 14]);
    war.give(1, "1 dart");
    assert_eq!(
        war.act(1, &Action::Launch(launch(Attack, 3, "1 dart"))),
        Err(Refusal::NoFreeSlot { slots: 3 })
    );
}

#[test]
fn all_ships_can_be_sent_and_no_more() {
    let mut war = Skirmish::new(3);
    war.give(3, "75000001 pod");
    war.give(1, "75000001 pod");
    let too_many =
        Refusal::NotEnoughShips { item: "pod".into(), have: 75_000_001, need: 75_000_002 };
    assert_eq!(
        war.act(1, &Action::Launch(launch(Attack, 3, "75000001 pod, 1 pod"))),
        Err(too_many)
    );
    assert_eq!(war.act(1, &Action::Launch(launch(Attack, 3, ""))), Err(Refusal::NoShipsGiven));
    assert!(matches!(
        war.act(1, &Action::Launch(launch(Attack, 3, "-1 pod"))),
        Err(Refusal::OutOfRange { .. })
    ));
    war.act(1, &Action::Launch(launch(Attack, 3, "75000001 pod"))).unwrap();
    assert_eq!((&war.planet(1).ships, war.planet(1).turns.amount), (&ships(""), 58));
}

#[test]
fn a_feint_turns_round_and_its_target_learns_only_that() {
    let mut war = Skirmish::new(3);
    war.send(Feint, 1, 3, "5 pod");
    war.run_to(26);
    assert_eq!(
        war.told(1, 13),
        [Event::TurnedRound { slot: 1, at: place(3), why: TurnBackReason::Feint }]
    );
    assert_eq!(war.told(3, 13), [Event::AttackTurnedAway { from: place(1) }]);
    assert_eq!((war.battles.len(), &war.planet(1).ships), (0, &ships("5 pod")));
}

#[test]
fn a_scheduled_fleet_defends_its_home_until_it_leaves() {
    let mut war = Skirmish::new(3);
    war.attack(3, 1, "4 dart");
    war.give(1, "10 dart");
    let at = |tick| Action::Launch(Launch { at_tick: Some(tick), ..launch(Attack, 3, "10 dart") });
    assert_eq!(war.act(1, &at(19)), Err(Refusal::BadLaunchTick { min: 1, max: 18 }));
    war.act(1, &at(14)).unwrap();
    war.run_to(27);
    assert_eq!(war.battles.iter().map(|battle| battle.tick).collect::<Vec<_>>(), [13, 27]);
    assert_eq!(war.battles[1].parties[1].ships, ships("8 dart"));
}

#[test]
fn a_scheduled_launch_is_called_off_if_it_is_no_longer_allowed() {
    let mut war = Skirmish::new(3);
    war.give(1, "1 dart");
    war.act(1, &Action::Launch(Launch { at_tick: Some(5), ..launch(Attack, 3, "1 dart") }))
        .unwrap();
    war.act(3, &Action::AskVacation).unwrap();
    war.run_to(5);
    assert_eq!(war.told(1, 5), [Event::LaunchCalledOff { slot: 1, to: place(3) }]);
    assert_eq!(war.planet(1).ships, ships("1 dart"));
}

#[test]
fn a_guard_stays_for_three_ticks() {
    for (leaves, parties) in [(5, 2), (6, 3), (8, 3), (9, 2)] {
        let mut war = Skirmish::new(3);
        war.attack(3, 1, "1 pod");
        war.run_to(leaves);
        war.send(Defend, 2, 1, "1 net");
        war.run_to(30);
        assert_eq!(
            (war.battles[0].parties.len(), &war.planet(2).ships),
            (parties, &ships("1 net")),
            "leaving at {leaves}"
        );
    }
}

#[test]
fn a_fleet_is_shown_where_the_formula_puts_it_there_and_back() {
    let mut war = Skirmish::new(3);
    war.rules.travel.within_cluster = 120;
    war.attack(1, 3, "1 dart");
    let permille =
        |war: &Skirmish, moment| war.planet(1).fleets[0].permille(place(1), moment, &war.rules);
    // 18 of 120 after 3 ticks, and half of the way after half of 13.
    assert_eq!(
        [Moment::of_tick(3), Moment(Moment::of_tick(13).0 / 2)]
            .map(|moment| permille(&war, moment)),
        [150, 500]
    );
    war.run_to(4);
    war.act(1, &Action::Recall { slot: 1 }).unwrap();
    assert_eq!([4, 6, 8].map(|tick| permille(&war, Moment::of_tick(tick))), [250, 125, 0]);
    assert_eq!(war.act(1, &Action::Recall { slot: 1 }), Err(Refusal::AlreadyReturning));
}

#[test]
fn just_enough_ships_desert_those_at_home_first_at_the_tick_that_was_announced() {
    let mut war = Skirmish::new(3);
    war.planet_mut(3).asteroids.ore = 100;
    war.attack(1, 3, "25 dart");
    war.give(1, "4 dart, 3 ram, 9 pod");
    war.planet_mut(1).stocks.supplies = 40;
    // They eat 35 a tick, and 20 come in. After two ticks 10 are left, so 5 are missing.
    assert_eq!(Forecast::of(war.planet(1), 0, 100, &war.rules).desertion, Some(3));
    war.run_to(5);
    assert_eq!(war.told(1, 3), [Event::Deserted { ships: manifest("4 dart, 1 ram") }]);
    // The rest eat 29, and 1 was left over.
    assert_eq!(war.told(1, 4), [Event::Deserted { ships: manifest("4 dart, 2 ram") }]);
    assert_eq!(
        (&war.planet(1).ships, &war.planet(1).fleets[0].ships),
        (&ships("9 pod"), &ships("20 dart"))
    );
}

#[test]
fn a_batch_is_paid_whole_and_a_planet_builds_only_its_own_factions_ships() {
    let mut war = Skirmish::new(1);
    let darts = |count| Action::OrderShips { item: "dart".into(), count };
    war.act(1, &darts(30)).unwrap();
    war.act(1, &order("mine")).unwrap();
    assert_eq!(war.planet(1).stocks.ore, 300);
    assert!(matches!(war.act(1, &darts(0)), Err(Refusal::OutOfRange { min: 1, .. })));
    assert!(matches!(war.act(1, &darts(501)), Err(Refusal::StoreTooSmall { need: 5_010, .. })));
    war.planet_mut(1).faction = "diggers".into();
    assert_eq!(war.act(1, &darts(1)), Err(Refusal::UnknownItem));
}

use super::no;
use crate::rules::fixture::{Skirmish, manifest, place, ships};
use crate::rules::groups::GroupRefusal;
use crate::rules::war::battle::Side;
use crate::rules::{Action, Event};

/// Planet 5 hits planet 1 at tick 13. From its ally, planet 3, light ships take 7 ticks and medium ones 8.
fn under_attack() -> Skirmish {
    let mut world = Skirmish::new(6);
    world.ally(&[1, 3]);
    world.planet_mut(1).asteroids.ore = 40;
    world.give(3, "9 dart, 4 ghost, 5 pod");
    world.attack(5, 1, "3 dart, 9 pod");
    world
}

#[test]
fn one_click_sends_what_fights_and_can_arrive_so_that_it_lands_with_the_attack() {
    let help = Action::Help { target: place(1), lands: 13, ships: vec![] };
    for (tick, sent) in [(0, "9 dart, 4 ghost"), (5, "9 dart, 4 ghost"), (6, "9 dart")] {
        let mut world = under_attack();
        world.run_to(tick);
        world.act(3, &help).unwrap();
        assert_eq!(world.planet(3).fleets[0].flight.unwrap().lands, 13);
        world.run_to(13);
        assert_eq!(world.battles[0].engagement.ships[Side::Defenders], ships(sent));
    }
    let mut world = under_attack();
    world.run_to(7);
    assert_eq!(world.act(3, &help), no(GroupRefusal::TooLateToHelp));
}

#[test]
fn a_reserve_answers_an_ally_at_the_last_tick() {
    let mut world = under_attack();
    world.act(3, &Action::Reserve { ships: manifest("9 dart") }).unwrap();
    world.run_to(6);
    assert_eq!(world.told(3, 6), [Event::HelpSent { slot: 1, to: place(1), lands: 13 }]);
}

#[test]
fn allies_see_what_is_coming_and_their_galaxy_mates_do_not() {
    let mut world = under_attack();
    let seen = [2, 3, 4].map(|viewer| {
        let viewer = world.planet(viewer).clone();
        world.play(|slice| slice.watch(&viewer).len())
    });
    assert_eq!(seen, [1, 1, 0]);
}

#[test]
fn a_reserve_stays_at_home_only_if_all_the_attackers_are_its_friends() {
    for (also_a_stranger, leaves) in [(false, false), (true, true)] {
        let mut world = Skirmish::new(6);
        world.ally(&[1, 3]);
        world.planet_mut(1).asteroids.ore = 40;
        world.give(3, "9 dart");
        world.attack(4, 1, "9 pod");
        if also_a_stranger {
            world.attack(5, 1, "9 pod");
        }
        world.act(3, &Action::Reserve { ships: manifest("9 dart") }).unwrap();
        world.run_to(6);
        assert_eq!(world.planet(3).fleets[0].flight.is_some(), leaves);
    }
}

#[test]
fn chosen_ships_are_timed_to_land_with_the_attack() {
    let help = |ships| Action::Help { target: place(1), lands: 13, ships: manifest(ships) };
    let mut world = under_attack();
    world.act(3, &help("4 dart")).unwrap();
    world.run_to(6);
    assert_eq!(world.act(3, &help("4 ghost")), no(GroupRefusal::TooSlowToHelp { arrives: 14 }));
    world.run_to(13);
    assert_eq!(world.battles[0].engagement.ships[Side::Defenders], ships("4 dart"));
}

#[test]
fn help_that_has_yet_to_leave_shows_and_counts_with_its_cloaked_ships() {
    let mut world = under_attack();
    let seen = |world: &mut Skirmish| {
        let viewer = world.planet(1).clone();
        let watch = world.play(|slice| slice.watch(&viewer)).remove(0);
        let help = watch.fleets.iter().filter(|fleet| !fleet.is_hostile);
        (
            help.map(|fleet| fleet.ships.clone()).collect::<Vec<_>>(),
            watch.threats[0].does_attack_win,
        )
    };
    assert_eq!(seen(&mut world), (vec![], true));
    world.give(3, "20 ghost");
    world
        .act(3, &Action::Help { target: place(1), lands: 13, ships: manifest("20 ghost") })
        .unwrap();
    assert!(world.planet(3).fleets[0].is_at_home());
    assert_eq!(seen(&mut world), (vec![ships("20 ghost")], false));
}

#[test]
fn each_defender_dodges_by_its_own_order_and_hears_of_the_battle() {
    for (host_dodges, helper_dodges) in [(true, true), (true, false), (false, true), (false, false)]
    {
        let mut world = Skirmish::new(3);
        world.planet_mut(1).asteroids.ore = 39;
        world.planet_mut(1).standing_orders.dodges = host_dodges;
        world.planet_mut(2).standing_orders.dodges = helper_dodges;
        world.give(1, "2 dart");
        world.give(2, "4 dart");
        world.attack(3, 1, "40 dart, 40 pod");
        world.act(2, &Action::Help { target: place(1), lands: 13, ships: vec![] }).unwrap();
        world.run_to(13);
        assert_eq!(
            [1, 2].map(|planet| world.planet(planet).ships_owned(0) > 0),
            [host_dodges, helper_dodges]
        );
        for (planet, dodges) in [(1, host_dodges), (2, helper_dodges)] {
            let Some(Event::Battle { asteroids, is_helper, has_dodged, .. }) =
                world.told(planet, 13).pop()
            else {
                panic!("planet {planet} has no news of the battle");
            };
            assert_eq!((asteroids, is_helper, has_dodged), (-10, planet == 2, dodges));
        }
    }
}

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
    let help = Action::Help { target: place(1), lands: 13 };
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

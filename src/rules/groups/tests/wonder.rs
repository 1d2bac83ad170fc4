use super::{may_attack, no};
use crate::rules::fixture::{Skirmish, launch, ore};
use crate::rules::groups::wonder::Wonder;
use crate::rules::groups::{AllianceAction, AllianceNumber, GroupRefusal};
use crate::rules::war::launch::Launch;
use crate::rules::war::mission::Mission;
use crate::rules::war::quiet::Hours;
use crate::rules::{Action, Refusal};

/// Planet 1 has finished its wonder at tick 6.
fn finished() -> (Skirmish, AllianceNumber) {
    let mut world = Skirmish::new(8);
    let alliance = world.ally(&[1, 3]);
    world.propose(3, AllianceAction::Deposit(ore(300))).unwrap();
    for done in [3, 6] {
        world.propose(1, AllianceAction::BuildWonder).unwrap();
        assert_eq!(world.propose(1, AllianceAction::BuildWonder), no(GroupRefusal::WonderBusy));
        world.run_to(done);
    }
    (world, alliance)
}

#[test]
fn a_finished_wonder_wins_after_48_ticks() {
    let (mut world, alliance) = finished();
    assert_eq!(
        (world.alliances[&alliance].fund, world.propose(1, AllianceAction::BuildWonder)),
        (ore(100), no(GroupRefusal::WonderComplete))
    );
    world.run_to(53);
    assert_eq!(world.victor, None);
    world.run_to(54);
    assert_eq!(world.victor, Some(alliance));
}

#[test]
fn bombs_on_its_last_tick_still_stop_it_and_the_count_starts_again() {
    // Two rams destroy one level, and five levels are a stage. Heavy ships take 15 ticks.
    for (rams, stages, victor) in [("9 ram", 2, true), ("19 ram", 1, false)] {
        let (mut world, _) = finished();
        world.build(1, "mine", 4);
        world.run_to(39);
        world.planet_mut(5).stocks.supplies = 5_000;
        world.attack(5, 1, rams);
        world.run_to(54);
        assert_eq!(
            (
                world.planet(1).wonder.unwrap().stages,
                world.victor.is_some(),
                world.planet(1).level("mine", &world.rules)
            ),
            (stages, victor, 4)
        );
        if !victor {
            world.propose(1, AllianceAction::BuildWonder).unwrap();
            world.run_to(57);
            assert_eq!(
                world.planet(1).wonder,
                Some(Wonder { stages: 2, work: None, wins_at: Some(105) })
            );
        }
    }
}

#[test]
fn its_host_has_no_protection_until_it_gives_the_wonder_up() {
    let (mut world, own) = finished();
    let partner = world.ally(&[7]);
    world.propose(1, AllianceAction::OfferPact(partner)).unwrap();
    world.propose(7, AllianceAction::OfferPact(own)).unwrap();
    world.planet_mut(5).asteroids.ore = 100;
    assert_eq!(
        [2, 5, 7, 3].map(|from| may_attack(&world, from, 1)),
        [Ok(()), Ok(()), Ok(()), Err(Refusal::TargetIsFriend)]
    );
    assert_eq!(
        [world.act(1, &Action::AskVacation), world.propose(1, AllianceAction::Quit)],
        [(); 2].map(|()| no(GroupRefusal::HostsWonder))
    );

    // Two waves land in its quiet hours, at midnight and at one, and each takes a quarter.
    world.rules.quiet.hours = 8;
    world.planet_mut(1).asteroids.ore = 63;
    for at_tick in [11, 12] {
        world.give(5, "40 pod");
        world
            .act(
                5,
                &Action::Launch(Launch {
                    at_tick: Some(at_tick),
                    hours: Some(Hours { offset: 0, change: None }),
                    ..launch(Mission::Attack, 1, "40 pod")
                }),
            )
            .unwrap();
    }
    world.run_to(25);
    assert_eq!(world.planet(1).asteroids.total(), 64 - 16 - 12);

    world.propose(1, AllianceAction::AbandonWonder).unwrap();
    assert_eq!([2, 5, 7].map(|from| may_attack(&world, from, 1).is_ok()), [false; 3]);
    world.run_to(54);
    assert_eq!(world.victor, None);
}

#[test]
fn a_wonder_needs_a_ruleset_a_time_and_members() {
    let mut world = Skirmish::new(2);
    world.ally(&[1]);
    assert_eq!(
        world.propose(1, AllianceAction::BuildWonder),
        no(GroupRefusal::TooFewMembers { min: 2 })
    );
    world.rules.wonder.opens_percent = 70;
    assert_eq!(
        world.propose(1, AllianceAction::BuildWonder),
        no(GroupRefusal::WonderNotOpen { from: 700 })
    );
    world.rules.wonder.stages = 0;
    assert_eq!(world.propose(1, AllianceAction::BuildWonder), no(GroupRefusal::NoWonders));
}

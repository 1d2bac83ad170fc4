//! What a bot learns from what it has seen, and how it fights beside others.

use super::*;
use crate::rules::fixture::ships;
use crate::rules::groups::AllianceAction;
use crate::rules::politics::{Deed, DeedKind};

fn remember(world: &mut Skirmish, kind: DeedKind, by: i64, times: i64) {
    let deed = Deed { kind, by: PlanetNumber(by), alliance: None, tick: world.now.tick(), times };
    world.planet_mut(1).ties.memory.deeds.push(deed);
}

/// Planet 3 is rich, has `defence`, and has been scanned.
fn with_target(defence: &str) -> Skirmish {
    let mut world = world();
    world.planet_mut(3).asteroids.ore = 200;
    world.give(3, defence);
    scan(&mut world, 1, 3);
    world
}

fn attacks(world: &mut Skirmish) -> Vec<Launch> {
    launches(visit(world, Personality::Raider))
        .into_iter()
        .filter(|it| it.mission == Mission::Attack)
        .collect()
}

#[test]
fn it_expects_more_where_it_has_failed() {
    let gives_up = |count: i64| {
        let mut world = with_target(&format!("{count} ghost"));
        let before = attacks(&mut world).len();
        remember(&mut world, DeedKind::Repulsed, 3, 1);
        (before, attacks(&mut world).len())
    };
    let verdicts: Vec<_> = (1..30).map(|step| gives_up(step * 10)).collect();
    assert!(verdicts.contains(&(1, 0)) && !verdicts.contains(&(0, 1)), "{verdicts:?}");
}

#[test]
fn it_leaves_a_guard_against_a_known_raider() {
    let mut world = with_target("");
    let guard = |world: &mut Skirmish| {
        let [habits, whims] = dice(0);
        Planner::new(hard(Personality::Raider), &view(world), habits, whims).home_guard()
    };
    assert_eq!(guard(&mut world), 0);
    remember(&mut world, DeedKind::Raided, 5, 4);
    assert_eq!(guard(&mut world), 25);
}

#[test]
fn a_token_fleet_does_not_keep_it_at_home() {
    for (incoming, raids) in [("1 dart", 1), ("200 dart", 0)] {
        let mut world = with_target("");
        world.attack(5, 1, incoming);
        assert_eq!(attacks(&mut world).len(), raids, "{incoming}");
    }
}

#[test]
fn what_it_builds_goes_by_the_ships_that_it_has_seen() {
    let built = |seen: &str| {
        let mut world = world();
        world.planet_mut(1).ships = ships("40 dart, 40 net, 40 ghost, 40 hook, 900 pod");
        world.planet_mut(1).ties.memory.enemy_ships = crate::rules::fixture::manifest(seen);
        let [habits, whims] = dice(0);
        Planner::new(hard(Personality::Raider), &view(&mut world), habits, whims).merits(0..4)
    };
    assert_eq!(built(""), (0..4).map(|kind| (kind, 100)).collect());
    let best = |seen| built(seen).present().max_by_key(|(_, merit)| *merit).unwrap().0;
    assert_ne!(best("100 dart"), best("100 hook"));
}

#[test]
fn now_and_then_it_feints_at_a_friend_of_its_victim() {
    let mut world = with_target("");
    world.give(1, "900 ghost");
    let all = (0..100)
        .flat_map(|mood| launches(visit_in_mood(&mut world, Personality::Opportunist, mood)));
    let feints: Vec<_> =
        all.filter(|it| it.mission == Mission::Feint).map(|it| it.target).collect();
    assert!(
        (5..30).contains(&feints.len()) && feints.iter().all(|at| *at == place(4)),
        "{feints:?}"
    );
}

#[test]
fn it_books_its_target_and_lands_with_an_ally_where_it_would_not_go_alone() {
    let mut world = with_target("");
    world.ally(&[1, 5]);
    let lands = |world: &Skirmish, planet| world.planet(planet).fleets[0].flight.unwrap().lands;
    world.wait_until(Moment(world.now.0 + 1));
    let actions = visit(&mut world, Personality::Raider);
    world.act(1, &Action::Launch(launches(actions.clone()).remove(0))).unwrap();
    let booked = Action::Alliance { action: AllianceAction::Book(place(3), lands(&world, 1)) };
    assert!(actions.contains(&booked), "{actions:?}");

    let mut world = with_target("900 dart");
    world.ally(&[1, 5]);
    assert_eq!(attacks(&mut world), []);
    world.give(5, "9000 ghost");
    let launch = Launch {
        at_tick: Some(7),
        ..crate::rules::fixture::launch(Mission::Attack, 3, "9000 ghost")
    };
    world.act(5, &Action::Launch(launch)).unwrap();
    world.propose(5, AllianceAction::Book(place(3), lands(&world, 5))).unwrap();
    let joined = attacks(&mut world).remove(0);
    world.act(1, &Action::Launch(joined)).unwrap();
    assert_eq!(lands(&world, 1), lands(&world, 5));
}

#[test]
fn bots_land_on_a_runaway_at_a_common_tick_and_count_on_one_another() {
    let dares = |count: i64| {
        let mut world = with_target(&format!("{count} dart"));
        let alone = attacks(&mut world).len();
        world.census.runaway = Some(PlanetNumber(3));
        let launch = attacks(&mut world).pop().filter(|_| alone == 0)?;
        world.act(1, &Action::Launch(launch)).unwrap();
        Some(world.planet(1).fleets[0].flight?.lands % world.rules.fleets.schedule_ticks)
    };
    assert_eq!((1..40).find_map(|step| dares(step * 25)), Some(0));
}

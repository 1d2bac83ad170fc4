use super::*;
use crate::rules::fixture::{Skirmish, commit, ore, raid_den, ships};
use crate::rules::groups::galaxy::Placement;
use crate::rules::groups::{AllianceAction, GroupRefusal};
use crate::rules::planets::projection::Projection;
use crate::rules::planets::stat::{Stat, Stats};
use crate::rules::{Action, Event, Headline, Premise, Refusal, Story};

const GATE: Site = Site { cluster: 1, kind: SiteKind::Stronghold(1) };

fn holders(world: &mut Skirmish) -> Vec<i64> {
    let garrison = world.play(|slice| slice.garrisons().remove(&GATE)).unwrap_or_default();
    garrison.holders.iter().map(|planet| planet.0).collect()
}

#[test]
fn a_den_is_fought_at_once_under_protection_and_pays_each_planet_once() {
    let mut world = Skirmish::with_sites();
    for planet in [1, 5] {
        world.planet_mut(planet).record.protected_until = 99;
        world.give(planet, "20 dart");
    }
    // The den's 5 darts destroy 2, and 4 darts destroy 2 of them.
    assert_eq!(world.act(1, &raid_den("hulk", "4 dart")), Err(Refusal::DenTooStrong));
    world.act(1, &raid_den("hulk", "10 dart")).unwrap();
    let planet = world.planet(1);
    assert_eq!((planet.stocks.ore, planet.record.renown), (1_300, 700));
    assert_eq!((&planet.fleets[0].ships, planet.record.protected_until), (&ships("8 dart"), 99));
    assert_eq!(world.act(1, &raid_den("hulk", "10 dart")), Err(Refusal::DenCleared));

    // One way takes 2 ticks from beside it, and 6 from a galaxy further.
    world.act(5, &raid_den("hulk", "10 dart")).unwrap();
    assert_eq!([1, 5].map(|planet| world.planet(planet).fleets[0].due()), [Some(4), Some(12)]);
    world.run_to(4);
    assert_eq!(world.planet(1).ships, ships("18 dart"));
}

#[test]
fn numbers_alone_do_not_clear_a_den() {
    // Half of the fort is ghosts, at whose hull nothing fires.
    for (percent, verdict) in [(50, Ok(())), (51, Err(Refusal::DenTooStrong))] {
        let mut world = Skirmish::with_sites();
        world.rules.sites.den_percent = percent;
        world.give(1, "9000 dart");
        assert_eq!(world.act(1, &raid_den("fort", "9000 dart")), verdict);
    }
}

#[test]
fn strongholds_follow_the_rounds_size_and_their_hour_rotates() {
    let rules = crate::rules::fixture::classic();
    let context = crate::rules::fixture::slice(crate::rules::Moment(0), &rules).context;
    let count = |cluster, planets_founded| {
        Site::all_in(cluster, CommandContext { planets_founded, ..context }, &rules).len() - 1
    };
    assert_eq!([count(1, 2), count(1, 45), count(1, 130), count(2, 130)], [1, 5, 10, 3]);

    let next = |tick: &Tick| Some(GATE.battle_from(tick + 1, 1_176, &rules));
    let battles: Vec<_> = std::iter::successors(next(&0), next).take(24).collect();
    let hours: std::collections::BTreeSet<_> = battles.iter().map(|tick| tick % 24).collect();
    assert!(battles[0] >= 235 && hours.len() == 24, "{battles:?}");
}

#[test]
fn a_cluster_counts_the_places_that_are_in_it() {
    let sizes = crate::rules::fixture::classic().galaxies;
    for placement in Placement::ALL {
        for (bots, people) in [(0, 25), (45, 12), (95, 3), (130, 7)] {
            let seats = (1..=bots + people)
                .map(|planet| placement.seat(PlanetNumber(planet), bots, &sizes));
            for cluster in 1..=3 {
                let count =
                    seats.clone().filter(|seat| seat.cluster == cluster).map(|_| 1).sum::<i64>();
                assert_eq!(
                    placement.seats_in(cluster, bots, people, &sizes),
                    count.min(100),
                    "{placement:?}"
                );
            }
        }
    }
}

#[test]
fn the_sites_of_a_nearly_empty_cluster_pay_little() {
    let (rules, census) =
        (crate::rules::fixture::classic(), Census { par: 37_000_000, ..Census::default() });
    let context = crate::rules::fixture::slice(crate::rules::Moment(0), &rules).context;
    let pay = |cluster, planets_founded| {
        Site { cluster, ..GATE }.pay(&census, CommandContext { planets_founded, ..context }, &rules)
    };
    assert_eq!([pay(1, 2), pay(2, 101), pay(2, 110)], [44_000, 4_400, 44_000]);
}

#[test]
fn friends_who_fight_at_a_site_earn_nothing_and_moderators_see_a_fleet_thrown_away() {
    for (challenger, earns) in [(2, false), (3, true)] {
        let mut world = Skirmish::with_sites();
        world.commit(1, 1, 4, "30 dart");
        world.commit(challenger, 1, 4, "10 dart");
        world.run_to(4);
        assert_eq!(world.planet(1).record.experience > 0, earns);
        let transfers: Vec<_> = world.transfers.iter().map(|it| (it.giver.0, it.taker.0)).collect();
        assert_eq!(transfers, [(challenger, 1)]);
    }
}

#[test]
fn a_leaders_token_ship_at_a_site_brings_no_bounty() {
    let mut world = Skirmish::with_sites();
    world.planet_mut(3).asteroids.ore = 200;
    world.ally(&[3, 4]);
    for (planet, ships) in [(1, "20 dart"), (3, "1 dart"), (4, "10 dart")] {
        world.commit(planet, 1, 4, ships);
    }
    world.run_to(4);
    assert_eq!(world.census.leaders, [PlanetNumber(3)]);
    let earnings = &world.planet(1).record.earnings;
    assert_eq!(earnings.iter().map(|earning| earning.opponent.0).collect::<Vec<_>>(), [4]);
}

#[test]
fn a_recall_button_that_named_no_price_does_not_pay_one() {
    let mut world = Skirmish::with_sites();
    world.rules.fleets.retreat_percent = 10;
    world.commit(1, 1, 4, "10 ghost");
    let drawn_for = Premise::of_fleet(&world.planet(1).fleets[0], 0, &world.rules).to_string();
    for (tick, holds) in [(10, true), (11, false)] {
        world.run_to(tick);
        let planet = world.planet(1).clone();
        let verdict = world
            .play(|slice| slice.check_premise(&planet, &Action::Recall { slot: 1 }, &drawn_for));
        assert_eq!(verdict.is_ok(), holds);
    }
}

#[test]
fn a_fleet_must_be_committed_ahead_and_a_far_one_sooner() {
    let mut world = Skirmish::with_sites();
    world.run_to(1);
    for planet in [1, 5] {
        world.give(planet, "9 dart");
    }
    let too_late = Err(Refusal::BattleOutOfReach { next: 14 });
    assert_eq!(world.act(5, &commit(1, 4, "1 dart")), too_late);
    world.act(1, &commit(1, 4, "1 dart")).unwrap();
    world.run_to(2);
    for battle in [4, 15, 34] {
        assert_eq!(world.act(1, &commit(1, battle, "1 dart")), too_late);
    }
    assert_eq!(world.act(1, &commit(4, 14, "1 dart")), Err(Refusal::NoSuchSite));
    // The centre opens at tick 30.
    assert_eq!(world.act(1, &commit(0, 11, "1 dart")), Err(Refusal::BattleOutOfReach { next: 31 }));
}

#[test]
fn each_further_site_costs_more_turns_and_a_reinforcement_does_not() {
    let mut world = Skirmish::with_sites();
    let spent = [(1, 4), (2, 7), (1, 14)].map(|(site, battle)| {
        let before = world.planet(1).turns_spent;
        world.commit(1, site, battle, "1 dart");
        world.planet(1).turns_spent - before
    });
    assert_eq!(spent, [2, 7, 2]);
}

#[test]
fn holders_earn_renown_each_tick_and_their_friends_nearby_get_the_bonus() {
    let mut world = Skirmish::with_sites();
    world.ally(&[1, 3, 5]);
    world.commit(1, 1, 4, "3 dart");
    world.commit(3, 1, 4, "1 dart");
    world.run_to(3);
    let pay = world.census.par / 100;
    world.run_to(6);
    let [first, second] = [1, 3].map(|planet| world.planet(planet).record.renown);
    assert_eq!(first + second, 2 * pay);
    assert!((first - 3 * second).abs() <= 6, "{first} and {second}");

    // 2 and 4 are their galaxy-mates. The ally 5 is too far away.
    let income = |world: &Skirmish| -> Vec<_> {
        world
            .planets
            .iter()
            .map(|planet| Stats::of(planet, &world.rules)[Stat::OreIncome])
            .collect()
    };
    assert_eq!(income(&world), [150, 150, 150, 150, 100, 100]);
    for planet in [1, 3] {
        world.act(planet, &Action::Recall { slot: 1 }).unwrap();
    }
    let foreseen = Projection::new(world.planet(2), 6, &world.rules).run_to(20).planet;
    world.run_to(20);
    assert_eq!((income(&world), world.planet(1).record.renown), (vec![100; 6], first));
    assert_eq!(foreseen.stocks, world.planet(2).stocks);
}

#[test]
fn challengers_fight_each_other_first_and_the_last_one_left_meets_the_holder() {
    // 30 darts alone would beat the holder's 22.
    for (rival, holder) in [(None, 3), (Some("20 dart"), 1)] {
        let mut world = Skirmish::with_sites();
        world.commit(1, 1, 4, "22 dart");
        world.commit(3, 1, 14, "30 dart");
        if let Some(ships) = rival {
            world.commit(5, 1, 14, ships);
        }
        world.planets.iter_mut().for_each(|planet| planet.stocks.supplies = 1_000);
        world.run_to(14);
        assert_eq!(holders(&mut world), [holder]);
        let taken = world
            .headlines
            .iter()
            .filter(|it| matches!(it, Headline::Story(Story::SiteTaken { .. })));
        assert_eq!(taken.count(), if holder == 3 { 2 } else { 1 });
        let numbers: std::collections::BTreeSet<_> =
            world.battles.iter().map(|it| it.host).collect();
        assert_eq!(numbers.len(), 1 + usize::from(rival.is_some()));
        world.run_to(23);
        assert_eq!(world.planets.iter().map(|planet| planet.fleets.len()).sum::<usize>(), 1);
    }
}

#[test]
fn allies_fight_together_and_a_planets_fleets_merge() {
    let mut world = Skirmish::with_sites();
    world.ally(&[3, 5]);
    world.commit(1, 1, 4, "12 ghost");
    for planet in [3, 3, 5] {
        world.commit(planet, 1, 14, "5 ghost");
    }
    world.run_to(14);
    assert_eq!(holders(&mut world), [3, 5]);
    let fleets: Vec<_> = world.planet(3).fleets.iter().map(|fleet| &fleet.ships).collect();
    assert_eq!(fleets, [&ships("10 ghost")]);
}

#[test]
fn a_recall_is_free_until_nobody_can_commit_any_more() {
    for (tick, left) in [(10, 10), (11, 9)] {
        let mut world = Skirmish::with_sites();
        world.rules.fleets.retreat_percent = 10;
        world.commit(1, 1, 4, "10 ghost");
        world.run_to(tick);
        world.act(1, &Action::Recall { slot: 1 }).unwrap();
        world.run_to(14);
        assert_eq!((world.planet(1).ships.total(), holders(&mut world)), (left, vec![]));
    }
}

#[test]
fn a_garrison_leaves_when_its_owner_is_idle_or_wants_a_vacation() {
    for (asks, last_held) in [(true, 13), (false, 73)] {
        let mut world = Skirmish::with_sites();
        world.commit(1, 1, 4, "10 ghost");
        world.run_to(if asks { 5 } else { 0 });
        if asks {
            world.act(1, &Action::AskVacation).unwrap();
        }
        world.run_to(last_held);
        assert_eq!(holders(&mut world), [1]);
        world.run_to(last_held + 4);
        assert_eq!((holders(&mut world), world.planet(1).is_on_vacation()), (vec![], asks));
    }
}

#[test]
fn a_wonder_needs_sites_and_several_contributors_and_its_cost_follows_par() {
    let mut world = Skirmish::with_sites();
    let terms = &mut world.rules.wonder;
    (terms.least_sites, terms.least_contributors) = (1, 2);
    (terms.contribution_percent, terms.cost_permille) = (25, 100);
    let alliance = world.ally(&[1, 3]);
    world.propose(1, AllianceAction::Deposit(ore(900))).unwrap();
    let build = |world: &mut Skirmish| {
        world.census.par = 4_000;
        world.propose(1, AllianceAction::BuildWonder)
    };
    assert_eq!(build(&mut world), Err(GroupRefusal::TooFewSites { have: 0, need: 1 }.into()));
    world.commit(3, 1, 4, "1 ghost");
    world.run_to(4);
    assert!(matches!(world.told(3, 4)[..], [Event::SiteHeld { until: 14, .. }]));
    world.propose(3, AllianceAction::Deposit(ore(99))).unwrap();
    let too_few = GroupRefusal::TooFewContributors { have: 1, need: 2, share: 100 };
    assert_eq!(build(&mut world), Err(too_few.into()));
    world.propose(3, AllianceAction::Deposit(ore(1))).unwrap();
    // Where alliances are small, all their members are enough.
    (world.rules.wonder.least_contributors, world.rules.alliances.members) = (3, 2);
    build(&mut world).unwrap();
    assert_eq!(world.alliances[&alliance].fund, ore(600));
}

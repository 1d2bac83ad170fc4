//! Whom a bot likes, admits, obliges and writes to.

use super::*;
use crate::rules::fixture::{aid, ore, ships};
use crate::rules::groups::wonder::Wonder;
use crate::rules::groups::{AllianceAction, GroupRefusal};
use crate::rules::politics::{Deed, DeedKind, Terms, Topic, Truce};
use crate::rules::{Stock, Stocks};

fn remember(world: &mut Skirmish, kind: DeedKind, by: i64, times: i64) {
    let (alliance, tick) = (world.planet(by).ties.alliance, world.now.tick());
    world.planet_mut(1).ties.memory.deeds.push(Deed {
        kind,
        by: PlanetNumber(by),
        alliance,
        tick,
        times,
    });
}

fn ask(
    world: &mut Skirmish,
    personality: Personality,
    asker: i64,
    request: Request,
) -> Result<Vec<Action>, Reason> {
    let (view, [habits, whims]) = (view(world), dice(0));
    consider(hard(personality), &view, &view.profiles[&PlanetNumber(asker)], request, habits, whims)
}

/// All that a bot would do in any of 200 moods.
fn ever(world: &mut Skirmish, personality: Personality) -> Vec<Action> {
    (0..200).flat_map(|mood| visit_in_mood(world, personality, mood)).collect()
}

fn motion(action: AllianceAction) -> Action {
    Action::Alliance { action }
}

fn topics(actions: &[Action]) -> Vec<Topic> {
    actions
        .iter()
        .filter_map(
            |it| if let Action::Write { letter, .. } = it { Some(letter.topic) } else { None },
        )
        .collect()
}

/// As large as the bot.
fn grow(world: &mut Skirmish, planet: i64) {
    world.give(planet, "300 ghost, 300 pod");
}

#[test]
fn regard_adds_up_deeds_by_character_and_rubs_off_on_allies() {
    let mut world = world();
    world.ally(&[3, 5]);
    remember(&mut world, DeedKind::Raided, 3, 9);
    world.run_to(50);
    let regard = |world: &mut Skirmish, personality, other| {
        let view = view(world);
        let other = &view.profiles[&PlanetNumber(other)];
        Vec::from_iter(
            Regard::of(personality, &view.planet, other, &view.census, view.context, view.rules).0,
        )
    };
    // Four raids of 20 count, and half of their time is over.
    let raided = Motive::Deed(DeedKind::Raided);
    assert_eq!(regard(&mut world, Personality::Turtle, 3), [(raided, -60)]);
    assert_eq!(regard(&mut world, Personality::Miner, 3), [(Motive::Nature, 10), (raided, -20)]);
    assert_eq!(regard(&mut world, Personality::Turtle, 5), [(Motive::Company, -20)]);
    assert_eq!(regard(&mut world, Personality::Turtle, 2), [(Motive::Neighbour, 10)]);
}

#[test]
fn a_leader_admits_an_equal_and_tells_a_dwarf_and_a_raider_why_not() {
    let mut world = world();
    let alliance = world.ally(&[1]);
    for applicant in [3, 4, 5] {
        world.propose(applicant, AllianceAction::Apply(alliance)).unwrap();
    }
    grow(&mut world, 3);
    grow(&mut world, 5);
    remember(&mut world, DeedKind::Raided, 5, 1);
    let actions = visit(&mut world, Personality::Turtle);
    let verdicts = [
        AllianceAction::Admit(PlanetNumber(3)),
        AllianceAction::Decline(PlanetNumber(4)),
        AllianceAction::Decline(PlanetNumber(5)),
    ];
    assert!(verdicts.iter().all(|verdict| actions.contains(&motion(*verdict))), "{actions:?}");
    assert_eq!(
        topics(&actions),
        [Topic::NotAdmitted(Reason::TooSmall), Topic::NotAdmitted(Reason::Dislike), Topic::Threat]
    );
}

#[test]
fn it_makes_a_pact_with_an_equal_and_ends_it_with_a_runaway_and_declares_war_on_raiders() {
    let mut world = world();
    let [own, equals, raiders] = [1, 3, 5].map(|leader| world.ally(&[leader]));
    grow(&mut world, 3);
    world.propose(3, AllianceAction::OfferPact(own)).unwrap();
    assert!(
        visit(&mut world, Personality::Turtle).contains(&motion(AllianceAction::OfferPact(equals)))
    );
    world.propose(1, AllianceAction::OfferPact(equals)).unwrap();
    let [ends, declares] =
        [AllianceAction::EndPact(equals), AllianceAction::DeclareWar(raiders)].map(motion);
    assert!(
        !ever(&mut world, Personality::Turtle)
            .iter()
            .any(|action| [&ends, &declares].contains(&action))
    );

    world.census.runaway = Some(PlanetNumber(3));
    remember(&mut world, DeedKind::Raided, 5, 4);
    let actions = ever(&mut world, Personality::Turtle);
    assert!(actions.contains(&ends) && actions.contains(&declares));
}

#[test]
fn only_an_opportunist_breaks_a_truce_and_not_in_its_first_half_or_while_an_offer_waits() {
    for (personality, until, attacks) in [
        (Personality::Raider, 12, 0),
        (Personality::Opportunist, 30, 0),
        (Personality::Opportunist, 12, 1),
        (Personality::Opportunist, 6, 0),
        (Personality::Raider, 0, 1),
    ] {
        let mut world = world();
        world.planet_mut(3).asteroids.ore = 200;
        scan(&mut world, 1, 3);
        world.planet_mut(1).ties.memory.truces.push(Truce { with: PlanetNumber(3), until });
        let all = launches(visit(&mut world, personality));
        assert_eq!(
            all.iter().filter(|it| it.target == place(3)).count(),
            attacks,
            "{personality:?} {until}"
        );
    }
}

#[test]
fn no_truce_covers_the_host_of_a_wonder() {
    let mut world = world();
    world.planet_mut(3).asteroids.ore = 200;
    world.planet_mut(3).wonder = Some(Wonder::default());
    scan(&mut world, 1, 3);
    world.planet_mut(1).ties.memory.truces.push(Truce { with: PlanetNumber(3), until: 30 });
    assert_eq!(launches(visit(&mut world, Personality::Raider))[0].target, place(3));
}

#[test]
fn a_promise_to_join_ends_with_a_no_and_waits_while_three_bots_serve() {
    let applies = |members: &[i64], is_declined| {
        let mut world = world();
        let alliance = world.ally(members);
        for bot in &members[1..] {
            world.planet_mut(*bot).is_bot = true;
        }
        remember(&mut world, DeedKind::Promised, 3, 1);
        if is_declined {
            world.propose(1, AllianceAction::Apply(alliance)).unwrap();
            world.propose(3, AllianceAction::Decline(PlanetNumber(1))).unwrap();
        }
        visit(&mut world, Personality::Raider).contains(&motion(AllianceAction::Apply(alliance)))
    };
    assert_eq!(
        [applies(&[3], false), applies(&[3], true), applies(&[3, 2, 4, 5], false)],
        [true, false, false]
    );
}

#[test]
fn help_for_one_attack_is_no_yes_for_a_later_one() {
    let mut world = world();
    world.planet_mut(2).asteroids.ore = 40;
    world.attack(3, 2, "50 pod");
    let help = ask(&mut world, Personality::Turtle, 2, Request::Defend { lands: 13 }).unwrap();
    world.act(1, &help[0]).unwrap();
    assert_eq!(ask(&mut world, Personality::Turtle, 2, Request::Defend { lands: 13 }), Ok(vec![]));
    world.run_to(8);
    world.attack(4, 2, "50 pod");
    let lands = world.planet(4).fleets[0].flight.unwrap().lands;
    assert_eq!(
        ask(&mut world, Personality::Turtle, 2, Request::Defend { lands }),
        Err(Reason::NoShips)
    );
}

#[test]
fn it_grants_a_truce_only_to_one_whom_it_fears_and_then_calls_its_fleet_back() {
    let mut world = world();
    world.attack(1, 3, "5 pod");
    grow(&mut world, 3);
    remember(&mut world, DeedKind::Raided, 3, 1);
    assert_eq!(ask(&mut world, Personality::Raider, 3, Request::Truce), Err(Reason::NothingToFear));
    world.give(3, "2000 ghost");
    assert_eq!(
        ask(&mut world, Personality::Raider, 3, Request::Truce),
        Ok(vec![Action::Recall { slot: 1 }])
    );
    remember(&mut world, DeedKind::Betrayed, 3, 1);
    assert_eq!(ask(&mut world, Personality::Miner, 3, Request::Truce), Err(Reason::Dislike));
}

#[test]
fn an_ally_attacks_at_the_tick_that_is_asked_or_says_why_not() {
    let mut world = world();
    let attack = |lands| Request::Attack { at: place(3), lands };
    remember(&mut world, DeedKind::Helped, 5, 4);
    assert_eq!(ask(&mut world, Personality::Raider, 5, attack(20)), Err(Reason::Stranger));
    world.ally(&[5, 1]);
    assert_eq!(ask(&mut world, Personality::Raider, 5, attack(20)), Err(Reason::NoScan));
    world.planet_mut(3).asteroids.ore = 200;
    scan(&mut world, 5, 3);
    assert_eq!(ask(&mut world, Personality::Miner, 5, attack(20)), Err(Reason::Peaceful));
    assert_eq!(ask(&mut world, Personality::Raider, 5, attack(9)), Err(Reason::TooLate));
    assert_eq!(ask(&mut world, Personality::Raider, 5, attack(90)), Err(Reason::TooEarly));
    for action in ask(&mut world, Personality::Raider, 5, attack(20)).unwrap() {
        world.act(1, &action).unwrap();
    }
    assert_eq!(world.planet(1).fleets[0].flight.map(|it| (it.to, it.lands)), Some((place(3), 20)));
}

#[test]
fn a_friend_defends_one_who_asks_unless_the_attack_is_harmless_or_overwhelming() {
    for (attack, verdict) in [
        ("50 pod", None),
        ("1 net", Some(Reason::NotNeeded)),
        ("9000 dart, 50 pod", Some(Reason::TooCostly)),
    ] {
        let mut world = world();
        world.planet_mut(1).ships = ships("300 dart");
        world.planet_mut(2).asteroids.ore = 40;
        world.attack(3, 2, attack);
        let lands = world.planet(3).fleets[0].flight.unwrap().lands;
        assert_eq!(
            ask(&mut world, Personality::Turtle, 2, Request::Defend { lands }).err(),
            verdict,
            "{attack}"
        );
    }
}

#[test]
fn an_ally_holds_a_site_and_gives_aid_but_not_twice_in_a_row() {
    let mut world = Skirmish::with_sites();
    world.planet_mut(1).is_bot = true;
    world.give(1, "100 ghost");
    world.ally(&[5, 1]);
    let hold = Request::Hold { at: crate::rules::Coordinates { cluster: 1, galaxy: 1, slot: 0 } };
    assert!(
        matches!(&ask(&mut world, Personality::Trader, 5, hold).unwrap()[..], [Action::Commit(it)] if it.site == 1)
    );
    let gift = ask(&mut world, Personality::Trader, 5, Request::Aid).unwrap();
    world.act(1, &gift[0]).unwrap();
    assert!(matches!(gift[..], [Action::Aid { .. }]));
    remember(&mut world, DeedKind::Obliged, 5, 1);
    assert_eq!(ask(&mut world, Personality::Trader, 5, Request::Aid), Err(Reason::Enough));
}

#[test]
fn it_joins_an_equal_who_asks_unless_it_is_selfish_or_has_allies() {
    let mut world = world();
    let alliance = world.ally(&[3]);
    assert_eq!(ask(&mut world, Personality::Raider, 3, Request::Join), Err(Reason::TooSmall));
    grow(&mut world, 3);
    assert_eq!(
        ask(&mut world, Personality::Raider, 3, Request::Join),
        Ok(vec![motion(AllianceAction::Apply(alliance))])
    );
    assert_eq!(ask(&mut world, Personality::Opportunist, 3, Request::Join), Err(Reason::Selfish));
    world.ally(&[5, 1]);
    assert_eq!(ask(&mut world, Personality::Raider, 3, Request::Join), Err(Reason::Loyal));
}

#[test]
fn it_thanks_for_a_gift_once_and_asks_a_victim_for_tribute() {
    let mut world = world();
    world.planet_mut(1).ships = ships("");
    world.act(2, &aid(1, ore(200))).unwrap();
    let letters = |world: &mut Skirmish, tick| {
        world.run_to(tick);
        topics(&visit(world, Personality::Trader))
    };
    assert_eq!([letters(&mut world, 3), letters(&mut world, 6)], [vec![Topic::Thanks], vec![]]);
    remember(&mut world, DeedKind::Won, 3, 2);
    assert!(matches!(letters(&mut world, 6)[..], [Topic::Offer(Terms::Tribute(_))]));
}

#[test]
fn under_a_person_it_pays_for_a_wonder_only_as_they_do_and_that_cannot_be_paid_out() {
    let mut world = world();
    world.rules.wonder.opens_percent = 0;
    world.ally(&[3, 1]);
    world.planet_mut(1).stocks = Stocks::from_fn(|_| 900);
    let pays = |world: &mut Skirmish| {
        let is_deposit =
            |it: &Action| matches!(it, Action::Alliance { action: AllianceAction::Deposit(_) });
        visit(world, Personality::Trader).iter().any(is_deposit)
    };
    assert!(!pays(&mut world));
    world.propose(3, AllianceAction::Deposit(ore(1))).unwrap();
    assert!(!pays(&mut world));
    world.propose(3, AllianceAction::Deposit(ore(world.rules.wonder.cost.ore))).unwrap();
    assert!(pays(&mut world));
    world.propose(1, AllianceAction::Deposit(Stocks::only(Stock::Crystal, 9))).unwrap();
    let mut pay_out =
        |stock| world.propose(3, AllianceAction::PayOut(PlanetNumber(3), Stocks::only(stock, 1)));
    assert_eq!(
        [Stock::Ore, Stock::Crystal].map(&mut pay_out),
        [Ok(()), Err(GroupRefusal::Earmarked.into())]
    );
}

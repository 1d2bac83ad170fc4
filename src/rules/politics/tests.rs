use super::*;
use crate::rules::fixture::{Skirmish, aid, ore, place};
use crate::rules::groups::{AllianceAction, GroupRefusal, Stance};
use crate::rules::war::mission::Mission;
use crate::rules::{Action, Refusal};

/// Planet 1 is a bot with asteroids to lose.
fn world() -> Skirmish {
    let mut world = Skirmish::with_sites();
    (world.planet_mut(1).is_bot, world.planet_mut(1).asteroids.ore) = (true, 20);
    world.rules.fair_play.target_value_percent = 0;
    world
}

fn deeds(world: &Skirmish, planet: i64) -> Vec<(DeedKind, i64, i64)> {
    world
        .planet(planet)
        .ties
        .memory
        .deeds
        .iter()
        .map(|deed| (deed.kind, deed.by.0, deed.times))
        .collect()
}

fn write(world: &mut Skirmish, to: i64, topic: Topic) -> Result<(), Refusal> {
    world.act(1, &Action::Write { target: place(to), letter: Letter { tone: Tone::Sly, topic } })
}

fn answer(lapses: Tick, accepts: bool) -> Action {
    Action::Answer { from: PlanetNumber(1), lapses, accepts }
}

#[test]
fn a_bot_remembers_who_raided_it_who_helped_and_what_ships_came() {
    let mut world = world();
    world.attack(3, 1, "30 net, 9 pod");
    world.attack(3, 1, "1 pod");
    world.attack(5, 1, "1 pod");
    world.run_to(8);
    world.send(Mission::Defend, 2, 1, "90 net");
    world.run_to(13);
    let expected = [(DeedKind::Raided, 3, 1), (DeedKind::Raided, 5, 1), (DeedKind::Helped, 2, 1)];
    assert!(expected.iter().all(|deed| deeds(&world, 1).contains(deed)), "{:?}", deeds(&world, 1));
    assert_eq!(world.planet(1).ties.memory.enemy_ships, [("net".to_owned(), 30)]);
    assert_eq!(world.planet(3).ties.memory, Memory::default());
}

#[test]
fn without_politics_it_remembers_and_writes_nothing() {
    let mut world = world();
    world.rules.politics.memory_ticks = 0;
    world.attack(3, 1, "30 dart, 9 pod");
    world.run_to(13);
    assert_eq!(world.planet(1).ties.memory, Memory::default());
    assert_eq!(write(&mut world, 3, Topic::Threat), Err(GroupRefusal::NoLetter.into()));
}

#[test]
fn a_gift_counts_only_if_it_is_worth_something_and_once_a_tick_and_then_fades() {
    let mut world = world();
    world.act(2, &aid(1, ore(1))).unwrap();
    assert_eq!(deeds(&world, 1), []);
    for _ in 0..2 {
        world.act(2, &aid(1, ore(300))).unwrap();
    }
    assert_eq!(deeds(&world, 1), [(DeedKind::Given, 2, 1)]);
    let deed = world.planet(1).ties.memory.deeds[0];
    assert_eq!([0, 25, 100, 999].map(|tick| deed.freshness(tick, &world.rules)), [100, 75, 0, 0]);
}

#[test]
fn only_a_bot_writes_only_to_a_person_and_seldom_unless_it_is_an_answer() {
    let (mut world, refused) = (world(), Err(GroupRefusal::NoLetter.into()));
    let letter = Letter { tone: Tone::Sly, topic: Topic::Taunt };
    assert_eq!(world.act(2, &Action::Write { target: place(3), letter }), refused);
    assert_eq!(write(&mut world, 1, Topic::Taunt), refused);
    write(&mut world, 3, Topic::Taunt).unwrap();
    world.run_to(4);
    assert_eq!(write(&mut world, 3, Topic::Threat), refused);
    write(&mut world, 3, Topic::Denied(Request::Aid, Reason::Poor)).unwrap();
    world.run_to(5);
    write(&mut world, 3, Topic::Threat).unwrap();
}

#[test]
fn a_tribute_is_paid_once_and_buys_a_truce_that_an_attack_breaks() {
    let mut world = world();
    write(&mut world, 3, Topic::Offer(Terms::Tribute(ore(400)))).unwrap();
    let [bots, theirs] = [1, 3].map(|planet| world.planet(planet).stocks.ore);
    world.act(3, &answer(6, true)).unwrap();
    assert_eq!(world.act(3, &answer(6, true)), Err(GroupRefusal::NoSuchOffer.into()));
    assert_eq!([1, 3].map(|planet| world.planet(planet).stocks.ore), [bots + 400, theirs - 400]);
    let truces = |world: &Skirmish| {
        [(1, 3), (3, 1)]
            .map(|(own, with)| world.planet(own).ties.memory.truce_until(PlanetNumber(with), 13))
    };
    assert_eq!(truces(&world), [Some(30); 2]);

    world.attack(3, 1, "1 pod");
    world.run_to(13);
    assert_eq!(truces(&world), [None; 2]);
    assert!(deeds(&world, 1).contains(&(DeedKind::Betrayed, 3, 1)));
}

#[test]
fn an_offer_lapses_and_an_old_button_does_not_answer_the_next() {
    let mut world = world();
    write(&mut world, 3, Topic::Offer(Terms::Truce)).unwrap();
    world.run_to(6);
    assert_eq!(world.act(3, &answer(6, true)), Err(GroupRefusal::NoSuchOffer.into()));
    write(&mut world, 3, Topic::Offer(Terms::Tribute(ore(400)))).unwrap();
    assert_eq!(world.act(3, &answer(6, true)), Err(GroupRefusal::NoSuchOffer.into()));
    world.act(3, &answer(12, false)).unwrap();
    assert_eq!(deeds(&world, 1), [(DeedKind::Snubbed, 3, 1)]);
    assert_eq!(world.planet(1).ties.memory.truces, []);
}

#[test]
fn accepting_a_pact_makes_it_and_a_war_is_remembered_on_both_sides() {
    let mut world = world();
    world.planet_mut(5).is_bot = true;
    let [bots, peoples, third] = [1, 3, 5].map(|leader| world.ally(&[leader]));
    world.propose(1, AllianceAction::OfferPact(peoples)).unwrap();
    write(&mut world, 3, Topic::Offer(Terms::Pact(bots))).unwrap();
    world.act(3, &answer(6, true)).unwrap();
    assert_eq!(world.alliances[&bots].stance(peoples), Some(Stance::Pact));
    assert_eq!(world.planet(1).ties.treaties.len(), 1);

    world.propose(1, AllianceAction::DeclareWar(third)).unwrap();
    assert_eq!(
        [deeds(&world, 1), deeds(&world, 5)],
        [[(DeedKind::War, 5, 1)], [(DeedKind::War, 1, 1)]]
    );
}

#[test]
fn a_request_needs_a_bot_to_hear_it_and_there_are_only_so_many() {
    let mut world = world();
    let ask = |request| Action::Ask { to: None, request };
    assert_eq!(world.act(2, &ask(Request::Aid)), Err(GroupRefusal::NoBotToAsk.into()));
    assert!(matches!(
        world.act(2, &ask(Request::Defend { lands: 0 })),
        Err(Refusal::OutOfRange { min: 1, .. })
    ));
    for _ in 0..6 {
        world.act(2, &ask(Request::Defend { lands: 9 })).unwrap();
    }
    let refusal = world.act(2, &ask(Request::Defend { lands: 9 }));
    assert!(matches!(refusal, Err(Refusal::Group(GroupRefusal::TooManyRequests { max: 6, .. }))));
}

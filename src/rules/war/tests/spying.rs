use crate::rules::fixture::{Skirmish, place, probe, ships};
use crate::rules::planets::energy::Consumer::{self, Jammers, Shields};
use crate::rules::rulesets::ScanKind;
use crate::rules::war::covert::{CovertResult, Operation};
use crate::rules::war::mission::Mission;
use crate::rules::war::scan::Findings;
use crate::rules::{Action, Event, Moment, Refusal, Stocks};

const FLIGHT: i64 = Moment::PER_TICK / 10;

fn switch_on(war: &mut Skirmish, planet: i64, consumer: Consumer) {
    war.act(planet, &Action::Switch { consumer, on: true }).unwrap();
}

#[test]
fn a_blackout_shuts_consumers_off_in_order_until_the_rest_can_run() {
    let mut war = Skirmish::new(2);
    assert_eq!(
        war.act(1, &Action::Switch { consumer: Shields, on: true }),
        Err(Refusal::NothingToSwitch)
    );
    // With 60 coming in, the shields' 300 are too much, and 50 would not be.
    war.rules.structures["dome"].adds[&crate::rules::planets::stat::Stat::ShieldDrain] = 50;
    for (planet, domes) in [(1, 6), (2, 1)] {
        war.build(planet, "dome", domes);
        war.build(planet, "hiss", 1);
        switch_on(&mut war, planet, Shields);
        switch_on(&mut war, planet, Jammers);
    }
    war.run_to(21);
    // 600 last for 2.1 ticks at 280 a tick, and for 20 at 30.
    let [jammers, shields] = Consumer::ALL.map(|consumer| Event::Blackout { consumer });
    assert_eq!((war.told(1, 3), war.told(2, 20)), (vec![jammers.clone(), shields], vec![jammers]));
    assert_eq!(war.planet(2).switched_on, [Shields]);
}

#[test]
fn a_scan_shows_the_target_as_it_is_when_the_probe_lands() {
    let mut war = Skirmish::new(3);
    war.act(1, &probe(ScanKind::Ships, 3)).unwrap();
    war.wait_until(Moment(FLIGHT - 1));
    assert_eq!(war.scans, []);
    war.give(3, "5 dart, 5 ghost");
    war.wait_until(Moment(FLIGHT));
    let Findings::Ships { at_home, shield_percent, asteroids, .. } = &war.scans[0].findings else {
        panic!()
    };
    assert_eq!((at_home, shield_percent, asteroids), (&ships("5 dart"), &0, &3));
}

#[test]
fn sensors_compete_with_jammers_and_notice_weaker_probes() {
    for (sensors, kind, gets_through) in [
        (0, ScanKind::Economy, false),
        (1, ScanKind::Economy, true),
        (3, ScanKind::Ships, false),
        (4, ScanKind::Ships, true),
    ] {
        let mut war = Skirmish::new(3);
        war.build(1, "mast", sensors);
        war.build(3, "mast", 1);
        war.build(3, "hiss", 1);
        switch_on(&mut war, 3, Jammers);
        war.act(1, &probe(kind, 3)).unwrap();
        war.wait_until(Moment(FLIGHT));
        assert_eq!(war.scans.len(), usize::from(gets_through));
        assert_eq!(war.told(3, 0).contains(&Event::ProbeNoticed { from: place(1) }), sensors == 0);
    }
}

#[test]
fn a_feint_looks_like_an_attack_to_its_target_and_in_a_scan() {
    let [attack, feint] = [Mission::Attack, Mission::Feint].map(|mission| {
        let mut war = Skirmish::new(3);
        war.send(mission, 3, 1, "5 dart, 5 ghost");
        war.act(1, &probe(ScanKind::Movements, 3)).unwrap();
        war.run_to(1);
        let viewer = war.planet(1).clone();
        (war.play(|slice| slice.watch(&viewer)).remove(0).fleets, war.scans)
    });
    assert_eq!(attack, feint);
    assert_eq!((attack.0[0].is_hostile, &attack.0[0].ships), (true, &ships("5 dart")));
}

#[test]
fn agents_succeed_and_are_exposed_as_often_as_stated() {
    let (mut successes, mut exposures) = (0, 0);
    let mut war = Skirmish::new(3);
    war.build(1, "mast", 2);
    let start = war.planets.clone();
    for sequence in 0..1_000 {
        (war.planets, war.sequence, war.news) = (start.clone(), sequence, vec![]);
        war.act(1, &Action::Covert { operation: Operation::Steal, target: place(3) }).unwrap();
        let [Event::CovertDone { result, is_exposed, .. }] = &war.told(1, 0)[..] else { panic!() };
        let stolen = if *result == CovertResult::Failed {
            Stocks::default()
        } else {
            Stocks { ore: 50, crystal: 25, ..Stocks::default() }
        };
        assert_eq!(
            [war.planet(1).stocks - stolen, war.planet(3).stocks + stolen],
            [start[0].stocks; 2]
        );
        let noticed = Event::CovertSuffered {
            result: result.clone(),
            culprit: is_exposed.then_some(place(1)),
        };
        assert_eq!(
            war.told(3, 0),
            Vec::from_iter((*is_exposed || *result != CovertResult::Failed).then_some(noticed))
        );
        successes += i32::from(*result != CovertResult::Failed);
        exposures += i32::from(*is_exposed);
    }
    // Two sensors move 60% and 40% by 10 each.
    assert!(
        (660..=740).contains(&successes) && (260..=340).contains(&exposures),
        "{successes}, {exposures}"
    );
}

#[test]
fn sabotage_keeps_to_the_limit_on_structures_and_puts_its_target_on_guard() {
    let mut war = Skirmish::new(3);
    war.planet_mut(1).turns.amount = 10_000;
    war.build(3, "mine", 10);
    war.build(3, "vault", 10);
    for (tick, levels) in [(0, 19), (11, 19), (12, 18), (23, 18)] {
        war.run_to(tick);
        for _ in 0..20 {
            war.sequence += 1;
            let is_at_limit = war.planet(3).structure_levels(&war.rules) == 18;
            let sent =
                war.act(1, &Action::Covert { operation: Operation::Sabotage, target: place(3) });
            assert_eq!(sent.err(), is_at_limit.then_some(Refusal::NothingToSabotage));
        }
        assert_eq!(war.planet(3).structure_levels(&war.rules), levels, "at tick {tick}");
    }
}

#[test]
fn no_agent_is_paid_for_who_could_destroy_nothing() {
    let mut war = Skirmish::new(3);
    war.build(3, "mine", 9);
    let sabotage = Action::Covert { operation: Operation::Sabotage, target: place(3) };
    assert_eq!(war.act(1, &sabotage), Err(Refusal::NothingToSabotage));
    war.build(3, "mine", 10);
    war.act(1, &sabotage).unwrap();
    assert_eq!(war.planet(1).turns.amount, 60 - 15);
}

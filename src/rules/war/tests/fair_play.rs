use crate::rules::fixture::{Skirmish, launch, order, place, probe, rules};
use crate::rules::rulesets::ScanKind;
use crate::rules::war::covert::Operation;
use crate::rules::war::launch::Launch;
use crate::rules::war::mission::Mission::{self, Attack, Defend};
use crate::rules::war::quiet::Hours;
use crate::rules::war::vacation::Vacation;
use crate::rules::{Action, Moment, Planet, PlanetNumber, Refusal};

fn try_launch(war: &mut Skirmish, mission: Mission, from: i64, to: i64) -> Result<(), Refusal> {
    war.give(from, "1 pod");
    war.act(from, &Action::Launch(launch(mission, to, "1 pod")))
}

#[test]
fn mates_are_defended_and_strangers_attacked() {
    let mut war = Skirmish::new(3);
    let refusals = [(Attack, 1), (Attack, 2), (Defend, 3), (Attack, 4)]
        .map(|(mission, to)| try_launch(&mut war, mission, 1, to).unwrap_err());
    assert_eq!(
        refusals,
        [
            Refusal::TargetIsSelf,
            Refusal::TargetIsFriend,
            Refusal::TargetIsNoFriend,
            Refusal::NoSuchPlanet
        ]
    );
}

#[test]
fn a_newcomer_is_left_alone_cannot_spy_or_help_and_ends_that_by_attacking() {
    let mut war = Skirmish::new(3);
    war.planet_mut(1).record.protected_until = 72;
    let steal = |to| Action::Covert { operation: Operation::Steal, target: place(to) };
    for refusal in [
        try_launch(&mut war, Attack, 3, 1),
        war.act(3, &probe(ScanKind::Ships, 1)),
        war.act(3, &steal(1)),
    ] {
        assert_eq!(refusal, Err(Refusal::TargetProtected { until: 72 }));
    }
    for refusal in [
        try_launch(&mut war, Defend, 1, 2),
        war.act(1, &probe(ScanKind::Ships, 3)),
        war.act(1, &steal(3)),
    ] {
        assert_eq!(refusal, Err(Refusal::StillProtected { until: 72 }));
    }
    try_launch(&mut war, Attack, 1, 3).unwrap();
    try_launch(&mut war, Attack, 3, 1).unwrap();
}

#[test]
fn protection_ends_with_its_ticks_or_its_turns() {
    let mut rules = rules();
    (rules.fair_play.protection_ticks, rules.fair_play.protection_turns) = (7, Some(50));
    let mut war = Skirmish::under(rules, 1);
    assert_eq!([6, 7].map(|tick| war.planet(1).is_protected(tick, &war.rules)), [true, false]);
    for (turns, is_protected) in [(49, true), (1, false)] {
        war.act(1, &Action::Prospect { turns, kind: None }).unwrap();
        assert_eq!(war.planet(1).is_protected(0, &war.rules), is_protected);
    }
}

#[test]
fn a_late_joiner_gets_a_grant() {
    let mut rules = rules();
    (rules.late_start.asteroids, rules.late_start.stocks.ore, rules.late_start.turns) =
        (10, 1_000, 200);
    let planet = Planet::found(PlanetNumber(1), "plain", Moment::of_tick(250), &rules).unwrap();
    assert_eq!(
        (planet.asteroids.total(), planet.stocks.ore, planet.turns.amount),
        (28, 3_500, 300)
    );
}

#[test]
fn a_target_needs_enough_value_or_enough_score() {
    // The target has 4,500 points, and the attacker 1,520 besides its asteroids.
    let verdict = |asteroids: i64, experience| {
        let mut war = Skirmish::new(3);
        war.planet_mut(1).asteroids.ore = asteroids - 1;
        war.planet_mut(3).record.experience = experience;
        try_launch(&mut war, Attack, 1, 3)
    };
    assert_eq!(verdict(9, 0), Ok(()));
    assert_eq!(verdict(10, 2_411), Err(Refusal::TargetTooSmall { value: 46, score: 69 }));
    assert_eq!(verdict(10, 2_412), Ok(()));
}

fn rich_target() -> Skirmish {
    let mut war = Skirmish::new(4);
    war.planet_mut(1).asteroids.ore = 199;
    war
}

#[test]
fn all_attackers_together_take_a_quarter_within_a_day() {
    let mut war = rich_target();
    war.attack(3, 1, "60 pod");
    war.run_to(1);
    war.attack(4, 1, "200 pod");
    war.run_to(23);
    war.attack(4, 1, "200 pod");
    war.run_to(25);
    war.attack(3, 1, "200 pod");
    war.run_to(38);
    let taken: Vec<_> = war
        .battles
        .iter()
        .map(|battle| (battle.tick, battle.parties[1].asteroids.total()))
        .collect();
    // By tick 38 both earlier losses are a day old, and a quarter of 150 is open again.
    assert_eq!(taken, [(13, 30), (14, 20), (36, 0), (38, 37)]);
}

#[test]
fn a_smaller_target_gives_up_a_smaller_share() {
    let mut war = rich_target();
    war.planet_mut(3).asteroids.ore = 399;
    war.attack(3, 1, "200 pod");
    war.run_to(13);
    // 206,410 points against 410,410: about half of the usual 50.
    assert_eq!(war.planet(1).asteroids.total(), 175);
}

#[test]
fn an_idle_planet_gives_half_the_loot_and_no_experience() {
    let mut war = rich_target();
    war.run_to(59);
    war.attack(3, 1, "200 pod");
    war.run_to(72);
    assert_eq!((war.planet(1).asteroids.total(), war.planet(3).record.experience), (175, 0));
}

#[test]
fn experience_from_one_opponent_is_capped_for_a_day() {
    let mut war = rich_target();
    war.attack(3, 1, "200 pod");
    war.run_to(13);
    // 50 asteroids would give 50,000, and 20% of 206,410 points is the most.
    assert_eq!(war.planet(3).record.experience, 41_282);
}

#[test]
fn new_quiet_hours_take_two_days_and_follow_a_change_of_the_clocks() {
    let mut war = Skirmish::new(3);
    war.rules.quiet.hours = 8;
    war.act(1, &Action::SetQuietHours { start: 10 }).unwrap();
    assert_eq!(
        war.act(1, &Action::SetQuietHours { start: 24 }),
        Err(Refusal::OutOfRange { min: 0, max: 23 })
    );
    assert_eq!(
        war.act(1, &Action::SetQuietHours { start: 11 }),
        Err(Refusal::QuietHoursChanging { from: 48 })
    );
    // Saving the hours that hold anyway locks nothing.
    for start in [23, 9] {
        war.act(2, &Action::SetQuietHours { start }).unwrap();
    }
    let lands = |earliest, change| {
        war.planet(1).quiet.first_landing(
            earliest,
            Some(Hours { offset: 0, change }),
            &war.rules.quiet,
        )
    };
    // From 23:00 to 07:00 and three more; from tick 48 on, from 10:00 to 18:00 and three more.
    assert_eq!([22, 23, 33, 34, 57, 58].map(|tick| lands(tick, None)), [22, 34, 34, 34, 57, 69]);
    // The clocks go forward at tick 26.
    assert_eq!(lands(23, Some((26, 1))), 33);

    war.give(3, "1 pod");
    war.run_to(10);
    let hours = Some(Hours { offset: 0, change: None });
    war.act(3, &Action::Launch(Launch { hours, ..launch(Attack, 1, "1 pod") })).unwrap();
    assert_eq!(war.planet(3).fleets[0].due(), Some(34));
}

#[test]
fn asking_for_a_vacation_blocks_launches_and_waits_for_the_fleets_under_way() {
    let mut war = Skirmish::new(3);
    war.attack(3, 1, "1 pod");
    war.act(1, &Action::AskVacation).unwrap();
    assert_eq!(try_launch(&mut war, Attack, 1, 3), Err(Refusal::OnVacation));
    war.run_to(1);
    assert_eq!(try_launch(&mut war, Attack, 3, 1), Err(Refusal::TargetOnVacation));
    assert_eq!(war.act(1, &Action::EndVacation), Err(Refusal::VacationBinding));
    war.run_to(12);
    assert!(!war.planet(1).is_on_vacation());
    war.run_to(13);
    assert!(war.planet(1).is_on_vacation() && war.battles.len() == 1);
    assert_eq!(war.act(1, &order("mine")), Err(Refusal::OnVacation));
    assert_eq!(war.act(1, &Action::EndVacation), Err(Refusal::VacationTooShort { until: 61 }));
}

#[test]
fn nobody_is_on_vacation_in_the_last_tenth() {
    let mut war = Skirmish::new(2);
    war.run_to(851);
    war.act(1, &Action::AskVacation).unwrap();
    war.run_to(852);
    assert_eq!(
        war.act(2, &Action::AskVacation),
        Err(Refusal::VacationClosed { closes: 900, min: 48 })
    );
    war.run_to(899);
    assert!(war.planet(1).is_on_vacation());
    war.run_to(900);
    assert!(!war.planet(1).is_on_vacation());
}

#[test]
fn a_request_for_a_vacation_protects_nobody_while_it_can_be_taken_back() {
    let mut war = Skirmish::new(3);
    war.act(1, &Action::AskVacation).unwrap();
    try_launch(&mut war, Attack, 3, 1).unwrap();
    war.act(1, &Action::EndVacation).unwrap();
}

#[test]
fn a_planet_that_waits_for_its_own_fleet_plays_on_and_can_be_attacked() {
    let mut war = Skirmish::new(3);
    war.send(Mission::Feint, 1, 3, "1 pod");
    war.act(1, &Action::AskVacation).unwrap();
    war.run_to(25);
    war.act(1, &order("mine")).unwrap();
    try_launch(&mut war, Attack, 3, 1).unwrap();
    war.run_to(26);
    assert_eq!(war.act(1, &order("mine")), Err(Refusal::OnVacation));
    assert_eq!(try_launch(&mut war, Attack, 3, 1), Err(Refusal::TargetOnVacation));
    try_launch(&mut war, Mission::Defend, 2, 1).unwrap();
    war.run_to(38);
    assert_eq!(war.planet(1).vacation, Vacation::Away { since: 38, until: 900 });
}

#[test]
fn a_vacation_that_a_fleet_would_make_too_late_is_refused() {
    let mut war = Skirmish::new(3);
    war.run_to(830);
    war.send(Mission::Feint, 1, 3, "1 pod");
    assert_eq!(
        war.act(1, &Action::AskVacation),
        Err(Refusal::VacationClosedByFleets { home: 856, latest: 852 })
    );
}

#[test]
fn a_vacation_follows_an_extension_of_the_round() {
    let mut war = Skirmish::new(1);
    war.planet_mut(1).vacation = Vacation::Away { since: 0, until: 2 };
    war.run_to(2);
    assert_eq!(war.planet(1).vacation, Vacation::Away { since: 0, until: 900 });
}

#[test]
fn token_fleets_of_friends_do_not_cut_the_loot() {
    let mut war = rich_target();
    for planet in [3, 4] {
        war.planet_mut(planet).asteroids.ore = 198;
    }
    war.attack(3, 1, "200 pod");
    war.attack(4, 1, "1 pod");
    war.run_to(13);
    // The raider's pods make it 1.5% larger than its target, which costs one of the usual 50.
    assert_eq!(war.planet(1).asteroids.total(), 151);
}

#[test]
fn waves_take_no_more_from_an_idle_planet_than_one_attack_does() {
    let mut war = rich_target();
    for tick in 60..63 {
        war.run_to(tick);
        war.attack(3, 1, "200 pod");
    }
    war.run_to(75);
    assert_eq!((war.battles.len(), war.planet(1).asteroids.total()), (3, 175));
}

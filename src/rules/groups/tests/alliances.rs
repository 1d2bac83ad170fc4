use crate::rules::groups::galaxy::OUTSKIRTS;
use crate::rules::war::vacation::Vacation;
use proptest::prelude::*;

use super::{may_attack, no};
use crate::rules::engine::event::TurnBackReason;
use crate::rules::fixture::{Skirmish, aid, any_politics, ore, place, seeded};
use crate::rules::groups::{AllianceAction, GroupRefusal, Rank, Treaty};
use crate::rules::{Event, PlanetNumber, Refusal, Stock};

#[test]
fn each_motion_takes_its_rank() {
    let (member, applicant) = (PlanetNumber(4), PlanetNumber(5));
    let set_up = || {
        let mut world = Skirmish::new(7);
        world.rules.alliances.members = 5;
        let (own, other) = (world.ally(&[1, 2, 3, 4]), world.ally(&[7]));
        world.propose(1, AllianceAction::Appoint(PlanetNumber(2), Rank::Officer)).unwrap();
        world.propose(5, AllianceAction::Apply(own)).unwrap();
        world.propose(7, AllianceAction::OfferPact(own)).unwrap();
        world.propose(4, AllianceAction::Deposit(ore(500))).unwrap();
        world.propose(4, AllianceAction::Book(place(7), 20)).unwrap();
        (world, other)
    };
    let other = set_up().1;
    // How many of the leader, an officer, a member and an outsider may do it, in that order.
    let cases = [
        (AllianceAction::Deposit(ore(1)), 3),
        (AllianceAction::Book(place(7), 21), 3),
        (AllianceAction::Quit, 3),
        (AllianceAction::Admit(applicant), 2),
        (AllianceAction::Decline(applicant), 2),
        (AllianceAction::Expel(member), 2),
        (AllianceAction::PayOut(member, ore(1)), 2),
        (AllianceAction::Unbook(PlanetNumber(7), 20), 2),
        (AllianceAction::BuildWonder, 2),
        (AllianceAction::Expel(PlanetNumber(2)), 1),
        (AllianceAction::Appoint(member, Rank::Officer), 1),
        (AllianceAction::OfferPact(other), 1),
        (AllianceAction::EndPact(other), 1),
        (AllianceAction::DeclareWar(other), 1),
        (AllianceAction::Expel(PlanetNumber(1)), 0),
    ];
    for (action, allowed) in cases {
        let verdicts = [1, 2, 3, 6].map(|actor| set_up().0.propose(actor, action).is_ok());
        assert_eq!(verdicts, [0, 1, 2, 3].map(|position| position < allowed), "{action:?}");
    }
}

#[test]
fn the_member_cap_holds_when_applying_and_when_admitting() {
    let mut world = Skirmish::new(6);
    let alliance = world.ally(&[1, 2, 3]);
    world.propose(4, AllianceAction::Apply(alliance)).unwrap();
    world.propose(5, AllianceAction::Apply(alliance)).unwrap();
    world.propose(1, AllianceAction::Admit(PlanetNumber(4))).unwrap();
    assert_eq!(
        world.propose(1, AllianceAction::Admit(PlanetNumber(5))),
        no(GroupRefusal::AllianceFull { max: 4 })
    );
    assert_eq!(
        world.propose(6, AllianceAction::Apply(alliance)),
        no(GroupRefusal::AllianceFull { max: 4 })
    );
    assert_eq!(world.propose(5, AllianceAction::Found), no(GroupRefusal::AlreadyApplied));
}

#[test]
fn allies_and_partners_keep_the_peace_for_72_ticks_after_parting() {
    let mut world = Skirmish::new(8);
    let (first, second) = (world.ally(&[1, 3]), world.ally(&[5]));
    world.propose(1, AllianceAction::OfferPact(second)).unwrap();
    assert_eq!(
        [may_attack(&world, 1, 3), may_attack(&world, 3, 5)],
        [Err(Refusal::TargetIsFriend), Ok(())]
    );
    world.propose(5, AllianceAction::OfferPact(first)).unwrap();
    assert_eq!(may_attack(&world, 5, 3), no(GroupRefusal::AtPeace { until: None }));
    world.propose(3, AllianceAction::Quit).unwrap();
    assert_eq!(world.propose(3, AllianceAction::Found), no(GroupRefusal::JustLeft { until: 4 }));
    world.run_to(10);
    world.propose(5, AllianceAction::EndPact(first)).unwrap();
    world.run_to(71);
    for (one, other, until) in [(1, 3, 72), (3, 5, 72), (1, 5, 82)] {
        assert_eq!(
            [may_attack(&world, one, other), may_attack(&world, other, one)],
            [(); 2].map(|()| no(GroupRefusal::AtPeace { until: Some(until) }))
        );
    }
    assert_eq!(may_attack(&world, 3, 7), Ok(()));
    world.run_to(72);
    assert_eq!([may_attack(&world, 3, 1), may_attack(&world, 5, 3)], [Ok(()), Ok(())]);
    assert_eq!(
        world.propose(1, AllianceAction::DeclareWar(second)),
        no(GroupRefusal::TreatyInTheWay)
    );
    world.run_to(82);
    assert_eq!(may_attack(&world, 1, 5), Ok(()));
}

#[test]
fn an_attack_on_a_planet_that_has_become_an_ally_turns_round() {
    let mut world = Skirmish::new(3);
    world.attack(1, 3, "10 pod");
    let raiders = world.ally(&[1]);
    world.propose(3, AllianceAction::Apply(raiders)).unwrap();
    assert_eq!(
        world.propose(1, AllianceAction::Admit(PlanetNumber(3))),
        no(GroupRefusal::ApplicantUnderAttack)
    );
    world.propose(1, AllianceAction::Quit).unwrap();
    world.run_to(4);
    world.ally(&[3, 1]);
    world.run_to(13);
    assert_eq!(
        world.told(1, 13),
        [Event::TurnedRound { slot: 1, at: place(3), why: TurnBackReason::Peace }]
    );
    assert_eq!(world.battles, []);
}

#[test]
fn a_war_pays_more_experience_and_lets_only_the_attacked_strike_downwards() {
    let experience = |is_war| {
        let mut world = Skirmish::new(3);
        let (_, enemy) = (world.ally(&[1]), world.ally(&[3]));
        if is_war {
            world.propose(1, AllianceAction::DeclareWar(enemy)).unwrap();
        }
        world.give(3, "4 dart");
        world.attack(1, 3, "20 dart");
        world.run_to(13);
        world.planet(1).record.experience
    };
    // Four darts are 80 points, of which half count, times the 6,738 that the target has of the attacker's 6,850.
    assert_eq!([experience(false), experience(true)], [39, 58]);

    for (declarer, may) in [(1, false), (3, true)] {
        let mut world = Skirmish::new(3);
        world.planet_mut(1).asteroids.ore = 100;
        let alliances = [world.ally(&[1]), world.ally(&[3])];
        world
            .propose(declarer, AllianceAction::DeclareWar(alliances[usize::from(declarer == 1)]))
            .unwrap();
        let verdicts = [1, 2, 41, 42].map(|tick| {
            world.run_to(tick);
            may_attack(&world, 1, 3).is_ok()
        });
        assert_eq!(verdicts, [false, may, may, false]);
    }
}

#[test]
fn gifts_and_payouts_share_one_cap_that_frees_up_after_the_window() {
    let mut world = Skirmish::new(5);
    world.ally(&[1, 3]);
    world.propose(1, AllianceAction::Deposit(ore(600))).unwrap();
    // A tenth of 1,500 in stocks and 3,000 in asteroids.
    world.act(4, &aid(3, ore(300))).unwrap();
    let pay = |world: &mut Skirmish, amount| {
        world.propose(1, AllianceAction::PayOut(PlanetNumber(3), ore(amount)))
    };
    assert_eq!(pay(&mut world, 151), no(GroupRefusal::AidCapped { left: 150 }));
    pay(&mut world, 150).unwrap();
    assert_eq!(world.act(1, &aid(3, ore(1))), no(GroupRefusal::AidCapped { left: 0 }));
    assert_eq!(world.act(5, &aid(3, ore(1))), Err(Refusal::TargetIsNoFriend));
    world.run_to(24);
    assert_eq!(
        pay(&mut world, 451),
        Err(Refusal::NotEnoughStock { stock: Stock::Ore, have: 450, need: 451 })
    );
    pay(&mut world, 450).unwrap();
}

#[test]
fn a_newcomer_can_be_given_aid_and_can_give_none() {
    let mut world = Skirmish::new(2);
    world.ally(&[1, 2]);
    world.planet_mut(1).record.protected_until = 9;
    world.act(2, &aid(1, ore(1))).unwrap();
    assert_eq!(
        [world.act(1, &aid(2, ore(1))), world.propose(1, AllianceAction::Deposit(ore(1)))],
        [(); 2].map(|()| Err(Refusal::StillProtected { until: 9 }))
    );
}

#[test]
fn a_target_is_booked_once_for_each_tick() {
    let mut world = Skirmish::new(5);
    world.ally(&[1, 3]);
    world.propose(1, AllianceAction::Book(place(5), 20)).unwrap();
    assert_eq!(
        world.propose(3, AllianceAction::Book(place(5), 20)),
        no(GroupRefusal::AlreadyBooked)
    );
    assert_eq!(world.propose(3, AllianceAction::Book(place(1), 20)), Err(Refusal::TargetIsFriend));
    world.propose(3, AllianceAction::Book(place(5), 21)).unwrap();
}

#[test]
fn the_lead_passes_to_the_oldest_officer_and_the_highest_who_is_present_stands_in() {
    let mut world = Skirmish::new(4);
    let alliance = world.ally(&[1, 2, 3, 4]);
    for officer in [4, 3] {
        world.propose(1, AllianceAction::Appoint(PlanetNumber(officer), Rank::Officer)).unwrap();
    }
    world.propose(1, AllianceAction::Quit).unwrap();
    assert_eq!(world.alliances[&alliance].leader(), Some(PlanetNumber(3)));

    world.planet_mut(3).vacation = Vacation::Away { since: 0, until: 99 };
    let take_over = |world: &mut Skirmish, planet| {
        world.propose(planet, AllianceAction::Appoint(PlanetNumber(planet), Rank::Leader))
    };
    assert_eq!(take_over(&mut world, 2), no(GroupRefusal::RankNeeded(Rank::Leader)));
    world.planet_mut(4).coordinates.cluster = OUTSKIRTS;
    assert_eq!(take_over(&mut world, 2), no(GroupRefusal::OnlyStandingIn));
    for away in [3, 4] {
        assert_eq!(
            world.propose(2, AllianceAction::Expel(PlanetNumber(away))),
            no(GroupRefusal::Outranked)
        );
    }
    world.run_to(4);
    let other = world.ally(&[1]);
    world.propose(2, AllianceAction::OfferPact(other)).unwrap();
}

#[test]
fn what_is_taken_back_cannot_be_made_again_until_the_next_tick() {
    let mut world = Skirmish::new(3);
    let (_, other) = (world.ally(&[1]), world.ally(&[2]));
    for (planet, action) in [
        (1, AllianceAction::OfferPact(other)),
        (1, AllianceAction::EndPact(other)),
        (3, AllianceAction::Apply(other)),
        (3, AllianceAction::Withdraw),
    ] {
        world.propose(planet, action).unwrap();
    }
    let again = |world: &mut Skirmish| {
        [
            world.propose(1, AllianceAction::OfferPact(other)),
            world.propose(3, AllianceAction::Apply(other)),
        ]
    };
    assert_eq!(
        again(&mut world),
        [no(GroupRefusal::JustWithdrew), no(GroupRefusal::JustLeft { until: 1 })]
    );
    world.run_to(1);
    assert_eq!(again(&mut world), [Ok(()), Ok(())]);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn planets_and_alliances_always_agree(steps in prop::collection::vec((1..=6_i64, any_politics(6), prop::bool::weighted(0.2)), 100..300)) {
        let mut world = Skirmish::new(6);
        for (actor, action, ticks) in steps {
            world.sequence += 1;
            let (action, before) = (world.aim(action), (world.planets.clone(), world.alliances.clone()));
            if world.act(actor, &action).is_err() {
                prop_assert_eq!((world.planets.clone(), world.alliances.clone()), before);
            }
            world.run_to(world.now.tick() + i64::from(ticks));
            let holding = |treaties: &[Treaty]| -> Vec<_> { treaties.iter().copied().filter(|treaty| treaty.binds() && treaty.holds_at(world.now.tick())).collect() };
            for planet in &world.planets {
                let own: Vec<_> = world.alliances.values().filter(|alliance| alliance.rank_of(planet.number).is_some()).collect();
                let asked = world.alliances.values().filter(|alliance| alliance.applicants.contains(&planet.number));
                prop_assert_eq!(own.iter().map(|alliance| alliance.number).collect::<Vec<_>>(), planet.ties.alliance.as_slice());
                prop_assert_eq!(asked.map(|alliance| alliance.number).collect::<Vec<_>>(), planet.ties.applied_to.as_slice());
                prop_assert_eq!(own.first().map_or(vec![], |own| holding(&own.treaties)), holding(&planet.ties.treaties));
                prop_assert_eq!(own.first().is_some_and(|own| own.host == Some(planet.number)), planet.wonder.is_some());
            }
            for alliance in world.alliances.values() {
                prop_assert!(alliance.members.len() <= 4 && alliance.members.iter().filter(|member| member.rank == Rank::Leader).count() == 1);
                for treaty in holding(&alliance.treaties) {
                    prop_assert!(world.alliances[&treaty.with].treaties.iter().any(|theirs| theirs.with == alliance.number));
                }
            }
        }
    }
}

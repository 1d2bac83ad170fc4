use super::may_attack;
use crate::rules::fixture::{Skirmish, aid, order, ore, place, probe, request, ships};
use crate::rules::groups::{AllianceAction, AllianceNumber, Rank, galaxy};
use crate::rules::market::Direction;
use crate::rules::rankings::score;
use crate::rules::rulesets::ScanKind;
use crate::rules::war::vacation::Vacation;
use crate::rules::{Action, PlanetNumber, Refusal};

impl Skirmish {
    fn freeze(&mut self, planet: i64) {
        self.play(|slice| slice.freeze(PlanetNumber(planet))).unwrap();
    }

    fn thaw(&mut self, planet: i64) {
        self.play(|slice| slice.thaw(PlanetNumber(planet))).unwrap();
    }

    fn ranks(&self, alliance: AllianceNumber) -> Vec<Rank> {
        self.alliances[&alliance].members.iter().map(|member| member.rank).collect()
    }
}

#[test]
fn a_frozen_planet_neither_acts_nor_grows_nor_fights_and_goes_on_where_it_stopped() {
    let mut world = Skirmish::new(4);
    world.attack(1, 4, "10 dart");
    world.attack(3, 1, "10 pod");
    world.run_to(2);
    for action in [order("mine"), request(Direction::Buy, 10, 80), probe(ScanKind::Ships, 3)] {
        world.act(1, &action).unwrap();
    }
    let before = world.planet(1).clone();
    world.freeze(1);
    for action in [order("mine"), Action::EndVacation] {
        assert!(world.act(1, &action).is_err());
    }
    assert_eq!(may_attack(&world, 4, 1), Err(Refusal::TargetOnVacation));
    assert!(world.act(2, &aid(1, ore(1))).is_err());
    assert_eq!(score::points(world.planet(1), &world.rules), 0);

    world.run_to(102);
    assert_eq!((world.battles.len(), world.scans.len()), (0, 0));
    world.thaw(1);
    let after = world.planet(1);
    assert_eq!(
        (after.stocks, &after.ships, after.turns.amount, after.coordinates),
        (before.possessions(), &ships("10 dart"), before.turns.amount, before.coordinates)
    );
    assert_eq!(after.orders[0].work.unwrap().done_at, before.orders[0].work.unwrap().done_at + 100);
    assert_eq!(score::points(after, &world.rules), score::points(&before, &world.rules));
    assert_eq!(world.act(1, &order("mine")), Ok(()));
}

#[test]
fn a_vacation_goes_on_after_a_freeze() {
    let mut world = Skirmish::new(2);
    world.act(1, &Action::AskVacation).unwrap();
    world.run_to(5);
    let away = world.planet(1).vacation;
    assert!(matches!(away, Vacation::Away { since: 1, .. }));
    world.freeze(1);
    world.run_to(9);
    world.thaw(1);
    assert_eq!(world.planet(1).vacation, away);
}

#[test]
fn a_frozen_hosts_wonder_stands_still_or_is_given_up() {
    for is_given_up in [false, true] {
        let mut world = Skirmish::new(4);
        let alliance = world.ally(&[1, 3]);
        world.propose(3, AllianceAction::Deposit(ore(200))).unwrap();
        for done in [3, 6] {
            world.propose(1, AllianceAction::BuildWonder).unwrap();
            world.run_to(done);
        }
        // It would win at tick 54, and loses 60 ticks.
        world.freeze(1);
        world.run_to(66);
        if is_given_up {
            world.propose(3, AllianceAction::AbandonWonder).unwrap();
            world.propose(3, AllianceAction::Expel(PlanetNumber(1))).unwrap();
        }
        world.thaw(1);
        world.run_to(113);
        assert_eq!(world.victor, None);
        world.run_to(114);
        assert_eq!(world.victor, (!is_given_up).then_some(alliance));
    }
}

#[test]
fn no_frozen_planet_leads_an_alliance_with_others_in_it_or_commands_a_galaxy() {
    use Rank::{Leader, Member};
    let mut world = Skirmish::new(6);
    let alliance = world.ally(&[1, 3, 5]);
    world.act(2, &Action::Vote { target: place(1) }).unwrap();
    world.freeze(1);
    assert_eq!(world.ranks(alliance), [Member, Leader, Member]);
    assert_eq!(galaxy::commander(&[world.planet(1), world.planet(2)]), None);
    // The oldest member would follow.
    world.propose(3, AllianceAction::Quit).unwrap();
    assert_eq!(world.ranks(alliance), [Member, Leader]);
    world.freeze(5);
    world.thaw(1);
    assert_eq!(world.ranks(alliance), [Leader, Member]);
    assert_eq!(galaxy::commander(&[world.planet(1), world.planet(2)]), Some(PlanetNumber(1)));
}

//! Hunts for loopholes. Six planets give random commands through the end of a round, and after each step
//! nothing may hold that the rules are meant to rule out.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{TestRunner, contextualize_config};

use super::fixture::{
    Skirmish, any_dealing, any_politics, any_venture, any_war_action, ore, seeded,
};
use super::groups::{AllianceAction, AllianceEventKind, AllianceNumber, Rank};
use super::war::fair_play::check_reachable;
use super::war::vacation::Vacation;
use super::{Action, Event, Moment, Planet, PlanetNumber, Refusal, Stocks, Tick, market};

const PLANETS: i64 = 6;
/// Vacations close at tick 900, and the round ends at tick 1,000.
const STARTS: [Tick; 3] = [0, 800, 900];

#[derive(Clone, Debug)]
enum Step {
    Act(i64, Action),
    Tick,
    /// Or thaws it, if it is frozen.
    Freeze(i64),
}

fn any_step() -> impl Strategy<Value = Step> {
    let power_grab = (1..=PLANETS, 0..3_usize).prop_map(|(planet, kind)| Action::Alliance {
        action: [
            AllianceAction::Appoint(PlanetNumber(planet), Rank::Leader),
            AllianceAction::Expel(PlanetNumber(planet)),
            AllianceAction::BuildWonder,
        ][kind],
    });
    let action = prop_oneof![
        8 => any_war_action(PLANETS),
        5 => any_politics(PLANETS),
        3 => any_dealing(PLANETS),
        2 => any_venture(),
        2 => power_grab,
        1 => Just(Action::AskVacation),
    ];
    prop_oneof![
        150 => (1..=PLANETS, action).prop_map(|(planet, action)| Step::Act(planet, action)),
        50 => Just(Step::Tick),
        1 => (1..=PLANETS).prop_map(Step::Freeze),
    ]
}

struct Hunt {
    world: Skirmish,
    /// A freeze cuts through the limits on vacations and wonders.
    ever_frozen: BTreeSet<PlanetNumber>,
    /// The states that the hunt is about, so that it cannot pass by never reaching them.
    reached: BTreeSet<&'static str>,
}

impl Hunt {
    fn new(start: Tick) -> Self {
        let mut world = Skirmish::with_sites();
        world.rules.events.every_ticks = 20;
        (world.now, world.sequence) = (Moment::of_tick(start), 10);
        for planet in 1..=PLANETS {
            world.give(planet, "20 dart, 20 net, 20 ghost, 20 hook, 20 pod, 9 ram");
            world.planet_mut(planet).asteroids.supplies = 12;
        }
        world.ally(&[1, 3, 5]);
        world.propose(1, AllianceAction::Deposit(ore(500))).unwrap();
        Self { world, ever_frozen: BTreeSet::new(), reached: BTreeSet::new() }
    }

    fn act(&mut self, actor: i64, action: &Action) {
        let world = &mut self.world;
        world.sequence += 1;
        let (planets, alliances) = (world.planets.clone(), world.alliances.clone());
        let (leaders, wealth, news) = (leaders(world), wealth(world), world.news.len());
        let action = world.aim(action.clone());
        if let Err(refusal) = world.act(actor, &action) {
            assert!(
                world.planets == planets && world.alliances == alliances,
                "{action:?} was refused"
            );
            self.reached.extend(match refusal {
                Refusal::Group(super::groups::GroupRefusal::OnlyStandingIn) => {
                    Some("a stand-in's grab")
                }
                Refusal::Group(super::groups::GroupRefusal::WonderTooLate { .. }) => {
                    Some("a late wonder")
                }
                _ => None,
            });
            return;
        }
        for (alliance, leader) in leaders.into_iter().filter(|(_, leader)| leader.0 != actor) {
            assert_eq!(
                world.alliances[&alliance].leader(),
                Some(leader),
                "{actor} unseats by {action:?}"
            );
        }
        let turns_spent =
            |planets: &[Planet]| planets.iter().map(|planet| planet.turns_spent).sum::<i64>();
        if turns_spent(&world.planets) == turns_spent(&planets) && action != Action::Refound {
            assert!(self::wealth(world) <= wealth, "{action:?} makes stock for nothing");
        }
        assert!(world.news[news..].iter().any(|(planet, ..)| *planet == actor));
    }

    fn tick(&mut self) {
        let (battles, world) = (self.world.battles.len(), &mut self.world);
        let away: Vec<_> = world
            .planets
            .iter()
            .filter(|planet| planet.is_on_vacation())
            .map(|planet| planet.number)
            .collect();
        let tick = world.now.tick() + 1;
        world.run_to(tick);
        for party in world.battles[battles..].iter().flat_map(|battle| &battle.parties) {
            assert!(!away.contains(&party.planet), "{party:?} fights on vacation");
            assert!(
                world
                    .told(party.planet.0, tick)
                    .iter()
                    .any(|event| matches!(event, Event::Battle { .. } | Event::Encounter { .. }))
            );
            self.reached.insert("a battle");
        }
        for alliance in world.alliances.values() {
            let hears_of_wonder = |member: PlanetNumber| {
                world.told(member.0, tick).iter().any(|event| {
                    matches!(event, Event::Alliance { event } if matches!(event.what, AllianceEventKind::WonderGrew { .. }))
                })
            };
            if alliance.host.is_some_and(hears_of_wonder) {
                assert!(alliance.planets().all(hears_of_wonder));
                self.reached.insert("a wonder that grows");
            }
        }
    }

    fn freeze(&mut self, planet: PlanetNumber) {
        self.ever_frozen.insert(planet);
        self.world.play(|slice| slice.freeze(planet).or_else(|_| slice.thaw(planet))).unwrap();
    }

    fn check(&mut self) {
        let (tick, rules) = (self.world.now.tick(), &self.world.rules);
        let stranger = Planet::found(PlanetNumber(99), "plain", self.world.now, rules).unwrap();
        for planet in &self.world.planets {
            let mut slice = super::fixture::slice(self.world.now, rules);
            let can_act = slice.act(planet.clone(), &Action::SetFoundries { percent: 100 }).is_ok();
            let is_immune = check_reachable(&stranger, planet, tick, rules).is_err();
            assert!(!(can_act && is_immune), "{planet:?} is both active and immune");
            if self.ever_frozen.contains(&planet.number) {
                continue;
            }
            assert!(tick < 900 || !is_immune, "{planet:?} is immune in the last tenth");
            assert!(planet.wonder.is_none() || !is_immune, "{planet:?} hides a wonder");
            assert!(
                planet.wonder.and_then(|wonder| wonder.wins_at).is_none_or(|tick| tick <= 1_000)
            );
            let has_flights = planet.fleets.iter().any(|fleet| fleet.flight.is_some());
            assert!(!(is_immune && has_flights), "{planet:?} has fleets out while it is immune");
            self.reached.extend(planet.sites_held().next().map(|_| "a site that is held"));
            self.reached.extend(match planet.vacation {
                Vacation::Asked { at } if at + 1 < tick => {
                    Some("a vacation that waits for a fleet")
                }
                Vacation::Leaving => Some("a vacation that waits for an attack"),
                _ => None,
            });
        }
    }
}

fn leaders(world: &Skirmish) -> BTreeMap<AllianceNumber, PlanetNumber> {
    world.alliances.iter().map(|(number, alliance)| (*number, alliance.leader().unwrap())).collect()
}

/// Of all stores, funds and orders under way.
fn wealth(world: &Skirmish) -> i64 {
    let paid = world
        .planets
        .iter()
        .flat_map(|planet| &planet.orders)
        .filter_map(|order| Some(order.work?.paid));
    let funds = world.alliances.values().map(|alliance| alliance.fund);
    let all = world.planets.iter().map(Planet::possessions).chain(paid).chain(funds);
    market::worth(all.fold(Stocks::default(), |sum, stocks| sum + stocks), &world.rules)
}

#[test]
fn random_commands_find_no_loophole() {
    let config = contextualize_config(seeded(45));
    let (cases, mut runner, mut reached) = (config.cases, TestRunner::new(config), BTreeSet::new());
    let steps = any_step();
    for (_, start) in (0..cases).zip(STARTS.into_iter().cycle()) {
        let mut hunt = Hunt::new(start);
        while hunt.world.now.tick() < start + 100 {
            match steps.new_tree(&mut runner).unwrap().current() {
                Step::Act(actor, action) => hunt.act(actor, &action),
                Step::Tick => hunt.tick(),
                Step::Freeze(planet) => hunt.freeze(PlanetNumber(planet)),
            }
            hunt.check();
        }
        reached.extend(hunt.reached);
    }
    assert_eq!(reached.len(), 7, "{reached:?}");
}

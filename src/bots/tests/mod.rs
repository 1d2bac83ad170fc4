mod politics;
mod skill;

use super::*;
use crate::rules::fixture::{Skirmish, order, place, probe};
use crate::rules::groups::{Alliance, aid};
use crate::rules::planets::prospecting::Boost;
use crate::rules::rankings::score;
use crate::rules::rulesets::ScanKind;
use crate::rules::sites::Site;
use crate::rules::values::dice::Seed;
use crate::rules::war::launch::{Launch, attack_landings};
use crate::rules::war::mission::Mission;
use crate::rules::{Moment, Planet, PlanetNumber};

fn hard(personality: Personality) -> Bot {
    Bot { personality, strength: Strength::Hard, rhythm: Rhythm::Usual }
}

fn dice(mood: i64) -> [Dice; 2] {
    [Dice::new(Seed(1), 0, "habits", 1), Dice::new(Seed(1), mood, "whims", 1)]
}

/// What a hard bot on planet 1 does now.
fn visit(war: &mut Skirmish, personality: Personality) -> Vec<Action> {
    visit_in_mood(war, personality, 0)
}

fn visit_in_mood(war: &mut Skirmish, personality: Personality, mood: i64) -> Vec<Action> {
    let [habits, whims] = dice(mood);
    think(hard(personality), &view(war), habits, whims)
}

/// Of planet 1. It knows all planets and alliances, and its allies tell it everything.
fn view(war: &mut Skirmish) -> View<'_> {
    let planet = war.planet(1).clone();
    let (context, watches, sites, contracts) = war.play(|slice| {
        let garrison = |site| (site, slice.garrisons().remove(&site).unwrap_or_default());
        let sites = Site::all_in(1, slice.context, slice.rules).into_iter();
        (
            slice.context,
            slice.watch(&planet),
            sites.map(garrison).collect(),
            slice.open_contracts(1),
        )
    });
    let (war, rules) = (&*war, &war.rules);
    let others = || war.planets.iter().filter(|other| other.number != planet.number);
    let points = |planet: &Planet| score::points(planet, rules);
    let profile = |other| Profile {
        lands: attack_landings(&planet, other, None, context, rules).map(|ticks| *ticks.end()),
        takes_aid: aid::most_of_each(other, war.now.tick(), rules),
        ..Profile::of(other, points(other), other.asteroids.total())
    };
    let known = |alliance: &Alliance| KnownAlliance {
        number: alliance.number,
        leader: alliance.leader().unwrap(),
        members: alliance.members.len(),
        bots: alliance.concerned().filter(|member| war.planet(member.0).is_bot).count(),
        points: alliance.planets().map(|member| points(war.planet(member.0))).sum(),
        host: alliance.host,
    };
    let allies = others().filter(|other| other.is_ally_of(&planet));
    View {
        context,
        census: war.census.clone(),
        boost: Boost::default(),
        sites,
        contracts,
        rules,
        watches,
        hours: None,
        profiles: others().map(|other| (other.number, profile(other))).collect(),
        scans: war.scans.iter().rev().collect(),
        alliance: planet.ties.alliance.map(|own| &war.alliances[&own]),
        allies: allies
            .map(|it| Ally {
                at_home: it.is_bot.then_some(&it.ships),
                fleets: &it.fleets,
                deeds: &it.ties.memory.deeds,
            })
            .collect(),
        alliances: war
            .alliances
            .iter()
            .map(|(number, alliance)| (*number, known(alliance)))
            .collect(),
        planet,
    }
}

/// Planet 1 is a bot with a fleet, under rules with politics and with no sites, dens or limit on size.
fn world() -> Skirmish {
    let mut world = Skirmish::with_sites();
    world.rules.dens.clear();
    (world.rules.sites.battle_ticks, world.rules.fair_play.target_value_percent) = (0, 0);
    world.rules.politics.runaway_percent = 10_000;
    world.rules.ages.finale_percent = 100;
    world.planet_mut(1).is_bot = true;
    world.give(1, "300 ghost, 300 pod");
    world.build(1, "mast", 3);
    world
}

fn scan(world: &mut Skirmish, by: i64, target: i64) {
    world.act(by, &probe(ScanKind::Ships, target)).unwrap();
    world.run_to(world.now.tick() + 1);
}

fn launches(actions: Vec<Action>) -> Vec<Launch> {
    actions
        .into_iter()
        .filter_map(|action| if let Action::Launch(launch) = action { Some(launch) } else { None })
        .collect()
}

/// Planet 1 has a fleet. Planets 3 and 4 are equally rich, and only 3 is well defended.
fn neighbours() -> Skirmish {
    let mut war = Skirmish::new(4);
    war.give(1, "300 ghost, 300 pod");
    for (planet, ships) in [(3, "900 ghost"), (4, "10 net")] {
        war.planet_mut(planet).asteroids.ore = 40;
        war.give(planet, ships);
    }
    war.build(1, "mast", 3);
    war
}

fn scan_both(war: &mut Skirmish) {
    for target in [3, 4] {
        war.act(1, &probe(ScanKind::Ships, target)).unwrap();
    }
    war.run_to(war.now.tick() + 1);
}

#[test]
fn a_raider_scans_first_and_then_attacks_where_the_calculator_says_that_it_pays() {
    let mut war = neighbours();
    let actions = visit(&mut war, Personality::Raider);
    assert!(
        actions.contains(&probe(ScanKind::Ships, 3))
            && actions.contains(&probe(ScanKind::Ships, 4))
    );
    assert_eq!(launches(actions), []);
    scan_both(&mut war);
    let targets: Vec<_> = launches(visit(&mut war, Personality::Raider))
        .iter()
        .map(|launch| (launch.mission, launch.target))
        .collect();
    assert_eq!(targets, [(Mission::Attack, place(4))]);
}

#[test]
fn a_turtle_attacks_only_to_hit_back() {
    let mut war = neighbours();
    scan_both(&mut war);
    assert_eq!(launches(visit(&mut war, Personality::Turtle)), []);
    war.attack(4, 1, "1 pod");
    war.run_to(14);
    scan_both(&mut war);
    assert_eq!(launches(visit(&mut war, Personality::Turtle))[0].target, place(4));
}

#[test]
fn a_loyal_bot_schedules_help_so_that_it_lands_with_the_attack() {
    let mut war = neighbours();
    war.planet_mut(2).asteroids.ore = 40;
    war.attack(3, 2, "50 pod");
    war.run_to(6);
    let mut helps: Vec<_> = (0..100)
        .flat_map(|mood| launches(visit_in_mood(&mut war, Personality::Turtle, mood)))
        .collect();
    assert!(
        (60..=90).contains(&helps.len()),
        "it helps {} times, where its loyalty is 70 and a neighbour gets 5 more",
        helps.len()
    );
    let help = helps.remove(0);
    assert_eq!((help.mission, help.target), (Mission::Defend, place(2)));
    war.act(1, &Action::Launch(help)).unwrap();
    war.run_to(13);
    assert_eq!(war.planet(2).asteroids.total(), 41);
}

#[test]
fn under_attack_it_raises_its_shields_and_builds_what_beats_the_attackers() {
    let mut war = Skirmish::new(4);
    war.planet_mut(1).asteroids.ore = 8;
    war.build(1, "dome", 1);
    war.attack(3, 1, "20 pod");
    war.run_to(11);
    for action in visit(&mut war, Personality::Miner) {
        war.act(1, &action).unwrap();
    }
    war.wait_until(Moment::of_tick(13));
    assert_eq!(
        (war.battles[0].engagement.shield_percent, &war.planet(3).fleets[..]),
        (100, &[][..])
    );
}

#[test]
fn visits_are_spread_evenly_over_the_ticks() {
    let (rules, bot) = (crate::rules::fixture::rules(), hard(Personality::Miner));
    for step in [1, 3] {
        let visitors = |tick| {
            (1..=90)
                .filter(|number| bot.visits_at(tick, PlanetNumber(number * step), &rules))
                .count()
        };
        assert_eq!([1, 2, 3].map(visitors), [30; 3]);
    }
    let twice = Bot { rhythm: Rhythm::TwiceADay, ..bot };
    assert_eq!(
        (0..48).filter(|tick| twice.visits_at(*tick, PlanetNumber(1), &rules)).collect::<Vec<_>>(),
        [8, 20, 32, 44]
    );
}

#[test]
fn it_keeps_to_the_limit_on_ships_and_cancels_an_order_that_can_never_start() {
    let mut war = Skirmish::new(4);
    war.rules.fleets.most_ships = 3;
    war.build(1, "drills", 1);
    war.planet_mut(1).stocks.ore = 0;
    war.act(1, &order("tower")).unwrap();
    war.build(1, "drills", 0);
    war.planet_mut(1).stocks.ore = 5_000;
    let actions = visit(&mut war, Personality::Raider);
    assert_eq!(actions[0], Action::Cancel { order: 1 });
    assert!(actions.iter().any(|action| matches!(action, Action::OrderShips { count: 1..=3, .. })));
}

#[test]
fn a_turtle_clears_a_den_and_challenges_only_a_garrison_that_it_can_beat() {
    for (garrison, does_challenge) in [("9 dart", true), ("900 ghost", false)] {
        let mut war = Skirmish::with_sites();
        war.rules.galaxies.planets = 10;
        war.commit(3, 1, 4, garrison);
        war.run_to(8);
        war.give(1, "300 ghost");
        let actions = visit(&mut war, Personality::Turtle);
        assert!(actions.iter().any(|action| matches!(action, Action::RaidDen { .. })));
        war.rules.dens.clear();
        let actions = visit(&mut war, Personality::Turtle);
        let is_challenge =
            |action: &Action| matches!(action, Action::Commit(it) if it.battle == 14);
        assert_eq!(actions.iter().any(is_challenge), does_challenge, "{actions:?}");
    }
}

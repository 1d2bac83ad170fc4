//! What the tests of every layer build their planets and actions from.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::action::Occasion;
use super::dice::Seed;
use super::{Action, AsteroidKind, Moment, Planet, PlanetNumber, Queue, Refusal, Ruleset, Stocks};

pub const TOML: &str = include_str!("fixture.toml");

pub fn rules() -> Ruleset {
    Ruleset::parse(TOML).unwrap()
}

pub fn planet(rules: &Ruleset) -> Planet {
    Planet::found(PlanetNumber(1), "plain", Moment(0), rules).unwrap()
}

pub fn order(item: &str) -> Action {
    Action::Order { queue: Queue::Construction, item: item.into() }
}

pub fn research(item: &str) -> Action {
    Action::Order { queue: Queue::Research, item: item.into() }
}

/// Applies an action at the start of the round.
pub fn act(planet: &mut Planet, action: &Action, rules: &Ruleset) -> Result<(), Refusal> {
    let occasion = Occasion { moment: Moment(0), seed: Seed(1), sequence: 1 };
    (*planet, _) = action.apply(planet.clone(), occasion, rules)?;
    Ok(())
}

/// The same cases on every run. `PROPTEST_RNG_SEED` picks others.
pub fn seeded(cases: u32) -> ProptestConfig {
    let mut config =
        ProptestConfig { cases, failure_persistence: None, ..ProptestConfig::default() };
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(1);
    }
    config
}

/// Legal and illegal actions of every type.
pub fn any_action() -> impl Strategy<Value = Action> {
    let kind = || prop::sample::select(&AsteroidKind::ALL[..]);
    let structures = &["mine", "foundry", "foundry", "vault", "tower", "drills"][..];
    prop_oneof![
        2 => (0..40_i64, prop::option::of(kind())).prop_map(|(turns, kind)| Action::Prospect { turns, kind }),
        1 => (0..40_i64, kind()).prop_map(|(turns, kind)| Action::Overtime { turns, kind }),
        1 => Just(Action::Expedition),
        1 => (0..120_i64).prop_map(|percent| Action::SetFoundries { percent }),
        5 => prop::sample::select(structures).prop_map(order),
        2 => prop::sample::select(&["drills", "haste", "thrift"][..]).prop_map(research),
        1 => (1..8_i64).prop_map(|order| Action::Cancel { order }),
    ]
}

/// A planet at tick 0 with any stores, from empty to overfull, and with orders waiting and under way.
pub fn any_planet() -> impl Strategy<Value = Planet> {
    let amount = || prop_oneof![0..200_i64, 0..5_000_i64, 4_800..5_100_i64];
    let stocks = (amount(), amount(), amount(), amount());
    let actions = prop::collection::vec(any_action(), 0..14);
    (stocks, 0..5_i64, actions).prop_map(|((ore, crystal, supplies, alloy), foundry, actions)| {
        let rules = rules();
        let mut planet = planet(&rules);
        planet.stocks = Stocks { ore, crystal, supplies, alloy };
        planet.set_level("foundry", foundry, &rules);
        for action in &actions {
            let _ = act(&mut planet, action, &rules);
        }
        planet
    })
}

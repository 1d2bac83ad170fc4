//! The engine against the plain model, [`Skirmish`].

use std::time::Duration;

use proptest::prelude::*;

use crate::app::rounds::NewRound;
use crate::app::{Error, Refusal};
use crate::rules::fixture::{
    SITES, Skirmish, any_action, any_dealing, any_politics, any_venture, any_war_action, manifest,
    rules, seeded, ships,
};
use crate::rules::groups::{AllianceAction, AllianceNumber};
use crate::rules::rankings::score;
use crate::rules::{Action, Moment, Planet, PlanetNumber};
use crate::tests::stage::{Stage, new_round, round_with};

#[derive(Clone, Debug)]
enum Step {
    Act(i64, Action),
    /// Hourly ticks make a millisecond a moment.
    Wait(i64),
}

fn any_steps(
    players: i64,
    action: impl Strategy<Value = Action> + 'static,
    longest_wait: i64,
) -> impl Strategy<Value = Vec<Step>> {
    let step = prop_oneof![
        5 => (1..=players, action).prop_map(|(player, action)| Step::Act(player, action)),
        3 => (0..longest_wait * Moment::PER_TICK).prop_map(Step::Wait),
    ];
    prop::collection::vec(step, 80..160)
}

/// Takes the same steps on a real round and on the model. Returns the model.
fn compare(
    players: i64,
    prepare: impl Fn(&mut Planet),
    steps: Vec<Step>,
) -> Result<Skirmish, TestCaseError> {
    compare_in(&new_round(), players, prepare, steps)
}

fn compare_in(
    round: &NewRound,
    players: i64,
    prepare: impl Fn(&mut Planet),
    steps: Vec<Step>,
) -> Result<Skirmish, TestCaseError> {
    let (stage, mut model) =
        (Stage::new(), Skirmish::under((*round.ruleset.rules).clone(), players));
    let game = stage.create(round);
    let accounts: Vec<_> = (1..=players).map(|player| game.join(&format!("P{player}"))).collect();
    for (account, planet) in accounts.iter().zip(&mut model.planets) {
        prepare(planet);
        game.prepare(*account, &prepare);
    }
    for step in steps {
        match step {
            Step::Act(player, action) => {
                let action = model.aim(action);
                let result =
                    game.play(accounts[usize::try_from(player - 1).unwrap()], action.clone());
                model.sequence = *result.as_ref().unwrap_or(&0);
                match (model.act(player, &action), result) {
                    (Ok(()), Ok(_)) => model.wait_until(model.now),
                    (Err(expected), Err(Error::Refused(refusal))) => {
                        prop_assert_eq!(refusal, Refusal::Rule(expected));
                    }
                    (expected, result) => {
                        panic!("the model gave {expected:?}, the engine {result:?}")
                    }
                }
            }
            // The round would be over.
            Step::Wait(_)
                if model.planets.iter().any(|planet| {
                    planet
                        .wonder
                        .and_then(|wonder| wonder.wins_at)
                        .is_some_and(|at| at <= model.now.tick() + 5)
                }) => {}
            Step::Wait(moments) => {
                model.wait_until(Moment(model.now.0 + moments));
                stage.clock.pass(Duration::from_millis(moments.unsigned_abs()));
            }
        }
        stage.wake();
        for (account, planet) in accounts.iter().zip(&mut model.planets) {
            planet.settle(model.now, &model.rules);
            prop_assert_eq!(&game.planet(*account), &*planet);
        }
        let points: Vec<_> =
            model.planets.iter().map(|planet| score::points(planet, &model.rules)).collect();
        prop_assert_eq!(stage.integers("SELECT points FROM economies ORDER BY id"), points);
    }
    let numbers: Vec<_> = model.alliances.keys().copied().collect();
    let stored = stage
        .app
        .database()
        .read(|db| crate::store::groups::alliances::load(db, game.id, &numbers));
    prop_assert_eq!(stored.unwrap(), model.alliances.values().cloned().collect::<Vec<_>>());
    prop_assert_eq!(
        stage.integers("SELECT CAST(COALESCE(SUM(price * volume), 0) AS BIGINT) FROM prices"),
        [model.clearings.iter().map(|clearing| clearing.price * clearing.volume).sum::<i64>()]
    );
    let census = stage.app.database().read(|db| crate::store::rankings::census::load(db, game.id));
    prop_assert_eq!(&census.unwrap(), &model.census);
    // The model does not number its ticks, and so numbers the other reports differently.
    for report in model.battles.iter().filter(|report| report.is_raid()) {
        let stored = stage
            .app
            .database()
            .read(|db| crate::store::war::battles::find(db, game.id, report.tick, report.host));
        prop_assert_eq!(&stored.unwrap().unwrap().0, report);
    }
    for scan in
        model.scans.iter().filter(|scan| scan.kind != crate::rules::rulesets::ScanKind::News)
    {
        let stored = stage
            .app
            .database()
            .read(|db| crate::store::war::scans::up_to(db, game.id, scan.owner, scan.number, 1));
        prop_assert_eq!(&stored.unwrap()[0].0, scan);
    }
    game.assert_verifies();
    Ok(model)
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn the_sql_tick_equals_the_plain_model(steps in any_steps(3, any_action(), 5)) {
        compare(3, |_| {}, steps)?;
    }

    /// The engine loads only the planets that an entry concerns, and the model has them all.
    #[test]
    fn the_sql_tick_equals_the_plain_model_at_war(steps in any_steps(6, any_war_action(6), 3)) {
        let rules = rules();
        let arm = |planet: &mut Planet| {
            planet.ships = ships("14 dart, 14 net, 14 ghost, 14 hook, 40 pod, 9 ram");
            planet.asteroids.ore = 40;
            for key in ["dome", "hiss", "vault", "mine"] {
                planet.set_level(key, if key == "vault" { 9 } else { 1 }, &rules);
            }
            planet.update_rates(Moment(0), &rules);
        };
        let model = compare(6, arm, steps)?;
        prop_assert!(!model.battles.is_empty(), "the case has no battle in it");
    }

    /// Planets 1, 3 and 5 start as allies with reserves, and 2 and 4 as another alliance.
    #[test]
    fn the_sql_tick_equals_the_plain_model_among_allies_and_traders(
        steps in any_steps(6, prop_oneof![any_war_action(6), any_dealing(6), any_politics(6)], 3),
    ) {
        let propose = |planet, action| Step::Act(planet, Action::Alliance { action });
        let mut opening = vec![propose(1, AllianceAction::Found), propose(2, AllianceAction::Found)];
        for (planet, leader) in [(3, 1), (5, 1), (4, 2)] {
            opening.push(propose(planet, AllianceAction::Apply(AllianceNumber(leader - 1))));
            opening.push(propose(leader, AllianceAction::Admit(PlanetNumber(planet))));
            opening.push(Step::Act(planet, Action::Reserve { ships: manifest("6 dart") }));
        }
        let arm = |planet: &mut Planet| planet.ships = ships("9 dart, 9 net, 9 ghost, 9 hook, 40 pod, 4 ram");
        let model = compare(6, arm, [opening, steps].concat())?;
        prop_assert!(!model.clearings.is_empty(), "the case has no trade in it");
    }

    #[test]
    fn the_sql_tick_equals_the_plain_model_at_sites_and_in_contracts(
        steps in any_steps(6, prop_oneof![4 => any_venture(), 2 => any_war_action(6), 1 => any_politics(6)], 3),
    ) {
        let round = round_with(&[("[wonder]", &format!("{SITES}[wonder]"))]);
        let arm = |planet: &mut Planet| planet.ships = ships("9 dart, 30 net, 30 ghost, 30 hook, 40 pod, 4 ram");
        let model = compare_in(&round, 6, arm, steps)?;
        prop_assert!(model.planets.iter().any(|planet| planet.record.renown > 0), "nobody earns renown");
    }

    #[test]
    fn a_round_advanced_in_pieces_equals_one_advanced_at_once(
        actions in prop::collection::vec(any_action(), 5..15),
        pieces in prop::collection::vec(1..12_000_000_u64, 10..30),
    ) {
        let digests = [pieces.clone(), vec![pieces.iter().sum()]].map(|pieces| {
            let stage = Stage::new();
            let game = stage.create(&NewRound { catch_up: None, ..new_round() });
            let ada = game.join("Ada");
            for action in &actions {
                let _ = game.play(ada, action.clone());
            }
            for piece in pieces {
                stage.clock.pass(Duration::from_millis(piece));
                stage.wake();
                // Settles the planet and makes its plan anew, and changes nothing else.
                let percent = game.planet(ada).foundry_percent;
                game.play(ada, Action::SetFoundries { percent }).unwrap();
            }
            game.digest()
        });
        prop_assert_eq!(&digests[0], &digests[1]);
    }
}

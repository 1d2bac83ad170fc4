//! The engine against a plain model, which keeps its planets in memory, knows no plans and no SQL,
//! and steps every planet on every tick.

use std::time::Duration;

use proptest::prelude::*;

use crate::app::Error;
use crate::rules::action::Occasion;
use crate::rules::dice::Seed;
use crate::rules::fixture::{any_action, rules, seeded};
use crate::rules::{Action, Moment, Planet, PlanetNumber, score};
use crate::tests::stage::{Stage, new_round};

const PLAYERS: usize = 3;

#[derive(Clone, Debug)]
enum Step {
    Act(usize, Action),
    /// Hourly ticks make a millisecond a moment.
    Wait(i64),
}

fn any_steps() -> impl Strategy<Value = Vec<Step>> {
    let step = prop_oneof![
        5 => (0..PLAYERS, any_action()).prop_map(|(player, action)| Step::Act(player, action)),
        3 => (0..5 * Moment::PER_TICK).prop_map(Step::Wait),
    ];
    prop::collection::vec(step, 60..140)
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn the_sql_tick_equals_the_plain_model(steps in any_steps()) {
        let (stage, rules) = (Stage::new(), rules());
        let game = stage.create(&new_round());
        let accounts = ["Ada", "Bea", "Cy"].map(|name| game.join(name));
        let mut model = [1, 2, 3].map(|n| Planet::found(PlanetNumber(n), "plain", Moment(0), &rules).unwrap());
        // The start and three joins are in the journal.
        let (mut now, mut sequence) = (Moment(0), 4);

        for step in steps {
            match step {
                Step::Act(player, action) => {
                    let occasion = Occasion { moment: now, seed: Seed(7), sequence: sequence + 1 };
                    let expected = action.apply(model[player].clone(), occasion, &rules);
                    match (expected, game.play(accounts[player], action)) {
                        (Ok((planet, _)), Ok(accepted)) => (model[player], sequence) = (planet, accepted),
                        (Err(expected), Err(Error::Refused(refusal))) => {
                            prop_assert_eq!(refusal, crate::app::Refusal::Rule(expected));
                        }
                        (expected, result) => panic!("the model gave {expected:?}, the engine {result:?}"),
                    }
                }
                Step::Wait(moments) => {
                    let later = Moment(now.0 + moments);
                    for tick in now.tick() + 1..=later.tick() {
                        sequence += 1;
                        for planet in &mut model {
                            planet.step(tick, &rules);
                        }
                    }
                    now = later;
                    stage.clock.pass(Duration::from_millis(moments.unsigned_abs()));
                    stage.wake();
                }
            }
            for (account, planet) in accounts.iter().zip(&mut model) {
                planet.settle(now, &rules);
                prop_assert_eq!(&game.planet(*account), &*planet);
            }
            let points = model.each_ref().map(|planet| score::points(planet, &rules));
            prop_assert_eq!(stage.integers("SELECT points FROM economies ORDER BY id"), points);
        }
        game.assert_verifies();
    }

    #[test]
    fn a_round_advanced_in_pieces_equals_one_advanced_at_once(
        actions in prop::collection::vec(any_action(), 5..15),
        pieces in prop::collection::vec(1..12_000_000_u64, 10..30),
    ) {
        let digests = [pieces.clone(), vec![pieces.iter().sum()]].map(|pieces| {
            let stage = Stage::new();
            let game = stage.create(&crate::app::rounds::NewRound { catch_up: None, ..new_round() });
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

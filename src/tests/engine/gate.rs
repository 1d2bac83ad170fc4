//! Batches, form keys and races.

use std::time::Duration;

use crate::app::engine::gate::{Intent, Request};
use crate::app::{AccountId, FormKey, Refusal, WriteContext};
use crate::rules::{self, Action, AsteroidKind};
use crate::tests::stage::{Stage, application, new_round, refusal, submit_all};

fn prospect(account: AccountId, turns: i64) -> Request {
    Intent::Play { account, action: Action::Prospect { turns, kind: None } }.into()
}

fn keyed(account: AccountId, turns: i64, fingerprint: &str) -> Request {
    Request {
        context: WriteContext {
            key: Some(FormKey { account, fingerprint: fingerprint.into() }),
            ..WriteContext::default()
        },
        ..prospect(account, turns)
    }
}

#[test]
fn a_refusal_in_a_batch_undoes_only_itself() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let (ada, bea) = (game.join("Ada"), stage.account("Bea"));
    // This join is refused only after its planet has been written.
    let same_name = Intent::Join(application(bea, "ADA")).into();
    let batch = vec![prospect(ada, 40), prospect(ada, 40), same_name, prospect(ada, 20)];
    let mut results = submit_all(&stage.app, game.id, batch).into_iter();

    assert_eq!(results.next().unwrap().unwrap(), 3);
    let too_few = rules::Refusal::NotEnoughTurns { have: 20, need: 40 };
    assert_eq!(refusal(results.next().unwrap()), Refusal::Rule(too_few));
    assert_eq!(refusal(results.next().unwrap()), Refusal::PlanetNameTaken);
    assert_eq!(results.next().unwrap().unwrap(), 4);
    assert_eq!((game.planet(ada).turns_spent, game.round().world.planets), (60, 1));
    game.assert_verifies();
}

#[test]
fn a_database_error_in_a_batch_undoes_only_its_command() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let ada = game.join("Ada");
    stage.break_inserts("form_keys");
    let results = submit_all(&stage.app, game.id, vec![keyed(ada, 1, "a"), prospect(ada, 2)]);
    assert_eq!(
        (results[0].is_ok(), results[1].is_ok(), game.planet(ada).turns_spent),
        (false, true, 2)
    );
    game.assert_verifies();
}

#[test]
fn a_repeated_post_gets_the_first_result_and_a_refused_one_is_not_remembered() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let ada = game.join("Ada");
    let send = |batch| -> Vec<_> {
        submit_all(&stage.app, game.id, batch).into_iter().map(Result::ok).collect()
    };
    assert_eq!(
        send(vec![keyed(ada, 60, "a"), keyed(ada, 60, "a"), keyed(ada, 6, "b")]),
        [Some(3), Some(3), None]
    );
    stage.run_hours(1);
    assert_eq!(send(vec![keyed(ada, 60, "a"), keyed(ada, 6, "b")]), [Some(3), Some(5)]);
    assert_eq!(game.planet(ada).turns_spent, 66);

    stage.clock.pass(Duration::from_hours(24));
    stage.app.clean_up(None).unwrap();
    assert_eq!(stage.integers("SELECT COUNT(*) FROM form_keys"), [0]);
}

#[test]
fn of_many_processes_spending_the_same_turns_one_succeeds() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let ada = game.join("Ada");
    let apps = [(); 4].map(|()| stage.second_app());
    let accepted = std::thread::scope(|scope| {
        let tries = apps
            .each_ref()
            .map(|app| scope.spawn(|| app.submit(game.id, prospect(ada, 60).intent)));
        tries.into_iter().filter_map(|attempt| attempt.join().unwrap().ok()).count()
    });
    assert_eq!((accepted, game.planet(ada).turns_spent), (1, 60));
}

#[test]
fn spending_all_through_a_hundred_ticks_loses_and_doubles_nothing() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let ada = game.join("Ada");
    let (other, overtime) =
        (stage.second_app(), Action::Overtime { turns: 1, kind: AsteroidKind::Supplies });
    let accepted = std::thread::scope(|scope| {
        scope.spawn(|| game.tick_by_hand(100));
        let results = (0..400).map(|_| {
            other.submit(game.id, Intent::Play { account: ada, action: overtime.clone() })
        });
        i64::try_from(results.flatten().count()).unwrap()
    });
    // Supplies come at 20 a tick, and 4 for a turn of overtime.
    let planet = game.planet(ada);
    assert!(accepted >= 60);
    assert_eq!((planet.stocks.supplies, planet.turns_spent), (100 * 20 + accepted * 4, accepted));
    game.assert_verifies();
}

#[test]
fn an_account_has_one_planet_a_round_and_plays_only_its_own() {
    let stage = Stage::new();
    let (one, other) = (stage.create(&new_round()), stage.create(&new_round()));
    let ada = one.join("Ada");
    assert_eq!(
        refusal(one.submit(Intent::Join(application(ada, "Second")))),
        Refusal::AlreadyJoined
    );
    assert_eq!(refusal(other.play(ada, Action::Expedition)), Refusal::NotJoined);

    other.submit(Intent::Join(application(ada, "Ada"))).unwrap();
    other.submit(prospect(ada, 9).intent).unwrap();
    other.tick_by_hand(1);
    assert_eq!([&one, &other].map(|game| game.planet(ada).turns.amount), [60, 57]);
    assert_eq!(one.planet(ada).stocks.ore, 1_000);
}

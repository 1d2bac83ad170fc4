//! The writer actor.

use std::sync::mpsc;
use std::time::Duration;

use actix::System;
use actix_web::rt::spawn;
use actix_web::rt::task::yield_now;

use crate::app::engine::gate::{Batch, Intent, Request};
use crate::app::rounds::NewRound;
use crate::app::ticks::scheduler::Step;
use crate::app::{AccountId, App, RoundId};
use crate::rules::{Action, Moment};
use crate::runtime::{Error, MAX_WAITING, Writer};
use crate::tests::browser::assert_says;
use crate::tests::stage::{Stage, application, new_round};

fn one_turn(account: AccountId) -> Request {
    Intent::Play { account, action: Action::Prospect { turns: 1, kind: None } }.into()
}

/// Keeps the writer busy until the sender is dropped.
async fn hold(writer: &Writer) -> mpsc::Sender<()> {
    let ((release, released), (busy, is_busy)) = (mpsc::channel(), tokio::sync::oneshot::channel());
    let held = writer.clone();
    spawn(async move { held.run(move |_| Ok((busy.send(()), released.recv()))).await });
    is_busy.await.unwrap();
    release
}

/// Tasks run in order, so once this one has, all before it are in the queue.
async fn settle() {
    spawn(yield_now()).await.unwrap();
}

#[test]
fn a_command_waits_for_the_tick_that_is_due() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let ada = game.join("Ada");
    stage.pass_minutes(61);
    System::new()
        .block_on(async { Writer::start(stage.app.clone()).submit(game.id, one_turn(ada)).await })
        .unwrap();
    assert_eq!(game.round().world.moment, Moment(3_660_000));
}

#[test]
fn a_long_job_gets_its_turn_while_ticks_keep_falling_due() {
    let stage = Stage::new();
    let id = stage.create(&NewRound { catch_up: None, ..new_round() }).id;
    stage.pass_minutes(60 * 500);
    let tick = System::new().block_on(async {
        let writer = Writer::start(stage.app.clone());
        writer.wake();
        let long = writer.run_long(None, move |app| Ok(app.round(id)?.world.tick()));
        let time = async {
            for _ in 0..2 {
                let clock = stage.clock.clone();
                let pass = move |_: &_| {
                    clock.pass(Duration::from_secs(5));
                    Ok(())
                };
                writer.run(pass).await.unwrap();
            }
        };
        futures_util::future::join(long, time).await.0.unwrap()
    });
    assert!(tick < 500, "it waited for all {tick} ticks");
}

#[test]
fn a_panic_fails_one_request_and_the_writer_lives_on() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let ada = game.join("Ada");
    System::new().block_on(async {
        let writer = Writer::start(stage.app.clone());
        assert!(writer.run::<()>(|_| panic!("on purpose")).await.is_err());
        assert_eq!(writer.submit(game.id, one_turn(ada)).await.unwrap(), 3);
    });
}

#[test]
fn waiting_commands_share_one_commit_and_a_full_queue_turns_the_rest_away() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let (id, ada) = (game.id, game.join("Ada"));
    // A round's row is saved once in each transaction that changes it.
    stage.sql("CREATE TABLE saves (sequence BIGINT)");
    stage.sql(if stage.app.database().is_sqlite() {
        "CREATE TRIGGER saved AFTER UPDATE ON rounds BEGIN INSERT INTO saves VALUES (NEW.sequence); END"
    } else {
        "CREATE RULE saved AS ON UPDATE TO rounds DO ALSO INSERT INTO saves VALUES (NEW.sequence)"
    });

    let accepted = System::new().block_on(async {
        let writer = Writer::start(stage.app.clone());
        let release = hold(&writer).await;
        let submit = |writer: Writer| spawn(async move { writer.submit(id, one_turn(ada)).await });
        let waiting: Vec<_> =
            std::iter::repeat_n(writer.clone(), MAX_WAITING).map(submit).collect();
        settle().await;
        assert!(matches!(writer.submit(id, one_turn(ada)).await, Err(Error::Busy)));

        drop(release);
        let mut accepted = 0;
        for command in waiting {
            accepted += i64::from(command.await.unwrap().is_ok());
        }
        accepted
    });
    assert_eq!((accepted, game.planet(ada).turns.amount), (60, 0));
    assert_eq!(stage.integers("SELECT sequence FROM saves"), [62]);
}

#[test]
fn the_commands_of_many_rounds_share_one_commit_and_one_rounds_fault_is_its_own() {
    let stage = Stage::new();
    let (ada, games) = (stage.account("Ada"), [(); 3].map(|()| stage.create(&new_round())));
    let submit = |intent: &dyn Fn() -> Request| {
        let rounds = games.iter().map(|game| game.id).chain([RoundId(99)]);
        let batches: Vec<_> =
            rounds.map(|round| Batch { round, requests: vec![intent()], yields: true }).collect();
        let verdicts = stage.app.submit_batches(&batches).into_iter();
        verdicts.map(|verdicts| verdicts.unwrap()[0].is_ok()).collect::<Vec<_>>()
    };
    let statements = stage.app.database().record(|| {
        assert_eq!(
            submit(&|| Intent::Join(application(ada, "Ada")).into()),
            [true, true, true, false]
        );
    });
    assert_eq!(statements.iter().filter(|sql| sql.starts_with("COMMIT")).count(), 1);

    stage.sql("UPDATE rounds SET phase = 'damaged' WHERE id = 2");
    assert_eq!(submit(&|| one_turn(ada)), [true, false, true, false]);
    assert_eq!([0, 2].map(|at| games[at].planet(ada).turns.amount), [59; 2]);
}

#[test]
fn a_command_waits_for_its_own_rounds_tick_and_one_other_at_most() {
    let stage = Stage::new();
    let games = [(); 6].map(|()| stage.create(&new_round()));
    let (last, ada) = (games[5].id, games[5].join("Ada"));
    stage.sql("CREATE TABLE ticks_before (count BIGINT)");
    let note = "INSERT INTO ticks_before VALUES ((SELECT COUNT(*) FROM ledger))";
    stage.sql(&if stage.app.database().is_sqlite() {
        format!("CREATE TRIGGER noted AFTER INSERT ON news WHEN NEW.is_reply = 1 BEGIN {note}; END")
    } else {
        format!(
            "CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS
                 'BEGIN {note}; RETURN NULL; END';
             CREATE TRIGGER noted AFTER INSERT ON news
                 FOR EACH ROW WHEN (NEW.is_reply = 1) EXECUTE FUNCTION note()"
        )
    });
    System::new().block_on(async {
        let writer = Writer::start(stage.app.clone());
        let release = hold(&writer).await;
        stage.pass_minutes(61);
        writer.wake();
        let player = writer.clone();
        let command = spawn(async move { player.submit(last, one_turn(ada)).await });
        settle().await;
        drop(release);
        command.await.unwrap().unwrap();
        // Long work comes after every tick that is due.
        writer.run_long(None, |_| Ok(())).await.unwrap();
    });
    assert_eq!(stage.integers("SELECT count FROM ticks_before"), [2]);
    assert_eq!(games.map(|game| game.tick()), [1; 6]);
}

#[test]
fn the_owners_of_long_work_take_turns_and_short_work_goes_first() {
    let stage = Stage::new();
    let (done, order) = mpsc::channel();
    System::new().block_on(async {
        let writer = Writer::start(stage.app.clone());
        let release = hold(&writer).await;
        let waiting = [1, 1, 1, 2, 2, 0].map(|owner| {
            let (writer, done) = (writer.clone(), done.clone());
            let work = move |_: &App| Ok(done.send(owner));
            spawn(async move {
                match owner {
                    0 => writer.run(work).await,
                    _ => writer.run_long(Some(AccountId(owner)), work).await,
                }
            })
        });
        settle().await;
        drop(release);
        for work in waiting {
            work.await.unwrap().unwrap().unwrap();
        }
    });
    let order: Vec<_> = order.try_iter().collect();
    // One long job may have been taken before the short one came.
    assert!(order[..2].contains(&0), "{order:?}");
    assert_eq!(order.into_iter().filter(|owner| *owner > 0).collect::<Vec<_>>(), [1, 2, 1, 2, 1]);
}

#[test]
fn many_bots_play_the_same_off_the_writer_and_before_their_rounds_commands() {
    let stage = Stage::new();
    let [served, by_hand] = [(); 2].map(|()| stage.create(&NewRound { bots: 201, ..new_round() }));
    let ada = served.join("Ada");
    by_hand.submit(Intent::Join(application(ada, "Ada"))).unwrap();
    stage.pass_minutes(60);
    assert_eq!(stage.app.advance(by_hand.id).unwrap(), Step::AwaitsBots);
    stage.app.play_turn(by_hand.id, None).unwrap();
    by_hand.play(ada, Action::Prospect { turns: 1, kind: None }).unwrap();
    System::new().block_on(async {
        let writer = Writer::start(stage.app.clone());
        writer.submit(served.id, one_turn(ada)).await.unwrap();
        writer.finish().await;
    });
    assert_says(&stage.app.metrics.text(), "bots_seconds_count 1");
    assert_eq!(served.digest(), by_hand.digest());
    served.assert_verifies();
}

#[test]
fn a_turn_that_was_decided_before_a_command_is_decided_again_and_none_is_played_twice() {
    let stage = Stage::new();
    let game = stage.create(&NewRound { bots: 201, ..new_round() });
    let ada = game.join("Ada");
    stage.pass_minutes(60);
    stage.app.advance(game.id).unwrap();
    let [first, second] = [(); 2].map(|()| stage.app.decide_turn(game.id).unwrap());
    let command = game.play(ada, Action::Prospect { turns: 1, kind: None }).unwrap();
    stage.app.play_turn(game.id, first).unwrap();
    let played = game.round();
    assert!(played.world.sequence > command);
    stage.app.play_turn(game.id, second).unwrap();
    assert_eq!(game.round(), played);
    game.assert_verifies();
}

#[test]
fn idle_rounds_add_no_statement_to_a_command_or_to_the_search_for_ticks() {
    let [few, many] = [1, 20].map(|rounds| {
        let stage = Stage::new();
        let games: Vec<_> = (0..rounds).map(|_| stage.create(&new_round())).collect();
        let ada = games[0].join("Ada");
        stage.app.database().record(|| {
            stage.wake();
            System::new()
                .block_on(async {
                    Writer::start(stage.app.clone()).submit(games[0].id, one_turn(ada)).await
                })
                .unwrap();
        })
    });
    assert_eq!(many, few);
}

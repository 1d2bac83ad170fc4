//! The writer actor.

use std::sync::mpsc;

use actix::System;
use actix_web::rt::spawn;
use actix_web::rt::task::yield_now;

use crate::app::AccountId;
use crate::app::engine::gate::{Intent, Request};
use crate::rules::{Action, Moment};
use crate::runtime::{Error, MAX_WAITING, Writer};
use crate::tests::stage::{Stage, new_round};

fn one_turn(account: AccountId) -> Request {
    Intent::Play { account, action: Action::Prospect { turns: 1, kind: None } }.into()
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
        let ((release, released), (busy, is_busy)) =
            (mpsc::channel::<()>(), tokio::sync::oneshot::channel());
        let held = writer.clone();
        spawn(async move { held.run(move |_| Ok((busy.send(()), released.recv()))).await });
        is_busy.await.unwrap();

        let submit = |writer: Writer| spawn(async move { writer.submit(id, one_turn(ada)).await });
        let waiting: Vec<_> =
            std::iter::repeat_n(writer.clone(), MAX_WAITING).map(submit).collect();
        // Tasks run in order, so once this one has, all of those are in the queue.
        spawn(yield_now()).await.unwrap();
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

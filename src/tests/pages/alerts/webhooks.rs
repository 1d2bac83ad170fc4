//! What a webhook is sent, and what its answers lead to.

use std::time::Duration;

use serde_json::{Value, json};

use super::{ALERTS, OK, body, hook, serve};
use crate::runtime::notifier::{Notifier, Sender};
use crate::tests::browser::assert_says;
use crate::tests::receivers::Receiver;
use crate::tests::stage::{Stage, new_round};

#[test]
fn discord_and_ntfy_get_plain_text_within_their_limits() {
    let (stage, receiver) = (Stage::new(), Receiver::http(&[OK; 2]));
    stage.create(&new_round());
    let (server, sender) = serve(&stage, &receiver);
    let mut ada = server.member("Ada");
    ada.succeed("/rounds/1/join", &[("planet", "*ü* @everyone [a](b)")]);
    let [discord, ntfy] = ["discord", "ntfy"].map(|format| {
        hook(&mut ada, &receiver, format);
        stage.sql(&"INSERT INTO alerts (account_id, round_id, alarm, due_at) VALUES (1, 1, '{\"type\":\"round_start\"}', 0);".repeat(90));
        sender.work().unwrap();
        receiver.take().remove(0)
    });
    let message: Value = serde_json::from_str(body(&discord)).unwrap();
    let content = message["content"].as_str().unwrap();
    assert_says(content, r"and \*ü\* \@everyone \[a\]\(b\) is");
    assert!(
        (1_800..=2_000).contains(&content.chars().count())
            && content.ends_with("…\nhttps://game.example/rounds/1"),
        "{content}"
    );
    assert_eq!(message["allowed_mentions"], json!({ "parse": [] }));
    assert_says(
        &ntfy,
        "POST /hook?title=Tickworld%3A+A+round+has+started&click=https%3A%2F%2Fgame.example%2Frounds%2F1 ",
    );
    assert!((4_000..=4_096).contains(&body(&ntfy).len()) && body(&ntfy).contains("*ü* @everyone"));
}

#[test]
fn a_webhook_is_tried_again_and_then_given_up_and_no_redirect_is_followed() {
    let elsewhere = Receiver::http(&[OK]);
    let redirect = format!("307 Moved\r\nlocation: http://{}/", elsewhere.address);
    let answers = [
        "500 Oh",
        "429 Slow\r\nretry-after: 900",
        "503 Oh\r\nretry-after: Fri, 01 Jan 2027 00:50:00 GMT",
        "503 Oh",
        "502 Oh",
        &redirect,
        OK,
    ];
    let (stage, receiver) = (Stage::new(), Receiver::http(&answers));
    let (server, mut sender) = serve(&stage, &receiver);
    let mut ada = server.member("Ada");
    hook(&mut ada, &receiver, "json");
    ada.succeed(ALERTS, &[("then", "test")]);
    let tries = (0..300).filter(|_| {
        sender.work().unwrap();
        stage.pass_minutes(1);
        !receiver.take().is_empty()
    });
    assert_eq!(tries.collect::<Vec<_>>(), [0, 1, 16, 50, 170]);
    assert_says(&ada.get(ALERTS).text(".failure"), "the webhook answered 502");

    let mut fate = |sender: &Sender| {
        ada.succeed(ALERTS, &[("then", "test")]);
        sender.work().unwrap();
        (receiver.take().len(), ada.get(ALERTS).text(".failure"))
    };
    assert_eq!(fate(&sender), (1, "A message did not arrive: the webhook answered 307.".into()));
    sender.webhooks.hosts = "".parse().unwrap();
    assert_eq!(
        fate(&sender),
        (0, "A message did not arrive: the host is no longer on the admin's list.".into())
    );
    assert_eq!(
        (elsewhere.take().len(), stage.integers("SELECT COUNT(*) FROM outbox")),
        (0, vec![0])
    );
}

#[test]
fn a_receiver_that_hangs_holds_up_no_tick_and_no_command() {
    let (stage, receiver) = (Stage::new(), Receiver::http(&[""]));
    let game = stage.create(&new_round());
    let (server, sender) = serve(&stage, &receiver);
    let mut ada = server.player("Ada", game.id);
    hook(&mut ada, &receiver, "json");
    ada.succeed(ALERTS, &[("then", "test")]);
    actix::System::new().block_on(async {
        Notifier::start(sender).wake();
        // Lets the mailbox hand the message to a thread.
        actix::spawn(async {}).await.unwrap();
        receiver.wait();
        stage.run_hours(1);
        ada.succeed("/rounds/1/prospect", &[("turns", "1")]);
        // The call is still under way, and has only its lease.
        assert_eq!(
            (
                game.tick(),
                stage.integers(
                    "SELECT (due_at - (SELECT created_at FROM rounds)) / 60000 FROM outbox"
                )
            ),
            (1, vec![5])
        );
    });
}

#[test]
fn a_call_that_gets_no_answer_times_out_and_stays_in_the_outbox() {
    let (stage, receiver) = (Stage::new(), Receiver::http(&[""]));
    let (server, mut sender) = serve(&stage, &receiver);
    let mut ada = server.member("Ada");
    hook(&mut ada, &receiver, "json");
    ada.succeed(ALERTS, &[("then", "test")]);
    sender.webhooks.timeout = Duration::from_millis(200);
    sender.work().unwrap();
    assert_eq!(
        stage.integers("SELECT (due_at - (SELECT created_at FROM accounts)) / 60000 FROM outbox"),
        [1]
    );
}

#[test]
fn a_webhook_that_is_gone_is_removed_and_one_that_may_come_back_is_kept() {
    for (format, status, is_removed) in
        [("discord", 404, true), ("discord", 401, true), ("json", 410, true), ("json", 404, false)]
    {
        let (stage, receiver) = (Stage::new(), Receiver::http(&[&*format!("{status} No"); 2]));
        stage.create(&new_round());
        let (server, sender) = serve(&stage, &receiver);
        let mut ada = server.member("Ada");
        ada.succeed("/rounds/1/join", &[("planet", "Terra")]);
        hook(&mut ada, &receiver, format);
        for _ in 0..2 {
            stage.sql("INSERT INTO alerts (account_id, round_id, alarm, due_at) VALUES (1, 1, '{\"type\":\"round_start\"}', 0)");
            sender.work().unwrap();
        }
        let told = ada.get(ALERTS).text(".failure").contains("has been removed");
        assert_eq!(
            (receiver.take().len() == 1, told),
            (is_removed, is_removed),
            "{format} {status}"
        );
    }
}

#[test]
fn after_its_daily_limit_ntfy_is_left_alone_until_midnight() {
    let answers = ["429 Slow\n\n{\"code\":42901}", "429 Enough\n\n{\"code\":42908}", OK];
    let (stage, receiver) = (Stage::new(), Receiver::http(&answers));
    let (server, sender) = serve(&stage, &receiver);
    let [mut ada, mut bea] = ["Ada", "Bea"].map(|name| server.member(name));
    hook(&mut ada, &receiver, "ntfy");
    hook(&mut bea, &receiver, "ntfy");
    ada.succeed(ALERTS, &[("then", "test")]);
    let calls_after = |minutes| {
        stage.pass_minutes(minutes);
        sender.work().unwrap();
        receiver.take().len()
    };
    // The stage begins at midnight.
    assert_eq!([0, 1, 5].map(calls_after), [1, 1, 0]);
    bea.succeed(ALERTS, &[("then", "test")]);
    assert_eq!(calls_after(24 * 60 - 7), 0);
    assert_says(&bea.get(ALERTS).text(".failure"), "takes no more from this server today");
    bea.succeed(ALERTS, &[("then", "test")]);
    assert_eq!(calls_after(1), 1);
}

//! Alerts, from the form to the mail server, the webhook and the feed.

mod community;
mod mail;
mod webhooks;

use std::time::Duration;

use serde_json::{Value, json};

use super::war::arm;
use crate::app::engine::gate::Control;
use crate::app::rounds::{NewRound, Opening};
use crate::runtime::notifier::{Authorities, Mailer, Sender, Smtp, Webhooks};
use crate::tests::browser::{Browser, Page, assert_says};
use crate::tests::receivers::Receiver;
use crate::tests::server::{Server, options};
use crate::tests::stage::{Stage, new_round, round_with};
use crate::web::Options;
use crate::web::alerts::notification;

const ALERTS: &str = "/account/alerts";
const PUBLIC: &str = "https://game.example";
const OK: &str = "204 No Content";

/// Its mails and webhooks can reach nothing but `receiver`.
fn sender(stage: &Stage, receiver: &Receiver) -> Sender {
    let (address, authorities) = (receiver.address, Authorities::default());
    let smtp = Smtp::new(&format!("smtp://{address}"), ["", ""], "game.example", &authorities);
    let mut webhooks = Webhooks::new(format!("http://{address}").parse().unwrap(), &authorities);
    webhooks.timeout = Duration::from_mins(1);
    Sender {
        app: stage.app.clone(),
        mailer: Some(Mailer::new(smtp.unwrap(), "Game <game@example.org>").unwrap()),
        webhooks,
        community: None,
        word: Box::new(|delivery| notification::word(delivery, "Tickworld", PUBLIC)),
    }
}

fn serve<'a>(stage: &'a Stage, receiver: &Receiver) -> (Server<'a>, Sender) {
    let sender = sender(stage, receiver);
    (
        stage.serve_with(Options {
            has_mail: true,
            webhook_hosts: sender.webhooks.hosts.clone(),
            ..options()
        }),
        sender,
    )
}

fn choose(player: &mut Browser, kinds: &[&str]) {
    player.succeed(ALERTS, &kinds.iter().map(|kind| (*kind, "on")).collect::<Vec<_>>());
}

fn hook(player: &mut Browser, receiver: &Receiver, format: &str) {
    player.succeed(
        ALERTS,
        &[("url", &format!("http://{}/hook", receiver.address)), ("format", format)],
    );
}

fn body(request: &str) -> &str {
    request.split_once("\n\n").unwrap().1
}

#[test]
fn only_the_chosen_alerts_go_out_once_and_a_replay_sends_none() {
    let (stage, receiver) = (Stage::new(), Receiver::http(&[OK; 9]));
    let game = stage.create(&NewRound { opening: Opening::Lobby, ..new_round() });
    let (server, sender) = serve(&stage, &receiver);
    let [mut ada, mut bea, mut cy] = super::war::three_players(&server, &game);
    choose(&mut ada, &["incoming", "battle", "queue_empty", "round_start"]);
    hook(&mut ada, &receiver, "json");
    hook(&mut bea, &receiver, "json");
    assert_says(&bea.fail(ALERTS, &[("url", "https://hooks.example/")]), "not allowed that host");
    let alerts = || {
        sender.work().unwrap();
        receiver
            .take()
            .iter()
            .map(|request| serde_json::from_str::<Value>(body(request)).unwrap()["lines"].clone())
            .collect::<Vec<_>>()
    };
    game.control(Control::Start);
    assert_eq!(
        alerts(),
        [json!(["The round Test has started, and Ada Prime is waiting for you."])]
    );
    for player in [&mut ada, &mut bea] {
        for _ in 0..2 {
            player.succeed("/rounds/1/construction", &[("item", "mast")]);
        }
    }
    arm(&stage, &game, "Cy", "4 pod");
    cy.succeed("/rounds/1/fleets", &[("target", "1:1:1"), ("ship_pod", "4"), ("at_tick", "2")]);
    stage.run_hours(1);
    assert_eq!(alerts(), [Value::Null; 0]);
    stage.run_hours(1);
    assert_eq!(
        alerts(),
        [json!([
            "In Test, an attack from Cy Prime (1:2:1) lands on Ada Prime at tick 15 (Fri 2027-01-01 15:00 UTC).",
            "In Test, Ada Prime has nothing left to build."
        ])]
    );
    ada.succeed("/account/preferences", &[("timezone", "Asia/Tokyo")]);
    stage.run_hours(12);
    stage.break_inserts("ledger");
    stage.run_hours(1);
    assert_eq!(alerts(), [Value::Null; 0]);
    stage.mend("ledger");
    stage.wake();
    game.assert_verifies();
    assert_eq!(
        alerts(),
        [json!([
            "In Test, you were among the defenders of Ada Prime (1:1:1) at tick 15 (Sat 2027-01-02 00:00 JST)."
        ])]
    );
}

#[test]
fn alerts_wait_out_the_quiet_hours_in_the_feed_too() {
    let (stage, receiver) = (Stage::new(), Receiver::http(&[OK]));
    let game = stage.create(&round_with(&[("hours = 0", "hours = 8")]));
    let (server, sender) = serve(&stage, &receiver);
    let mut ada = server.player("A<d>&a", game.id);
    choose(&mut ada, &["queue_empty"]);
    hook(&mut ada, &receiver, "json");
    let feed = ada.succeed(ALERTS, &[("then", "feed_on")]).text("code.link");
    ada.succeed("/rounds/1/construction", &[("item", "mine")]);
    // The round starts at midnight, and the quiet hours end at seven.
    let counts = [1, 2, 3, 4, 5, 6, 7, 8].map(|_| {
        stage.run_hours(1);
        sender.work().unwrap();
        (receiver.take().len(), server.stranger().get(&feed).texts("entry").len())
    });
    assert_eq!(counts[4..], [(0, 0), (0, 0), (1, 1), (0, 1)]);
    let page = server.stranger().get(&feed);
    assert_eq!(page.text("entry content"), "In Test, A<d>&a Prime has nothing left to build.");
    assert_eq!(
        (page.text("entry updated"), page.header("content-type")),
        ("2027-01-01T07:00:00Z".into(), "application/atom+xml; charset=utf-8")
    );
    assert_eq!(ada.get(ALERTS).text("code.link"), "");
    ada.succeed(ALERTS, &[("then", "feed_on")]);
    assert_eq!(server.stranger().get(&feed).status, 404);
}

#[test]
fn a_retry_waits_out_the_quiet_hours_too() {
    let (stage, receiver) = (Stage::new(), Receiver::http(&["503 Unavailable", OK]));
    let game = stage.create(&round_with(&[("hours = 0", "hours = 8")]));
    let (server, sender) = serve(&stage, &receiver);
    hook(&mut server.player("Ada", game.id), &receiver, "json");
    // They last from 23:00 to 07:00.
    stage.run_hours(22);
    stage.sql("INSERT INTO alerts (account_id, round_id, alarm, due_at) VALUES (1, 1, '{\"type\":\"round_start\"}', 0)");
    let calls = [0; 10].map(|_| {
        sender.work().unwrap();
        stage.run_hours(1);
        receiver.take().len()
    });
    assert_eq!(calls, [1, 0, 0, 0, 0, 0, 0, 0, 0, 1]);
}

#[test]
fn every_button_of_the_page_keeps_what_is_ticked_and_the_page_warns_while_no_alert_can_arrive() {
    let (stage, receiver) = (Stage::new(), Receiver::http(&[]));
    let (server, _) = serve(&stage, &receiver);
    let (mut ada, url) = (server.member("Ada"), format!("http://{}/hook", receiver.address));
    let state = |page: Page| {
        (page.attributes("[type=checkbox][checked]", "name").join(" "), page.text(".warn"))
    };
    assert_says(&state(ada.get(ALERTS)).1, "No alert is chosen");
    let refused = ada.submit(ALERTS, &[("battle", "on"), ("url", "nonsense")]);
    assert_eq!((refused.status, state(refused).0), (422, "battle".into()));
    assert_says(&state(ada.succeed(ALERTS, &[("battle", "on")])).1, "nowhere to go");
    let saved = ada.succeed(ALERTS, &[("incoming", "on"), ("url", &url)]);
    assert_eq!(state(saved), ("incoming battle".into(), String::new()));
    let with_feed = ada.succeed(ALERTS, &[("round_start", "on"), ("then", "feed_on")]);
    assert_eq!(state(with_feed).0, "incoming battle round_start");

    // A post that names one setting changes no other.
    for body in ["action=webhook&url=", "action=feed&on=false", "action=mail&on=false"] {
        assert_eq!(ada.request("POST", ALERTS, body).status, 303);
    }
    let (ticked, warning) = state(ada.get(ALERTS));
    assert_eq!(ticked, "incoming battle round_start");
    assert_says(&warning, "nowhere to go");
}

#[test]
fn the_page_tells_what_has_become_of_a_test_message() {
    let (stage, receiver) = (Stage::new(), Receiver::http(&["503 Oh", OK]));
    let (server, sender) = serve(&stage, &receiver);
    let mut ada = server.member("Ada");
    hook(&mut ada, &receiver, "json");
    let test = ada.fill(ALERTS, &[("then", "test")]);
    let [_, answer] = [ada.send(&test), ada.send(&test)];
    let mut in_german = ada.clone();
    in_german.headers.push(("accept-language", "de".into()));
    let mut outcome = || {
        let page = ada.get(answer.header("location"));
        (page.text(".test, .failure"), page.header("refresh").to_owned())
    };
    let (pending, refresh) = outcome();
    assert_says(&pending, "on its way");
    assert_eq!(refresh, "2");
    sender.work().unwrap();
    assert_eq!(
        outcome(),
        ("A message did not arrive: the webhook answered 503.".into(), String::new())
    );
    assert_says(&in_german.get(ALERTS).text(".failure"), "Der Webhook antwortete mit 503.");
    stage.pass_minutes(1);
    sender.work().unwrap();
    assert_eq!(outcome(), ("The test message has been delivered.".into(), String::new()));
    assert_eq!(receiver.take().len(), 2);
}

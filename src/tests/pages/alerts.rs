//! Alerts, from the form to the mail server, the webhook and the feed.

use std::time::Duration;

use serde_json::{Value, json};

use super::war::arm;
use crate::app::engine::gate::Control;
use crate::app::rounds::{NewRound, Opening};
use crate::runtime::notifier::{Notifier, Sender, Smtp};
use crate::tests::browser::{Browser, PASSWORD, Page, assert_says};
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
    Sender {
        app: stage.app.clone(),
        smtp: Some(
            Smtp::new(&format!("smtp://{}", receiver.address), "Game <game@example.org>").unwrap(),
        ),
        hosts: format!("http://{}", receiver.address).parse().unwrap(),
        timeout: Duration::from_mins(1),
        word: Box::new(|delivery| notification::word(delivery, "Tickworld", PUBLIC)),
    }
}

fn serve<'a>(stage: &'a Stage, receiver: &Receiver) -> (Server<'a>, Sender) {
    let sender = sender(stage, receiver);
    (
        stage.serve_with(Options {
            has_mail: true,
            webhook_hosts: sender.hosts.clone(),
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

/// The path of the first link to the public address.
fn link(mail: &str) -> &str {
    mail.lines().find_map(|line| line.strip_prefix(PUBLIC)).unwrap()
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
fn a_message_is_in_the_language_that_the_account_was_last_seen_with() {
    let (stage, receiver) = (Stage::new(), Receiver::smtp(&["250 ok"]));
    let (server, sender) = serve(&stage, &receiver);
    let mut ada = server.member("Ada");
    ada.headers.push(("accept-language", "de".into()));
    ada.succeed("/account/email", &[("email", "ada@example.org"), ("current", PASSWORD)]);
    sender.work().unwrap();
    assert_says(&receiver.wait(), "Adresse");
}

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
    let answers =
        ["500 Oh", "429 Slow\r\nretry-after: 900", "503 Oh", "503 Oh", "502 Oh", &redirect, OK];
    let (stage, receiver) = (Stage::new(), Receiver::http(&answers));
    let (server, sender) = serve(&stage, &receiver);
    let mut ada = server.member("Ada");
    hook(&mut ada, &receiver, "json");
    ada.succeed(ALERTS, &[("then", "test")]);
    let tries = (0..300).filter(|_| {
        sender.work().unwrap();
        stage.pass_minutes(1);
        !receiver.take().is_empty()
    });
    assert_eq!(tries.collect::<Vec<_>>(), [0, 1, 16, 46, 166]);
    assert_says(&ada.get(ALERTS).text(".failure"), "the webhook answered 502");

    let mut fate = |sender: &Sender| {
        ada.succeed(ALERTS, &[("then", "test")]);
        sender.work().unwrap();
        (receiver.take().len(), ada.get(ALERTS).text(".failure"))
    };
    assert_eq!(fate(&sender), (1, "A message did not arrive: the webhook answered 307.".into()));
    assert_eq!(
        fate(&Sender { hosts: "".parse().unwrap(), ..sender }),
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
    let (server, sender) = serve(&stage, &receiver);
    let mut ada = server.member("Ada");
    hook(&mut ada, &receiver, "json");
    ada.succeed(ALERTS, &[("then", "test")]);
    Sender { timeout: Duration::from_millis(200), ..sender }.work().unwrap();
    assert_eq!(
        stage.integers("SELECT (due_at - (SELECT created_at FROM accounts)) / 60000 FROM outbox"),
        [1]
    );
}

#[test]
fn an_address_is_confirmed_before_it_gets_alerts_or_a_reset_link() {
    let (stage, receiver) = (
        Stage::new(),
        Receiver::smtp(&["451 later", "250 ok", "250 ok", "250 ok", "550 no such user"]),
    );
    let game = stage.create(&new_round());
    let (server, sender) = serve(&stage, &receiver);
    let (mut ada, mut stranger) = (server.player("Ada", game.id), server.stranger());
    let mails = || {
        sender.work().unwrap();
        receiver.take()
    };
    for typed in [
        "ada",
        "a@example.org, b@example.org",
        "a@example.org\r\nBcc: b@example.org",
        "Ada <a@example.org>",
    ] {
        assert_says(
            &ada.fail("/account/email", &[("email", typed), ("current", PASSWORD)]),
            "one address",
        );
    }
    assert_says(
        &ada.fail("/account/email", &[("email", "ada@example.org"), ("current", "guess")]),
        "password",
    );
    ada.succeed("/account/email", &[("email", "ada@example.org"), ("current", PASSWORD)]);
    stranger.succeed("/forgot", &[("name", "Ada")]);
    assert_eq!(mails().len(), 1);
    stage.pass_minutes(1);
    let confirmation = mails().remove(0);
    assert_says(&confirmation, "RCPT TO:<ada@example.org>");
    let confirm = stranger.fill(link(&confirmation), &[("action", "confirm")]);
    for _ in 0..2 {
        let answer = stranger.send(&confirm);
        assert_says(&stranger.get(answer.header("location")).text("main"), "is confirmed");
    }
    assert_eq!(stranger.get(link(&confirmation)).status, 404);

    let again =
        ada.succeed("/account/email", &[("email", "Ada@example.org"), ("current", PASSWORD)]);
    assert_says(&again.text("main"), "This address is confirmed.");
    assert_eq!(mails().len(), 0);

    choose(&mut ada, &["queue_empty"]);
    ada.succeed("/rounds/1/construction", &[("item", "mast")]);
    stage.run_hours(1);
    let alert = mails().remove(0);
    assert_says(&alert, "Subject: Tickworld: A queue has run empty\n");
    assert_eq!(
        (alert.contains("Content-Type: text/plain"), link(&alert)),
        (true, "/rounds/1/construction")
    );

    let answers = ["Nobody", "ada"]
        .map(|name| stranger.succeed("/forgot", &[("name", name)]).text("[role=status]"));
    assert_eq!(answers[0], answers[1]);
    stranger.succeed(link(&mails()[0]), &[("password", "a new password")]);
    assert_eq!(ada.get("/account").status, 303);
    stranger.succeed(ALERTS, &[("then", "test")]);
    assert_eq!(mails().len(), 1);
    assert_says(&stranger.get(ALERTS).text(".failure"), "the mail server answered 550");
}

#[test]
fn without_a_mail_server_nothing_offers_mail() {
    let stage = Stage::new();
    let server = stage.serve();
    let mut ada = server.member("Ada");
    assert_eq!(["/forgot", "/account/email"].map(|path| ada.get(path).status), [404; 2]);
    assert_eq!(
        ["/login", "/account", ALERTS]
            .map(|path| ada.get(path).texts("[href='/forgot'], [href='/account/email']").len()),
        [0; 3]
    );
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

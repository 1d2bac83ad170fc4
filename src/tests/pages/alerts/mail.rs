//! Mail addresses, what a mail holds, and what the mail server's answers lead to.

use std::time::Duration;

use super::{ALERTS, PUBLIC, choose, serve};
use crate::runtime::notifier::Sender;
use crate::tests::browser::{Browser, PASSWORD, assert_says};
use crate::tests::receivers::Receiver;
use crate::tests::server::Server;
use crate::tests::stage::{Stage, new_round};

const TAKEN: &str = "250 ok";

/// The path of the first link to the public address.
fn link(mail: &str) -> &str {
    mail.lines().find_map(|line| line.strip_prefix(PUBLIC)).unwrap()
}

fn header(mail: &str, name: &str) -> Option<String> {
    let unfolded = mail.replace("\n ", " ");
    unfolded.lines().find_map(|line| Some(line.strip_prefix(name)?.strip_prefix(": ")?.into()))
}

fn enter(member: &mut Browser, address: &str) {
    member.succeed("/account/email", &[("email", address), ("current", PASSWORD)]);
}

/// It takes one of the receiver's answers.
fn with_confirmed_address(server: &Server, sender: &Sender, receiver: &Receiver) -> Browser {
    let mut ada = server.member("Ada");
    enter(&mut ada, "ada@example.org");
    sender.work().unwrap();
    let mail = receiver.wait();
    assert_eq!(header(&mail, "List-Unsubscribe"), None);
    ada.succeed(link(&mail), &[("action", "confirm")]);
    ada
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
fn a_mail_keeps_its_id_across_tries_and_a_slow_answer_to_it_is_waited_for() {
    let (stage, receiver) =
        (Stage::new(), Receiver::smtp(&["451 later", "SLOW 250 ok", TAKEN, TAKEN]));
    let (server, mut sender) = serve(&stage, &receiver);
    sender.mailer.as_mut().unwrap().timeout = Duration::from_secs(2);
    let mut ada = server.member("Ada");
    enter(&mut ada, "ada@example.org");
    for _ in 0..3 {
        sender.work().unwrap();
        stage.pass_minutes(30);
    }
    enter(&mut ada, "ada@example.org");
    sender.work().unwrap();
    let ids: Vec<_> = receiver.take().iter().map(|mail| header(mail, "Message-ID")).collect();
    assert!(matches!(&ids[..], [one, again, other] if one == again && one != other), "{ids:?}");
}

#[test]
fn one_click_stops_the_alerts_and_no_other_link_does() {
    let (stage, receiver) = (Stage::new(), Receiver::smtp(&[TAKEN, "451 later", TAKEN]));
    let (server, sender) = serve(&stage, &receiver);
    let mut ada = with_confirmed_address(&server, &sender, &receiver);
    ada.succeed(ALERTS, &[("then", "test")]);
    sender.work().unwrap();
    let mail = receiver.wait();
    assert_eq!(header(&mail, "List-Unsubscribe-Post").unwrap(), "List-Unsubscribe=One-Click");
    let path = header(&mail, "List-Unsubscribe").unwrap().replace(PUBLIC, "");
    let path = path.trim_matches(['<', '>', ' ']);

    let mut service = server.stranger();
    service.headers.push(("origin", "https://webmail.example".into()));
    server.member("Bea");
    for wrong in [path.replace("/1/", "/2/"), format!("/unsubscribe/1/{}", "0".repeat(40))] {
        assert_eq!(service.request("POST", &wrong, "").status, 404);
    }
    assert_eq!(service.get(path).texts("main form").len(), 1);
    for _ in 0..2 {
        let answer = service.request("POST", path, "List-Unsubscribe=One-Click");
        assert_eq!(answer.status, 200);
        assert_says(&answer.text("main"), "No more alerts");
    }
    // Not even the one that was waiting for its second try.
    stage.pass_minutes(1);
    sender.work().unwrap();
    assert_eq!(receiver.take().len(), 0);
    assert_eq!(ada.get(ALERTS).texts("[value=mail_on]").len(), 1);
    enter(&mut ada, "other@example.org");
    assert_eq!(service.get(path).status, 404);
}

#[test]
fn while_the_mail_server_takes_nothing_mail_waits_and_the_admins_are_told() {
    let answers = [["MAIL 530 log in first"; 7].as_slice(), &[TAKEN]].concat();
    let (stage, receiver) = (Stage::new(), Receiver::smtp(&answers));
    let (server, sender) = serve(&stage, &receiver);
    let (mut admin, mut ada) = (server.admin(), server.member("Ada"));
    enter(&mut ada, "ada@example.org");
    for _ in 0..7 {
        sender.work().unwrap();
        stage.pass_minutes(5);
    }
    let notice = admin.get("/admin").text(".notice.bad");
    for words in ["since Fri 2027-01-01 00:00", "check mail_from and the login", "log in first"] {
        assert_says(&notice, words);
    }
    assert_says(&ada.get(ALERTS).text(".failure"), "the mail server answered 530.");
    sender.work().unwrap();
    assert_eq!(receiver.take().len(), 1);
    assert_eq!([admin.get("/admin"), ada.get(ALERTS)].map(|page| page.text(".bad")), ["", ""]);

    // By now nothing listens.
    enter(&mut ada, "ada@example.org");
    let waiting = [47, 1].map(|hours| {
        stage.pass_minutes(hours * 60);
        sender.work().unwrap();
        stage.integers("SELECT COUNT(*) FROM outbox")[0]
    });
    assert_eq!(waiting, [1, 0]);
}

#[test]
fn an_international_domain_goes_out_in_ascii() {
    let (stage, receiver) = (Stage::new(), Receiver::smtp(&[TAKEN; 2]));
    let (server, sender) = serve(&stage, &receiver);
    let mut ada = server.member("Ada");
    enter(&mut ada, "ada@Bücher.example");
    sender.work().unwrap();
    assert_says(&receiver.wait(), "RCPT TO:<ada@xn--bcher-kva.example>");

    // This server does not offer SMTPUTF8.
    enter(&mut ada, "zoë@example.org");
    sender.work().unwrap();
    assert_says(&ada.get(ALERTS).text(".failure"), "the address cannot be written to");
}

#[test]
fn a_refusal_after_the_recipient_is_the_admins_matter_only_if_its_code_says_so() {
    for (answer, is_outage) in [
        ("RCPT 554 5.7.1 <ada@example.org>: Relay access denied", true),
        ("RCPT 504 5.5.2 Helo command rejected", true),
        ("RCPT 550 5.1.1 <ada@example.org>: User unknown", false),
    ] {
        let (stage, receiver) = (Stage::new(), Receiver::smtp(&[answer; 2]));
        let (server, sender) = serve(&stage, &receiver);
        assert_eq!(sender.mailer.as_ref().unwrap().check().is_err(), is_outage, "{answer}");
        enter(&mut server.member("Ada"), "ada@example.org");
        sender.work().unwrap();
        let notice = server.admin().get("/admin").text(".notice.bad");
        assert_eq!((notice.contains(&answer[5..14]), notice.contains("ada@")), (is_outage, false));
        assert_eq!(stage.integers("SELECT COUNT(*) FROM outbox"), [i64::from(is_outage)]);
    }
}

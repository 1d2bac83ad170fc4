//! What the staff find their way by: a report's thread, the list of accounts, and the names in the audit log.

use crate::app::engine::gate::Control;
use crate::tests::browser::{Browser, assert_says};
use crate::tests::stage::{Stage, new_round};

const FORUM: &str = "/rounds/1/forum";

fn report(reporter: &mut Browser, board: &str, post: i64) {
    reporter.succeed(&format!("{board}?report={post}"), &[("reason", "Rude")]);
}

#[test]
fn a_reported_post_comes_with_its_thread_and_a_link_to_its_page() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let [mut ada, mut bea] = ["Ada", "Bea"].map(|name| server.player(name, game.id));
    for number in 1..=25 {
        ada.succeed(FORUM, &[("body", &format!("<{number}>"))]);
    }
    report(&mut bea, FORUM, 5);
    let mut admin = server.admin();
    let queue = admin.get("/staff");
    assert_eq!(queue.texts(".context p"), ["<2>", "<3>", "<4>", "<5>", "<6>", "<7>"]);
    assert_eq!(queue.text(".reported p"), "<5>");
    assert_eq!(queue.text(".case .quiet a"), "In the forum of Test");
    assert_eq!(queue.attributes(".case .quiet a", "href"), [format!("{FORUM}?page=2#post-5")]);
    assert_eq!(admin.get(&format!("{FORUM}?page=2")).text("#post-5 .prose"), "<5>");

    ada.succeed(&format!("{FORUM}?page=2"), &[("action", "remove"), ("post", "5")]);
    assert_says(&admin.get("/staff").text(".case"), "has been removed. It said: <5>");
}

#[test]
fn a_report_opens_no_more_of_a_private_conversation_than_its_post() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let [mut ada, mut bea] = ["Ada", "Bea"].map(|name| server.player(name, game.id));
    for body in ["Our plan", "Curt words", "Our other plan"] {
        ada.succeed("/rounds/1/mail/2", &[("body", body)]);
    }
    report(&mut bea, "/rounds/1/mail/1", 2);
    let queue = server.admin().get("/staff");
    assert_says(&queue.text(".case"), "In private mail in Test. The rest");
    assert_eq!(queue.texts(".context p"), ["Curt words"]);
    assert!(queue.texts(".case .quiet a").is_empty());
}

#[test]
fn an_account_is_found_by_a_part_of_any_of_its_names() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let mut admin = server.admin();
    server.member("Zoë");
    let names = [("planet", "New Terra"), ("ruler", "Queen Zoë")];
    server.member("Bea_1").succeed("/rounds/1/join", &names);
    game.control(Control::End);
    let mut found =
        |query: &str| admin.get(&format!("/staff/accounts?{query}")).texts(".directory strong");
    assert_eq!(found(""), ["Bea_1", "Zoë", "Admin"]);
    assert_eq!(found("q=ZO%C3%8B"), ["Zoë", "Bea_1"]);
    for query in ["q=queen", "q=+terr+", "q=_"] {
        assert_eq!(found(query), ["Bea_1"], "{query}");
    }
    assert!(found("q=%25").is_empty());

    let by_ruler = admin.get("/staff?name=Queen");
    assert_eq!(
        admin.get(by_ruler.header("location")).text(".directory"),
        "Bea_1 Test : Queen Zoë · New Terra Registered Fri 2027-01-01 · last here Fri 2027-01-01"
    );
    assert_eq!(admin.get("/staff?name=bea_1").header("location"), "/staff/accounts/3");
}

#[test]
fn the_list_of_accounts_is_filtered_and_paged() {
    let stage = Stage::new();
    let server = stage.serve();
    let mut admin = server.admin();
    for number in 2..=52 {
        stage.account(&format!("Player {number}"));
    }
    admin.succeed(
        "/staff/accounts/2",
        &[("action", "mute"), ("length", "hour"), ("reason", "Loud")],
    );
    admin.confirm("/staff/accounts/3", &[("action", "ban"), ("reason", "Rude")]);
    let next =
        admin.get("/staff/accounts?q=player&show=all").attributes("[href*='page=2']", "href");
    assert_eq!(admin.get(&next[0]).texts(".directory strong"), ["Player 2"]);
    let mut shown =
        |show| admin.get(&format!("/staff/accounts?show={show}")).text(".directory strong");
    let filters = ["staff", "muted", "banned", "waiting"];
    assert_eq!(filters.map(&mut shown), ["Admin", "Player 2", "Player 3", ""]);
    stage.pass_minutes(61);
    assert_eq!(shown("muted"), "");
}

#[test]
fn the_audit_log_names_rounds_and_words_what_was_set() {
    let stage = Stage::new();
    stage.create(&new_round());
    let server = stage.serve();
    let (mut admin, round) = (server.admin(), "/admin/rounds/1");
    stage.account("Ada");
    admin.succeed(round, &[("rhythm", "times"), ("times", "18:00")]);
    admin.succeed(round, &[("action", "extend"), ("ticks", "5")]);
    admin.succeed(
        "/staff/accounts/2",
        &[("action", "mute"), ("length", "hour"), ("reason", "Loud")],
    );
    let log = admin.get("/staff/audit").text(".audit");
    for entry in [
        "Rescheduled Test · every day at 18:00 (UTC)",
        "Extended Test · 5 ticks",
        "Muted Ada · until Fri 2027-01-01 01:00 UTC: Loud",
    ] {
        assert_says(&log, entry);
    }
    admin.confirm(round, &[("action", "end")]);
    admin.confirm(round, &[("action", "delete")]);
    assert_says(&admin.get("/staff/audit").text(".audit"), "Extended (a deleted round)");
}

//! A double tap: the browser sends a form twice with the same cookies, and heeds only the second answer.

use crate::app::rounds::NewRound;
use crate::tests::browser::{Browser, FilledForm, PASSWORD, Page, assert_says};
use crate::tests::stage::{Stage, new_round};
use crate::web::links;

/// Gives the page that the second answer leads to.
#[track_caller]
fn tap_twice(browser: &mut Browser, path: &str, values: &[(&str, &str)]) -> Page {
    let form = browser.fill(path, values);
    let [first, second] = [browser.clone().send(&form), browser.send(&form)];
    assert_eq!(
        (second.status, second.header("location")),
        (303, first.header("location")),
        "{path}"
    );
    browser.get(second.header("location"))
}

fn send_side_by_side(browser: &Browser, form: &FilledForm) -> [(String, Browser); 2] {
    std::thread::scope(|scope| {
        let send = |mut browser: Browser| {
            scope.spawn(move || (browser.send(form).header("location").to_owned(), browser))
        };
        [browser.clone(), browser.clone()].map(send).map(|thread| thread.join().unwrap())
    })
}

#[test]
fn each_form_that_begins_or_ends_a_session_reports_its_success() {
    let stage = Stage::with_two_servers();
    let server = stage.serve();
    let (mut admin, mut ada) = (server.stranger(), server.stranger());
    let setup = links::setup(&stage.app.issue_setup_link().unwrap().unwrap());
    let console = tap_twice(&mut admin, &setup, &[("name", "Admin"), ("password", PASSWORD)]);
    assert_eq!(console.text("h1"), "Admin");
    let account =
        tap_twice(&mut ada, "/register?next=/account", &[("name", "Ada"), ("password", PASSWORD)]);
    assert_says(&account.text("main"), "logged in as Ada");

    let change = [("current", PASSWORD), ("password", "battery staple")];
    assert_says(&tap_twice(&mut ada, "/account/password", &change).text("main"), "is changed");
    let link = tap_twice(&mut admin, "/admin/reset-link", &[("name", "Ada")]).text("code.link");
    assert_says(&tap_twice(&mut ada, &link, &[("password", PASSWORD)]).text("main"), "is changed");
    let departure_event = tap_twice(&mut ada, "/account/delete", &[("current", PASSWORD)]);
    assert_says(&departure_event.text("main"), "Your account is deleted.");
    assert_eq!(stage.app.database().texts("SELECT name FROM accounts"), ["Admin"]);
}

#[test]
fn two_clicks_that_run_side_by_side_both_succeed() {
    let stage = Stage::with_two_servers();
    let server = stage.serve();
    let mut ada = server.stranger();
    let steps: [(&str, &[_], &str); 3] = [
        ("/register", &[("name", "Ada"), ("password", PASSWORD)], "/"),
        (
            "/account/password",
            &[("current", PASSWORD), ("password", "battery staple")],
            "/account?notice=password-changed",
        ),
        ("/account/delete", &[("current", "battery staple")], "/?notice=account-deleted"),
    ];
    for (path, values, destination) in steps {
        let form = ada.fill(path, values);
        let [(first, _), (second, browser)] = send_side_by_side(&ada, &form);
        assert_eq!([first, second], [destination; 2]);
        ada = browser;
    }
}

#[test]
fn a_repeated_form_opens_no_session_without_the_password_or_the_key_or_later_on() {
    let stage = Stage::with_two_servers();
    let server = stage.serve();
    let form = server.stranger().fill("/register", &[("name", "Ada"), ("password", PASSWORD)]);
    let status = |form: &FilledForm| server.stranger().send(form).status;
    assert_eq!(status(&form), 303);
    let others =
        [form.with("password", "a wrong guess"), form.with("key", "other"), form.with("key", "")];
    assert_eq!(others.each_ref().map(status), [422; 3]);
    stage.pass_minutes(10);
    assert_eq!(status(&form), 422);
}

#[test]
fn the_link_that_is_shown_works_and_the_database_does_not_hold_it() {
    let stage = Stage::with_two_servers();
    stage.create(&NewRound { invite_only: true, ..new_round() });
    let server = stage.serve();
    let (mut admin, mut ada) = (server.admin(), server.member("Ada"));
    let invitation =
        tap_twice(&mut admin, "/admin/rounds/1", &[("action", "invite")]).text("code.link");
    let feed = tap_twice(&mut ada, "/account/alerts", &[("then", "feed_on")]).text("code.link");
    assert_eq!(server.stranger().get(&feed).status, 200);
    let stored = stage
        .app
        .database()
        .texts("SELECT code_hash FROM invitations UNION ALL SELECT feed_hash FROM contacts");
    assert_eq!(stored.len(), 2);
    for secret in [&invitation[invitation.len() - 40..], &feed[feed.len() - 45..][..40]] {
        assert!(!stored.concat().contains(secret));
    }
    assert_eq!(tap_twice(&mut ada, &invitation, &[("planet", "Terra")]).status, 200);
    tap_twice(&mut ada, "/rounds/1/forum", &[("body", "Oops")]);
    assert_says(
        &tap_twice(&mut ada, "/rounds/1/forum", &[("action", "remove")]).text("main"),
        "is removed",
    );
    assert_eq!(tap_twice(&mut ada, "/practice", &[("bots", "easy")]).status, 200);
    assert_eq!(stage.integers("SELECT COUNT(*) FROM rounds"), [2]);
}

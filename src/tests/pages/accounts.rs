use std::time::Duration;

use crate::app::engine::gate::Control;
use crate::tests::browser::{Browser, PASSWORD, assert_says};
use crate::tests::stage::{Stage, new_round};
use crate::web::links;

fn is_logged_in(browser: &mut Browser) -> bool {
    browser.get("/account").status == 200
}

#[test]
fn registering_logs_in_and_logging_out_ends_the_session_on_the_server() {
    let stage = Stage::new();
    let server = stage.serve();
    let mut ada = server.member("Ada");
    let mut thief = ada.clone();
    assert!(is_logged_in(&mut thief));
    ada.succeed("/logout", &[]);
    assert!(!is_logged_in(&mut thief));
    ada.succeed("/login", &[("name", " aDA "), ("password", PASSWORD)]);
    assert!(is_logged_in(&mut ada));
}

#[test]
fn the_database_holds_neither_passwords_nor_session_tokens() {
    let stage = Stage::new();
    let ada = stage.serve().member("Ada");
    let stored = stage
        .app
        .database()
        .texts("SELECT token_hash || password_hash FROM sessions, accounts")
        .concat();
    assert_says(&stored, "$argon2id$");
    assert!(!stored.contains(&ada.cookies["tickworld_session"]) && !stored.contains(PASSWORD));
}

#[test]
fn a_session_expires_and_is_then_cleared_away() {
    let stage = Stage::new();
    let server = stage.serve();
    let mut ada = server.member("Ada");
    stage.clock.pass(Duration::from_hours(60 * 24 - 1));
    stage.app.clean_up(None).unwrap();
    assert!(is_logged_in(&mut ada));
    stage.pass_minutes(60);
    assert!(!is_logged_in(&mut ada));
    stage.app.clean_up(None).unwrap();
    assert_eq!(stage.integers("SELECT COUNT(*) FROM sessions"), [0]);
}

#[test]
fn a_wrong_name_and_a_wrong_password_get_the_same_answer() {
    let stage = Stage::new();
    let server = stage.serve();
    server.member("Ada");
    for name in ["Ada", "Nobody", "\0", ""] {
        let reason =
            server.stranger().fail("/login", &[("name", name), ("password", "a wrong guess")]);
        assert_eq!(reason, "The name or the password is wrong.");
    }
}

#[test]
fn a_refused_registration_names_each_cause_and_keeps_the_name_but_not_the_password() {
    let stage = Stage::new();
    let server = stage.serve();
    server.member("Alice");
    let mut browser = server.stranger();
    for name in ["ALICE", "\u{410}lice", "AIice"] {
        assert_says(
            &browser.fail("/register", &[("name", name), ("password", PASSWORD)]),
            "looks just like it",
        );
    }
    let page = browser.submit("/register", &[("name", "Bo\u{202e}b"), ("password", "s3cret")]);
    assert_says(&page.text(".problem"), "(U+202E)");
    assert_says(&page.text(".problem"), "has 6 characters, and needs 8 to 256");
    assert_eq!(page.attributes("[aria-invalid]", "value"), ["Bo\u{202e}b", ""]);
}

#[test]
fn logging_in_leads_back_to_the_page_but_never_off_the_site() {
    let stage = Stage::new();
    let server = stage.serve();
    server.member("Ada");
    let register = server.stranger().get("/rounds/1/join?invitation=x");
    let register = server.stranger().get(register.header("location"));
    let login = register.attributes("header a[href^='/login']", "href").remove(0);
    let cases = [
        (login.as_str(), "/rounds/1/join?invitation=x"),
        ("/login?next=//evil.example", "/"),
        ("/login?next=/%5Cevil.example", "/"),
        ("/login?next=/%09/evil.example", "/"),
        ("/login?next=https://evil.example", "/"),
    ];
    for (path, destination) in cases {
        let page = server.stranger().submit(path, &[("name", "Ada"), ("password", PASSWORD)]);
        assert_eq!(page.header("location"), destination);
    }
}

#[test]
fn changing_the_password_needs_the_old_one_and_logs_other_devices_out() {
    let stage = Stage::new();
    let server = stage.serve();
    let mut ada = server.member("Ada");
    let mut phone = ada.clone();
    let reason = ada
        .fail("/account/password", &[("current", "a wrong guess"), ("password", "battery staple")]);
    assert_says(&reason, "not your current password");

    ada.succeed("/account/password", &[("current", PASSWORD), ("password", "battery staple")]);
    assert!(is_logged_in(&mut ada) && !is_logged_in(&mut phone));
    phone.fail("/login", &[("name", "Ada"), ("password", PASSWORD)]);
    phone.succeed("/login", &[("name", "Ada"), ("password", "battery staple")]);
}

#[test]
fn deleting_an_account_erases_its_names_and_the_rounds_still_verify() {
    let stage = Stage::new();
    let (running, ended) = (stage.create(&new_round()), stage.create(&new_round()));
    let server = stage.serve();
    let mut ada = server.player("Ada", running.id);
    ada.succeed("/rounds/2/join", &[("planet", "Oldworld")]);
    stage.run_hours(1);
    ended.control(Control::End);

    ada.fail("/account/delete", &[("current", "a wrong guess")]);
    ada.succeed("/account/delete", &[("current", PASSWORD)]);
    let names = "SELECT name FROM accounts UNION ALL SELECT ruler_name FROM rulers UNION ALL SELECT look FROM name_looks";
    assert_eq!(stage.app.database().texts(names), [""; 0]);
    assert_eq!(ada.get("/rounds/1/rankings").texts("tbody th"), [""; 0]);
    assert_eq!(ada.get("/rounds/2/rankings").texts("tbody th"), ["A deleted account 1:1:1"]);

    server.player("Ada", running.id);
    stage.run_hours(1);
    running.assert_verifies();
    ended.assert_verifies();
}

#[test]
fn the_set_up_link_makes_one_admin() {
    let stage = Stage::new();
    let server = stage.serve();
    let [first, second] =
        [(); 2].map(|()| links::setup(&stage.app.issue_setup_link().unwrap().unwrap()));
    assert_eq!(server.member("Early bird").get("/admin").status, 403);

    let mut admin = server.stranger();
    let late_form = admin.fill(&second, &[("name", "Usurper"), ("password", PASSWORD)]);
    admin.fail(&first, &[("name", "Early bird"), ("password", PASSWORD)]);
    assert_eq!(
        admin.succeed(&first, &[("name", "Admin"), ("password", PASSWORD)]).text("h1"),
        "Admin"
    );
    assert_eq!((admin.get(&first).status, server.stranger().send(&late_form).status), (404, 404));
    assert!(stage.app.issue_setup_link().unwrap().is_none());
}

#[test]
fn a_reset_link_is_shown_once_works_once_and_expires() {
    let stage = Stage::new();
    let server = stage.serve();
    let (mut admin, mut ada) = (server.admin(), server.member("Ada"));
    assert_says(
        &admin.fail("/admin/reset-link", &[("name", "Nobody")]),
        "No account has that name",
    );
    let link = admin.succeed("/admin/reset-link", &[("name", "ada")]).text("code.link");
    assert_eq!(admin.get("/admin/reset-link").text("code.link"), "");
    assert_eq!(admin.get(&link.replace("/reset/", "/setup/")).status, 404);

    let mut laptop = server.stranger();
    assert_says(
        &laptop.succeed(&link, &[("password", "battery staple")]).text("main"),
        "logged in as Ada",
    );
    assert!(!is_logged_in(&mut ada));
    assert_eq!(laptop.get(&link).status, 404);

    let link = admin.succeed("/admin/reset-link", &[("name", "Ada")]).text("code.link");
    stage.pass_minutes(48 * 60);
    assert_eq!(laptop.get(&link).status, 404);
}

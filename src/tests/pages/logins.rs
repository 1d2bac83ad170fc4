//! Logging in through a provider, which here answers as Discord does. `tests/browser` has a real `OpenID` provider.

use std::collections::HashMap;

use oauth2::{PkceCodeChallenge, PkceCodeVerifier};

use super::two_factor::{is_in, turn_on};
use crate::app::accounts::registration::Registration;
use crate::runtime::notifier::Authorities;
use crate::runtime::provider::{Client, Provider};
use crate::tests::browser::{Browser, PASSWORD, Page, assert_says};
use crate::tests::receivers::Receiver;
use crate::tests::server::options;
use crate::tests::stage::Stage;
use crate::web::{Options, links};

const START: &str = "/login/with/discord?next=/account";
const LOGINS: &str = "/account/logins";
const JSON: &str = "200 OK\r\ncontent-type: application/json\n\n";

/// It vouches for the people with these ids, in turn.
fn discord(ids: &[&str]) -> (Receiver, Options) {
    let answers = ids.iter().flat_map(|id| {
        [
            format!(r#"{JSON}{{"access_token": "pass", "token_type": "Bearer"}}"#),
            format!(r#"{JSON}{{"id": "{id}", "username": "Ada", "email": "ada@example.org"}}"#),
        ]
    });
    let answers: Vec<_> = answers.collect();
    let receiver = Receiver::http(&answers.iter().map(String::as_str).collect::<Vec<_>>());
    let client = Client { id: "game".into(), secret: Some("secret".into()) };
    let origin = format!("http://{}", receiver.address);
    let provider = Provider::discord(&origin, client, &Authorities::default()).unwrap();
    (receiver, Options { providers: vec![provider.into()], ..options() })
}

fn fields(encoded: &str) -> HashMap<String, String> {
    serde_urlencoded::from_str(encoded).unwrap()
}

/// What the provider is asked.
fn leave(browser: &mut Browser, path: &str) -> HashMap<String, String> {
    fields(browser.get(path).header("location").split_once('?').unwrap().1)
}

fn way_back(asked: &HashMap<String, String>) -> String {
    format!("/login/from/discord?code=grant&state={}", asked["state"])
}

fn trip(browser: &mut Browser, path: &str) -> Page {
    let asked = leave(browser, path);
    browser.get(&way_back(&asked))
}

fn link(browser: &mut Browser) -> Page {
    let page = browser.succeed(LOGINS, &[("link", "discord"), ("current", PASSWORD)]);
    trip(browser, &page.attributes("main a", "href")[0])
}

#[test]
fn a_newcomer_chooses_a_name_and_is_known_from_then_on() {
    let (stage, (receiver, options)) = (Stage::new(), discord(&["7", "7"]));
    let server = stage.serve_with(options);
    let (mut namesake, mut ada) = (server.member("Ada"), server.stranger());
    let asked = leave(&mut ada, START);
    let register = ada.get(&way_back(&asked)).header("location").to_owned();
    let [exchange, _] = &receiver.take()[..] else { panic!() };
    let verifier = fields(exchange.split_once("\n\n").unwrap().1)["code_verifier"].clone();
    let challenge = PkceCodeChallenge::from_code_verifier_sha256(&PkceCodeVerifier::new(verifier));
    assert_eq!([&asked["code_challenge"], &asked["scope"]], [challenge.as_str(), "identify"]);

    // Neither the name nor the mail address leads to the account that has it.
    assert_says(&ada.fail(&register, &[]), "name");
    assert_says(&namesake.fail(&register, &[("name", "Other")]), "start again");
    let form = ada.fill(&register, &[("name", "Adah")]);
    assert_eq!([ada.clone().send(&form).status, ada.send(&form).status], [303; 2]);
    assert_says(&ada.get("/account").text("main"), "Adah");

    let mut again = server.stranger();
    assert_eq!(trip(&mut again, START).header("location"), "/account");
    assert_eq!(again.json("/account/export")["identities"][0]["subject"], "7");
    server.stranger().fail("/login", &[("name", "Adah"), ("password", "")]);
}

#[test]
fn only_the_browser_that_left_comes_back_and_a_failure_is_explained() {
    let (stage, (receiver, options)) = (Stage::new(), discord(&[]));
    let server = stage.serve_with(options);
    let (mut ada, mut bea) = (server.stranger(), server.stranger());
    let asked = leave(&mut ada, START);
    let cause = |page: Page| page.text("[role=alert]");
    assert_says(&cause(bea.get(&way_back(&asked))), "another browser");
    leave(&mut bea, START);
    assert_says(&cause(bea.get(&way_back(&asked))), "another browser");
    let denied = format!("/login/from/discord?error=access_denied&state={}", asked["state"]);
    assert_says(&cause(ada.get(&denied)), "Discord has not logged you in");
    assert_says(&cause(trip(&mut ada, START)), "Discord could not be reached");
    assert!(receiver.take().is_empty() && !is_in(&mut ada));
}

#[test]
fn an_account_is_linked_only_while_its_owner_is_logged_in() {
    let (stage, (_receiver, options)) = (Stage::new(), discord(&["7"; 7]));
    let server = stage.serve_with(options);
    let (mut ada, mut bea) = (server.member("Ada"), server.member("Bea"));
    stage.pass_minutes(11);
    assert_eq!(ada.get("/login/with/discord?link=on").header("location"), LOGINS);
    let skipping = ada.get("/account/logins?go=discord").attributes("main a", "href");
    let without_password = trip(&mut ada, &skipping[0]);
    assert_says(&without_password.text("[role=alert]"), "start again");
    ada.fail(LOGINS, &[("link", "discord"), ("current", "guess")]);
    assert_eq!([link(&mut ada).status, link(&mut bea).status], [303, 422]);

    let (_, codes) = turn_on(&stage, &mut ada);
    let mut phone = server.stranger();
    let asked = trip(&mut phone, START).header("location").to_owned();
    assert!(!is_in(&mut phone));
    assert_says(&phone.succeed(&asked, &[("otp", &codes[0])]).text("main"), "Ada");

    ada.succeed(LOGINS, &[("unlink", "discord"), ("current", PASSWORD)]);
    assert_eq!(link(&mut bea).status, 303);
    let reset = links::reset(&stage.app.issue_reset_link("Bea", None).unwrap());
    bea.succeed(&reset, &[("password", PASSWORD)]);
    assert!(trip(&mut server.stranger(), START).header("location").starts_with("/register"));
}

#[test]
fn old_tabs_neither_log_a_linked_account_in_nor_replace_its_link() {
    let (stage, (_receiver, options)) = (Stage::new(), discord(&["7", "7", "8"]));
    let server = stage.serve_with(options);
    let (mut ada, mut tab) = (server.member("Ada"), server.stranger());
    let register = trip(&mut tab, START).header("location").to_owned();
    let second_link = ada.fill(LOGINS, &[("link", "discord"), ("current", PASSWORD)]);
    link(&mut ada);
    assert_says(&tab.fail(&register, &[("name", "Other")]), "start again");

    let next = ada.send(&second_link).header("location").to_owned();
    let start = ada.get(&next).attributes("main a", "href");
    assert_says(&trip(&mut ada, &start[0]).text("[role=alert]"), "Unlink that first");
}

#[test]
fn an_account_without_a_password_confirms_by_logging_in_again() {
    let (stage, (_receiver, options)) = (Stage::new(), discord(&["7"; 2]));
    let server = stage.serve_with(options);
    let mut ada = server.stranger();
    let register = trip(&mut ada, START).header("location").to_owned();
    ada.succeed(&register, &[]);
    assert_says(&ada.fail(LOGINS, &[("unlink", "discord")]), "Set a password first");
    stage.pass_minutes(11);
    assert_says(&ada.fail("/account/delete", &[]), "Log in again");
    trip(&mut ada, START);
    ada.succeed("/account/password", &[("password", PASSWORD)]);
    server.stranger().succeed("/login", &[("name", "Ada"), ("password", PASSWORD)]);
}

#[test]
fn a_provider_does_not_get_round_the_way_of_registering() {
    for registration in [Registration::Closed, Registration::Invite, Registration::Approval] {
        let (stage, (_receiver, options)) = (Stage::new(), discord(&["7"]));
        let server = stage.serve_with(Options { registration, ..options });
        let mut ada = server.stranger();
        trip(&mut ada, START);
        let answer = ada.request("POST", "/register", "provider=discord&name=Ada");
        let waits = stage.app.account_named("Ada").unwrap().map(|account| account.is_waiting);
        assert_eq!(
            waits,
            (registration == Registration::Approval).then_some(true),
            "{registration:?}"
        );
        assert_eq!(answer.status, if waits.is_some() { 303 } else { 422 });
    }
}

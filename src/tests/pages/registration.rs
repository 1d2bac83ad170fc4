use std::time::Duration;

use crate::app::WriteContext;
use crate::app::accounts::registration::Registration;
use crate::app::accounts::token::Token;
use crate::app::rounds::NewRound;
use crate::tests::browser::{Browser, PASSWORD, assert_says};
use crate::tests::server::{Server, options};
use crate::tests::stage::{Stage, new_round};
use crate::web::{Options, links};

fn serve(stage: &Stage, registration: Registration) -> Server<'_> {
    stage.serve_with(Options { registration, ..options() })
}

fn login(name: &str) -> [(&str, &str); 2] {
    [("name", name), ("password", PASSWORD)]
}

fn invite(admin: &mut Browser, uses: &str) -> String {
    let answer = admin.request("POST", "/staff/newcomers", &format!("uses={uses}"));
    let link = admin.get(answer.header("location")).attributes("#link", "value").remove(0);
    link[link.find("/register").unwrap()..].to_owned()
}

fn accounts(stage: &Stage) -> i64 {
    stage.integers("SELECT COUNT(*) FROM accounts")[0]
}

#[test]
fn no_form_makes_an_account_on_a_closed_server_but_the_admins() {
    let stage = Stage::new();
    let server = serve(&stage, Registration::Closed);
    let (mut admin, mut stranger) = (server.admin(), server.stranger());
    let link = invite(&mut admin, "1");
    assert!(!stranger.get("/").text("header").contains("Register"));
    assert_says(&stranger.get("/register").text("main"), "takes no new accounts");
    let body = format!("name=Ada&password={PASSWORD}&{}", link.split_once('?').unwrap().1);
    let refused = stranger.request("POST", "/register", &body);
    assert_eq!(refused.status, 422);
    assert_says(&refused.text("main"), "takes no new accounts");
    assert_eq!(accounts(&stage), 1);
}

#[test]
fn a_game_is_no_way_around_the_door() {
    for mode in [Registration::Approval, Registration::Invite, Registration::Closed] {
        let stage = Stage::new();
        let server = serve(&stage, mode);
        assert_eq!(server.admin().request("POST", "/games", "name=Cup&seats=2").status, 303);
        let mut stranger = server.stranger();
        assert_says(&stranger.get("/rounds/1/join").text("main"), "Log in first");
        let body = format!("name=Cup&seats=2&planet=Vega&account=Ada&password={PASSWORD}");
        for path in ["/games", "/rounds/1/join"] {
            assert_eq!(stranger.request("POST", path, &body).status, 403);
        }
        assert_eq!(accounts(&stage), 1);
    }
}

#[test]
fn an_invitation_lets_in_as_many_as_it_says_while_it_lasts() {
    let stage = Stage::with_two_servers();
    let server = serve(&stage, Registration::Invite);
    let mut admin = server.admin();
    let link = invite(&mut admin, "2");
    assert_says(&server.stranger().fail("/register", &login("Ada")), "need an invitation");
    // A name that is taken does not use it up.
    assert_says(&server.stranger().fail(&link, &login("Admin")), "taken");
    server.stranger().succeed(&link, &login("Ada"));
    let pasted = format!(" https://game.example{link}\n");
    let [name, password] = login("Bea");
    server.stranger().succeed("/register", &[name, password, ("invitation", &pasted)]);
    assert_says(&server.stranger().fail(&link, &login("Cy")), "used up");

    let link = invite(&mut admin, "1");
    let withdraw = admin.get("/staff/newcomers").fill("li form", &[]).unwrap();
    assert_eq!(admin.send(&withdraw).status, 303);
    assert_says(&server.stranger().fail(&link, &login("Cy")), "used up");
    let link = invite(&mut admin, "1");
    stage.clock.pass(Duration::from_hours(30 * 24));
    assert_says(&server.stranger().fail(&link, &login("Cy")), "has expired");
    assert_eq!(accounts(&stage), 3);
}

#[test]
fn an_invitation_to_a_round_also_lets_its_bearer_register() {
    let (stage, closed) = (Stage::new(), NewRound { invite_only: true, ..new_round() });
    let (server, game, code) =
        (serve(&stage, Registration::Invite), stage.create(&closed), Token::generate().unwrap());
    stage.app.invite(game.id, &code, 1, &WriteContext::default()).unwrap();
    let (mut ada, link) = (server.stranger(), links::invitation(game.id, &code));
    let register = ada.request("GET", &link, "").header("location").to_owned();
    ada.succeed(&register, &login("Ada"));
    ada.succeed(&link, &[("planet", "Vega")]);
    assert_says(&server.stranger().fail(&register, &login("Bea")), "used up");

    // One who has an account uses it up too.
    let (mut admin, code) = (server.admin(), Token::generate().unwrap());
    stage.app.invite(game.id, &code, 1, &WriteContext::default()).unwrap();
    assert!(!admin.get("/staff/newcomers").text("main").contains("Withdraw"));
    admin.succeed(&links::invitation(game.id, &code), &[("planet", "Mira")]);
    assert_says(&server.stranger().fail(&links::registration(&code), &login("Cy")), "used up");
}

#[test]
fn an_account_waits_until_the_staff_approve_or_delete_it() {
    let stage = Stage::with_two_servers();
    let (server, game) = (serve(&stage, Registration::Approval), stage.create(&new_round()));
    let (mut admin, join) = (server.admin(), format!("/rounds/{}/join", game.id));
    let [mut ada, mut spam] = ["Ada", "Spam"].map(|name| server.member(name));
    assert_says(&ada.get("/").text("main"), "waits for approval");
    for path in [&*join, "/games", "/practice", "/account/tokens", "/mail"] {
        assert_eq!(ada.request("POST", path, "planet=Vega&name=Cup").status, 403, "{path}");
    }
    spam.succeed("/desk", &[("body", "Let me in")]);
    assert_says(&admin.get("/staff").text("main"), "2 accounts wait for approval");

    let [of_ada, of_spam] = ["Ada", "Spam"].map(|name| stage.id_of(name).0);
    let mut judge = |action: &str, id: i64| {
        admin.request("POST", "/staff/newcomers", &format!("action={action}&account={id}"))
    };
    for _ in 0..2 {
        assert_eq!([judge("approve", of_ada).status, judge("reject", of_spam).status], [303; 2]);
    }
    // From the old tab of another moderator.
    assert_says(&judge("reject", of_ada).text("main"), "let in already");
    assert_says(&judge("approve", of_spam).text("main"), "has been deleted");
    ada.succeed(&join, &[("planet", "Vega")]);
    assert_eq!(accounts(&stage), 2);
    assert_eq!(admin.get("/staff/audit").text("main").matches("Approved an account").count(), 1);

    let mut bea = server.stranger();
    bea.succeed(&invite(&mut admin, "1"), &login("Bea"));
    bea.succeed(&join, &[("planet", "Mira")]);
}

//! Two-factor login, and the list of sessions.

use crate::app::accounts::two_factor::Authenticator;
use crate::tests::browser::{Browser, PASSWORD, Page, assert_says};
use crate::tests::server::{Server, options};
use crate::tests::stage::Stage;
use crate::web::{Options, links};

const PAGE: &str = "/account/two-factor";
const CODE: &str = "/login/code?next=%2Faccount";
const SESSIONS: &str = "/account/sessions";

pub fn is_in(browser: &mut Browser) -> bool {
    browser.get("/account").status == 200
}

/// Gives the app and the recovery codes. The button is clicked twice.
pub fn turn_on(stage: &Stage, browser: &mut Browser) -> (Authenticator, Vec<String>) {
    let form = browser.fill(PAGE, &[]).with("current", PASSWORD);
    let app = Authenticator::parse(&form.values["secret"]).unwrap();
    let form = form.with("otp", &app.code_at(stage.app.now()));
    assert_eq!([browser.clone().send(&form).status, browser.send(&form).status], [303; 2]);
    (app, browser.get(PAGE).texts(".recovery code"))
}

fn give_password(server: &Server, name: &str) -> (Browser, Page) {
    let mut browser = server.stranger();
    let page = browser.succeed("/login?next=/account", &[("name", name), ("password", PASSWORD)]);
    (browser, page)
}

#[test]
fn it_is_turned_on_only_with_the_password_and_a_code_of_the_key_shown() {
    let stage = Stage::new();
    let server = stage.serve();
    let mut ada = server.member("Ada");
    let (mut phone, _) = give_password(&server, "Ada");
    let page = ada.get(PAGE);
    let form = page.fill("main form", &[]).unwrap();
    let secret = &form.values["secret"];
    let url = format!("otpauth://totp/Tickworld:Ada?secret={secret}&issuer=Tickworld");
    assert_eq!(page.attributes("a[href^=otpauth]", "href"), [url]);
    assert_eq!(page.texts(".qr svg").len(), 1);

    let code = Authenticator::parse(secret).unwrap().code_at(stage.app.now());
    for (otp, password, cause) in [("1", PASSWORD, "code is wrong"), (&code, "guess", "password")] {
        let refused = ada.send(&form.with("otp", otp).with("current", password));
        assert_says(&refused.text(".problem"), cause);
        assert_eq!(&refused.text("code.link"), secret);
    }
    assert!(is_in(&mut phone));

    let (_, codes) = turn_on(&stage, &mut ada);
    assert_eq!((codes.len(), ada.get(PAGE).texts(".recovery code").len()), (10, 0));
    assert!(is_in(&mut ada) && !is_in(&mut phone));
    let old_tab = ada.send(&form.with("otp", &code).with("current", PASSWORD));
    assert_says(&old_tab.text("[role=alert]"), "turned on meanwhile");
    assert!(!ada.get("/account/export").body.contains(&codes[0]));
}

#[test]
fn a_login_takes_a_code_and_each_code_works_once() {
    let stage = Stage::new();
    let server = stage.serve();
    let (app, codes) = turn_on(&stage, &mut server.member("Ada"));
    let (mut first, asked) = give_password(&server, "Ada");
    assert_eq!((asked.texts("#otp").len(), is_in(&mut first)), (1, false));
    assert_says(&first.fail(CODE, &[("otp", &app.code_at(stage.app.now()))]), "has been used");

    stage.pass_minutes(1);
    let code = app.code_at(stage.app.now());
    let spaced = format!(" {} {} ", &code[..3], &code[3..]);
    assert_says(&first.succeed(CODE, &[("otp", &spaced)]).text("main"), "Ada");
    let (mut second, _) = give_password(&server, "Ada");
    assert_says(&second.fail(CODE, &[("otp", &code)]), "has been used");
    second.succeed(CODE, &[("otp", &codes[0].to_uppercase())]);
    assert_says(&second.get(PAGE).text("main"), "9 recovery codes");
    let (mut third, _) = give_password(&server, "Ada");
    assert_says(&third.fail(CODE, &[("otp", &codes[0])]), "code is wrong");

    stage.pass_minutes(11);
    assert_says(&third.fail(CODE, &[("otp", &codes[1])]), "taken too long");
    assert!(is_in(&mut first) && is_in(&mut second));
}

#[test]
fn guesses_run_out_and_a_reset_link_does_not_get_round_it() {
    let stage = Stage::new();
    let server = stage.serve();
    let mut ada = server.member("Ada");
    let (_, codes) = turn_on(&stage, &mut ada);
    let link = links::reset(&stage.app.issue_reset_link("Ada", None).unwrap());
    let mut thief = server.stranger();
    let guess = [("password", "stolen goods"), ("otp", "000000")];
    for _ in 0..10 {
        assert_says(&thief.fail(&link, &guess), "code is wrong");
    }
    assert_says(&thief.fail(&link, &guess), "Try again in 10 minutes");
    assert!(is_in(&mut ada) && !is_in(&mut thief));

    let mut laptop = server.stranger();
    laptop.succeed(&link, &[("password", PASSWORD), ("otp", &codes[0])]);
    assert!(is_in(&mut laptop) && !is_in(&mut ada));
    stage.app.reset_two_factor("ada").unwrap();
    assert!(is_in(&mut give_password(&server, "Ada").0));
}

#[test]
fn new_codes_end_the_old_ones_and_turning_it_off_takes_a_code() {
    let stage = Stage::new();
    let server = stage.serve();
    let mut ada = server.member("Ada");
    let (_, old) = turn_on(&stage, &mut ada);
    let with = |action, code| [("action", action), ("otp", code), ("current", PASSWORD)];
    let new = ada.succeed(PAGE, &with("codes", &old[0])).texts(".recovery code");
    assert_says(&ada.fail(PAGE, &with("off", &old[1])), "code is wrong");
    ada.succeed("/account/password", &[("current", PASSWORD), ("password", PASSWORD)]);
    ada.succeed(PAGE, &with("off", &new[0]));
    assert!(is_in(&mut give_password(&server, "Ada").0));
}

#[test]
fn a_host_can_require_it_of_staff() {
    let stage = Stage::new();
    let server = stage.serve_with(Options { staff_need_two_factor: true, ..options() });
    let (mut admin, mut ada) = (server.admin(), server.member("Ada"));
    for path in ["/admin", "/staff", "/metrics", "/desk/2", "/account/tokens"] {
        assert_eq!(admin.get(path).header("location"), PAGE, "{path}");
    }
    assert_eq!(admin.request("POST", "/announcements", "body=Hi").header("location"), PAGE);
    assert_says(&admin.get(PAGE).text(".warn"), "staff must set up");
    assert_eq!(ada.get("/").status, 200);
    admin.succeed(
        &links::reset(&stage.app.issue_reset_link("Admin", None).unwrap()),
        &[("password", PASSWORD)],
    );
    turn_on(&stage, &mut admin);
    assert_eq!(admin.get("/admin").status, 200);
}

#[test]
fn an_account_sees_its_sessions_and_ends_only_its_own() {
    let stage = Stage::new();
    let server = stage.serve();
    let (mut ada, mut bea, mut phone) =
        (server.member("Ada"), server.member("Bea"), server.stranger());
    stage.pass_minutes(5);
    let firefox = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0";
    phone.headers.push(("user-agent", firefox.into()));
    for _time in 0..2 {
        phone.succeed("/login", &[("name", "Ada"), ("password", PASSWORD)]);
    }
    let listed = ada.get(SESSIONS).texts("main li");
    assert_says(&listed[0], "Firefox · Linux");
    assert_says(&listed[0], "2027-01-01 00:05");
    assert_says(&listed[1], "This one");

    let end = ada.fill(SESSIONS, &[("action", "end")]);
    bea.send(&end);
    assert!(is_in(&mut phone));
    assert_eq!([ada.send(&end).status, ada.send(&end).status], [303; 2]);
    assert!(!is_in(&mut phone));

    let mut others = [(); 2].map(|()| give_password(&server, "Ada").0);
    ada.succeed(SESSIONS, &[("action", "end-others")]);
    assert!(is_in(&mut ada) && is_in(&mut bea) && !others.iter_mut().any(is_in));
}

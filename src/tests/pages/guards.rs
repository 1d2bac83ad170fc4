//! What protects every route.

use std::collections::BTreeSet;

use crate::store::database::faults::Failure;
use crate::tests::browser::{PASSWORD, assert_says};
use crate::tests::server::options;
use crate::tests::stage::{Stage, new_round};
use crate::web::Options;

#[test]
fn following_every_link_changes_nothing_and_finds_no_error() {
    let stage = Stage::new();
    stage.app.create_starter_rounds().unwrap();
    let server = stage.serve();
    let mut admin = server.admin();
    admin.succeed("/rounds/1/join", &[("planet", "Terra")]);
    admin.succeed("/rounds/1/construction", &[("item", "ore_mine")]);
    stage.run_hours(1);
    stage.pass_minutes(90);
    let before = stage.app.round_with_digest(crate::app::RoundId(1)).unwrap();

    let (mut open, mut seen) = (vec!["/".to_owned()], BTreeSet::new());
    while let Some(path) = open.pop() {
        if seen.insert(path.clone()) {
            let mut page = admin.get(&path);
            if page.status == 303 {
                page = admin.get(page.header("location"));
            }
            assert_eq!(page.status, 200, "{path}");
            assert_says(page.header("content-security-policy"), "default-src 'none'");
            assert_eq!(
                page.texts("script:not([src^='/assets/']), [style], [onclick]"),
                [""; 0],
                "{path}"
            );
            open.extend(page.attributes("[href^='/']:not([href*='#'])", "href"));
            open.extend(page.attributes("form", "action"));
        }
    }
    assert!(seen.len() > 20, "{seen:?}");
    assert_eq!(stage.app.round_with_digest(crate::app::RoundId(1)).unwrap(), before);
}

#[test]
fn a_post_from_another_site_does_nothing() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let mut ada = server.player("Ada", game.id);
    let form = ada.fill("/rounds/1/prospect", &[("turns", "5")]);
    for header in [("origin", "https://evil.example"), ("sec-fetch-site", "cross-site")] {
        ada.headers = vec![(header.0, header.1.into())];
        assert_eq!(ada.send(&form).status, 403);
        assert_eq!(ada.request("POST", "/login", "name=Ada&password=correct+horse").status, 403);
    }
    assert_eq!(ada.json("/api/v1/rounds/1/me")["turns_spent"], 0);
    ada.headers = vec![("origin", ada.base_url.clone())];
    assert_eq!(ada.send(&form).status, 303);
}

#[test]
fn cookies_are_safe_and_links_use_the_public_address() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server =
        stage.serve_with(Options { public_url: "https://game.example".parse().ok(), ..options() });
    let session = server.stranger().submit("/register", &[("name", "Ada"), ("password", PASSWORD)]);
    let last_visit = server.player("Bea", game.id).get("/rounds/1");
    for attribute in ["; HttpOnly", "; SameSite=Lax", "; Secure"] {
        assert_says(session.header("set-cookie"), attribute);
        assert_says(last_visit.header("set-cookie"), attribute);
    }
    assert_says(session.header("set-cookie"), "; Max-Age=5184000");
    let link = server.admin().succeed("/admin/reset-link", &[("name", "Ada")]).text("code.link");
    assert!(link.starts_with("https://game.example/reset/"), "{link}");
}

#[test]
fn guessing_passwords_is_limited_for_each_client_behind_the_proxy() {
    let stage = Stage::new();
    for (proxies, neighbour_gets) in [(vec!["127.0.0.1/32".parse().unwrap()], 422), (vec![], 429)] {
        let server =
            stage.serve_with(Options { rate_limits: true, trusted_proxies: proxies, ..options() });
        let guess = |client: &str| {
            let mut browser = server.stranger();
            browser.headers.push(("x-forwarded-for", client.into()));
            browser.request("POST", "/login", "name=Ada&password=guess")
        };
        let mut answers = std::iter::repeat_with(|| guess("192.0.2.1")).take(40).enumerate();
        let (allowed, refused) = answers.find(|(_, page)| page.status == 429).unwrap();
        assert_eq!((allowed, refused.header("retry-after")), (15, "13"));
        assert_eq!(guess("192.0.2.2").status, neighbour_gets);
        stage.clock.pass(std::time::Duration::from_secs(12));
        assert_eq!([guess("192.0.2.1").status, guess("192.0.2.1").status], [422, 429]);
    }
}

#[test]
fn guessing_one_accounts_password_is_limited_from_all_networks_together() {
    let stage = Stage::new();
    let ada = Some(stage.account("Ada"));
    let allowed = (0..50)
        .filter(|last| stage.app.count_guess([192, 0, 2, *last].into(), ada).unwrap().is_zero());
    assert_eq!(allowed.count(), 40);
}

#[test]
fn a_request_that_makes_no_sense_gets_a_page_that_says_why() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let mut ada = server.player("Ada", game.id);
    let cases = [
        ("GET", "/nowhere", "", 404, "nothing at this address"),
        ("GET", "/rounds/2", "", 404, "nothing at this address"),
        ("GET", "/rounds/99999999999999999999/news", "", 404, "nothing at this address"),
        ("GET", "/reset/%00", "", 404, "was not copied whole"),
        ("POST", "/rounds/2/prospect", "turns=1", 404, "nothing at this address"),
        ("POST", "/rounds/1/news", "", 405, "does not take"),
        ("POST", "/rounds/1/prospect", "turns=1&kind=gold", 422, "Pick one of the options"),
        ("POST", "/rounds/1/research", "item=mine", 422, "no such thing"),
        ("POST", "/rounds/1/research", "item=%00%FF", 422, "no such thing"),
        ("POST", "/rounds/1/research", "cancel=x", 422, "not a number"),
        ("POST", "/rounds/1/foundries", "percent=101", 422, "from 0 to 100"),
        ("POST", "/rounds/1/join", "planet=Other&ruler=Other", 422, "already have a planet"),
        ("POST", "/login", &"x".repeat(65_537), 413, "at most 65,536 bytes"),
        ("POST", "/rounds/1/fleets", &"a=&".repeat(1_001), 413, "at most 1,000 fields"),
        ("GET", "/rounds/1/rankings?page=-1&q=%00%FF", "", 200, "Rankings"),
    ];
    for (method, path, body, status, words) in cases {
        let page = ada.request(method, path, body);
        assert_eq!(page.status, status, "{method} {path}");
        assert_says(&page.text("main"), words);
    }
    ada.headers.push(("content-type", "application/json".into()));
    assert_eq!(ada.request("POST", "/rounds/1/prospect", "{\"turns\":1}").status, 415);
    assert_eq!(
        [ada.request("HEAD", "/healthz", ""), ada.get("/robots.txt")].map(|page| page.status),
        [200; 2]
    );
}

#[test]
fn a_full_queue_answers_503_and_says_when_to_try_again() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let mut ada = server.player("Ada", game.id);
    let ((release, released), (busy, is_busy)) =
        (std::sync::mpsc::channel::<()>(), std::sync::mpsc::channel());
    // One poll puts a job into the queue, where it stays though nobody waits for its answer.
    let enqueue = |job: Box<dyn FnOnce() + Send>| {
        let answer = std::pin::pin!(server.writer.run(|_| {
            job();
            Ok(())
        }));
        drop(answer.poll(&mut std::task::Context::from_waker(std::task::Waker::noop())));
    };
    enqueue(Box::new(move || assert!(busy.send(()).is_ok() && released.recv().is_err())));
    is_busy.recv().unwrap();
    (0..crate::runtime::MAX_WAITING).for_each(|_| enqueue(Box::new(|| {})));

    let page = ada.submit("/rounds/1/prospect", &[("turns", "1")]);
    assert_eq!((page.status, page.header("retry-after")), (503, "2"));
    assert_eq!(ada.get("/rounds/1").status, 200);
    drop(release);
}

#[test]
fn a_panic_in_the_writer_fails_one_post_which_can_be_sent_again() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let mut ada = server.player("Ada", game.id);
    let form = ada.fill("/rounds/1/prospect", &[("turns", "5")]);
    let victim = stage.app.database().fail_at(5, Failure::Panic, || {
        let page = ada.send(&form);
        assert_eq!(page.status, 500);
        assert_says(&page.text("main"), "safe to send the same form again");
    });
    assert!(victim.is_some());
    assert_eq!(ada.json("/api/v1/rounds/1/me")["turns_spent"], 0);
    assert_eq!(
        [ada.send(&form).status, ada.send(&form).status, ada.get("/healthz").status],
        [303, 303, 200]
    );
    assert_eq!(ada.json("/api/v1/rounds/1/me")["turns_spent"], 5);
    game.assert_verifies();
}

#[test]
fn guessers_cannot_lock_an_accounts_owner_out() {
    let stage = Stage::new();
    let ada = stage.account("Ada");
    let guess =
        |last: u8| stage.app.count_guess([192, 0, 2, last].into(), Some(ada)).unwrap().is_zero();
    stage.app.note_address(ada, [192, 0, 2, 0].into()).unwrap();
    // Two networks guess as fast as they may for a quarter of an hour, and the owner is abroad.
    for _ in 0..75 {
        while guess(1) || guess(2) {}
        stage.clock.pass(std::time::Duration::from_secs(12));
    }
    while guess(1) || guess(2) {}
    assert!(guess(3));
    // A crowd uses up the allowance for strange networks, but not that for the owner's own.
    assert!(!(10..60).all(guess));
    assert!(guess(0));
}

#[test]
fn a_wrong_method_is_told_the_right_ones() {
    let stage = Stage::new();
    let server = stage.serve();
    for (path, methods) in
        [("/login", "GET, HEAD, POST"), ("/status", "GET, HEAD"), ("/healthz", "GET, HEAD")]
    {
        let answer = server.stranger().request("PUT", path, "");
        assert_eq!((answer.status, answer.header("allow")), (405, methods));
    }
}

#[test]
fn a_stranger_on_plain_http_is_told_why_a_login_would_not_last() {
    let stage = Stage::new();
    let public_url = "https://game.example".parse().ok();
    let server = stage.serve_with(Options { public_url, ..options() });
    let proxy = ("x-forwarded-for", "192.0.2.7".to_owned());
    let own_page = format!("{}/login", server.stranger().base_url);
    for (headers, is_told) in [
        (vec![], true),
        (vec![proxy.clone(), ("x-forwarded-proto", "http".into())], true),
        (vec![("referer", own_page.replace("http", "https"))], false),
        (vec![proxy.clone(), ("referer", own_page)], true),
        (vec![proxy.clone(), ("x-forwarded-proto", "https".into())], false),
        (vec![proxy], false),
    ] {
        let mut stranger = server.stranger();
        stranger.headers = headers;
        let links = stranger.get("/login").attributes(".warn a", "href");
        assert_eq!(links == ["https://game.example/login"], is_told, "{:?}", stranger.headers);
    }
    assert_eq!(stage.serve().stranger().get("/login").text(".warn"), "");
}

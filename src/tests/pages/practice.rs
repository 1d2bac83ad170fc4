use std::time::Duration;

use crate::tests::browser::{PASSWORD, assert_says};
use crate::tests::stage::Stage;

#[test]
fn a_practice_round_ticks_only_on_its_button_and_belongs_to_its_player_alone() {
    let stage = Stage::new();
    let server = stage.serve();
    let (mut ada, mut bea) = (server.member("Ada"), server.member("Bea"));
    let page = ada.succeed("/practice", &[("faction", "drift"), ("bots", "hard")]);
    assert_says(&page.text(".clock"), "Tick 0 of 240 Ticks when you say");
    stage.run_hours(1);
    let form = ada.fill("/rounds/1/research", &[("next", "/rounds/1/research")]);
    assert_eq!(
        [ada.send(&form), ada.send(&form)].map(|page| page.header("location").to_owned()),
        ["/rounds/1/research"; 2]
    );
    assert_eq!(ada.request("POST", "/rounds/1/tick", "count=10").status, 303);
    for count in ["count=11", "count=x"] {
        let page = ada.request("POST", "/rounds/1/tick", count);
        assert_eq!((page.status, page.texts("[role=alert]").len()), (422, 1));
    }
    assert_eq!(ada.json("/api/v1/rounds/1")["tick"], 11);
    assert_eq!(ada.get("/rounds/1/rankings").texts("tbody .tag"), ["Bot"; 19]);

    for path in [
        "/rounds/1",
        "/rounds/1/rankings",
        "/rounds/1/join",
        "/rounds/1/calculator",
        "/api/v1/rounds/1",
    ] {
        assert_eq!(bea.get(path).status, 404, "{path}");
    }
    for (path, body) in [
        ("/rounds/1/tick", ""),
        ("/rounds/1/join", "planet=B&ruler=B"),
        ("/rounds/1/prospect", "turns=1"),
    ] {
        assert_eq!(bea.request("POST", path, body).status, 404, "{path}");
    }
    bea.request("POST", "/practice", "delete=1");
    assert_eq!([&mut ada, &mut bea].map(|player| player.get("/").texts("article").len()), [1, 0]);
    assert_eq!(bea.get("/status").texts("main h2"), [""; 0]);
    stage.game(crate::app::RoundId(1)).assert_verifies();
}

#[test]
fn skipping_ahead_stops_when_an_attack_comes_into_sight() {
    let stage = Stage::new();
    let server = stage.serve();
    let mut ada = server.member("Ada");
    ada.succeed("/practice", &[("bots", "hard")]);
    loop {
        let me = ada.json("/api/v1/rounds/1/me");
        if let Some(lands) = me["incoming_lands"].as_i64() {
            assert!(lands - me["tick"].as_i64().unwrap() >= 6);
            break;
        }
        ada.request("POST", "/rounds/1/prospect", &format!("turns={}", me["turns"]));
        assert_eq!(
            ada.request("POST", "/rounds/1/tick", "count=10").status,
            303,
            "no bot has attacked"
        );
    }
}

#[test]
fn practice_rounds_are_limited_cleaned_up_and_left_out_of_the_hall_of_fame() {
    let stage = Stage::new();
    let server = stage.serve();
    let mut ada = server.member("Ada");
    for _ in 0..2 {
        ada.succeed("/practice", &[("bots", "easy")]);
    }
    assert_says(&ada.fail("/practice", &[("bots", "easy")]), "You can have 2 practice rounds.");
    ada.confirm("/practice", &[("delete", "1")]);
    ada.succeed("/practice", &[("bots", "easy")]);

    stage.clock.pass(Duration::from_hours(6 * 24));
    ada.succeed("/rounds/3/prospect", &[("turns", "1")]);
    ada.request("POST", "/rounds/3/tick", "");
    stage.game(crate::app::RoundId(3)).control(crate::app::engine::gate::Control::End);
    assert_says(&ada.get("/rounds/3/results").text(".awards"), "Best player Ada");
    assert_eq!(
        (ada.get("/hall-of-fame").texts("table"), ada.get("/players/1").texts("table")),
        (vec![], vec![])
    );
    stage.clock.pass(Duration::from_hours(2 * 24));
    stage.app.clean_up(None).unwrap();
    assert_eq!(stage.integers("SELECT id FROM rounds"), [3]);
    ada.succeed("/account/delete", &[("current", PASSWORD)]);
    assert_eq!(stage.integers("SELECT COUNT(*) FROM rounds UNION ALL SELECT COUNT(*) FROM economies UNION ALL SELECT COUNT(*) FROM journal"), [0; 3]);
}

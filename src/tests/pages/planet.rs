//! Playing through the forms.

use serde_json::json;

use crate::app::engine::gate::Control;
use crate::tests::browser::assert_says;
use crate::tests::stage::{Stage, new_round};

const ME: &str = "/api/v1/rounds/1/me";

#[test]
fn a_newcomer_plays_goes_away_and_comes_back_to_a_grown_planet() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let mut ada = server.member("Ada");
    assert_eq!(ada.get("/rounds/1/prospect").header("location"), "/rounds/1/join");
    let overview = ada.succeed("/rounds/1/join", &[("planet", "Terra"), ("faction", "diggers")]);
    assert_says(&overview.text("[role=status]"), "founded at 1:1:1");

    let page = ada.succeed("/rounds/1/prospect", &[("turns", "8"), ("kind", "ore")]);
    assert_eq!(page.text("[role=status]"), "You prospected for 8 turns and found 2 ore asteroids.");
    let page = ada.succeed("/rounds/1/overtime", &[("turns", "2"), ("kind", "crystal")]);
    assert_eq!(page.text("[role=status]"), "2 turns of overtime brought 20 crystal.");
    ada.succeed("/rounds/1/construction", &[("item", "mine")]);
    ada.succeed("/rounds/1/research", &[("item", "drills")]);
    stage.run_hours(4);

    // Two ticks of 120 * 110%, then two of 140 * 135%.
    let stocks =
        json!({ "ore": 600 + 2 * 132 + 2 * 189, "crystal": 420, "supplies": 80, "alloy": 0 });
    let me = ada.json(ME);
    assert_eq!(
        (&me["stocks"], &me["turns"], &me["turns_spent"]),
        (&stocks, &json!(74), &json!(10))
    );
    assert_says(
        &ada.get("/rounds/1/news").text(".news li"),
        "Tick 2 Finished: Mine 1. Finished: Drills.",
    );

    let page = ada.succeed("/rounds/1/expeditions", &[]);
    assert_says(&page.text("[role=status]"), "The expedition brought back");
    assert_eq!(page.texts(".news li").len(), 1);
    game.assert_verifies();
}

#[test]
fn the_stores_explain_income_and_say_what_comes_when() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let mut ada = server.player("Ada", game.id);
    ada.succeed("/rounds/1/construction", &[("item", "foundry")]);
    stage.run_hours(3);
    stage.pass_minutes(14);

    let page = ada.get("/rounds/1/stores");
    let terms = [
        "Planet +80",
        "2 asteroids × 10 +20",
        "Output +100",
        "Into the foundries −60",
        "Next tick +40",
    ];
    assert_eq!(page.texts(".store.ore tr"), terms);
    // 1,000 ore of 5,000, at 40 a tick.
    assert_says(&page.text(".store.ore"), "Full at tick 103, in 100 ticks.");
    assert_says(
        &page.text(".store.turns"),
        "79 of 300 Next turn in 6 min. Full by tick 40, in 37 ticks.",
    );
    assert_says(&page.text(".clock"), "Tick 3 of 1,000 Next tick in 46 min");

    ada.succeed("/rounds/1/construction", &[("item", "foundry")]);
    // 700 ore are left, 820 when it is finished at tick 6, and from then on 20 fewer each tick.
    assert_says(&ada.get("/rounds/1/stores").text(".store.ore"), "Empty at tick 47, in 44 ticks.");
    let page = ada.succeed("/rounds/1/foundries", &[("percent", "50 %")]);
    assert_says(&page.text("form"), "At 50%, they turn 30 ore into 10 alloy a tick.");
}

#[test]
fn a_refusal_keeps_what_was_typed_names_the_cause_and_changes_nothing() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let mut ada = server.player("Ada", game.id);
    let (before, thirty_digits) = (game.round(), "9".repeat(30));
    let mut cases = vec![
        ("-10", "cannot be negative"),
        ("1.5", "without a fraction"),
        (&thirty_digits, "at most 15 digits"),
        ("<b>ten\"", "not a number"),
        ("0", "at least 1 turn"),
    ];
    cases.extend(
        ["300,000", "300.000", "300 000", " 300k "]
            .map(|typed| (typed, "takes 300,000 turns, and you have 60")),
    );
    for (typed, cause) in cases {
        let page = ada.submit("/rounds/1/prospect", &[("turns", typed), ("kind", "crystal")]);
        assert_eq!(page.status, 422);
        assert_says(&page.text("#turns-help"), cause);
        assert_eq!(page.attributes("#turns, [checked]", "value"), [typed, "crystal"]);
    }
    assert_eq!(game.round(), before);
}

#[test]
fn a_double_click_counts_once_and_other_values_count_again() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let mut ada = server.player("Ada", game.id);
    let mut form = ada.fill("/rounds/1/prospect", &[("turns", "40")]);
    let clicks = std::thread::scope(|scope| {
        let click = || ada.clone().send(&form).header("location").to_owned();
        [(); 5].map(|()| scope.spawn(click)).map(|click| click.join().unwrap())
    });
    assert_eq!(clicks, ["/rounds/1/prospect?done=3"; 5]);

    form.values.insert("turns".into(), "5".into());
    ada.send(&form);
    ada.succeed("/rounds/1/prospect", &[("turns", "5")]);
    assert_eq!(ada.json(ME)["turns_spent"], 50);
}

#[test]
fn a_program_needs_only_the_fixed_fields() {
    let stage = Stage::new();
    stage.create(&new_round());
    let server = stage.serve();
    let mut program = server.stranger();
    assert_eq!(program.json(ME)["error"], "stranger");
    assert_eq!(program.request("POST", "/register", "name=Script&password=12345678").status, 303);
    assert_eq!(program.json(ME)["error"], "no-planet");
    for (path, body) in
        [("join", "planet=P&ruler=R"), ("prospect", "turns=3"), ("prospect", "turns=3")]
    {
        assert_eq!(program.request("POST", &format!("/rounds/1/{path}"), body).status, 303);
    }
    assert_eq!(program.json(ME)["turns_spent"], 6);
    let round = program.json("/api/v1/rounds/1");
    let facts = ["id", "name", "phase", "tick", "next_tick_at"].map(|key| &round[key]);
    assert_eq!(json!(facts), json!([1, "Test", "running", 0, "2027-01-01T01:00:00Z"]));
}

#[test]
fn the_queue_page_says_when_each_order_runs_and_cancels_the_right_one() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let mut ada = server.player("Ada", game.id);
    ada.succeed("/rounds/1/construction", &[("item", "mine")]);
    let stale_cancel = ada.fill("/rounds/1/construction", &[("cancel", "1")]);
    for item in ["mine", "vault"] {
        ada.succeed("/rounds/1/construction", &[("item", item)]);
    }
    let page = ada.succeed("/rounds/1/research", &[("item", "haste")]);
    assert_says(&page.text(".orders"), "Does not start in this round");

    assert_says(
        &ada.get("/rounds/1/construction").text(".orders"),
        "Mine 2 Starts at tick 2, in 2 ticks. Done at tick 5.",
    );
    stage.run_hours(2);
    assert_says(&ada.send(&stale_cancel).text("[role=alert]"), "no longer in the queue");
    let page = ada.succeed("/rounds/1/construction", &[("cancel", "2")]);
    assert_says(&page.text("[role=status]"), "You got back 450 ore and 112 crystal.");
}

#[test]
fn a_paused_round_says_so_and_refuses_play() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let mut ada = server.player("Ada", game.id);
    game.control(Control::Pause);
    assert_says(&ada.get("/rounds/1").text(".clock"), "Paused by the admin");
    assert_eq!(ada.fail("/rounds/1/prospect", &[("turns", "1")]), "The round is paused.");
}

#[test]
fn news_is_paged_and_belongs_to_its_planet() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let (mut ada, mut bea) = (server.player("Ada", game.id), server.player("Bea", game.id));
    for _ in 0..45 {
        ada.request("POST", "/rounds/1/prospect", "turns=1");
    }
    let newest = ada.get("/rounds/1/news");
    let older = ada.get(&newest.attributes("[rel=next]", "href")[0]);
    assert_eq!([&newest, &older].map(|page| page.texts(".news li").len()), [40, 6]);
    assert_eq!(bea.get("/rounds/1/prospect?done=10").text("[role=status]"), "");
}

#[test]
fn the_seed_stays_secret_until_the_end_and_then_matches_its_hash() {
    use sha2::Digest;
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let before = server.stranger().get("/rounds/1").texts("code");
    game.control(Control::End);
    let after = server.stranger().get("/rounds/1").texts("code");
    assert!(after[1].ends_with(":7"));
    assert_eq!(before, [hex::encode(sha2::Sha256::digest(&after[1]))]);
}

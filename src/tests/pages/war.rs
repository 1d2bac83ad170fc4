//! Making war through the forms.

use crate::app::rounds::NewRound;
use crate::app::rulesets::CheckedRuleset;
use crate::rules::fixture::{TOML, ships};
use crate::tests::browser::{Browser, assert_says};
use crate::tests::server::Server;
use crate::tests::stage::{Game, Stage, new_round, round_with};

const FLEETS: &str = "/rounds/1/fleets";

/// Ada and Bea are at 1:1:1 and 1:1:2, and Cy at 1:2:1.
pub fn three_players(server: &Server, game: &Game) -> [Browser; 3] {
    ["Ada", "Bea", "Cy"].map(|name| server.player(name, game.id))
}

pub fn arm(stage: &Stage, game: &Game, name: &str, with: &str) {
    game.prepare(stage.id_of(name), |planet| {
        planet.ships = ships(with);
    });
}

pub fn follow(browser: &mut Browser, path: &str, css: &str) -> crate::tests::browser::Page {
    let link = browser.get(path).attributes(css, "href").remove(0);
    browser.get(&link)
}

#[test]
fn two_players_fight_from_the_shipyard_to_the_report() {
    let stage = Stage::with_two_servers();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let [mut ada, mut bea, mut cy] = three_players(&server, &game);
    ada.succeed("/rounds/1/prospect", &[("turns", "60")]);
    ada.succeed("/rounds/1/shipyard", &[("item", "dart"), ("count", "8")]);
    ada.succeed("/rounds/1/away", &[("action", "orders"), ("dodge", "off")]);
    for (item, count) in [("dart", "18"), ("pod", "30")] {
        cy.succeed("/rounds/1/shipyard", &[("item", item), ("count", count)]);
    }
    stage.run_hours(4);

    let preview = cy.get("/rounds/1/fleets?target=1:1:1&ship_dart=18&ship_pod=30");
    assert_eq!(
        preview.text(".preview"),
        "This fleet would land at tick 17, in 13 ticks (Fri 17:00 UTC)."
    );
    let page = cy.succeed(FLEETS, &[("target", "1:1:1"), ("ship_dart", "18"), ("ship_pod", "30")]);
    assert_eq!(
        page.text("[role=status]"),
        "Fleet 1 has left to attack Ada Prime (1:1:1). It lands at tick 17."
    );
    for page in ["/news", "/research", "/rankings", "/calculator", "/map", "/scans"] {
        assert_says(
            &ada.get(&format!("/rounds/1{page}")).text(".alarm"),
            "An attack is on its way to you. It lands at tick 17",
        );
    }
    assert_eq!(bea.get("/rounds/1/news").text(".alarm"), "A friend is under attack.");
    assert_eq!(ada.json("/api/v1/rounds/1/me")["incoming_lands"], 17);
    let foreseen = follow(&mut ada, FLEETS, ".incoming a[href*=calculator]");
    stage.run_hours(13);

    // Ada has 12 asteroids. Her 8 darts fire 40 damage at 48 light ships, and meet 90.
    let report = follow(&mut cy, "/rounds/1/news", "a[href*=battles]");
    assert_eq!(report.text(".verdict"), "The attack wins and takes 3 asteroids.");
    let volleys = [
        "Initiative 5 Attackers 18 Dart destroyed 8 Dart.",
        "Initiative 5 Defenders 8 Dart destroyed 2 Dart and 2 Pod.",
        "Initiative 20 Attackers 28 Pod took 3 asteroids.",
    ];
    assert_eq!(report.texts(".volleys li"), volleys);
    assert_eq!(
        foreseen.text(".verdict, .side, .volleys"),
        report.text(".verdict, .side, .volleys")
    );
    assert_says(
        &ada.get("/rounds/1").text(".news"),
        "You defended Ada Prime (1:1:1). Ships lost: 8, against the enemy's 4. Asteroids lost: 3.",
    );
    assert_eq!(
        [&mut ada, &mut bea].map(|player| player.get("/rounds/1/battles/17/1").status),
        [200, 404]
    );
    assert_eq!(ada.get("/rounds/1").text(".alarm"), "");
    stage.run_hours(13);
    assert_eq!(
        cy.json("/api/v1/rounds/1/me")["ships"],
        serde_json::json!({ "dart": 16, "pod": 28 })
    );
    game.assert_verifies();
}

#[test]
fn twenty_page_loads_as_a_fleet_lands_give_one_battle_and_one_return() {
    let stage = Stage::with_two_servers();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let [ada, _, mut cy] = three_players(&server, &game);
    arm(&stage, &game, "Cy", "5 dart");
    cy.succeed(FLEETS, &[("target", "1:1:1"), ("ship_dart", "5")]);
    for _ in 0..2 {
        stage.run_hours(12);
        stage.pass_minutes(60);
        std::thread::scope(|scope| {
            for mut browser in [&ada, &cy].repeat(10).into_iter().cloned() {
                scope.spawn(move || assert_eq!(browser.get(FLEETS).status, 200));
            }
            server.writer.wake();
            stage.wake();
        });
    }
    let news = cy.get("/rounds/1/news").text(".news");
    assert_eq!(["You attacked", "is home"].map(|words| news.matches(words).count()), [1, 1]);
    assert_eq!(cy.json("/api/v1/rounds/1/me")["ships"]["dart"], 5);
    game.assert_verifies();
}

#[test]
fn a_refused_launch_marks_the_field_to_blame_and_keeps_what_was_typed() {
    let stage = Stage::with_two_servers();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let [mut ada, ..] = three_players(&server, &game);
    arm(&stage, &game, "Ada", "5 dart, 5 pod");
    let before = game.round();
    for (field, typed, cause) in [
        ("target", "next door", "such as 1:2:3"),
        ("target", "9:9:9", "no planet at these coordinates"),
        ("target", "1:1:2", "cannot attack a galaxy-mate"),
        ("ship_pod", "6k", "You asked for 6,000 Pod, and have 5 at home."),
        ("ship_pod", "-1", "cannot be negative"),
        ("at_tick", "99", "from 1 to 18"),
    ] {
        let page = ada.submit(FLEETS, &[(field, typed), ("target", "1:2:1"), ("ship_dart", "5")]);
        assert_eq!(
            (page.status, &page.attributes(&format!("#{field}"), "value")[0]),
            (422, &typed.to_owned())
        );
        assert_says(&page.text(&format!("#{field}-help")), cause);
    }
    assert_eq!(ada.fail(FLEETS, &[("target", "1:2:1")]), "Choose at least one ship.");
    let page = ada.submit("/rounds/1/shipyard", &[("item", "net"), ("count", "lots")]);
    assert_eq!(
        (page.attributes("[aria-invalid]", "id"), page.attributes("[value=lots]", "id")),
        (vec!["count-net".into()], vec!["count-net".into()])
    );
    assert_eq!(game.round(), before);
}

#[test]
fn a_mate_sees_the_attack_and_sends_help_and_the_map_shows_both_moving() {
    let stage = Stage::with_two_servers();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let [mut ada, mut bea, mut cy] = three_players(&server, &game);
    arm(&stage, &game, "Ada", "3 dart");
    arm(&stage, &game, "Bea", "20 dart");
    arm(&stage, &game, "Cy", "16 dart");
    ada.succeed("/rounds/1/away", &[("action", "orders"), ("dodge", "off")]);
    cy.succeed(FLEETS, &[("target", "1:1:1"), ("ship_dart", "16"), ("mission", "feint")]);
    stage.run_hours(7);
    let page = bea.get("/rounds/1/defence");
    assert_says(
        &page.text(".incoming"),
        "An attack from Cy Prime (1:2:1) lands at 1:1:1 at tick 13. In sight: 16 Dart. As things stand, the attack wins",
    );
    let links = page.attributes(".incoming a", "href");
    assert_eq!(links, ["/rounds/1/calculator?a_dart=16&shield=0&dodge=off&source=friend"]);
    bea.succeed("/rounds/1/defence", &[("ship_dart", "20")]);
    stage.run_hours(1);
    assert_says(&bea.get("/rounds/1/defence").text(".incoming"), "the defence holds");

    let positions =
        |browser: &mut Browser| browser.get("/rounds/1/map").attributes(".track path", "transform");
    let before = positions(&mut bea);
    stage.pass_minutes(45);
    let after = positions(&mut bea);
    assert!(before.len() == 2 && before[1] != after[1], "{before:?} and {after:?}");
    assert_eq!([&mut cy, &mut server.stranger()].map(|browser| positions(browser).len()), [1, 0]);
    let page = bea.succeed(FLEETS, &[("recall", "1")]);
    assert_eq!(page.text("[role=status]"), "Fleet 1 is home.");
}

#[test]
fn the_finder_lists_only_legal_targets_with_their_landing_ticks() {
    let stage = Stage::with_two_servers();
    let ruleset =
        CheckedRuleset::parse(&TOML.replace("[quiet]\nhours = 0", "[quiet]\nhours = 8")).unwrap();
    let game = stage.create(&NewRound { ruleset, ..new_round() });
    let server = stage.serve();
    let mut ada = server.player("Ada", game.id);
    let [_, awake, asleep, new, away, small] =
        ["Mate", "Awake", "Asleep", "New", "Away", "Small"].map(|name| game.join(name));
    game.prepare(awake, |planet| planet.quiet.start = 0);
    game.prepare(asleep, |planet| planet.quiet.start = 12);
    game.prepare(new, |planet| planet.record.protected_until = 9);
    game.play(away, crate::rules::Action::AskVacation).unwrap();
    game.prepare(small, |planet| planet.asteroids = crate::rules::Asteroids::default());
    stage.run_hours(1);
    let page = ada.get("/rounds/1/targets");
    assert_eq!(
        (page.texts(".target h2 > a"), page.texts(".lands")),
        (vec!["Awake".into(), "Asleep".into()], vec!["14–16".into(), "23".into()])
    );
    assert_says(
        &ada.get("/rounds/1/fleets?target=1:2:2").text(".preview"),
        "With light hulls: lands at tick 23",
    );
}

#[test]
fn the_targets_open_at_the_players_own_rank_and_each_is_on_one_page() {
    let stage = Stage::with_two_servers();
    let game = stage.create(&new_round());
    let names: Vec<_> = (1..=45).map(|number| format!("Rival {number}")).collect();
    for name in &names[..25] {
        game.join(name);
    }
    let server = stage.serve();
    let mut ada = server.player("Ada", game.id);
    for name in &names[25..] {
        game.join(name);
    }
    stage.run_hours(1);
    let mut targets = |query| ada.get(&format!("/rounds/1/targets{query}")).texts(".target h2 > a");
    let pages = ["?page=1", "?page=2", "?page=99"].map(&mut targets);
    assert_eq!(targets(""), pages[1]);
    // The one that is missing shares her galaxy.
    assert_eq!(pages.concat(), [&names[..24], &names[25..]].concat());
}

#[test]
fn standing_orders_quiet_hours_and_vacation_are_set_on_one_page() {
    let stage = Stage::with_two_servers();
    let game = stage.create(&NewRound {
        ruleset: CheckedRuleset::of(crate::app::rulesets::presets::CLASSIC).unwrap(),
        ..new_round()
    });
    let server = stage.serve();
    let (mut ada, away) = (server.player("Ada", game.id), "/rounds/1/away");
    assert_eq!(ada.get(away).attributes("[checked], #percent", "value"), ["on", "30", "on"]);
    assert_says(&ada.fail(away, &[("action", "orders"), ("percent", "101")]), "from 0 to 100");
    let page = ada.succeed(away, &[("action", "orders"), ("percent", "45%"), ("dodge", "off")]);
    assert_eq!(page.attributes("[checked], #percent", "value"), ["on", "45", "off"]);
    let page = ada.succeed(away, &[("action", "quiet"), ("start", "01:00")]);
    assert_says(
        &page.text("#quiet"),
        "No attack lands on you from 23:00 until 10:00. From tick 48 on, you sleep from 01:00 to 09:00.",
    );
    ada.confirm(away, &[("action", "leave")]);
    stage.run_hours(1);
    assert_says(&ada.get("/rounds/1").text(".bar"), "You are on vacation.");
    assert_eq!(ada.fail(away, &[("action", "return")]), "You can come back from tick 49 on.");
    game.assert_verifies();
}

#[test]
fn the_pages_warn_of_desertion_and_of_a_blackout() {
    let stage = Stage::with_two_servers();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let mut ada = server.player("Ada", game.id);
    ada.succeed("/rounds/1/construction", &[("item", "dome")]);
    // 40 supplies are there when they are done at tick 2, and 10 a tick are missing from then on.
    let page = ada.succeed("/rounds/1/shipyard", &[("item", "dart"), ("count", "30")]);
    assert_says(
        &page.text(".notice.warn"),
        "Supplies run out at tick 7, in 7 ticks, and ships will desert.",
    );
    stage.run_hours(2);
    assert_says(&ada.get("/rounds/1").text(".store.supplies"), "run out at tick 7");
    let page = ada.succeed("/rounds/1/energy", &[("consumer", "shields")]);
    assert_says(&page.text(".store"), "Runs out in 2 h 30 min.");
    stage.run_hours(5);
    let news = ada.get("/rounds/1/news").text(".news");
    assert_says(
        &news,
        "Tick 7 There were no supplies left, and 10 Dart deserted. Tick 4 The energy ran out, and the shields switched off.",
    );
}

#[test]
fn a_recall_by_hand_tells_what_it_has_cost() {
    let stage = Stage::new();
    let round =
        round_with(&[("turn_back_percent = 30", "turn_back_percent = 30\nretreat_percent = 10")]);
    let (game, server) = (stage.create(&round), stage.serve());
    let [mut ada, ..] = three_players(&server, &game);
    arm(&stage, &game, "Ada", "70 ghost");
    ada.succeed(FLEETS, &[("target", "1:2:1"), ("ship_ghost", "70")]);
    stage.run_hours(2);
    assert_says(&ada.succeed(FLEETS, &[("recall", "1")]).text("main"), "7 Ghost");
}

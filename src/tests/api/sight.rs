//! A program sees what its player's pages show, and no more.

use serde_json::{Value, json};

use super::{Program, open_round};
use crate::app::rounds::NewRound;
use crate::rules::fixture::{SITES, ships};
use crate::tests::browser::assert_says;
use crate::tests::server::Server;
use crate::tests::stage::{Game, Stage, round_with};

/// Ada and Bea are at 1:1:1 and 1:1:2, and Cy at 1:2:1. Ada has 8 darts, and Cy 18 darts and 30 pods.
fn three_programs(stage: &Stage, server: &Server, game: &Game) -> [Program; 3] {
    let programs =
        ["Ada", "Bea", "Cy"].map(|name| server.program(&mut server.player(name, game.id), "play"));
    for (name, with) in [("Ada", "8 dart"), ("Cy", "18 dart, 30 pod")] {
        game.prepare(stage.id_of(name), |planet| planet.ships = ships(with));
    }
    programs
}

fn events(program: &mut Program, kind: &str) -> Vec<(Value, Value)> {
    let news = program.get("news");
    let items = news["items"].as_array().unwrap().iter();
    let all = items.flat_map(|it| {
        it["events"].as_array().unwrap().iter().map(|event| (it["tick"].clone(), event.clone()))
    });
    all.filter(|(_, event)| event["type"] == kind).collect()
}

#[test]
fn a_raid_is_scanned_foreseen_fought_and_reported_to_those_who_took_part() {
    let stage = Stage::with_two_servers();
    let (game, server) = (stage.create(&open_round()), stage.serve());
    let [mut ada, mut bea, mut cy] = three_programs(&stage, &server, &game);
    ada.send(&json!([{ "type": "prospect", "turns": 60 }, { "type": "set_standing_orders", "dodge": false }]));
    stage.run_hours(3);
    let launch = json!({ "target": "1:1:1", "ships": { "dart": 18, "pod": 30 } });
    assert_eq!(cy.post("preview", &launch, 200)["forecast"], Value::Null);
    assert_eq!(cy.get("targets")["items"][0]["coordinates"], "1:1:1");
    cy.send(&json!({ "type": "scan", "target": "1:1:1" }));
    stage.run_hours(1);
    let scan = cy.get("scans")["items"][0].take();
    assert_eq!(scan["ships"], json!({ "dart": 8 }));
    assert_eq!(cy.get("planets/1")["scans"][0], scan);
    assert_eq!([&bea.get("planets/1")["scans"], &bea.get("scans")["items"]], [&json!([]); 2]);
    assert_eq!(
        bea.get(&format!("scans/{}", scan["code"].as_str().unwrap()))["ships"],
        scan["ships"]
    );
    assert_eq!(["scans/3-1-0", "archive"].map(|path| bea.status(path)), [404, 403]);

    let preview = cy.post("preview", &launch, 200);
    assert_eq!(preview["lands"], 17);
    assert_eq!(bea.post("preview", &launch, 422)["error"], "target-is-friend");
    cy.send(&json!({ "type": "launch", "target": "1:1:1", "ships": launch["ships"] }));
    assert_eq!(cy.get("state")["fleets"][0]["status"], "outbound");
    let [own, friends] = [&mut ada, &mut bea].map(|it| {
        let watches = it.get("state")["incoming"].take();
        watches.as_array().unwrap().iter().find(|watch| watch["planet"] == 1).unwrap()["threats"][0]
            .clone()
    });
    assert_eq!(
        [&own["battle"]["defenders"], &friends["battle"]["defenders"]],
        [&json!({ "dart": 8 }), &json!({})]
    );
    let calculated = bea.post("calculator", &own["battle"], 200);

    stage.run_hours(13);
    // Ada has 12 asteroids. Her 8 darts fire 40 damage at 48 light ships, and meet 90.
    let (tick, battle) = events(&mut cy, "battle").remove(0);
    assert_eq!(
        [&tick, &battle["asteroids"], &events(&mut ada, "battle")[0].1["asteroids"]],
        [17, 3, -3]
    );
    let path = format!("battles/{tick}/{}", battle["report"]);
    let report = cy.get(&path);
    assert_eq!(report["outcome"]["attackers_lost"], json!({ "dart": 2, "pod": 2 }));
    assert_eq!([&preview["forecast"]["fought"], &calculated["fought"]], [&report["outcome"]; 2]);
    for party in report["parties"].as_array().unwrap() {
        assert_eq!(party["salvage"].is_null(), party["planet"] != 3);
    }
    assert_eq!(bea.status(&path), 404);
    bea.send(&json!({ "type": "scan", "target": "1:2:1", "kind": "news" }));
    stage.run_hours(1);
    let expected = json!([{
        "tick": 17, "coordinates": "1:1:1", "side": "attackers", "is_helper": false, "has_dodged": false,
        "ships_lost": 4, "enemy_lost": 8, "asteroids": 3,
    }]);
    assert_eq!(bea.get("scans")["items"][0]["battles"], expected);
    game.assert_verifies();
}

#[test]
fn a_feint_looks_like_an_attack_and_a_fleet_for_a_site_is_secret() {
    let stage = Stage::new();
    let rules = round_with(&[("[wonder]", &format!("{SITES}[wonder]"))]);
    let (game, server) =
        (stage.create(&NewRound { admits_programs: true, ..rules }), stage.serve());
    let [mut ada, _, mut cy] = three_programs(&stage, &server, &game);
    stage.run_hours(1);
    for mission in ["attack", "feint"] {
        cy.send(&json!({ "type": "launch", "target": "1:1:1", "mission": mission, "ships": { "pod": 5 } }));
    }
    let seen = ada.get("state")["incoming"][0]["fleets"].take();
    assert_eq!((&seen[0], &seen[0]["is_hostile"]), (&seen[1], &json!(true)));

    let before = cy.get("sites");
    let battle = ada.get("sites")[0]["reachable_battle"].take();
    ada.send(&json!({ "type": "commit", "site": 1, "battle": battle, "ships": { "dart": 8 } }));
    assert_eq!(cy.get("sites"), before);
    stage.run_hours(battle.as_u64().unwrap() - 1);
    let site = cy.get("sites")[0].take();
    assert_eq!([&site["garrison"], &site["holders"][0]["id"]], [&json!({ "dart": 8 }), &json!(1)]);
}

#[test]
fn an_alliance_is_known_from_inside_to_its_members_alone() {
    let stage = Stage::new();
    let (game, server) = (stage.create(&open_round()), stage.serve());
    let [mut ada, mut bea, mut cy] = three_programs(&stage, &server, &game);
    ada.send(&json!([{ "type": "found_alliance", "name": "Near" }, { "type": "deposit", "stocks": { "ore": 70 } }]));
    let id = ada.get("state")["alliance"]["id"].take();
    cy.send(&json!({ "type": "apply", "alliance": id }));
    assert_eq!(cy.get("state")["alliance"], Value::Null);
    ada.send(&json!([{ "type": "admit", "planet": 3 }, { "type": "scan", "target": "1:1:2" }]));
    stage.run_hours(1);
    assert_eq!(cy.get("state")["alliance"]["fund"]["ore"], 70);
    assert_eq!(cy.get("archive?target=1:1:2")["items"][0]["planet"], 2);
    let outside = bea.request("GET", &format!("alliances/{id}"), "").body;
    assert_says(&outside, "Cy Prime");
    assert!(!outside.contains("fund"));
}

#[test]
fn news_comes_in_pages_that_hold_each_item_once() {
    let stage = Stage::new();
    let (game, server) = (stage.create(&open_round()), stage.serve());
    let mut ada = server.program(&mut server.player("Ada", game.id), "play");
    for _ in 0..3 {
        ada.send(&json!(vec![json!({ "type": "set_foundries", "percent": 5 }); 40]));
    }
    let first = ada.get("news");
    let second = ada.get(&format!("news?from={}", first["next_from"]));
    let numbers = |page: &Value| {
        page["items"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["number"].as_i64().unwrap())
            .collect::<Vec<_>>()
    };
    // The round's start is entry 1.
    assert_eq!([numbers(&first), numbers(&second)].concat(), (2..=122).rev().collect::<Vec<_>>());
    assert_eq!(second["next_from"], Value::Null);
    assert_eq!(numbers(&ada.get("news?after=120")), [122, 121]);
}

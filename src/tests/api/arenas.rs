//! Games for programs.

use std::thread::scope;

use serde_json::{Value, json};

use super::{Program, prospect};
use crate::rules::Tick;
use crate::rules::values::tally::Tally;
use crate::tests::browser::assert_says;
use crate::tests::server::Server;
use crate::tests::stage::Stage;

/// In round 1.
fn two_programs(server: &Server) -> [Program; 2] {
    let [mut ada, mut bea] =
        ["Ada", "Bea"].map(|name| server.program(&mut server.member(name), "play"));
    ada.post("/api/v1/arenas", &json!({ "name": "Pit", "seats": 2, "preset": "party" }), 200);
    let lobbies = bea.get("/api/v1/arenas")["items"].take();
    assert_eq!([&lobbies[0]["id"], &lobbies[0]["planets"], &lobbies[0]["seats"]], [1, 1, 2]);
    bea.send(&json!({ "type": "join", "planet": "Guest" }));
    assert_eq!(bea.get("/api/v1/arenas")["items"], json!([]));
    [ada, bea]
}

fn miss_deadlines(stage: &Stage, count: Tick) {
    for _ in 0..count {
        stage.pass_minutes(1);
        stage.wake();
    }
}

#[test]
fn it_ticks_when_every_seat_is_ready_or_at_its_deadline() {
    let stage = Stage::with_two_servers();
    let server = stage.serve();
    let [mut ada, mut bea] = two_programs(&server);
    assert_eq!([ada.ready(), ada.ready()], [0, 0]);
    assert_eq!(bea.get("state")["table"]["seats"][0]["is_ready"], true);
    scope(|scope| {
        let waiting = scope.spawn(|| ada.get("tick?after=0&seconds=55"));
        bea.send(&json!([prospect(1), { "type": "ready" }]));
        assert_eq!(waiting.join().unwrap()["tick"], 1);
    });
    // A repeat of the last Ready is not one for the next tick.
    assert_eq!(bea.post("ready?tick=0", &Value::Null, 422)["error"], "tick-has-come");
    assert_eq!(ada.ready(), 1);
    miss_deadlines(&stage, 1);
    assert_eq!(ada.get("state")["tick"], 2);
    stage.game(ada.round).assert_verifies();
}

#[test]
fn an_attack_leaves_its_target_ready() {
    let stage = Stage::new();
    let server = stage.serve();
    let [mut ada, mut bea] = two_programs(&server);
    let game = stage.game(ada.round);
    for name in ["Ada", "Bea"] {
        game.tamper(stage.id_of(name), |planet| {
            (planet.ships, planet.record.protected_until) = (Tally::from_iter([(0, 5)]), 0);
        });
    }
    ada.ready();
    bea.send(&json!({ "type": "launch", "target": "1:1:1", "ships": { "rivet": 5 } }));
    assert_eq!(bea.ready(), 1);
}

#[test]
fn a_program_that_has_stopped_is_not_waited_for_and_is_back_with_its_next_command() {
    let stage = Stage::new();
    let server = stage.serve();
    let [mut ada, mut bea] = two_programs(&server);
    for _ in 0..3 {
        ada.ready();
        miss_deadlines(&stage, 1);
    }
    assert_eq!(bea.get("state")["table"]["seats"][1]["presence"], "absent");
    assert_eq!(ada.ready(), 4);
    bea.send(&json!({ "type": "set_foundries", "percent": 50 }));
    assert_eq!([ada.ready(), bea.ready()], [4, 5]);
    stage.game(ada.round).assert_verifies();
}

#[test]
fn arenas_have_a_ladder_of_their_own_and_a_rematch_is_an_arena() {
    let stage = Stage::new();
    let server = stage.serve();
    let [mut ada, mut bea] = two_programs(&server);
    ada.send(&prospect(20));
    assert_eq!([ada.ready(), bea.ready()], [0, 1]);
    for program in [&mut ada, &mut bea] {
        program.send(&json!({ "type": "propose", "motion": "end" }));
    }
    // Two newcomers: each moves by 2.635 of 25, which is 105 points.
    let ladder = ada.get("/api/v1/ladder")["items"].take();
    let rungs = [0, 1].map(|at| json!([ladder[at]["account"], ladder[at]["rating"]]));
    assert_eq!(rungs, [json!(["Ada", 1605]), json!(["Bea", 1394])]);
    let mut visitor = server.stranger();
    assert_eq!(visitor.get("/ladder/arenas").texts("tbody bdi"), ["Ada", "Bea"]);
    assert_eq!(visitor.get("/ladder").texts("tbody bdi"), [""; 0]);
    assert_says(&visitor.get("/players/1").text("#ratings"), "1,605");
    assert_eq!(visitor.get("/players/1").texts(".tag.running"), [""; 0]);
    assert!(!visitor.get("/hall-of-fame").body.contains("Pit"));

    let (account, limits) =
        (stage.app.account_named("Ada").unwrap().unwrap(), crate::tests::server::options().games);
    assert!(stage.game(stage.app.rematch(ada.round, &account, limits).unwrap()).round().is_arena());
    stage.game(ada.round).rewind(0).unwrap();
    assert_eq!(ada.get("/api/v1/ladder")["items"], json!([]));
}

#[test]
fn losing_to_many_bots_costs_what_losing_to_one_does_and_more_if_they_are_weak() {
    let stage = Stage::new();
    let server = stage.serve();
    let rating = |(name, bots, strength): (&str, i64, &str)| {
        let mut program = server.program(&mut server.member(name), "play");
        let arena = json!({ "name": "Pit", "seats": 1, "bots": bots, "bot_strength": strength });
        program.round.0 = program.post("/api/v1/arenas", &arena, 200)["round"].as_i64().unwrap();
        assert_eq!(program.ready(), 1);
        program.send(&json!({ "type": "concede" }));
        let ladder = program.get("/api/v1/ladder")["items"].take();
        ladder.as_array().unwrap().iter().find(|it| it["account"] == name).unwrap()["rating"]
            .as_i64()
            .unwrap()
    };
    let [one, many, masters] =
        [("Ada", 1, "easy"), ("Bea", 9, "easy"), ("Cy", 2, "master")].map(rating);
    assert!(one == many && many < masters && masters < 1_500, "{one} {many} {masters}");
}

#[test]
fn a_lead_over_the_bots_counts_only_at_the_last_tick() {
    let stage = Stage::new();
    let server = stage.serve();
    let place = |(name, ticks): (&str, Tick)| {
        let mut program = server.program(&mut server.member(name), "play");
        let arena = json!({ "name": "Pit", "seats": 1, "bots": 1, "bot_strength": "easy", "preset": "party" });
        program.round.0 = program.post("/api/v1/arenas", &arena, 200)["round"].as_i64().unwrap();
        stage
            .game(program.round)
            .tamper(stage.id_of(name), |planet| planet.record.renown = 1 << 40);
        for tick in 1..=ticks {
            assert_eq!(program.ready(), tick);
        }
        program.request("POST", "commands", r#"{"type":"propose","motion":"end"}"#);
        assert_eq!(program.get("results")["best"][0]["account"], name);
        stage.integers("SELECT place FROM ratings WHERE account_id IS NOT NULL ORDER BY id DESC")[0]
    };
    assert_eq!([("Ada", 39), ("Bea", 40)].map(place), [2, 1]);
}

#[test]
fn a_game_is_for_people_unless_its_creator_says_otherwise() {
    let stage = Stage::new();
    let server = stage.serve();
    let mut owner = server.member("Ada");
    let mut ada = server.program(&mut owner, "play");
    owner.request("POST", "/games", "name=Cup&seats=1&bots=1");
    assert_eq!(ada.refused(&prospect(1))["error"], "no-programs");
    assert!(
        stage.app.admit_programs(ada.round, true, &crate::app::WriteContext::default()).is_err()
    );
    owner.succeed("/games", &[("name", "Pit"), ("seats", "1"), ("bots", "1"), ("programs", "on")]);
    ada.round.0 = 2;
    assert_eq!(ada.ready(), 1);
    assert_says(&owner.get("/rounds/2/game").text("#seats"), ", program)");
}

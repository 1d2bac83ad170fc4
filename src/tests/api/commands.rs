//! Commands: what is accepted, what is refused and how, and what counts once.

use serde_json::{Value, json};

use super::{json_of, open_round, prospect};
use crate::app::WriteContext;
use crate::app::engine::gate::Control;
use crate::app::rounds::{NewRound, Opening};
use crate::tests::browser::assert_says;
use crate::tests::server::options;
use crate::tests::stage::{Stage, new_round};
use crate::web::Options;

#[test]
fn a_list_counts_whole_or_not_at_all() {
    let stage = Stage::with_two_servers();
    let (game, server) = (stage.create(&open_round()), stage.serve());
    let mut ada = server.program(&mut server.player("Ada", game.id), "play");
    assert_eq!(ada.send(&prospect(5)), json!({ "accepted": 1 }));
    assert_eq!(
        ada.send(&json!([prospect(3), { "type": "build", "item": "mine" }])),
        json!({ "accepted": 2 })
    );

    let before = (game.digest(), game.round());
    let expected = json!({
        "error": "not-enough-turns",
        "message": "That takes 60 turns, and you have 50.",
        "values": { "have": 50, "need": 60 },
        "field": "turns",
        "index": 1,
    });
    assert_eq!(ada.refused(&json!([prospect(2), prospect(60)])), expected);
    assert_eq!((game.digest(), game.round()), before);
    let state = ada.get("state");
    assert_eq!([&state["tick"], &state["turns"], &state["turns_spent"]], [0, 52, 8]);
    assert_eq!(state["orders"][0]["item"], "mine");

    let german = ada.with("accept-language", "de").refused(&prospect(60));
    assert_eq!(german["error"], "not-enough-turns");
    assert_says(german["message"].as_str().unwrap(), "Züge");
    game.assert_verifies();
}

#[test]
fn bad_input_names_its_field_and_changes_nothing() {
    let stage = Stage::new();
    let (game, server) = (stage.create(&open_round()), stage.serve());
    let mut ada = server.program(&mut server.player("Ada", game.id), "play");
    let (before, many) = ((game.digest(), game.round()), json!(vec![prospect(1); 51]).to_string());
    for (path, body, status, field) in [
        ("commands", "", 400, "body"),
        ("commands", "turns=5", 400, "body"),
        ("commands", "[]", 400, "body"),
        ("commands", "[5]", 400, "body"),
        ("commands", &many, 400, "body"),
        ("commands", &"[".repeat(9_000), 400, "body"),
        ("commands", r#"{"turns":5}"#, 400, "type"),
        ("commands", r#"{"type":"write"}"#, 400, "type"),
        ("commands", r#"{"type":"prospect"}"#, 400, "turns"),
        ("commands", r#"{"type":"prospect","turns":"5"}"#, 400, "turns"),
        ("commands", r#"{"type":"prospect","turns":-1}"#, 400, "turns"),
        ("commands", r#"{"type":"prospect","turns":1.5}"#, 400, "turns"),
        ("commands", r#"{"type":"prospect","turns":1e300}"#, 400, "turns"),
        ("commands", r#"{"type":"prospect","turns":18446744073709551615}"#, 400, "turns"),
        ("commands", r#"{"type":"prospect","turns":0}"#, 422, "turns"),
        ("commands", r#"{"type":"prospect","turns":1,"kind":"gold"}"#, 400, "kind"),
        (
            "commands",
            r#"[{"type":"prospect","turns":1},{"type":"expedition","tunrs":1}]"#,
            400,
            "tunrs",
        ),
        ("commands", r#"{"type":"launch","target":"here"}"#, 400, "target"),
        ("commands", r#"{"type":"launch","target":"9:9:9","ships":{"dart":1}}"#, 422, "target"),
        ("commands", r#"{"type":"reserve","ships":{"dart":-1}}"#, 400, "ships.dart"),
        ("commands", r#"{"type":"reserve","ships":{"a\u0000":1}}"#, 422, "ships"),
        ("commands", r#"{"type":"deposit","stocks":{"gold":1}}"#, 400, "stocks.gold"),
        ("commands", r#"{"type":"build","item":"drills"}"#, 422, "item"),
        ("commands", r#"{"type":"set_foundries","percent":101}"#, 422, "percent"),
        ("commands", r#"{"type":"found_alliance","name":" "}"#, 422, "name"),
        ("commands?epoc=0", r#"{"type":"expedition"}"#, 400, "epoc"),
        ("commands?tick=5", r#"{"type":"expedition"}"#, 422, "tick"),
        ("commands", r#"{"type":"apply","alliance":9}"#, 422, "alliance"),
        ("commands", r#"{"type":"build","item":"mine","level":0}"#, 400, "level"),
        ("ready?tick=x", "", 400, "tick"),
        ("preview", "[]", 400, "body"),
        ("calculator", r#"{"attackers":{}}"#, 400, "defenders"),
        ("calculator", r#"{"attackers":{"yacht":1},"defenders":{}}"#, 422, "attackers"),
        ("boards/forum", r#"{"body":"a\u0000"}"#, 422, "body"),
        ("/api/v1/arenas", r#"{"name":"Pit","seats":9}"#, 400, "seats"),
        ("/api/v1/arenas", r#"{"name":"Pit","seats":2,"faction":"none"}"#, 422, "faction"),
    ] {
        assert_eq!(
            json_of(&ada.request("POST", path, body), status)["field"],
            field,
            "{path} {body:.80}"
        );
    }
    assert_eq!(ada.request("POST", "commands", &" ".repeat(70_000)).status, 413);
    assert_eq!(
        ada.with("idempotency-key", &"k".repeat(256)).post("commands", &prospect(1), 400)["field"],
        "Idempotency-Key"
    );
    assert_eq!((game.digest(), game.round()), before);
    assert_eq!(stage.integers("SELECT COUNT(*) FROM rulers WHERE is_program"), [0]);
}

#[test]
fn json_counts_as_people_and_their_tools_write_it() {
    let stage = Stage::new();
    let (game, server) = (stage.create(&open_round()), stage.serve());
    let ada = server.program(&mut server.player("Ada", game.id), "play");
    // That is the type which curl sends.
    let mut ada = ada.with("content-type", "application/x-www-form-urlencoded");
    for body in [
        "\u{feff}{\"type\": \"prospect\",\r\n \"turns\": 1}\r\n",
        r#"{"turns":2.0,"kind":null,"type":"prospect"}"#,
    ] {
        json_of(&ada.request("POST", "commands", body), 200);
    }
    assert_eq!(ada.get("state")["turns_spent"], 3);
}

#[test]
fn a_key_makes_a_request_count_once_until_the_round_is_rewound() {
    let stage = Stage::with_two_servers();
    let (game, server) = (stage.create(&open_round()), stage.serve());
    let mut ada = server.program(&mut server.player("Ada", game.id), "play");
    let mut bea =
        server.program(&mut server.player("Bea", game.id), "play").with("idempotency-key", "one");
    stage.run_hours(1);
    let (mut keyed, path) = (ada.with("idempotency-key", "one"), "commands?epoch=0&tick=1");
    for program in [&mut keyed.clone(), &mut keyed, &mut bea] {
        assert_eq!(program.post(path, &prospect(40), 200), json!({ "accepted": 1 }));
    }
    keyed.post(path, &json!({ "turns": 40, "type": "prospect" }), 200);
    // As with a form, other values are another request.
    keyed.post("commands", &prospect(2), 200);
    ada.send(&prospect(1));
    ada.send(&prospect(1));
    assert_eq!([&ada.get("state")["turns_spent"], &bea.get("state")["turns_spent"]], [44, 40]);

    stage.run_hours(1);
    keyed.post(path, &prospect(40), 200);
    assert_eq!(ada.post(path, &prospect(1), 422)["error"], "tick-has-come");
    game.rewind(1).unwrap();
    game.control(Control::Resume);
    assert_eq!(keyed.post(path, &prospect(40), 422)["error"], "rewound");
    assert_eq!(keyed.refused(&prospect(2))["error"], "rewound");
    let state = ada.get("state");
    assert_eq!([&state["epoch"], &state["turns_spent"]], [1, 0]);
    ada.post("commands?epoch=1", &prospect(1), 200);
    game.assert_verifies();
}

#[test]
fn programs_play_only_where_they_may_and_their_planets_are_labelled_for_good() {
    let stage = Stage::new();
    let (game, server) = (stage.create(&new_round()), stage.serve());
    let (mut owner, mut admin) = (server.player("Ada", game.id), server.admin());
    let mut ada = server.program(&mut owner, "play");
    game.join("Bea");
    stage.run_hours(1);
    assert_eq!(ada.refused(&prospect(1))["error"], "no-programs");
    assert_eq!(ada.post("boards/forum", &json!({ "body": "Hi" }), 422)["error"], "no-programs");
    assert_eq!(ada.get("state")["turns_spent"], 0);
    assert_eq!(ada.get("/api/v1/rounds/1")["programs"], Value::Null);

    admin.succeed("/admin/rounds/1", &[("action", "programs"), ("programs", "on")]);
    assert_eq!(ada.get("/api/v1/rounds/1")["programs"], true);
    assert_says(&server.stranger().get("/").text(".card h3"), "Programs may play");
    owner.succeed("/rounds/1/prospect", &[("turns", "1")]);
    assert_eq!(ada.get("planets")["items"][0]["is_program"], Value::Null);
    assert_eq!(json_of(&ada.request("POST", "ready", ""), 422)["error"], "not-a-game");
    ada.send(&prospect(1));
    let planets = ada.get("planets");
    assert_eq!([0, 1].map(|at| &planets["items"][at]["is_program"]), [&json!(true), &Value::Null]);
    assert_says(&owner.get("/rounds/1/botfiles/planet_listing.txt").body, "\t\"program\"\n");

    ada.post("boards/forum", &json!({ "body": "Hi" }), 200);
    let renamed =
        admin.request("POST", "/staff/accounts/1", "action=planet&item=1&planet=New&ruler=New");
    assert_eq!(renamed.status, 303);
    stage.app.admit_programs(game.id, false, &WriteContext::default()).unwrap();
    assert_eq!(ada.refused(&prospect(1))["error"], "no-programs");
    game.rewind(1).unwrap();
    game.control(Control::End);
    for page in
        ["rankings", "planets/1", "galaxies/1:1", "map?at=1:1", "results", "timelapse", "forum"]
    {
        let tags = server.stranger().get(&format!("/rounds/1/{page}")).texts(".tag");
        assert!(tags.contains(&"Program".into()), "{page} has {tags:?}");
    }
    assert_eq!(ada.get("results")["best"][0]["is_program"], true);
}

#[test]
fn a_program_joins_before_the_start_and_only_reads_after_the_end() {
    let stage = Stage::new();
    let game = stage.create(&NewRound { opening: Opening::Lobby, ..open_round() });
    let server = stage.serve();
    let mut ada = server.program(&mut server.member("Ada"), "play");
    assert_eq!(json_of(&ada.request("GET", "state", ""), 404)["error"], "no-planet");
    assert_eq!(ada.refused(&prospect(1))["error"], "not-joined");
    ada.send(&json!({ "type": "join", "planet": "Terra" }));
    assert_eq!(ada.refused(&prospect(1))["values"], json!({ "value": "upcoming" }));
    assert_eq!(ada.status("results"), 404);
    game.control(Control::Start);
    ada.send(&prospect(1));
    game.tick_by_hand(1);
    game.control(Control::End);
    assert_eq!(ada.refused(&prospect(1))["error"], "wrong-phase");
    assert_eq!(ada.get("state")["phase"], "ended");
    game.assert_verifies();
}

#[test]
fn each_command_counts_as_a_post_and_the_headers_say_what_is_left() {
    let stage = Stage::new();
    let game = stage.create(&open_round());
    let server = stage.serve_with(Options { rate_limits: true, ..options() });
    let mut owner = server.player("Ada", game.id);
    let mut ada = server.program(&mut owner, "play");
    assert_eq!(ada.request("GET", "state", "").header("ratelimit-limit"), "600");
    assert_eq!(owner.get("/rounds/1").header("ratelimit-limit"), "");

    let fifty = json!(vec![json!({ "type": "recall", "slot": 1 }); 50]).to_string();
    let first = ada.request("POST", "commands", &fifty);
    let number = |name: &str| first.header(&format!("ratelimit-{name}")).parse::<u32>().unwrap();
    assert!(number("limit") == 120 && number("remaining") <= 70 && number("reset") >= 25);
    let mut answers = (0..20).map(|_| ada.request("POST", "commands", &fifty));
    let refusal = answers.find(|answer| answer.status == 429).unwrap();
    assert_eq!(refusal.header("ratelimit-remaining"), "0");
    assert!(refusal.header("retry-after").parse::<u32>().unwrap() > 0);
}

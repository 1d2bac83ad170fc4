//! What a token opens, and what it never does.

use serde_json::json;

use super::{json_of, open_round, prospect, token};
use crate::tests::browser::{PASSWORD, assert_says};
use crate::tests::stage::Stage;

const TOKENS: &str = "/account/tokens";

#[test]
fn a_token_is_shown_once_is_stored_as_a_hash_and_ends_when_it_is_revoked() {
    let stage = Stage::with_two_servers();
    let (game, server) = (stage.create(&open_round()), stage.serve());
    let (mut ada, mut bea) = (server.player("Ada", game.id), server.member("Bea"));
    let form = ada.fill(TOKENS, &[("name", "<b>Miner</b>"), ("scope", "play")]);
    assert_eq!([ada.send(&form).status, ada.send(&form).status], [303, 303]);
    let secret = ada.get(TOKENS).attributes("#token", "value").remove(0);
    let again = ada.get(TOKENS);
    assert_eq!(again.texts(".orders bdi"), ["<b>Miner</b>"]);
    assert_says(&again.text(".orders"), "Never used");
    let export = ada.get("/account/export").body;
    assert_says(&export, "Miner");
    let stored = stage.app.tokens(stage.id_of("Ada")).unwrap().remove(0).hash;
    assert!([again.body, export, stored].iter().all(|text| !text.contains(&secret[3..])));

    let mut program = server.bearer(&secret);
    bea.request("POST", TOKENS, "revoke=1");
    program.send(&prospect(1));
    assert_says(&ada.get(TOKENS).text(".orders"), "Last used");
    ada.succeed(TOKENS, &[("revoke", "1")]);
    for path in ["state", "planets"] {
        let answer = program.request("GET", path, "");
        assert_eq!(json_of(&answer, 401)["error"], "bad-token");
        assert_eq!(answer.header("www-authenticate"), "Bearer");
    }
}

#[test]
fn a_new_password_a_ban_and_a_deletion_each_end_a_token() {
    let stage = Stage::new();
    let (game, server) = (stage.create(&open_round()), stage.serve());
    let mut owners = ["Ada", "Bea", "Cy"].map(|name| server.player(name, game.id));
    let mut programs = owners.each_mut().map(|owner| server.program(owner, "play"));
    owners[0].succeed("/account/password", &[("current", PASSWORD), ("password", "another horse")]);
    server.admin().request("POST", "/staff/accounts/2", "action=ban&reason=Rude");
    stage.delete_account("Cy");
    assert_eq!(programs.each_mut().map(|program| program.status("state")), [401, 403, 401]);
}

#[test]
fn an_account_has_twenty_at_most() {
    let stage = Stage::new();
    let server = stage.serve();
    let mut ada = server.member("Ada");
    for _ in 0..20 {
        token(&mut ada, "read");
    }
    assert_says(&ada.fail(TOKENS, &[("name", "More")]), "at most 20 tokens");
}

#[test]
fn only_a_token_that_may_play_changes_anything_or_reads_mail() {
    let stage = Stage::new();
    let (game, server) = (stage.create(&open_round()), stage.serve());
    let mut owner = server.player("Ada", game.id);
    let mut bea = server.program(&mut server.player("Bea", game.id), "play");
    let [mut reader, mut player] = ["read", "play"].map(|scope| server.program(&mut owner, scope));
    for board in ["boards/1", "boards/galaxy"] {
        bea.post(board, &json!({ "body": "Hello *Ada*" }), 200);
    }
    assert_eq!(player.get("mail")["items"][0]["ruler"], "Bea");
    assert_eq!(player.get("boards/2")["items"][0]["body"], "Hello *Ada*");
    assert_eq!(reader.get("boards/galaxy")["items"][0]["planet"], 2);
    assert_eq!(
        ["mail", "boards/2", "boards/alliance", "state"].map(|path| reader.status(path)),
        [403, 403, 403, 200]
    );
    player.post("boards/galaxy/banner", &json!({ "name": "Home" }), 403);
    player.send(&json!({ "type": "vote", "target": "1:1:1" }));
    player.post("boards/galaxy/banner", &json!({ "name": "Home" }), 200);
    assert_eq!(reader.get("galaxies/1:1")["name"], "Home");
    assert_eq!(stage.integers("SELECT COUNT(*) FROM rulers WHERE is_program"), [2]);

    let codes =
        [&mut reader, &mut player].map(|it| it.get("state")["galaxy"]["friend_code"].is_string());
    assert_eq!(codes, [false, true]);

    // Nor does a session count, which another site could make a browser send.
    for path in ["commands", "ready", "boards/forum", "boards/galaxy/banner"] {
        assert_eq!(reader.post(path, &prospect(1), 403)["error"], "read-only");
        let answer =
            owner.request("POST", &format!("/api/v1/rounds/1/{path}"), &prospect(1).to_string());
        assert_eq!(answer.status, 401);
    }
    assert_eq!(owner.json("/api/v1/rounds/1/state")["turns_spent"], 0);
    player
        .with("origin", "https://tool.example")
        .with("sec-fetch-site", "cross-site")
        .send(&prospect(1));
}

#[test]
fn an_admins_token_opens_no_page_and_no_private_game() {
    let stage = Stage::new();
    let (_game, server) = (stage.create(&open_round()), stage.serve());
    let mut admin = server.admin();
    let mut program = server.program(&mut admin, "play");
    for path in
        ["/admin", "/staff", "/account", "/account/tokens", "/account/export", "/rounds/1/prospect"]
    {
        for method in ["GET", "POST"] {
            let answer = program.request(method, path, "");
            assert!(
                answer.header("location").starts_with("/login") || answer.status == 405,
                "{path}"
            );
        }
    }
    assert_eq!(program.status("/metrics"), 403);
    assert_eq!(program.post("boards/forum", &json!({ "body": "Obey" }), 404)["error"], "no-planet");

    let private = json!({ "name": "Pit", "seats": 2, "private": true });
    let opened =
        server.program(&mut server.member("Ada"), "play").post("/api/v1/arenas", &private, 200);
    assert_eq!(admin.get("/api/v1/rounds/2").status, 200);
    program.round.0 = 2;
    for path in [
        "/api/v1/rounds/2",
        "planets",
        "ruleset",
        "manual.md",
        "tick?seconds=0",
        "sites",
        "planets/1",
    ] {
        assert_eq!(program.status(path), 404, "{path}");
    }
    program.post("commands", &json!({ "type": "join", "planet": "Spy" }), 404);
    program.send(&json!({ "type": "join", "planet": "Guest", "invitation": opened["invitation"] }));
    assert_eq!(program.get("state")["phase"], "running");
}

#[test]
fn what_a_proxy_sends_for_its_own_login_is_no_token() {
    let stage = Stage::new();
    let (_game, server) = (stage.create(&open_round()), stage.serve());
    let mut tool = server.bearer("eyJhbGciOiJIUzI1NiJ9.e30.x");
    assert_eq!(["planets", "state"].map(|path| tool.status(path)), [200, 401]);
}

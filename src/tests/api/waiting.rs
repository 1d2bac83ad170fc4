//! Waiting for a tick.

use std::thread::scope;

use serde_json::json;

use super::{json_of, open_round, prospect};
use crate::app::engine::gate::Control;
use crate::tests::server::options;
use crate::tests::stage::Stage;
use crate::web::Options;

#[test]
fn whoever_has_missed_something_does_not_wait() {
    let stage = Stage::new();
    let (game, server) = (stage.create(&open_round()), stage.serve());
    let mut ada = server.program(&mut server.member("Ada"), "read");
    stage.run_hours(2);
    let expected = json!({ "tick": 2, "last_tick": 1000, "phase": "running", "epoch": 0, "next_tick_at": "2027-01-01T03:00:00Z" });
    for query in ["seconds=0", "after=1", "after=9", "phase=upcoming", "epoch=1"] {
        assert_eq!(ada.get(&format!("tick?{query}")), expected);
    }
    assert_eq!(json_of(&ada.request("GET", "tick?seconds=56", ""), 400)["field"], "seconds");
    assert_eq!(server.stranger().get("/api/v1/rounds/1/tick").status, 401);
    game.control(Control::End);
    assert_eq!(ada.get("tick")["phase"], "ended");
}

#[test]
fn an_account_has_sixteen_places_and_each_hears_of_another_servers_tick() {
    let stage = Stage::new();
    let game = stage.create(&open_round());
    let server = stage.serve_with(Options { rate_limits: true, ..options() });
    let mut ada = server.program(&mut server.player("Ada", game.id), "play");
    let (answers, answered) = std::sync::mpsc::channel();
    scope(|scope| {
        for _ in 0..17 {
            let (mut ada, answers) = (ada.clone(), answers.clone());
            scope.spawn(move || answers.send(ada.request("GET", "tick?after=0&seconds=55", "")));
        }
        // So the others are all waiting.
        assert_eq!(answered.recv().unwrap().status, 429);
        ada.send(&prospect(1));
        stage.run_hours(1);
        for answer in answered.iter().take(16) {
            assert_eq!(json_of(&answer, 200)["tick"], 1);
        }
    });
    assert_eq!(ada.get("tick?seconds=0")["tick"], 1);
}

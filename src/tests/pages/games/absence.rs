use super::{accepted, all_ready, all_vote, ready, refused, start};
use crate::tests::browser::assert_says;
use crate::tests::stage::Stage;

#[test]
fn a_bot_takes_over_after_three_missed_deadlines_until_the_planet_is_taken_back() {
    let stage = Stage::new();
    let server = stage.serve();
    let (id, [mut ada, mut bea]) = start(&server, ["Ada", "Bea"], "");
    bea.request("POST", "/account/alerts", "action=kinds&handed_over=on");
    let (game, labels) =
        (stage.game(id), |page: crate::tests::browser::Page| page.texts("tbody .tag"));
    for _ in 0..3 {
        assert_eq!(labels(ada.get("/rounds/1/rankings")), [""; 0]);
        // A command is as good a sign of life as Ready.
        ada.succeed("/rounds/1/prospect", &[("turns", "1")]);
        stage.pass_minutes(5);
        stage.wake();
    }
    assert_eq!(labels(ada.get("/rounds/1/rankings")), ["Bot"]);
    assert_eq!(stage.integers("SELECT COUNT(*) FROM alerts"), [1]);
    assert!(game.planet(stage.id_of("Bea")).has_played());
    assert_says(&bea.get("/rounds/1").text(".bar"), "A bot is playing your planet");
    assert_says(
        &bea.request("POST", "/rounds/1/prospect", "turns=1").text("[role=alert]"),
        "Take it back",
    );
    ready(&mut ada, id);
    assert_eq!(game.tick(), 4);

    bea.succeed("/rounds/1/game", &[("action", "take-back")]);
    assert_eq!(labels(ada.get("/rounds/1/rankings")), [""; 0]);
    ready(&mut ada, id);
    assert_eq!(game.tick(), 4);
    // She was the last that anyone waited for.
    accepted(&mut bea, id, "hand-over");
    assert_eq!(game.tick(), 5);
    accepted(&mut ada, id, "hand-over");
    assert_eq!(game.tick(), 5);
    game.assert_verifies();
}

#[test]
fn nobody_is_voted_out_for_stepping_away_until_they_are_absent() {
    let stage = Stage::new();
    let server = stage.serve();
    let (id, [mut ada, mut bea]) = start(&server, ["Ada", "Bea"], "");
    accepted(&mut bea, id, "hand-over");
    accepted(&mut ada, id, "end");
    for phase in ["running", "running", "running", "ended"] {
        ready(&mut ada, id);
        stage.pass_minutes(5);
        stage.wake();
        assert_eq!(stage.game(id).round().world.phase.key(), phase);
    }
    // Her bot has played far better than Ada.
    assert_eq!(stage.integers("SELECT planet FROM results ORDER BY score DESC"), [2, 1]);
    assert_eq!(stage.integers("SELECT planet FROM results ORDER BY rank"), [1, 2]);
    assert_eq!(stage.integers("SELECT COUNT(*) FROM awards WHERE planet = 2"), [0]);
    assert_eq!(stage.integers("SELECT place FROM ratings ORDER BY account_id"), [1, 2]);
}

#[test]
fn conceding_is_for_good_and_the_game_ends_once_all_have() {
    let stage = Stage::new();
    let server = stage.serve();
    let (id, [mut ada, mut bea]) = start(&server, ["Ada", "Bea"], "");
    bea.confirm("/rounds/1/game", &[("action", "concede")]);
    for action in ["take-back", "pause", "hand-over"] {
        assert_says(&refused(&mut bea, id, action), "You have conceded");
    }
    ready(&mut ada, id);
    stage.pass_minutes(1);
    accepted(&mut ada, id, "concede");
    assert_eq!(stage.integers("SELECT place FROM ratings ORDER BY account_id"), [1, 2]);
    assert_eq!(stage.game(id).round().world.phase.key(), "ended");
    stage.game(id).assert_verifies();
}

#[test]
fn a_rematch_is_one_press_each_and_starts_when_the_same_people_are_in() {
    let stage = Stage::with_two_servers();
    let server = stage.serve();
    let (id, mut players) = start(&server, ["Ada", "Bea"], "bots=1&pace=daily");
    assert_says(&refused(&mut players[0], id, "rematch"), "running");
    all_ready(&mut players, id);
    all_vote(&mut players, id, "end");
    let [mut ada, mut bea] = players;
    for _ in 0..2 {
        let seats = bea.succeed("/rounds/1/results", &[("action", "rematch")]).text("#seats");
        assert!(seats.contains("One seat is free") && !seats.contains("Guest"), "{seats}");
    }
    let mut cy = server.member("Cy");
    assert_eq!(cy.request("POST", "/rounds/2/join", "planet=Mira").status, 422);
    assert_says(&refused(&mut cy, id, "rematch"), "no planet");
    ada.succeed("/rounds/1/results", &[("action", "rematch")]);
    let next = stage.game(crate::app::RoundId(2)).round();
    assert_eq!(
        (&*next.about.name, next.world.phase.key(), next.world.planets, &*next.timing.cron),
        ("Cup 2", "running", 3, "0 18 * * *")
    );
    assert_eq!(ada.get("/rounds/2/series").texts("tbody td").len(), 4);
}

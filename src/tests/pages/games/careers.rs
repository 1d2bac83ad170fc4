use super::{accepted, all_ready, all_vote, ready, start, start_with};
use crate::app::RoundId;
use crate::app::rounds::NewRound;
use crate::app::ticks::cron::Schedule;
use crate::tests::browser::{Browser, assert_says};
use crate::tests::stage::{Stage, new_round};

fn ladder(browser: &mut Browser) -> Vec<String> {
    browser.get("/ladder").texts("tbody tr")
}

/// The `leaver` concedes after a tick, and the others end it.
fn finish(players: &mut [Browser], id: RoundId, leaver: usize) {
    all_ready(players, id);
    accepted(&mut players[leaver], id, "concede");
    for (_, player) in players.iter_mut().enumerate().filter(|(at, _)| *at != leaver) {
        accepted(player, id, "end");
    }
}

#[test]
fn leaving_loses_and_a_rewind_takes_the_result_back_even_from_under_later_ones() {
    let stage = Stage::new();
    let server = stage.serve();
    let (first, mut players) = start(&server, ["Ada", "Bea"], "");
    // She is far ahead when she leaves.
    players[1].succeed("/rounds/1/prospect", &[("turns", "80")]);
    finish(&mut players, first, 1);
    // Between two newcomers, Weng-Lin moves each mean by 2.635.
    assert_eq!(
        ladder(&mut players[0]),
        ["1 Ada Provisional 1,605 1 of 1", "2 Bea Provisional 1,394 0 of 1"]
    );
    let profile = server.stranger().get("/players/1");
    assert_says(&profile.text("h1"), "Ada · Duellist");
    assert_says(&profile.text("#ratings"), "1,605");

    let second = start_with(&mut players, "");
    finish(&mut players, second, 0);
    assert_says(&ladder(&mut players[0])[0], "1 of 2");
    stage.game(first).rewind(1).unwrap();
    assert_eq!(
        ladder(&mut players[0]),
        ["1 Bea Provisional 1,605 1 of 1", "2 Ada Provisional 1,394 0 of 1"]
    );
}

#[test]
fn a_deleted_account_loses_and_one_that_never_came_is_not_rated() {
    let stage = Stage::new();
    let server = stage.serve();
    let (id, mut players) = start(&server, ["Ada", "Bea", "Cy"], "");
    for _ in 0..3 {
        all_ready(&mut players[..2], id);
        stage.pass_minutes(5);
        stage.wake();
    }
    stage.delete_account("Bea");
    accepted(&mut players[0], id, "end");
    assert_eq!(ladder(&mut players[0]), ["1 Ada Provisional 1,605 1 of 1"]);
    stage.game(id).assert_verifies();
}

#[test]
fn teams_are_rated_together_and_games_against_bots_alone_not_at_all() {
    let stage = Stage::new();
    let server = stage.serve();
    let (id, mut players) = start(&server, ["Ada", "Bea", "Cy", "Dee"], "teams=2");
    players[3].succeed("/rounds/1/prospect", &[("turns", "80")]);
    all_ready(&mut players, id);
    all_vote(&mut players, id, "end");
    assert_eq!(stage.integers("SELECT place FROM ratings ORDER BY account_id"), [2, 1, 2, 1]);

    let draw = start_with(&mut players[..2], "");
    all_ready(&mut players[..2], draw);
    all_vote(&mut players[..2], draw, "end");
    assert_eq!(stage.integers("SELECT place FROM ratings WHERE round_id = 2"), [2, 2]);

    let alone = super::open(&mut players[0], "seats=1&bots=2");
    ready(&mut players[0], alone);
    accepted(&mut players[0], alone, "end");
    assert_eq!(stage.integers("SELECT COUNT(*) FROM ratings"), [6]);
    assert_eq!(players[0].get("/hall-of-fame").texts(".champions"), [""; 0]);
}

#[test]
fn a_series_adds_up_its_rounds_and_an_alliance_enlists_for_the_next() {
    let stage = Stage::new();
    let server = stage.serve();
    let repeats = Some(Schedule::parse("0 12 * * *", "UTC").unwrap());
    let opening = crate::app::rounds::Opening::At(stage.app.now());
    let game = stage.create(&NewRound { ticks: 2, repeats, opening, ..new_round() });
    let [mut ada, mut bea, mut cy, mut dee] =
        ["Ada", "Bea", "Cy", "Dee"].map(|name| server.player(name, game.id));
    game.ally("Three", &["Ada", "Bea", "Cy"].map(|name| stage.id_of(name)));
    assert_says(
        &ada.request("POST", "/rounds/1/series", "planet=New").text("[role=alert]"),
        "not open",
    );
    stage.run_hours(2);
    assert_eq!(ada.get("/rounds/1/series").texts("tbody tr")[..2], ["Ada 10 1", "Bea 8 0"]);
    assert_says(
        &dee.request("POST", "/rounds/1/series", "planet=New").text("[role=alert]"),
        "in no alliance",
    );
    for (player, name) in [(&mut ada, "Altair"), (&mut bea, "Vega")] {
        player.succeed("/rounds/1/series", &[("planet", name)]);
    }
    stage.run_hours(10);
    let members =
        || stage.integers("SELECT COUNT(*) FROM members WHERE round_id = 2 GROUP BY alliance");
    assert_eq!(members(), [2]);
    cy.succeed("/rounds/1/series", &[("planet", "Mira")]);
    assert_eq!(members(), [3]);
    assert_says(&cy.get("/rounds/2/alliance").text("main"), "Three");
    stage.run_hours(2);
    assert_eq!(ada.get("/rounds/2/series").texts("tbody tr")[0], "Ada 20 2");
    stage.game(RoundId(2)).assert_verifies();
}

#[test]
fn a_deleted_game_no_longer_counts_for_a_rating() {
    let stage = Stage::new();
    let server = stage.serve();
    let mut players = ["Ada", "Bea"].map(|name| server.member(name));
    let mut ladders = Vec::new();
    for _ in 0..2 {
        let id = start_with(&mut players, "access=public");
        finish(&mut players, id, 1);
        ladders.push(ladder(&mut players[0]));
    }
    server.admin().confirm("/admin/rounds/1", &[("action", "delete")]);
    assert_ne!(ladders[0], ladders[1]);
    assert_eq!(ladder(&mut players[0]), ladders[0]);
}

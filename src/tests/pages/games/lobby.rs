use std::time::Duration;

use super::{accepted, all_ready, all_vote, link, open, ready, refused, start};
use crate::app::games::opening::{Limits, Openers};
use crate::rules::Phase;
use crate::tests::browser::{PASSWORD, assert_says};
use crate::tests::server::options;
use crate::tests::stage::Stage;
use crate::web::Options;

#[test]
fn a_name_and_seats_open_a_game_which_a_stranger_joins_in_one_form_and_which_starts_when_full() {
    let stage = Stage::with_two_servers();
    let server = stage.serve();
    let mut ada = server.member("Ada");
    ada.request("POST", "/account/alerts", "action=kinds&round_start=on");
    let answer = ada.request("POST", "/games", "name=Cup&seats=2");
    assert_eq!((answer.status, answer.header("location")), (303, "/rounds/1"));
    let (lobby, game) = (ada.get("/rounds/1"), stage.game(crate::app::RoundId(1)));
    assert_says(&lobby.text("#seats"), "One seat is free");
    assert!(!lobby.text("main").contains("Ada"));
    assert_says(&server.stranger().get("/").text("article"), "1 of 2 seats taken");

    let (mut bea, link) = (server.stranger(), link(&mut ada, game.id));
    let taken = [("planet", "Vega"), ("account", "ADA"), ("password", PASSWORD)];
    assert_says(&bea.fail(&link, &taken), "taken");
    let form = bea.fill(&link, &[("planet", "Vega"), ("account", "Bea"), ("password", PASSWORD)]);
    // A browser drops the answer to the first of two clicks.
    assert_eq!(server.stranger().send(&form).status, 303);
    assert_eq!(bea.send(&form).status, 303);
    assert_eq!(bea.json("/api/v1/rounds/1/me")["coordinates"], "1:2:1");
    assert_eq!((game.round().world.phase, game.round().world.planets), (Phase::Running, 2));
    assert_eq!(stage.integers("SELECT COUNT(*) FROM alerts"), [1]);
    assert_says(&server.member("Cy").get(&link).text("main"), "has started already");
    game.assert_verifies();
}

#[test]
fn only_the_organiser_removes_and_starts_and_bots_fill_the_teams() {
    let stage = Stage::new();
    let server = stage.serve();
    let [mut ada, mut bea, mut cy] = ["Ada", "Bea", "Cy"].map(|name| server.member(name));
    let id = open(&mut ada, "seats=4&teams=2&bots=3&bot_strength=hard");
    let (game, join) = (stage.game(id), format!("/rounds/{id}/join"));
    bea.succeed(&join, &[("planet", "Vega"), ("team", "1")]);
    assert_says(
        &cy.request("POST", &join, "planet=Mira&team=1").text(".problem"),
        "This team is full.",
    );
    cy.succeed(&join, &[("planet", "Mira")]);
    assert_says(&ada.get("/rounds/1").text("#seats"), "Team 2");
    for action in ["fill", "remove&member=3"] {
        assert_says(&refused(&mut bea, id, action), "Only the player who runs the lobby");
    }
    assert_eq!(bea.request("POST", "/rounds/1/ready", "").status, 422);
    accepted(&mut ada, id, "remove&member=3");
    assert_says(
        &cy.request("POST", &join, "planet=Mira").text("[role=alert]"),
        "You have been removed",
    );
    bea.succeed("/rounds/1", &[("body", "Shall we?")]);
    assert_says(&ada.get("/rounds/1").text("#board"), "Shall we?");
    for path in ["/admin/rounds/1", "/admin/rounds/1/repair"] {
        assert_eq!(ada.get(path).status, 403);
    }

    accepted(&mut ada, id, "fill");
    assert_eq!(
        stage.integers("SELECT COUNT(*) FROM planets GROUP BY galaxy ORDER BY galaxy"),
        [2, 2, 1, 1, 1]
    );
    assert_eq!(stage.integers("SELECT COUNT(*) FROM bots WHERE strength = 'hard'"), [5]);
    for action in ["start", "leave", "remove&member=2"] {
        assert_says(&refused(&mut ada, id, action), "has started already");
    }
    ready(&mut ada, id);
    ready(&mut bea, id);
    assert_eq!(game.tick(), 1);
    game.assert_verifies();
}

#[test]
fn the_lobby_passes_to_the_next_in_line_and_the_last_to_leave_calls_it_off() {
    let stage = Stage::new();
    let server = stage.serve();
    let [mut ada, mut bea] = ["Ada", "Bea"].map(|name| server.member(name));
    let id = open(&mut ada, "seats=3");
    bea.succeed("/rounds/1/join", &[("planet", "Vega")]);
    accepted(&mut ada, id, "leave");
    assert_says(&refused(&mut bea, id, "start"), "nobody to play against");
    stage.delete_account("Bea");
    assert!(stage.game(id).round().is_called_off());
}

#[test]
fn an_admins_start_brings_the_bots() {
    let stage = Stage::new();
    let game = stage.game(open(&mut stage.serve().member("Ada"), "seats=3&bots=2"));
    game.control(crate::app::engine::gate::Control::Start);
    assert_eq!(game.round().world.planets, 3);
}

#[test]
fn a_form_that_makes_no_game_names_the_field() {
    let stage = Stage::new();
    let server = stage.serve();
    let mut ada = server.member("Ada");
    for (fields, cause) in [
        ("seats=9", "8"),
        ("seats=", "number"),
        ("seats=1", "nobody to play against"),
        ("seats=3&teams=2", "divide evenly"),
        ("seats=2&bots=21", "20"),
        ("seats=2&pace=brisk", "Pick one"),
        ("seats=2&faction=none", "faction"),
    ] {
        let answer = ada.request("POST", "/games", &format!("name=Cup&{fields}"));
        assert_says(&answer.text(".problem, [role=alert]"), cause);
    }
    assert_eq!(stage.integers("SELECT COUNT(*) FROM rounds"), [0]);
}

#[test]
fn the_host_limits_who_opens_games_and_how_many() {
    let stage = Stage::new();
    let with =
        |openers| Options { games: Limits { openers, per_account: 2, in_all: 3 }, ..options() };
    let server = stage.serve_with(with(Openers::Everyone));
    let [mut ada, mut bea] = ["Ada", "Bea"].map(|name| server.member(name));
    let fields = [("name", "Cup"), ("seats", "2")];
    let first = [(); 2].map(|()| open(&mut ada, "seats=2"))[0];
    assert_says(&ada.fail("/games", &fields), "2 games that you have opened");
    open(&mut bea, "seats=2");
    assert_says(&bea.fail("/games", &fields), "as many games as it can take");
    accepted(&mut ada, first, "leave");
    for _ in 2..20 {
        let id = open(&mut ada, "seats=2");
        accepted(&mut ada, id, "leave");
    }
    assert_says(&ada.fail("/games", &fields), "20 games in a day");

    let server = stage.serve_with(with(Openers::Staff));
    let answer = server.member("Cy").request("POST", "/games", "name=Cup&seats=2");
    assert_says(&answer.text("[role=alert]"), "does not let you open games");
    open(&mut server.admin(), "seats=2");
}

#[test]
fn abandoned_games_are_cleared_away_and_those_with_a_result_stay() {
    let stage = Stage::new();
    let server = stage.serve();
    let (paused, mut players) = start(&server, ["Ada", "Bea"], "");
    let ended = super::start_with(&mut players, "");
    open(&mut players[0], "seats=2");
    for (id, action) in [(paused, "pause"), (ended, "end")] {
        all_ready(&mut players, id);
        all_vote(&mut players, id, action);
    }
    for (days, left) in [(6, &[1, 2, 3][..]), (2, &[1, 2]), (51, &[1, 2]), (2, &[2])] {
        stage.clock.pass(Duration::from_hours(24 * days));
        stage.app.clean_up(None).unwrap();
        assert_eq!(stage.integers("SELECT id FROM rounds ORDER BY id"), left);
    }
}

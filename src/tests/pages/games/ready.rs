use std::time::Duration;

use super::{accepted, ready, start};
use crate::tests::browser::assert_says;
use crate::tests::stage::{Stage, at};

#[test]
fn the_tick_comes_when_all_are_ready_and_the_next_deadline_is_a_full_interval_away() {
    let stage = Stage::new();
    let server = stage.serve();
    let (id, [mut ada, mut bea]) = start(&server, ["Ada", "Bea"], "bots=2");
    let (game, awaits) =
        (stage.game(id), |page: crate::tests::browser::Page| page.texts(".awaited").len());
    let deadline = |time: &str| {
        assert_eq!(game.round().next_tick_at(), Some(at(&format!("2027-01-01T00:{time}:00Z"))));
    };
    deadline("05");
    stage.pass_minutes(2);
    ready(&mut ada, id);
    assert_says(&bea.get("/rounds/1/research").text(".ticker"), "Waiting for one player");
    assert_eq!([awaits(ada.get("/")), awaits(bea.get("/"))], [0, 1]);
    ada.succeed("/rounds/1", &[("action", "undo")]);
    ready(&mut bea, id);
    assert_eq!(game.tick(), 0);
    ready(&mut ada, id);
    assert_eq!(game.tick(), 1);
    deadline("10");

    stage.pass_minutes(8);
    stage.wake();
    assert_eq!(game.tick(), 2);
    deadline("15");
    assert_eq!(stage.integers("SELECT tick FROM ledger ORDER BY tick"), [1, 2]);
    game.assert_verifies();
}

#[test]
fn the_last_press_and_the_deadline_make_one_tick_between_them_on_two_servers() {
    let stage = Stage::with_two_servers();
    let server = stage.serve();
    let (id, [mut ada, mut bea]) = start(&server, ["Ada", "Bea"], "");
    let game = stage.game(id);
    for tick in 1..=12 {
        ready(&mut ada, id);
        let form = bea.fill("/rounds/1/research", &[("tick", &tick.to_string())]);
        // On the deadline, or a moment before it.
        let deadline = game.round().next_tick_at().unwrap();
        stage.clock.jump_to(deadline - Duration::from_millis(u64::from(tick % 2 == 0)));
        std::thread::scope(|scope| {
            scope.spawn(|| stage.wake());
            let answer = bea.send(&form);
            assert!(
                answer.status == 303 || answer.text("[role=alert]").contains("has come already")
            );
        });
        stage.wake();
        assert_eq!(game.tick(), tick);
        assert_says(&ada.get("/rounds/1/research").text(".ticker"), "Waiting for 2 players");
        assert!(game.round().next_tick_at().unwrap() >= deadline + Duration::from_mins(5));
    }
    game.assert_verifies();
}

#[test]
fn waiting_brings_no_turns_or_energy_under_any_preset_and_a_scan_lands_at_once() {
    let stage = Stage::new();
    let server = stage.serve();
    let (id, [mut ada, mut bea]) = start(&server, ["Ada", "Bea"], "pace=preset-classic");
    let game = stage.game(id);
    let purse = |name| {
        let planet = game.planet(stage.id_of(name));
        (planet.turns.amount, planet.energy.amount)
    };
    let (turns, energy) = purse("Ada");
    ready(&mut ada, id);
    stage.pass_minutes(59);
    assert_eq!(purse("Bea"), (turns, energy));
    ready(&mut bea, id);
    assert_eq!([purse("Ada"), purse("Bea")], [(turns + 6, energy + 15); 2]);

    for _ in 0..72 {
        ready(&mut ada, id);
        ready(&mut bea, id);
    }
    ada.succeed("/rounds/1/scans", &[("target", "1:2:1")]);
    assert_eq!(stage.integers("SELECT COUNT(*) FROM scans"), [1]);
    game.assert_verifies();
}

#[test]
fn an_attack_takes_its_targets_ready_back_and_a_ban_ends_the_wait() {
    let stage = Stage::new();
    let server = stage.serve();
    let (id, mut players) = start(&server, ["Ada", "Bea"], "");
    for _ in 0..4 {
        super::all_ready(&mut players, id);
    }
    let (game, [mut ada, mut bea]) = (stage.game(id), players);
    game.prepare(stage.id_of("Bea"), |planet| {
        planet.ships.add(game.rules().ships.get_index_of("grab").unwrap(), 5);
    });
    ready(&mut ada, id);
    assert_eq!(bea.request("POST", "/rounds/1/fleets", "target=1:1:1&ship_grab=5").status, 303);
    ready(&mut bea, id);
    assert_eq!(game.tick(), 4);
    let ban = [("action", "ban"), ("reason", "Rude")];
    server.admin().confirm(&format!("/staff/accounts/{}", stage.id_of("Ada").0), &ban);
    stage.wake();
    assert_eq!(game.tick(), 5);
}

#[test]
fn a_pause_lasts_while_all_want_it_and_the_end_takes_every_vote() {
    let stage = Stage::new();
    let server = stage.serve();
    let (id, [mut ada, mut bea]) = start(&server, ["Ada", "Bea"], "");
    let phase = || stage.game(id).round().world.phase.key();
    accepted(&mut ada, id, "pause");
    assert_says(&bea.get("/rounds/1").text(".ticker"), "A pause is asked for");
    accepted(&mut bea, id, "pause");
    stage.run_hours(1);
    assert_eq!((phase(), stage.game(id).tick()), ("paused", 0));
    accepted(&mut ada, id, "withdraw");
    assert_eq!(phase(), "running");

    // The players do not end an admin's pause.
    stage.game(id).control(crate::app::engine::gate::Control::Pause);
    assert_says(&super::refused(&mut ada, id, "pause"), "paused");
    accepted(&mut bea, id, "withdraw");
    accepted(&mut ada, id, "end");
    assert_eq!(phase(), "paused");
    bea.confirm("/rounds/1/game", &[("action", "end")]);
    assert_eq!(phase(), "ended");
    assert_eq!(ada.request("POST", "/rounds/1/ready", "").status, 422);
    stage.game(id).assert_verifies();
}

#[test]
fn practice_is_a_game_for_one_without_a_deadline() {
    let stage = Stage::new();
    let server = stage.serve();
    let mut ada = server.member("Ada");
    ada.succeed("/practice", &[("bots", "easy")]);
    let game = stage.game(crate::app::RoundId(1));
    ready(&mut ada, game.id);
    assert_eq!((game.tick(), game.round().next_tick_at()), (1, None));
    assert_eq!(server.admin().get("/rounds/1").status, 404);
}

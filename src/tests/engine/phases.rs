//! Every command in every phase.

use crate::app::engine::gate::{Control, Intent};
use crate::app::rounds::{NewRound, Opening};
use crate::app::ticks::cron::Schedule;
use crate::app::{self, AccountId, Refusal, WriteContext};
use crate::rules::Phase::{self, Ended, Paused, Running, Upcoming};
use crate::rules::{self, Action};
use crate::tests::stage::{Game, Stage, application, new_round, refusal};

/// Each command, and the phases in which it applies.
const PERMITTED: [(&str, &[Phase]); 9] = [
    ("join", &[Upcoming, Running, Paused]),
    ("play", &[Running]),
    ("tick", &[Running, Paused]),
    ("start", &[Upcoming]),
    ("pause", &[Running]),
    ("resume", &[Paused]),
    ("reschedule", &[Upcoming, Running, Paused]),
    ("extend", &[Upcoming, Running, Paused]),
    ("end", &[Upcoming, Running, Paused]),
];

fn attempt(
    stage: &Stage,
    game: &Game,
    command: &str,
    [player, newcomer]: [AccountId; 2],
) -> app::Result<i64> {
    game.submit(Intent::Control(match command {
        "join" => return game.submit(Intent::Join(application(newcomer, "Bea"))),
        "play" => return game.play(player, Action::Expedition),
        "tick" => return stage.app.tick_now(game.id, &WriteContext::default()),
        "start" => Control::Start,
        "pause" => Control::Pause,
        "resume" => Control::Resume,
        "reschedule" => Control::Reschedule(Schedule::parse("@daily", "UTC").unwrap().into()),
        "extend" => Control::Extend(5),
        _ => Control::End,
    }))
}

#[test]
fn only_the_permitted_commands_apply() {
    let stage = Stage::new();
    let accounts = ["Ada", "Bea"].map(|name| stage.account(name));
    for (command, permitted) in PERMITTED {
        for (steps, phase) in [Upcoming, Running, Paused, Ended].into_iter().enumerate() {
            let game = stage.create(&NewRound { opening: Opening::Lobby, ..new_round() });
            game.submit(Intent::Join(application(accounts[0], "Ada"))).unwrap();
            for control in [Control::Start, Control::Pause, Control::End].into_iter().take(steps) {
                game.control(control);
            }
            let before = game.round();
            let result = attempt(&stage, &game, command, accounts);
            if permitted.contains(&phase) {
                assert!(result.is_ok(), "{command} while {phase:?}");
                game.assert_verifies();
            } else {
                assert_eq!(
                    refusal(result),
                    Refusal::Rule(rules::Refusal::WrongPhase(phase)),
                    "{command}"
                );
                assert_eq!(game.round(), before);
            }
        }
    }
}

#[test]
fn a_lobby_waits_for_the_admin() {
    let stage = Stage::new();
    let game = stage.create(&NewRound { opening: Opening::Lobby, ..new_round() });
    stage.run_hours(3);
    assert_eq!(game.round().world.phase, Upcoming);
    game.control(Control::Start);
    stage.run_hours(2);
    assert_eq!(game.tick(), 2);
}

#[test]
fn an_extended_round_runs_on_to_its_new_end() {
    let stage = Stage::new();
    let game = stage.create(&NewRound { ticks: 2, ..new_round() });
    game.control(Control::Extend(3));
    stage.run_hours(8);
    assert_eq!((game.tick(), game.round().world.phase), (5, Ended));
}

#[test]
fn ending_a_round_between_ticks_ranks_the_planets_as_they_are() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let (_, bea) = (game.join("Ada"), game.join("Bea"));
    stage.run_hours(1);
    game.play(bea, Action::Prospect { turns: 4, kind: None }).unwrap();
    let rank = || {
        stage
            .app
            .view(game.id, Some(bea), |reader| Ok(reader.own_place()?.unwrap().rank))
            .unwrap()
            .1
    };
    assert_eq!(rank(), 2);
    game.control(Control::End);
    assert_eq!(rank(), 1);
}

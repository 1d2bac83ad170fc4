//! Outages and a server that is too slow.

use std::time::Duration;

use crate::app::Clock;
use crate::app::rounds::NewRound;
use crate::app::ticks::cron::Schedule;
use crate::app::ticks::scheduler::Step;
use crate::rules::{Action, Moment};
use crate::tests::stage::{Stage, at, new_round};

#[test]
fn missed_ticks_run_one_by_one_and_the_fraction_stays_on_account() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let ada = game.join("Ada");
    stage.pass_minutes(198);
    stage.wake();
    assert_eq!(stage.integers("SELECT tick FROM ledger ORDER BY started_at, sequence"), [1, 2, 3]);
    assert_eq!(game.round().moment_at(stage.clock.now()), Moment(3 * 3_600_000 + 1_080_000));
    assert_eq!((game.planet(ada).stocks.ore, game.round().time_lost()), (1_300, Duration::ZERO));
}

#[test]
fn exactly_as_many_missed_ticks_as_the_limit_are_all_made_up() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    stage.pass_minutes(6 * 60 + 59);
    stage.wake();
    assert_eq!((game.tick(), game.round().time_lost()), (6, Duration::ZERO));
}

#[test]
fn beyond_the_limit_the_round_ends_later_and_no_number_is_skipped() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let ada = game.join("Ada");
    stage.pass_minutes(20 * 60 + 30);
    stage.wake();

    assert_eq!(stage.integers("SELECT tick FROM ledger ORDER BY tick"), [1, 2, 3, 4, 5, 6]);
    let first = stage.integers("SELECT MIN(scheduled_at) FROM ledger");
    assert_eq!(first, [at("2027-01-01T15:00:00Z").0]);
    assert_eq!(game.round().time_lost(), Duration::from_hours(14));
    let timing = game.round().timing;
    assert_eq!((timing.lost_ms, timing.lost_before_tick), (14 * 3_600_000, 1));
    assert_eq!(game.planet(ada).turns.amount, 60 + 39);
    game.assert_verifies();
}

#[test]
fn without_a_limit_every_tick_is_made_up() {
    let stage = Stage::new();
    let game = stage.create(&NewRound { catch_up: None, ..new_round() });
    stage.pass_minutes(40 * 60);
    stage.wake();
    assert_eq!(game.tick(), 40);
}

#[test]
fn a_year_of_missed_seconds_is_dropped_without_counting_them() {
    let stage = Stage::new();
    let schedule = Schedule::parse("* * * * * *", "UTC").unwrap();
    let game = stage.create(&NewRound { schedule, catch_up: Some(1), ..new_round() });
    stage.clock.jump_to(at("2028-01-01T00:00:00.5Z"));
    stage.wake();
    assert_eq!((game.tick(), game.round().next_tick_at()), (1, Some(at("2028-01-01T00:00:01Z"))));
}

#[test]
fn a_server_that_is_too_slow_slows_the_round_and_still_takes_commands() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let ada = game.join("Ada");
    for tick in 1..=20 {
        // Each tick takes three times as long as the schedule allows.
        stage.pass_minutes(180);
        assert_eq!(stage.app.advance(game.id).unwrap(), Step::Moved);
        game.play(ada, Action::Prospect { turns: 1, kind: None }).unwrap();
        assert_eq!(game.round().world.moment, Moment::just_before(tick + 1));
        let behind = stage.clock.now().since(game.round().next_tick_at().unwrap());
        assert!(behind < Duration::from_hours(6), "{behind:?} behind at tick {tick}");
    }
    game.assert_verifies();
}

//! How wall time becomes moments and ticks.

use std::time::Duration;

use crate::app::Clock;
use crate::app::engine::gate::Control;
use crate::app::rounds::{NewRound, Opening};
use crate::app::ticks::cron::Schedule;
use crate::app::view::ticks::Audience;
use crate::rules::{Action, Moment, Phase};
use crate::tests::stage::{Game, START, Stage, at, new_round, round_with};

fn schedule(cron: &str, zone: &str) -> Schedule {
    Schedule::parse(cron, zone).unwrap()
}

fn moment(stage: &Stage, game: &Game) -> i64 {
    game.round().moment_at(stage.clock.now()).0
}

#[test]
fn turns_accrue_between_ticks_and_reading_writes_nothing() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let ada = game.join("Ada");
    let before = (game.round(), game.digest());

    stage.pass_minutes(9);
    assert_eq!(game.planet(ada).turns.amount, 60);
    stage.pass_minutes(21);
    assert_eq!((game.planet(ada).turns.amount, game.planet(ada).stocks.ore), (63, 1_000));
    assert_eq!((game.round(), game.digest()), before);
}

#[test]
fn the_moment_waits_for_a_tick_that_has_not_run() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    stage.pass_minutes(200);
    assert_eq!(moment(&stage, &game), 3_599_999);
}

#[test]
fn a_late_tick_does_not_make_the_next_one_late() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    stage.pass_minutes(75);
    stage.wake();
    assert_eq!(moment(&stage, &game), 3_600_000 + 900_000);
    assert_eq!(game.round().next_tick_at(), Some(at("2027-01-01T02:00:00Z")));
    let status = stage.app.statuses(Audience::Everyone, crate::app::Window::ALL).unwrap().remove(0);
    assert_eq!(status.ticks[0].lateness(), Some(Duration::from_mins(15)));
}

#[test]
fn a_gap_in_the_schedule_stretches_one_tick() {
    let stage = Stage::new();
    let game =
        stage.create(&NewRound { schedule: schedule("0 0,1,11 * * *", "UTC"), ..new_round() });
    let ada = game.join("Ada");
    stage.run_hours(6);
    assert_eq!((game.tick(), game.planet(ada).turns.amount), (1, 60 + 6 + 3));
}

#[test]
fn a_clock_that_jumps_back_undoes_nothing() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let ada = game.join("Ada");
    stage.pass_minutes(90);
    stage.wake();
    game.play(ada, Action::Prospect { turns: 69, kind: None }).unwrap();

    stage.clock.jump_to(at("2026-06-01T00:00:00Z"));
    stage.wake();
    game.play(ada, Action::SetFoundries { percent: 5 }).unwrap();
    assert_eq!(game.round().world.moment, Moment(5_400_000));

    stage.clock.jump_to(at("2027-01-01T01:40:00Z"));
    stage.wake();
    assert_eq!((game.tick(), game.planet(ada).turns.amount), (1, 1));
    game.assert_verifies();
}

#[test]
fn a_paused_round_stands_still_and_gives_no_back_pay() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let ada = game.join("Ada");
    stage.pass_minutes(30);
    game.control(Control::Pause);
    stage.run_hours(5);
    assert_eq!((game.tick(), game.planet(ada).turns.amount), (0, 63));

    // Resumed at 05:50, the second half of the tick takes ten minutes.
    stage.pass_minutes(20);
    game.control(Control::Resume);
    assert_eq!(game.planet(ada).turns.amount, 63);
    stage.pass_minutes(5);
    assert_eq!(moment(&stage, &game), 2_700_000);
    assert_eq!(game.round().next_tick_at(), Some(at("2027-01-01T06:00:00Z")));
}

#[test]
fn a_new_schedule_keeps_the_moment() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    stage.pass_minutes(30);
    game.control(Control::Reschedule(schedule("*/10 * * * *", "Asia/Kolkata").into()));
    assert_eq!(moment(&stage, &game), 1_800_000);
    stage.pass_minutes(25);
    stage.wake();
    assert_eq!(moment(&stage, &game), 2 * 3_600_000 + 1_800_000);
    game.assert_verifies();
}

#[test]
fn a_tick_by_hand_jumps_to_the_boundary_and_keeps_the_next_instant() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    stage.pass_minutes(20);
    game.tick_by_hand(1);
    assert_eq!(moment(&stage, &game), 3_600_000);
    stage.pass_minutes(10);
    assert_eq!(moment(&stage, &game), 3_600_000 + 900_000);
    assert_eq!(game.round().next_tick_at(), Some(at("2027-01-01T01:00:00Z")));
}

#[test]
fn the_time_given_for_a_moment_is_when_it_comes() {
    let stage = Stage::new();
    let game =
        stage.create(&NewRound { schedule: schedule("0 0,1,11 * * *", "UTC"), ..new_round() });
    let time_of = |moment| game.round().time_of(Moment(moment));
    assert_eq!(time_of(600_000), Some(at("2027-01-01T00:10:00Z")));
    assert_eq!(time_of(3_600_000 + 360_000), Some(at("2027-01-01T02:00:00Z")));
    stage.run_hours(1);
    assert_eq!(time_of(2 * 3_600_000), Some(at("2027-01-01T11:00:00Z")));
    assert_eq!(time_of(4 * 3_600_000), Some(at("2027-01-02T01:00:00Z")));
}

#[test]
fn an_upcoming_round_starts_at_its_time_even_if_the_server_wakes_late() {
    let stage = Stage::new();
    let game =
        stage.create(&NewRound { opening: Opening::At(at("2027-01-01T02:00:00Z")), ..new_round() });
    let ada = game.join("Ada");
    stage.run_hours(1);
    assert_eq!((game.round().world.phase, game.planet(ada).turns.amount), (Phase::Upcoming, 60));
    stage.pass_minutes(150);
    stage.wake();
    assert_eq!((game.tick(), game.planet(ada).turns.amount), (1, 69));
}

#[test]
fn rounds_on_different_schedules_tick_side_by_side_across_a_change_of_the_clocks() {
    let stage = Stage::new();
    stage.clock.jump_to(at("2027-10-31T00:00:00+02:00"));
    let games =
        [("@hourly", "Europe/Berlin"), ("30 2 * * *", "Europe/Berlin"), ("0 */30 * * * *", "UTC")]
            .map(|(cron, zone)| {
                stage.create(&NewRound { schedule: schedule(cron, zone), ..new_round() })
            });
    stage.run_hours(25);
    assert_eq!(stage.clock.now(), at("2027-11-01T00:00:00+01:00"));
    assert_eq!(games.map(|game| game.tick()), [25, 1, 50]);
}

#[test]
fn only_an_hourly_round_with_quiet_hours_knows_the_hour_of_each_tick() {
    let stage = Stage::new();
    stage.clock.jump_to(at("2027-03-27T20:00:00+01:00"));
    let games = [("@hourly", 6), ("@hourly", 0), ("*/30 * * * *", 6)].map(|(cron, hours)| {
        let round = round_with(&[("\nhours = 0", &format!("\nhours = {hours}"))]);
        stage.create(&NewRound { schedule: schedule(cron, "Europe/Berlin"), ..round })
    });
    stage.run_hours(2);
    let has_them = games.each_ref().map(|game| game.round().has_quiet_hours(&game.rules()));
    assert_eq!(has_them, [true, false, false]);
    let hours = games[0].round().hours(&games[0].rules()).unwrap();
    assert_eq!([3, 5, 6, 7].map(|tick| hours.of(tick)), [23, 1, 3, 4]);

    // Ten days before the clocks go back.
    stage.clock.jump_to(at("2027-10-21T00:00:00+02:00"));
    let round = round_with(&[("\nhours = 0", "\nhours = 6")]);
    let game = stage.create(&NewRound { schedule: schedule("@hourly", "Europe/Berlin"), ..round });
    let hours = game.round().hours(&game.rules()).unwrap();
    assert_eq!([241, 242, 243, 244].map(|tick| hours.of(tick)), [1, 2, 2, 3]);
}

#[test]
fn starter_rounds_open_only_in_a_database_that_has_never_had_a_round() {
    let stage = Stage::new();
    stage.app.create_starter_rounds().unwrap();
    let rounds = || stage.app.listings(None).unwrap().into_iter().map(|listing| listing.round);
    let first_ticks: Vec<_> =
        rounds().map(|round| round.next_tick_at().unwrap().since(at(START))).collect();
    assert_eq!(first_ticks, [Duration::from_mins(1), Duration::from_hours(1)]);

    rounds().for_each(|round| stage.game(round.id).control(Control::End));
    stage.app.create_starter_rounds().unwrap();
    assert_eq!(rounds().count(), 2);
}

#[test]
fn the_quick_starter_round_is_followed_by_another_within_minutes() {
    let stage = Stage::new();
    stage.app.create_starter_rounds().unwrap();
    stage.pass_minutes(3);
    stage.wake();
    stage.game(crate::app::RoundId(2)).control(Control::End);
    stage.wake();
    let next = stage.app.round(crate::app::RoundId(3)).unwrap();
    assert_eq!(
        (next.about.name.as_str(), next.starts_at()),
        ("Pulsar 2", Some(at(START) + Duration::from_mins(10)))
    );
}

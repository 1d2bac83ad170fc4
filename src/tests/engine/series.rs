//! Rounds that open themselves.

use crate::app::accounts::token::Token;
use crate::app::bots::Lineup;
use crate::app::engine::gate::{Control, Intent, JoinRequest};
use crate::app::rounds::NewRound;
use crate::app::ticks::cron::Schedule;
use crate::app::{Refusal, RoundId, WriteContext};
use crate::bots::Strength;
use crate::rules::Phase;
use crate::tests::stage::{Stage, application, at, new_round, refusal};

fn saturdays() -> NewRound {
    let in_berlin = |cron| Schedule::parse(cron, "Europe/Berlin").unwrap();
    NewRound {
        schedule: in_berlin("@hourly"),
        repeats: Some(in_berlin("0 18 * * SAT")),
        ticks: 3,
        bots: 2,
        ..new_round()
    }
}

#[test]
fn when_a_round_ends_the_next_opens_once_for_the_following_saturday() {
    let stage = Stage::with_two_servers();
    let first = stage.create(&saturdays());
    assert_eq!(first.round().starts_at(), Some(at("2027-01-02T17:00:00Z")));
    stage.run_hours(41 + 2);
    assert_eq!(stage.app.listings(None).unwrap().len(), 1);
    stage.run_hours(2);
    stage.second_app().advance(first.id).unwrap();

    let rounds = stage.app.listings(None).unwrap();
    let next = &rounds[0].round;
    assert_eq!(
        (rounds.len(), next.about.name.as_str(), next.starts_at()),
        (2, "Test 2", Some(at("2027-01-09T17:00:00Z")))
    );
    assert_eq!(
        (next.world.planets, next.world.last_tick, &next.ruleset_hash),
        (2, 3, &first.round().ruleset_hash)
    );
    assert_ne!(next.world.seed, first.round().world.seed);
}

#[test]
fn a_long_outage_opens_one_round_and_not_one_for_each_week() {
    let stage = Stage::with_two_servers();
    stage.create(&saturdays());
    stage.pass_minutes(30 * 24 * 60);
    stage.wake();
    assert_eq!(stage.app.listings(None).unwrap().len(), 2);
    assert_eq!(stage.game(RoundId(2)).round().starts_at(), Some(at("2027-02-06T17:00:00Z")));
}

#[test]
fn a_series_ends_when_the_admin_says_so_or_calls_a_round_off() {
    let stage = Stage::with_two_servers();
    let (stopped, called_off) = (stage.create(&saturdays()), stage.create(&saturdays()));
    stage.app.set_repeats(stopped.id, None, &WriteContext::default()).unwrap();
    called_off.control(Control::End);
    stage.run_hours(48);
    assert_eq!((stopped.tick(), stage.app.listings(None).unwrap().len()), (3, 2));
}

#[test]
fn a_round_that_ends_on_the_next_start_is_followed_at_once_and_its_players_need_no_invitation() {
    let stage = Stage::with_two_servers();
    let repeats = Some(Schedule::parse("0 */3 * * *", "UTC").unwrap());
    let first = stage.create(&NewRound { repeats, ticks: 3, invite_only: true, ..new_round() });
    let (ada, bea, code) = (stage.account("Ada"), stage.account("Bea"), Token::generate().unwrap());
    stage.app.invite(first.id, &code, 1, &WriteContext::default()).unwrap();
    first
        .submit(Intent::Join(JoinRequest { invitation: Some(code), ..application(ada, "Ada") }))
        .unwrap();
    stage.run_hours(7);
    let second = stage.game(RoundId(2));
    assert_eq!(second.tick(), 1);
    second.submit(Intent::Join(application(ada, "Ada"))).unwrap();
    assert_eq!(
        refusal(second.submit(Intent::Join(application(bea, "Bea")))),
        Refusal::InvitationNeeded
    );
}

#[test]
fn the_next_round_has_the_length_that_the_last_was_created_with() {
    let stage = Stage::with_two_servers();
    let first = stage.create(&saturdays());
    first.control(Control::Extend(2));
    stage.run_hours(41 + 5);
    assert_eq!((first.tick(), stage.game(RoundId(2)).round().world.last_tick), (5, 3));
}

#[test]
fn the_next_round_has_bots_of_the_same_strength() {
    let stage = Stage::with_two_servers();
    stage.create(&NewRound { lineup: Lineup::Only(Strength::Master), ..saturdays() });
    stage.run_hours(41 + 4);
    let masters = "SELECT COUNT(*) FROM bots WHERE round_id = 2 AND strength = 'master'";
    assert_eq!(stage.integers(masters), [2]);
}

#[test]
fn a_series_waits_for_a_round_that_is_rewound_and_never_forks() {
    let stage = Stage::with_two_servers();
    let (first, next) = (stage.create(&saturdays()), stage.game(RoundId(2)));
    stage.run_hours(41 + 3);
    let ada = next.join("Ada");
    first.rewind(1).unwrap();
    assert_eq!(
        refusal(stage.app.set_repeats(first.id, Some("@daily"), &WriteContext::default())),
        Refusal::SeriesHasMovedOn { next: "Test 2".into() }
    );
    stage.pass_minutes(7 * 24 * 60);
    stage.wake();
    assert_eq!(next.round().starts_at(), Some(at("2027-01-16T17:00:00Z")));

    first.control(Control::Resume);
    stage.run_hours(2);
    assert_eq!(
        (first.round().world.phase, stage.app.listings(None).unwrap().len()),
        (Phase::Ended, 2)
    );
    stage.clock.jump_to(at("2027-01-16T18:00:00Z"));
    stage.wake();
    assert_eq!((next.tick(), next.planet(ada).number.0), (1, 3));
}

#[test]
fn a_round_that_was_ended_before_its_start_goes_back_to_its_lobby_with_its_series() {
    let stage = Stage::with_two_servers();
    let game = stage.create(&saturdays());
    let ada = game.join("Ada");
    game.control(Control::End);
    stage.wake();
    game.rewind(0).unwrap();
    assert_eq!((game.round().world.phase, game.round().starts_at()), (Phase::Upcoming, None));
    game.assert_verifies();
    game.control(Control::Start);
    game.tick_by_hand(2);
    game.rewind(0).unwrap();
    game.tick_by_hand(3);
    assert_eq!((game.planet(ada).number.0, stage.app.listings(None).unwrap().len()), (3, 2));
    game.assert_verifies();
}

//! Blackouts and probes happen at their own moments, whenever the server gets to them.

use std::time::Duration;

use crate::app::AccountId;
use crate::app::ticks::scheduler::Step;
use crate::rules::fixture::{order, probe};
use crate::rules::planets::energy::Consumer;
use crate::rules::rulesets::ScanKind;
use crate::rules::war::scan::{Findings, Scan};
use crate::rules::{Action, Event, Moment};
use crate::tests::stage::{Game, Stage, new_round};

/// With 600 energy, and 240 a tick more going out than coming in, from tick 1 on.
fn shielded(game: &Game, stage: &Stage) -> AccountId {
    let ada = game.join("Ada");
    game.play(ada, order("dome")).unwrap();
    stage.run_hours(1);
    game.play(ada, Action::Switch { consumer: Consumer::Shields, on: true }).unwrap();
    ada
}

fn scans(stage: &Stage, game: &Game, account: AccountId) -> Vec<Scan> {
    let (_, scans) =
        stage.app.view(game.id, Some(account), |reader| reader.scans(i64::MAX, 9)).unwrap();
    scans.into_iter().map(|record| record.content).collect()
}

#[test]
fn energy_runs_out_after_exactly_two_and_a_half_ticks() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let ada = shielded(&game, &stage);
    assert_eq!(stage.integers("SELECT timer_moment FROM planets"), [Moment::of_tick(7).0 / 2]);
    stage.clock.pass(Duration::from_millis(150 * 60_000 - 1));
    stage.wake();
    assert_eq!(game.planet(ada).switched_on, [Consumer::Shields]);

    // Until the timer is handled, a read stops short of it.
    stage.pass_minutes(20);
    let (before, planet) = (game.round(), game.planet(ada));
    assert_eq!(
        (planet.energy.amount, planet.energy.settled.0, game.round()),
        (0, Moment::of_tick(7).0 / 2 - 1, before)
    );
    stage.wake();
    let planet = game.planet(ada);
    assert_eq!((planet.switched_on.len(), planet.energy.amount), (0, 19));
    game.assert_verifies();
}

#[test]
fn a_change_of_rate_or_amount_replaces_the_timer() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let ada = shielded(&game, &stage);
    game.join("Bea");
    game.play(ada, probe(ScanKind::Movements, 2)).unwrap();
    stage.run_hours(1);
    // 540 last for 2.25 ticks.
    assert_eq!(
        stage.integers("SELECT timer_moment FROM planets WHERE planet = 1"),
        [Moment::of_tick(13).0 / 4]
    );
    game.play(ada, Action::Switch { consumer: Consumer::Shields, on: false }).unwrap();
    assert_eq!(stage.integers("SELECT COUNT(timer_moment) FROM planets"), [0]);
}

#[test]
fn timers_survive_a_restart_and_fall_between_the_right_ticks_of_a_catch_up() {
    let [awake, restarted] = [true, false].map(|is_awake| {
        let stage = Stage::new();
        let game = stage.create(&new_round());
        let (ada, bea) = (shielded(&game, &stage), game.join("Bea"));
        // One lands before tick 2, one on its very moment, and one after it.
        for minutes in [50, 4, 1] {
            stage.pass_minutes(minutes);
            game.play(bea, probe(ScanKind::Economy, 1)).unwrap();
        }
        for _ in 0..50 {
            stage.pass_minutes(5);
            if is_awake {
                stage.wake();
            }
        }
        let after_restart = stage.second_app();
        while after_restart.advance(game.id).unwrap() == Step::Moved {}

        let ore = |scan: &Scan| match scan.findings {
            Findings::Economy { stocks, .. } => (scan.tick, stocks.ore),
            _ => panic!(),
        };
        assert_eq!(
            scans(&stage, &game, bea).iter().map(ore).collect::<Vec<_>>(),
            [(2, 1_100), (1, 1_000), (1, 1_000)]
        );
        let (_, news) =
            stage.app.view(game.id, Some(ada), |reader| reader.news(i64::MAX, 1)).unwrap();
        assert_eq!(
            (news[0].tick, &news[0].events[..]),
            (3, &[Event::Blackout { consumer: Consumer::Shields }][..])
        );
        game.assert_verifies();
        (game.planet(ada), game.planet(bea))
    });
    assert_eq!(awake, restarted);
}

#[test]
fn a_command_first_handles_the_timers_before_it() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let (ada, bea) = (game.join("Ada"), game.join("Bea"));
    game.play(ada, probe(ScanKind::Economy, 2)).unwrap();
    stage.pass_minutes(6);
    game.play(bea, order("mine")).unwrap();
    assert!(
        matches!(scans(&stage, &game, ada)[0].findings, Findings::Economy { stocks, .. } if stocks.ore == 1_000)
    );
    game.assert_verifies();
}

#[test]
fn the_timer_of_a_planet_that_cannot_be_read_stops_nothing() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let (ada, bea) = (game.join("Ada"), game.join("Bea"));
    game.play(ada, probe(ScanKind::Ships, 2)).unwrap();
    game.play(bea, probe(ScanKind::Ships, 1)).unwrap();
    stage.sql("UPDATE planets SET holdings = unhex('ff') WHERE planet = 1");
    stage.run_hours(1);
    assert_eq!((game.tick(), game.planet(bea).probes.len()), (1, 0));
}

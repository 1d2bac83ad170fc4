//! Bots in the real engine, and the simulator.

use crate::app::bots::Lineup;
use crate::app::engine::gate::Control;
use crate::app::rounds::NewRound;
use crate::app::rulesets::CheckedRuleset;
use crate::app::rulesets::presets::{self, Preset};
use crate::app::simulation::{Ladder, Report, Simulation, Tournament};
use crate::bots::Strength;
use crate::rules::values::dice::Seed;
use crate::rules::{Action, Tick, fixture};
use crate::store::Scratch;
use crate::tests::stage::{Stage, new_round, scratch};

fn speed_round(bots: i64) -> NewRound {
    NewRound {
        bots,
        seed: Some(Seed(3)),
        catch_up: None,
        ..NewRound::of("Speed", presets::SPEED).unwrap()
    }
}

fn speed_simulation(ticks: Tick) -> Simulation {
    Simulation {
        preset: presets::SPEED,
        ruleset: CheckedRuleset::of(presets::SPEED).unwrap(),
        ticks,
        bots: 45,
        lineup: Lineup::Mixed,
        first_seed: 1,
        rounds: 1,
        has_setback: false,
    }
}

fn simulate(
    place: &Scratch,
    preset: Preset,
    ruleset: CheckedRuleset,
    ticks: Tick,
    first_seed: u64,
) -> Report {
    let simulation = Simulation {
        has_setback: false,
        preset,
        ruleset,
        ticks,
        bots: 20,
        lineup: Lineup::Mixed,
        first_seed,
        rounds: 1,
    };
    simulation.run(place.location(), &mut |_, _| {}).unwrap()
}

#[test]
fn bots_fight_each_other_and_a_player_and_their_round_replays_without_them() {
    let stage = Stage::new();
    let game = stage.create(&speed_round(19));
    let ada = game.join("Ada");
    for _ in 0..10 {
        stage.pass_minutes(10);
        stage.wake();
        let turns = game.planet(ada).turns.amount;
        game.play(ada, Action::Prospect { turns, kind: None }).unwrap();
    }
    assert!(game.planet(ada).record.last_attack.is_some());
    assert!(stage.integers("SELECT COUNT(DISTINCT host) FROM battles")[0] > 3);
    game.assert_verifies();
}

#[test]
fn bots_play_the_same_on_time_late_and_by_hand_on_a_paused_round() {
    let [on_time, late, by_hand] = [0, 1, 2].map(|way| {
        let stage = Stage::new();
        let game = stage.create(&speed_round(6));
        if way == 2 {
            game.control(Control::Pause);
            game.tick_by_hand(12);
        } else {
            for minutes in if way == 0 { vec![1; 12] } else { vec![12] } {
                stage.pass_minutes(minutes);
                stage.wake();
            }
        }
        let entries =
            stage.app.database().read(|db| crate::store::journal::after(db, game.id, 0)).unwrap();
        (
            entries.iter().filter(|entry| entry.is_bots()).count(),
            stage.integers("SELECT points FROM economies ORDER BY id"),
        )
    });
    assert!(on_time.0 > 30);
    assert_eq!([&late, &by_hand], [&on_time; 2]);
}

#[test]
fn a_turn_of_the_bots_that_fails_is_made_up_once_before_the_next_tick() {
    let [sound, broken] = [false, true].map(|is_broken| {
        let stage = Stage::new();
        let game = stage.create(&NewRound { bots: 12, ..new_round() });
        stage.pass_minutes(60);
        if is_broken {
            stage.sql(if stage.app.database().is_sqlite() {
                "CREATE TRIGGER fault BEFORE UPDATE ON rounds WHEN new.bots_played_tick = 1 BEGIN SELECT RAISE(ABORT, 'fault'); END"
            } else {
                "ALTER TABLE rounds ADD CONSTRAINT \"injected fault\" CHECK (bots_played_tick <> 1)"
            });
            assert!(stage.app.advance(game.id).is_err());
            assert_eq!((game.tick(), game.round().timing.bots_played_tick), (1, Some(0)));
            stage.mend("rounds");
        }
        stage.wake();
        stage.run_hours(1);
        game.digest()
    });
    assert_eq!(sound, broken);
}

/// On PostgreSQL, this also compares the two databases.
#[test]
fn a_seed_gives_one_digest_on_any_database() {
    let digest = |place: &Scratch, seed| {
        simulate(place, presets::SPEED, CheckedRuleset::of(presets::SPEED).unwrap(), 70, seed)
            .digest
    };
    let (one, other) = (scratch(), Scratch::temporary().unwrap());
    assert_eq!(digest(&one, 1), digest(&other, 1));
    assert_ne!(digest(&other, 2), digest(&other, 1));
}

#[test]
fn every_preset_has_growth_and_war() {
    let place = scratch();
    for preset in presets::ALL {
        let report =
            simulate(&place, preset, CheckedRuleset::of(preset).unwrap(), preset.ticks.min(200), 1);
        let (first, last) = (&report.growth[0], report.growth.last().unwrap());
        assert!(
            last.score["miner"] > 4 * first.score["miner"]
                && last.size["miner"] > 2 * first.size["miner"],
            "{}",
            preset.name
        );
        assert!(
            report.battles >= 5 && report.personalities[1].asteroids_taken > 0,
            "{}: {} battles",
            preset.name,
            report.battles
        );
    }
}

#[test]
fn bots_play_a_ruleset_that_shares_no_name_with_classic() {
    let report = simulate(
        &scratch(),
        presets::CLASSIC,
        CheckedRuleset::parse(fixture::TOML).unwrap(),
        150,
        1,
    );
    assert!(report.battles > 0);
    for key in ["mine", "vault", "drills", "ghost", "pod"] {
        assert!(report.usage_percent[key] > 0, "{key}");
    }
}

#[test]
fn the_daily_preset_grants_turns_in_a_lump_and_counts_protection_in_turns() {
    let stage = Stage::new();
    let game = stage.create(&NewRound::of("Daily", presets::find("daily").unwrap()).unwrap());
    let ada = game.join("Ada");
    let turns_after = |minutes| {
        stage.pass_minutes(minutes);
        stage.wake();
        game.planet(ada).turns.amount
    };
    // The rollover is at 04:00.
    assert_eq!([239, 1, 1_439, 1, 4 * 1_440].map(turns_after), [45, 85, 85, 125, 200]);
    for (turns, is_protected) in [(99, true), (1, false)] {
        game.play(ada, Action::Prospect { turns, kind: None }).unwrap();
        assert_eq!(game.planet(ada).is_protected(game.tick(), &game.rules()), is_protected);
    }
}

#[test]
fn a_tournament_fields_every_strategy_and_its_setback_costs_the_planet_score() {
    let terms = speed_simulation(48);
    let tournament = Tournament::play(&terms, scratch().location(), &mut |_, _| {}).unwrap();
    let cohorts = || tournament.thoughtful.iter().chain(&tournament.one_trick);
    assert_eq!(cohorts().map(|cohort| cohort.planets).collect::<Vec<_>>(), [3; 9]);
    let unarmed: Vec<_> =
        cohorts().filter(|cohort| cohort.ships < 100).map(|cohort| &cohort.name).collect();
    assert!(unarmed.contains(&&"unarmed".to_owned()) && !unarmed.contains(&&"raider".to_owned()));
    let setback = tournament.measures.iter().find(|measure| measure.name == "setback").unwrap();
    assert!((1..100).contains(&setback.value), "{}", setback.value);
}

#[test]
fn a_ladder_fields_each_strength_against_the_next() {
    let terms = speed_simulation(16);
    let ladder = Ladder::play(&terms, scratch().location(), &mut |_, _| {}).unwrap();
    let fielded: Vec<_> =
        ladder.strengths.iter().map(|it| (it.name.as_str(), it.planets)).collect();
    assert_eq!(fielded, ["easy", "fair", "fair", "hard", "hard", "master"].map(|name| (name, 20)));
    assert_eq!(ladder.strengths.iter().map(|it| it.wins).sum::<usize>(), 3);
}

#[test]
fn a_speed_round_has_alliances_pacts_and_wars_and_replays() {
    let stage = Stage::new();
    let game =
        stage.create(&NewRound { lineup: Lineup::Only(Strength::Master), ..speed_round(25) });
    stage.pass_minutes(240);
    stage.wake();
    for sql in [
        "SELECT COUNT(*) FROM headlines WHERE affair LIKE '%pact_made%'",
        "SELECT COUNT(*) FROM headlines WHERE affair LIKE '%war_declared%'",
    ] {
        assert!(stage.integers(sql)[0] > 0, "{sql}");
    }
    game.assert_verifies();
}

#[test]
fn a_turn_is_one_row_of_the_journal_and_bots_keep_little_news_and_few_scans() {
    let stage = Stage::new();
    let game = stage.create(&speed_round(24));
    game.tick_by_hand(150);
    let count = |sql| stage.integers(sql)[0];
    assert!(count("SELECT COUNT(*) FROM journal WHERE command LIKE '%play%'") <= 151);
    assert!(game.round().world.sequence > 2_000);
    assert!(count("SELECT MAX(number) FROM scans") > 25);
    assert!(count("SELECT COUNT(*) FROM scans GROUP BY owner ORDER BY 1 DESC") <= 20);
    assert!(
        count(r#"SELECT COUNT(*) FROM news WHERE tick < 100 AND events LIKE '%"battle"%'"#) > 0
    );
    assert_eq!(
        count(r#"SELECT COUNT(*) FROM news WHERE tick < 100 AND events NOT LIKE '%"battle"%'"#),
        0
    );
    game.assert_verifies();
    game.rewind(70).unwrap();
    game.assert_verifies();
    stage.sql(
        "UPDATE journal SET earlier = (SELECT ranking FROM standings) WHERE earlier IS NOT NULL",
    );
    assert!(
        stage
            .app
            .verify(game.id, &mut |_, _| {})
            .is_err_and(|error| error.to_string().contains("a turn of the bots"))
    );
}

//! The tick: once, whole, and cheap for those at rest.

use std::time::Duration;

use crate::app::IncidentKind;
use crate::app::rounds::NewRound;
use crate::app::rulesets::CheckedRuleset;
use crate::app::ticks::scheduler::{Scheduler, Step};
use crate::app::view::ticks::Audience;
use crate::rules::fixture::{TOML, order, research};
use crate::rules::planets::stat;
use crate::rules::{Action, AsteroidKind, Event, Moment, Phase, Stocks};
use crate::tests::browser::assert_says;
use crate::tests::stage::{Stage, new_round};

#[test]
fn a_planet_grows_while_its_owner_is_away() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let ada = game.join("Ada");
    game.play(ada, order("mine")).unwrap();
    game.play(ada, research("drills")).unwrap();
    stage.run_hours(10);

    // Both finish at tick 2, and from then on (100 + 20) * 125% ore comes in.
    let ore = 1_000 - 400 + 2 * 100 + 8 * 150;
    assert_eq!(game.planet(ada).stocks, Stocks { ore, crystal: 700, supplies: 200, alloy: 0 });
    let (_, news) = stage.app.view(game.id, Some(ada), |reader| reader.news(i64::MAX, 1)).unwrap();
    let completed = ["mine", "drills"].map(|item| Event::Completed { item: item.into(), level: 1 });
    assert_eq!((news[0].tick, &news[0].events[..]), (2, &completed[..]));
}

#[test]
fn a_planet_that_is_visited_constantly_gets_what_an_unvisited_one_gets() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let (busy, away) = (game.join("Busy"), game.join("Away"));
    for _ in 0..80 {
        stage.clock.pass(Duration::from_millis(417_013));
        stage.wake();
        game.play(busy, Action::SetFoundries { percent: 100 }).unwrap();
    }
    let (busy, away) = (game.planet(busy), game.planet(away));
    assert_eq!((busy.stocks, busy.turns), (away.stocks, away.turns));
    assert_eq!((away.stocks.ore, away.turns.amount), (1_900, 115));
}

#[test]
fn many_processes_waking_at_once_run_each_tick_once() {
    let stage = Stage::new();
    let game = stage.create(&NewRound { catch_up: None, ..new_round() });
    let ada = game.join("Ada");
    stage.pass_minutes(30 * 60);
    let run_all = || {
        let app = stage.second_app();
        std::iter::from_fn(|| (app.advance(game.id).unwrap() == Step::Moved).then_some(1))
            .sum::<i64>()
    };
    let ticks_run: i64 = std::thread::scope(|scope| {
        let processes = [(); 3].map(|()| scope.spawn(run_all));
        processes.map(|process| process.join().unwrap()).iter().sum()
    });
    assert_eq!((ticks_run, game.tick(), game.planet(ada).stocks.ore), (30, 30, 4_000));
    game.assert_verifies();
}

#[test]
fn a_failed_tick_rolls_back_whole_and_is_retried_with_backoff() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let ada = game.join("Ada");
    let mut scheduler = Scheduler::new(stage.app.clone());
    // The ledger is written last, so everything else has to be undone.
    stage.break_inserts("ledger");
    stage.pass_minutes(60);

    let mut tried_at = Vec::new();
    for second in 0..16 {
        for id in scheduler.due().unwrap() {
            assert_eq!(scheduler.advance(id), Step::Stayed);
            tried_at.push(second);
        }
        stage.clock.pass(Duration::from_secs(1));
    }
    assert_eq!(tried_at, [0, 1, 3, 7, 15]);
    assert_eq!((game.tick(), game.planet(ada).stocks.ore), (0, 1_000));
    let status = stage.app.statuses(Audience::Everyone, crate::app::Window::ALL).unwrap().remove(0);
    assert!(status.is_failing());
    assert_eq!((status.incidents[0].tick, status.incidents[0].times), (1, 5));
    assert_says(&status.incidents[0].detail, "injected fault");

    game.play(ada, Action::Prospect { turns: 1, kind: None }).unwrap();
    assert_eq!(game.round().world.moment, Moment::just_before(1));

    stage.mend("ledger");
    stage.wake();
    assert_eq!((game.tick(), game.planet(ada).stocks.ore), (1, 1_100));
    assert!(
        !stage.app.statuses(Audience::Everyone, crate::app::Window::ALL).unwrap()[0].is_failing()
    );
    game.assert_verifies();
}

#[test]
fn what_cannot_be_resolved_is_set_aside_and_the_rest_goes_on() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let players = ["Ada", "Bea", "Cy"].map(|name| game.join(name));
    for player in players {
        game.play(player, order("mine")).unwrap();
    }
    game.tamper(players[0], |planet| planet.orders[0].item = "moat".into());
    stage.sql("UPDATE planets SET holdings = unhex('ff') WHERE planet = 2");
    stage.run_hours(2);

    assert_eq!(game.planet(players[2]).level("mine", &game.rules()), 1);
    let repaid = game.planet(players[0]);
    assert_eq!((repaid.orders.len(), repaid.stocks.ore), (0, 1_200));
    let (_, status) = stage.app.view(game.id, None, |reader| reader.status(5)).unwrap();
    assert!(status.incidents.iter().all(|incident| incident.kind == IncidentKind::SetAside));
    assert_says(
        &status.incidents[0].detail,
        "planet 2: the database holds a planet that cannot be read",
    );
    assert_eq!(status.incidents[1].detail, "planet 1: an order for the unknown `#999`");
}

#[test]
fn a_planet_at_rest_is_not_written() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    game.join("Ada");
    // The slowest store, supplies, is full after 5,000 / 20 ticks.
    game.tick_by_hand(251);
    assert_eq!(
        stage.integers("SELECT due_tick FROM economies"),
        [game.rules().galaxies.idle_ticks]
    );
    game.join("Bea");
    let written =
        stage.app.database().write(|db| crate::store::planets::apply_plans(db, game.id, 252));
    assert_eq!(written.unwrap(), 1);
}

#[test]
fn the_last_tick_ends_the_round_with_its_final_standings() {
    let stage = Stage::new();
    let game = stage.create(&NewRound { ticks: 3, ..new_round() });
    let (ada, bea) = (game.join("Ada"), game.join("Bea"));
    game.play(bea, Action::Prospect { turns: 4, kind: Some(AsteroidKind::Ore) }).unwrap();
    stage.pass_minutes(5 * 60);
    stage.wake();

    let round = game.round();
    assert_eq!(
        (round.world.phase, round.world.tick(), round.timing.due_at),
        (Phase::Ended, 3, None)
    );
    assert_eq!(game.planet(ada).turns.amount, 78);
    let (_, rankings) = stage.app.view(game.id, None, |reader| reader.rankings(1)).unwrap();
    // Ada: 1,500 + 3 * 170 in stocks and 3,000 in asteroids. Bea: 30 more ore and one more asteroid.
    let scores: Vec<_> =
        rankings.rows.iter().map(|row| (row.profile.planet.0, row.place.unwrap().score)).collect();
    assert_eq!(scores, [(2, 60), (1, 50)]);
    game.assert_verifies();
}

#[test]
fn the_largest_values_that_a_ruleset_may_hold_overflow_nothing() {
    let mut toml = TOML.to_owned();
    let every_stat =
        |value| stat::Stat::ALL.map(|stat| format!("{} = {value}", stat.key())).join(", ");
    let cost =
        "{ ore = 10000000000, crystal = 10000000000, supplies = 10000000000, alloy = 10000000000 }";
    for (from, to) in [
        (
            "turns = 60, stocks = { ore = 1000, crystal = 500 }",
            format!("turns = 1000000000, stocks = {cost}"),
        ),
        (
            "{ ore = 10, crystal = 10, supplies = 10 }",
            "{ ore = 1000000, crystal = 1000000, supplies = 1000000 }".into(),
        ),
        ("most = 1000", "most = 1000000".into()),
        (
            "{ ore = 1, crystal = 1, supplies = 1, alloy = 4 }",
            "{ ore = 100, crystal = 100, supplies = 100, alloy = 100 }".into(),
        ),
        ("built_multiplier = 2", "built_multiplier = 10".into()),
        ("asteroid_points = 1000", "asteroid_points = 1000000000".into()),
        (
            "output_percent = { ore = 300 }",
            "output_percent = { ore = 100000, alloy = 100000 }".into(),
        ),
        (
            "No leanings.\"",
            format!(
                "Vast.\"\nadds = {{ {} }}\npercent = {{ {} }}",
                every_stat(1_000_000_000),
                every_stat(1_000)
            ),
        ),
    ] {
        assert!(toml.contains(from), "{from}");
        toml = toml.replacen(from, &to, 1);
    }
    let toml = format!(
        "{toml}[structures.vast]\nname = \"V\"\nabout = \"V\"\nlevels = 100\ncost = {cost}\nticks = 1\nadds = {{ {} }}\npercent = {{ {} }}",
        every_stat(1_000_000_000),
        every_stat(1_000)
    );

    let stage = Stage::new();
    let game = stage.create(&NewRound {
        ruleset: CheckedRuleset::parse(&toml).unwrap(),
        ticks: 130,
        ..new_round()
    });
    let ada = game.join("Ada");
    game.play(ada, Action::SetFoundries { percent: 20 }).unwrap();
    game.play(ada, Action::Prospect { turns: 900_000_000, kind: None }).unwrap();
    for _ in 0..130 {
        for action in [
            order("vast"),
            Action::Expedition,
            Action::Overtime { turns: 1, kind: AsteroidKind::Ore },
        ] {
            assert!(matches!(game.play(ada, action), Ok(_) | Err(crate::app::Error::Refused(_))));
        }
        game.tick_by_hand(1);
    }
    let planet = game.planet(ada);
    assert_eq!(
        (planet.level("vast", &game.rules()), planet.stocks),
        (100, Stocks::from_fn(|_| stat::LIMIT))
    );
    // Four full stores, 100 levels of four stocks, and a million asteroids.
    let points =
        4 * stat::LIMIT * 100 + 100 * 4 * 10_000_000_000 * 100 * 10 + 1_000_000 * 1_000_000_000;
    assert_eq!(stage.integers("SELECT points FROM economies"), [points]);
    // The replay runs on SQLite, so on PostgreSQL this also shows that the two agree.
    game.assert_verifies();
}

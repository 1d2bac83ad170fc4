//! What keeps a large round fast, checked by counts and plans. Times belong to `tickworld bench`.

use std::collections::BTreeSet;

use super::stage::{Game, Stage, round_with};
use crate::app::bench::Load;
use crate::cli::bench::paths::{all_pages, page_of};
use crate::rules::planets::stat::Stats;
use crate::rules::{Planet, PlanetNumber};
use crate::store::planets;

/// The statements of the fourth tick of a late round, of a command after it, and of each page.
struct Work {
    stage: Stage,
    tick: Vec<String>,
    command: Vec<String>,
    pages: Vec<Vec<String>>,
}

fn add_idle(stage: &Stage, game: &Game, after: i64, count: i64) {
    let (rules, world) = (game.rules(), game.round().world);
    let idle = |number| {
        let mut planet =
            Planet::found(PlanetNumber(number), "drift", world.moment, &rules).unwrap();
        planet.stocks = Stats::of(&planet, &rules).storage();
        planet
    };
    let idle: Vec<_> = (after + 1..=after + count).map(idle).collect();
    stage
        .app
        .database()
        .write(|db| planets::save(db, game.id, &idle, world.tick(), &rules))
        .unwrap();
    stage.sql(&format!(
        "UPDATE rounds SET planets = planets + {count}, planets_founded = planets_founded + {count}"
    ));
}

fn work(planets: i64, idle: i64) -> Work {
    let (stage, load) = (Stage::new(), Load::usual(planets));
    let (app, database) = (&stage.app, stage.app.database());
    let game = stage.game(app.seed_late_round(load, &mut |_, _| {}).unwrap());
    let person = app.add_players(game.id, load, 1, "no hash").unwrap().remove(0);
    add_idle(&stage, &game, planets, idle);
    game.tick_by_hand(3);
    app.place_late_orders(game.id, load).unwrap();
    let tick = database.record(|| game.tick_by_hand(1));

    let server = stage.serve();
    let (mut player, session) = (
        server.stranger(),
        app.log_in(&app.account_named(&person.name).unwrap().unwrap()).unwrap(),
    );
    player.cookies.insert("tickworld_session".into(), session.reveal().into());
    let mut prospect = |form| {
        assert_eq!(player.request("POST", "/rounds/1/prospect", form).status, 303);
    };
    // A first post also notes the player's address and language.
    prospect("turns=1&key=a");
    let command = database.record(|| prospect("turns=1&key=b"));
    let pages = all_pages().into_iter().map(|page| {
        let path = page_of(page, game.id, &person);
        // The first visitor after a tick makes the rankings for all.
        assert_eq!(player.get(&path).status, 200, "{path}");
        database.record(|| drop(player.get(&path)))
    });
    let pages = pages.collect();
    drop(server);
    Work { stage, tick, command, pages }
}

#[test]
fn ten_thousand_idle_planets_add_no_statement_to_a_tick_a_command_or_a_page() {
    let [small, large] = [0, 10_000].map(|idle| work(600, idle));
    assert_eq!(large.tick, small.tick);
    assert_eq!(large.command, small.command);
    for (page, (small, large)) in all_pages().iter().zip(small.pages.iter().zip(&large.pages)) {
        assert!((1..=small.len().min(25)).contains(&large.len()), "{page}: {large:#?}");
    }
}

/// On PostgreSQL each statement is a round trip, and the check of the writer's connection is one more.
/// SQLite has a pragma, and the five parts of a command's write singly.
#[test]
fn a_command_and_an_overview_take_few_statements() {
    let work = work(400, 0);
    let parts = if work.stage.app.database().is_sqlite() { 5 } else { 0 };
    assert_eq!(work.command.len(), 10 + parts, "{:#?}", work.command);
    assert_eq!((all_pages()[0], work.pages[0].len()), ("", 12), "{:#?}", work.pages[0]);
}

#[test]
fn no_statement_of_a_tick_is_repeated_for_each_step_battle_or_trade() {
    // About 120 steps, 12 battles and 12 trades. The market asks a few times for each of its six pairs.
    let tick = work(4_800, 0).tick;
    let of_market = [
        "SELECT (SELECT price",
        "SELECT owner - ",
        "SELECT p.planet",
        "INSERT INTO `prices`",
        "INSERT INTO \"prices\"",
    ];
    let (market, rest): (Vec<_>, Vec<_>) =
        tick.iter().partition(|sql| of_market.iter().any(|start| sql.starts_with(start)));
    assert!(market.len() <= 6 * 8, "{market:#?}");
    for sql in &rest {
        assert!(rest.iter().filter(|other| *other == sql).count() <= 2, "{sql}");
    }
}

#[test]
fn planets_that_all_drift_out_in_one_tick_take_no_statement_each() {
    let statements = |planets| {
        let stage = Stage::new();
        let game = stage.create(&round_with(&[("idle_ticks = 100000", "idle_ticks = 24")]));
        for number in 0..planets {
            game.join(&format!("Idle {number}"));
        }
        let count = stage.app.database().record(|| game.tick_by_hand(25)).len();
        assert_eq!(stage.integers("SELECT COUNT(*) FROM planets WHERE cluster = 0"), [planets]);
        assert!(stage.integers("SELECT COUNT(*) FROM vacancies")[0] >= planets);
        count
    };
    assert_eq!(statements(20), statements(2));
}

#[test]
fn only_the_ticks_four_scans_read_a_whole_round() {
    let work = work(400, 0);
    let scans = |statements: Vec<&String>| {
        let is_query = |sql: &&String| {
            ["WITH", "SELECT", "INSERT", "UPDATE", "DELETE"]
                .iter()
                .any(|verb| sql.starts_with(verb))
        };
        let queries: BTreeSet<_> = statements.into_iter().filter(is_query).collect();
        let plans: Vec<_> = queries
            .into_iter()
            .map(|sql| (sql.clone(), work.stage.app.database().plan(sql)))
            .collect();
        assert!(plans.iter().filter(|(_, plan)| !plan.is_empty()).count() > 10);
        plans
            .into_iter()
            .filter(|(sql, plan)| plan.iter().any(|step| is_scan(sql, step)))
            .collect::<Vec<_>>()
    };
    assert_eq!(scans(work.pages.iter().flatten().chain(&work.command).collect()), []);
    // The plans, the due planets, the calls for help and the standings.
    let of_tick = scans(work.tick.iter().collect());
    assert_eq!(
        of_tick.len(),
        if work.stage.app.database().is_sqlite() { 4 } else { 0 },
        "{of_tick:#?}"
    );
}

/// SQLite also tells of a scan over a round's part of an index. One with a limit stops early.
fn is_scan(sql: &str, step: &str) -> bool {
    let is_small = [
        "VIRTUAL TABLE",
        "SCAN unread",
        "SCAN newest",
        "SCAN CONSTANT ROW",
        "SCAN rounds",
        "on rounds",
    ]
    .iter()
    .any(|name| step.contains(name));
    let is_whole = step.starts_with("SCAN")
        || step.contains("Seq Scan")
        || step.contains("(rowid>?")
        || step.contains("(owner>?");
    // A round has six awards, however large it is.
    let is_bounded = sql.contains("LIMIT") || step.starts_with("SEARCH awards");
    (is_whole && !is_small) || (step.ends_with("(round_id=?)") && !is_bounded)
}

//! What is cleared away, and what stays.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::app::Refusal;
use crate::app::engine::gate::Control;
use crate::app::rounds::NewRound;
use crate::app::rulesets::presets;
use crate::rules::values::dice::Seed;
use crate::store::Scratch;
use crate::store::hosting::retention;
use crate::tests::stage::{Stage, new_round, refusal};

const MONTH: Duration = Duration::from_hours(30 * 24);

/// The tables that are not swept, by what bounds them.
const OTHERS: [(&str, &str); 5] = [
    (
        "a few rows an account, which go with it",
        "accounts alert_choices api_tokens blocks contacts households identities recovery_codes",
    ),
    (
        "a few rows a planet or a round, kept for the hall of fame",
        "alliances awards banners bulletins censuses economies enlistments fleets games ratings seats headlines history members planets program_rounds results rounds rule_changes rulers name_looks bots standings tenders vacancies",
    ),
    ("one row for each that an admin has made", "rulesets saved_rulesets secrets site_texts"),
    ("until it is sent or given up", "outbox mail_outages"),
    ("with its base", "base_favours base_parts base_planets"),
];

fn clean_up(stage: &Stage, kept_for: Option<Duration>) -> usize {
    (1..1_000).find(|_| !stage.app.clean_up(kept_for).unwrap()).unwrap()
}

#[test]
fn every_table_has_a_rule() {
    let stage = Stage::on(Scratch::temporary().unwrap());
    let tables = stage.app.database().texts("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name NOT GLOB '__*'");
    let ruled: BTreeSet<_> =
        retention::swept().chain(OTHERS.iter().flat_map(|(_, tables)| tables.split(' '))).collect();
    assert_eq!(tables.iter().map(String::as_str).collect::<BTreeSet<_>>(), ruled);
}

#[test]
fn an_old_round_loses_its_details_and_keeps_its_results() {
    let stage = Stage::new();
    let old = stage.create(&NewRound {
        bots: 22,
        seed: Some(Seed(1)),
        ticks: 80,
        ..NewRound::of("Old", presets::SPEED).unwrap()
    });
    let paused = stage.create(&new_round());
    let server = stage.serve();
    let mut ada = server.player("Ada", old.id);
    ada.succeed("/rounds/1/forum", &[("body", "Hello")]);
    paused.join("Bea");
    paused.control(Control::Pause);
    old.tick_by_hand(80);
    let details = "SELECT COUNT(*) FROM journal WHERE round_id = 1 UNION ALL SELECT COUNT(*) FROM news WHERE round_id = 1
        UNION ALL SELECT COUNT(*) FROM scans UNION ALL SELECT COUNT(*) FROM battles UNION ALL SELECT COUNT(*) FROM posts
        UNION ALL SELECT COUNT(*) FROM ledger";
    let (before, results) = (stage.integers(details), ada.get("/rounds/1/results").text("main"));
    assert!(!before.contains(&0), "{before:?}");

    stage.clock.pass(MONTH);
    clean_up(&stage, Some(MONTH));
    stage.pass_minutes(1);
    clean_up(&stage, None);
    assert_eq!(stage.integers(details), before);
    clean_up(&stage, Some(MONTH));
    assert_eq!(
        (stage.integers(details), ada.get("/rounds/1/results").text("main")),
        (vec![0; 6], results)
    );
    for page in [
        "",
        "/news",
        "/rankings",
        "/planets/1",
        "/market",
        "/scans",
        "/forum",
        "/botfiles/planet_listing.txt",
    ] {
        assert_eq!(ada.get(&format!("/rounds/1{page}")).status, 200, "{page}");
    }
    assert_eq!(
        [refusal(stage.app.verify(old.id, &mut |_, _| {})), refusal(old.rewind(5))],
        [Refusal::RecordCleared, Refusal::RecordCleared]
    );
    paused.assert_verifies();
}

#[test]
fn a_long_round_keeps_the_last_8192_ticks_and_loses_the_rest_in_stretches() {
    let stage = Stage::new();
    stage.create(&NewRound { ticks: 20_000, ..new_round() });
    let ticks =
        "WITH RECURSIVE n (tick) AS (SELECT 1 UNION ALL SELECT tick + 1 FROM n WHERE tick < 12000)";
    for rows in [
        "news (round_id, era, planet, sequence, is_reply, tick, events) SELECT 1, tick / 32, 1, tick, 0, tick, '[]'",
        "battles (round_id, tick, host, ruleset_hash, report) SELECT 1, tick, 1, '', unhex('00')",
        "ledger (round_id, tick, sequence, started_at, phases, checkpoint) SELECT 1, tick, tick * 2, 0, '[]', ''",
        "scans (round_id, owner, number, target, sequence, ruleset_hash, content) SELECT 1, 1, tick, 2, tick * 2, '', ''",
    ] {
        stage.sql(&format!("{ticks} INSERT INTO {rows} FROM n"));
    }
    stage.sql("UPDATE rounds SET moment = 43200000000");
    assert_eq!(clean_up(&stage, None), 3);
    assert_eq!(stage.integers("SELECT MIN(tick) FROM news UNION ALL SELECT MIN(tick) FROM battles UNION ALL SELECT MIN(number) FROM scans"), [12_000 - 8_192; 3]);
}

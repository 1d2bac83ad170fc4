//! A release with other rules or formats finds rounds under way.

use sha2::{Digest, Sha256};

use crate::app::engine::gate::{Control, Intent};
use crate::app::hosting::backups::Backups;
use crate::app::hosting::doctor::{self, Level};
use crate::app::{Refusal, WriteContext};
use crate::rules::fixture::{self, order};
use crate::rules::{Action, Phase};
use crate::store::database::migrations::{Format, Migrations};
use crate::tests::browser::assert_says;
use crate::tests::stage::{Game, Stage, new_round, refusal};

/// What a release with other rules finds.
const OLDER_RULES: &str = "UPDATE bases SET rules_version = rules_version - 1";

/// Five ticks, of which this release cannot reproduce the last two: they gave one ore more.
fn played_under_other_rules(stage: &Stage) -> Game<'_> {
    let game = stage.create(&new_round());
    game.join("Ada");
    game.tick_by_hand(3);
    stage.sql(&format!(
        "{OLDER_RULES}; UPDATE economies SET ore_change = ore_change + 1, points_change = points_change + 1"
    ));
    game.tick_by_hand(2);
    game
}

#[test]
fn every_stored_value_states_its_format() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    game.ally("Pair", &[game.join("Ada")]);
    game.tick_by_hand(1);
    let texts = "SELECT events FROM news UNION ALL SELECT content FROM alliances
        UNION ALL SELECT command FROM journal UNION ALL SELECT affair FROM headlines
        UNION ALL SELECT world FROM bases UNION ALL SELECT phases FROM ledger";
    for text in stage.app.database().texts(texts) {
        assert!(text.starts_with("[2,"), "{text}");
    }
}

#[test]
fn a_round_goes_on_under_a_ruleset_that_lacks_a_later_stat() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let ada = game.join("Ada");
    let older = fixture::TOML.replacen("\nsensors =", "\n# sensors =", 1);
    let hash = hex::encode(Sha256::digest(&older));
    stage.sql(&format!(
        "INSERT INTO rulesets VALUES ('{hash}', '{}'); UPDATE rounds SET ruleset_hash = '{hash}'; {OLDER_RULES}",
        older.replace('\'', "''")
    ));
    stage.second_app();
    game.tick_by_hand(1);
    game.play(ada, Action::Expedition).unwrap();
    game.assert_verifies();
}

#[test]
fn plans_of_the_old_formulas_are_made_anew() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    game.play(game.join("Ada"), order("mine")).unwrap();
    game.tick_by_hand(5);
    stage.sql(&format!("{OLDER_RULES}; UPDATE economies SET ore_change = ore_change + 1"));
    stage.second_app();
    game.tick_by_hand(3);
    game.assert_verifies();
    game.rewind(7).unwrap();
}

#[test]
fn a_round_that_cannot_be_upgraded_is_paused_and_the_others_run() {
    let stage = Stage::new();
    let [damaged, sound] = [(); 2].map(|()| stage.create(&new_round()));
    damaged.join("Ada");
    sound.join("Bea");
    stage.run_hours(2);
    stage.sql(&format!(
        "{OLDER_RULES}; UPDATE planets SET holdings = unhex('ff') WHERE round_id = 1"
    ));
    stage.second_app();
    stage.run_hours(2);
    assert_eq!((damaged.round().world.phase, damaged.tick(), sound.tick()), (Phase::Paused, 2, 4));
    sound.assert_verifies();

    let backups = Backups::new(stage.scratch.location(), None, 0);
    let findings = doctor::examine(stage.scratch.location(), &backups, stage.app.now());
    let mut findings = findings.into_iter().flat_map(|(_, findings)| findings);
    let (level, text) = findings.find(|(_, text)| text.starts_with("Round 1")).unwrap();
    assert_eq!(level, Level::Problem);
    assert_says(&text, "could not be upgraded: the database holds a planet that cannot be read");
    // Otherwise each start would make a backup, and push out the one from before the upgrade.
    let format = Migrations::embedded().unwrap().format_at(stage.scratch.location());
    assert_eq!(format.unwrap(), Format::Current);

    let resumed = damaged.submit(Intent::Control(Control::Resume));
    for moved in [resumed, stage.app.tick_now(damaged.id, &WriteContext::default())] {
        assert!(matches!(refusal(moved), Refusal::NotUpgraded { .. }));
    }
    damaged.rewind(2).unwrap();
    damaged.control(Control::Resume);
    stage.run_hours(1);
    assert_eq!(damaged.tick(), 3);
    damaged.assert_verifies();
}

#[test]
fn an_ended_round_keeps_its_record() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    game.play(game.join("Ada"), order("mine")).unwrap();
    game.tick_by_hand(5);
    game.control(Control::End);
    stage.sql(OLDER_RULES);
    stage.second_app();
    let verification = stage.app.verify(game.id, &mut |_, _| {}).unwrap();
    assert_eq!((verification.ticks, verification.faults), (5, vec![]));
}

#[test]
fn a_round_whose_ruleset_is_damaged_goes_on_once_that_is_repaired() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    game.join("Ada");
    stage.sql(&format!("{OLDER_RULES}; UPDATE rulesets SET toml = '?' || toml"));
    stage.second_app();
    assert_eq!(game.round().world.phase, Phase::Paused);
    stage.sql("UPDATE rulesets SET toml = SUBSTR(toml, 2)");
    game.control(Control::Resume);
    stage.run_hours(1);
    assert_eq!((game.tick(), game.round().timing.failed_upgrade), (1, None));
    game.assert_verifies();
}

#[test]
fn an_upgrade_comes_after_a_backup_and_only_once() {
    let stage = Stage::new();
    played_under_other_rules(&stage);
    let format = || Migrations::embedded().unwrap().format_at(stage.scratch.location()).unwrap();
    assert!(matches!(format(), Format::Older(_)));
    stage.second_app();
    stage.second_app();
    assert_eq!(
        (format(), stage.integers("SELECT COUNT(*) FROM bases")),
        (Format::Current, vec![2])
    );
}

#[test]
fn verify_and_rewind_say_from_which_tick_they_vouch() {
    let stage = Stage::new();
    let game = played_under_other_rules(&stage);
    stage.second_app();
    game.tick_by_hand(2);
    let verify = || {
        let verification = stage.app.verify(game.id, &mut |_, _| {}).unwrap();
        assert_eq!(verification.faults, [""; 0]);
        (verification.from_tick, verification.ticks, verification.is_partial)
    };
    assert_eq!(verify(), (5, 2, true));
    assert_eq!(refusal(game.rewind(5)), Refusal::RewindBeforeUpgrade { max: 3, min: 6 });
    game.rewind(6).unwrap();
    assert_eq!(verify(), (5, 1, true));
    // Up to here, both releases play alike.
    game.rewind(3).unwrap();
    assert_eq!(verify(), (0, 3, false));
}

#[test]
fn a_damaged_entry_from_before_an_upgrade_leaves_the_rest_verifiable() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    game.join("Ada");
    game.tick_by_hand(3);
    stage.sql(&format!("{OLDER_RULES}; UPDATE journal SET command = '?' WHERE sequence = 2"));
    stage.second_app();
    game.tick_by_hand(2);
    let verification = stage.app.verify(game.id, &mut |_, _| {}).unwrap();
    assert_eq!(
        (verification.from_tick, verification.is_partial, verification.faults),
        (3, true, vec![])
    );
}

#[test]
fn tampering_after_an_upgrade_is_still_a_fault() {
    let stage = Stage::new();
    let game = played_under_other_rules(&stage);
    stage.second_app();
    stage.sql("UPDATE economies SET ore = ore + 1");
    assert_says(&game.faults()[0], "stocks.ore");
}

#[test]
fn an_ended_round_that_cannot_be_reproduced_is_not_vouched_for() {
    let stage = Stage::new();
    let game = played_under_other_rules(&stage);
    game.control(Control::End);
    stage.second_app();
    let difference = "the standings first differ from the replay after tick 4".into();
    let verification = stage.app.verify(game.id, &mut |_, _| {});
    assert_eq!(refusal(verification), Refusal::PlayedUnderOtherRules { difference });
    assert_eq!(refusal(game.rewind(4)), Refusal::RewindOutOfReach { min: 0, max: 3 });
}

//! Taking a round back to one of its ticks.

use std::collections::BTreeMap;

use crate::app::engine::gate::{Control, Intent};
use crate::app::input::long_text::LongText;
use crate::app::input::name::Name;
use crate::app::journal::rewind::Origin;
use crate::app::messages::BoardId;
use crate::app::moderation::ModerationAction;
use crate::app::rounds::{NewRound, Opening};
use crate::app::rulesets::presets;
use crate::app::{Refusal, Role, WriteContext};
use crate::rules::fixture::order;
use crate::rules::groups::Group;
use crate::rules::values::dice::Seed;
use crate::rules::{Action, Phase, PlanetNumber, Stock, Stocks, Tick};
use crate::tests::stage::{Game, Stage, application, new_round, refusal, round_with};

/// The news and scans that bots have discarded do not come back, so those that remain are checked by `LATER`.
const RECORDS: &str = "SELECT COUNT(*) FROM news WHERE events LIKE '%battle\"%' UNION ALL SELECT COUNT(*) FROM battles
    UNION ALL SELECT COUNT(*) FROM headlines UNION ALL SELECT COUNT(*) FROM prices UNION ALL SELECT COUNT(*) FROM ledger
    UNION ALL SELECT COUNT(*) FROM banners UNION ALL SELECT COUNT(*) FROM fleets UNION ALL SELECT COUNT(*) FROM tenders
    UNION ALL SELECT COUNT(*) FROM members UNION ALL SELECT COUNT(*) FROM results UNION ALL SELECT COUNT(*) FROM vacancies";
const LATER: &str = "SELECT COUNT(*) FROM news WHERE tick > (SELECT MAX(tick) FROM ledger)
    UNION ALL SELECT COUNT(*) FROM scans WHERE sequence IN (SELECT sequence FROM undone)";

#[test]
fn a_round_of_bots_returns_to_each_tick_as_it_was_and_goes_on() {
    let stage = Stage::with_two_servers();
    let game = stage.create(&NewRound {
        bots: 22,
        seed: Some(Seed(1)),
        ticks: 100,
        ..NewRound::of("Test", presets::SPEED).unwrap()
    });
    let mut states = Vec::new();
    for ticks in [0, 1, 59, 20] {
        game.tick_by_hand(ticks);
        states.push((game.tick(), game.digest(), stage.integers(RECORDS)));
    }
    game.tick_by_hand(20);
    assert!(
        stage.integers(RECORDS)[..6].iter().all(|count| *count > 0),
        "{:?}",
        stage.integers(RECORDS)
    );
    let entries = stage.integers("SELECT COUNT(*) FROM journal")[0];
    assert_eq!(refusal(game.rewind(100)), Refusal::RewindOutOfReach { min: 0, max: 99 });

    for (tick, digest, records) in states.into_iter().rev() {
        game.rewind(tick).unwrap();
        assert_eq!((game.tick(), game.digest(), stage.integers(RECORDS)), (tick, digest, records));
        assert_eq!(stage.integers(LATER), [0, 0]);
    }
    assert_eq!((game.round().world.phase, game.round().timing.epoch), (Phase::Paused, 4));
    assert_eq!(
        stage.integers("SELECT (SELECT COUNT(*) FROM journal) + (SELECT COUNT(*) FROM undone)"),
        [entries + 4]
    );
    game.control(Control::Resume);
    stage.pass_minutes(3);
    stage.wake();
    assert_eq!(game.tick(), 3);
    game.assert_verifies();
}

/// Rewinds, and gives the number of ticks that were replayed for that.
fn ticks_replayed(stage: &Stage, game: &Game, tick: Tick) -> Tick {
    let mut replayed = 0;
    let past = stage
        .app
        .prepare_rewind(game.id, tick, Origin::Recent, &mut |_, total| replayed = total)
        .unwrap();
    stage.app.rewind(&past, &WriteContext::default()).unwrap();
    replayed
}

#[test]
fn a_short_rewind_starts_from_a_recent_snapshot_unless_that_is_damaged() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let [ada, bea] = ["Ada", "Bea"].map(|name| game.join(name));
    let (target, stocks) = (game.planet(bea).coordinates, Stocks::only(Stock::Ore, 50));
    let favours = || stage.integers("SELECT times FROM favours");
    game.tick_by_hand(20);
    game.play(ada, Action::Aid { target, stocks }).unwrap();
    let mut digests = BTreeMap::new();
    while game.tick() < 100 {
        game.tick_by_hand(1);
        digests.insert(game.tick(), game.digest());
    }
    game.play(bea, order("mine")).unwrap();
    game.play(ada, Action::Aid { target, stocks }).unwrap();
    assert_eq!(
        (stage.integers("SELECT COUNT(*) FROM base_planets"), favours()),
        (vec![4], vec![2])
    );

    // The snapshots are those after the ticks 72 and 96.
    for (tick, replayed) in [(99, 3), (96, 24), (80, 8)] {
        assert_eq!(ticks_replayed(&stage, &game, tick), replayed);
        assert_eq!((&game.digest(), favours()), (&digests[&tick], vec![1]));
    }
    stage.sql("UPDATE base_planets SET holdings = substr(holdings, 1, 9)");
    assert_eq!((ticks_replayed(&stage, &game, 75), &game.digest()), (75, &digests[&75]));
    game.assert_verifies();
}

#[test]
fn damage_stops_no_tick_and_a_rewind_from_the_start_leaves_it_behind() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let ada = game.join("Ada");
    game.tick_by_hand(20);
    game.tamper(ada, |planet| planet.asteroids.ore += 50);
    game.tick_by_hand(10);
    let rewind = |origin| stage.app.prepare_rewind(game.id, 29, origin, &mut |_, _| {});
    assert!(rewind(Origin::Recent).is_ok());
    assert_eq!(refusal(rewind(Origin::Start)), Refusal::RewindOutOfReach { min: 0, max: 20 });

    game.ally("One", &[ada]);
    stage.sql(
        "UPDATE alliances SET content = '?'; UPDATE bases SET world = '?' WHERE is_recent = 1",
    );
    game.tick_by_hand(20);
    game.rewind(20).unwrap();
    game.assert_verifies();
}

#[test]
fn bans_and_deletions_stay_and_later_players_join_again_under_new_numbers() {
    let stage = Stage::with_two_servers();
    let game = stage.create(&NewRound { opening: Opening::Lobby, ..new_round() });
    let [ada, bea, cy] = ["Ada", "Bea", "Cy"].map(|name| game.join(name));
    game.control(Control::Start);
    game.ally("Three", &[bea, ada, cy]);
    game.tick_by_hand(2);
    game.play(ada, order("mine")).unwrap();
    let dee = game.join("Dee");
    let undone = game.ally("Late", &[dee]);
    stage.delete_account("Bea");
    game.tick_by_hand(1);
    game.control(Control::End);
    stage.account("Admin");
    let admin = stage.app.set_role("Admin", Role::Admin).unwrap();
    stage
        .app
        .moderate(
            &admin,
            cy,
            &ModerationAction::Ban(LongText::reason("Cheating").unwrap()),
            &WriteContext::default(),
        )
        .unwrap();

    let ended = game.round();
    game.rewind(2).unwrap();
    assert!(
        game.round().world.seed != ended.world.seed
            && game.round().friend_code(PlanetNumber(1)) != ended.friend_code(PlanetNumber(1))
    );
    assert_eq!( stage.integers( "SELECT planet FROM planets UNION ALL SELECT planet FROM rulers UNION ALL SELECT COUNT(*) FROM members"), [1, 3, 1, 3, 2]);
    assert_eq!((game.planet(ada).orders, game.planet(cy).is_frozen()), (vec![], true));
    game.control(Control::Resume);
    game.submit(Intent::Join(application(dee, "Dee"))).unwrap();
    assert_eq!(
        (game.planet(dee).number, game.planet(dee).coordinates.to_string()),
        (PlanetNumber(5), "1:1:2".into())
    );
    assert!(game.ally("Late", &[dee]) > undone);
    game.tick_by_hand(1);
    game.assert_verifies();
}

#[test]
fn it_undoes_a_change_of_rules_and_repairs_a_damaged_planet() {
    let stage = Stage::with_two_servers();
    let game = stage.create(&new_round());
    game.join("Ada");
    game.tick_by_hand(2);
    let before = (game.digest(), game.round().ruleset_hash);
    stage
        .app
        .change_rules(
            game.id,
            &round_with(&[("hours = 0", "hours = 8")]).ruleset,
            "",
            &WriteContext::default(),
        )
        .unwrap();
    stage.sql("UPDATE planets SET holdings = unhex('ff'); UPDATE economies SET due_tick = 3");
    game.tick_by_hand(3);
    assert_eq!(refusal(game.rewind(4)), Refusal::RewindOutOfReach { min: 0, max: 2 });
    let link = game.round().scan_code(PlanetNumber(1), 1);
    game.rewind(2).unwrap();
    assert_ne!(game.round().scan_code(PlanetNumber(1), 1), link);
    assert_eq!((game.digest(), game.round().ruleset_hash), before);
    assert_eq!(stage.integers("SELECT COUNT(*) FROM rule_changes"), [0]);
    game.assert_verifies();
}

#[test]
fn a_rewind_that_fails_or_is_overtaken_changes_nothing() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    game.join("Ada");
    game.tick_by_hand(5);
    let before = (game.digest(), game.round());
    stage.break_inserts("journal");
    assert!(game.rewind(1).is_err());
    stage.mend("journal");
    assert_eq!((game.digest(), game.round()), before);

    let later = stage
        .app
        .prepare_rewind(game.id, 4, Origin::Recent, &mut |_, _| {
            assert_eq!(refusal(game.rewind(1)), Refusal::RewindUnderWay);
        })
        .unwrap();
    game.rewind(2).unwrap();
    assert_eq!(refusal(stage.app.rewind(&later, &WriteContext::default())), Refusal::Rewound);
    game.assert_verifies();
}

#[test]
fn it_undoes_the_names_that_players_gave_later_but_not_those_of_the_staff() {
    let stage = Stage::with_two_servers();
    let game = stage.create(&new_round());
    let [ada, bea, cy] = ["Ada", "Bea", "Cy"].map(|name| game.join(name));
    let [_, _, rude] = [("Owls", ada), ("Foxes", bea), ("Rude", cy)]
        .map(|(name, leader)| game.ally(name, &[leader]));
    let rename = |leader: &str, board: BoardId, name: &str| {
        let account = stage.app.account_named(leader).unwrap().unwrap();
        let about = LongText::remark(&format!("By {leader}")).unwrap();
        stage
            .app
            .set_profile(
                &account,
                board,
                &Name::parse(name).unwrap(),
                &about,
                &WriteContext::default(),
            )
            .unwrap();
    };
    let (alliance, galaxy) = (BoardId::Alliance(game.id), BoardId::Galaxy(game.id));
    rename("Ada", alliance, "Larks");
    game.tick_by_hand(1);
    // The two swap their names.
    rename("Ada", alliance, "Spare");
    rename("Bea", alliance, "Larks");
    game.tick_by_hand(1);
    rename("Ada", alliance, "Foxes");
    game.play(cy, Action::Vote { target: game.planet(cy).coordinates }).unwrap();
    rename("Cy", galaxy, "Home");
    rename("Cy", alliance, "Ruder");
    stage.account("Admin");
    let admin = stage.app.set_role("Admin", Role::Admin).unwrap();
    stage
        .app
        .rename_group(&admin, game.id, Group::Alliance(rude), &Name::parse("Polite").unwrap())
        .unwrap();

    let profiles =
        || stage.app.database().texts("SELECT name || ':' || about FROM banners ORDER BY circle");
    game.rewind(1).unwrap();
    assert_eq!(profiles(), ["Larks:By Ada", "Foxes:", "Polite:"]);
    game.rewind(0).unwrap();
    assert_eq!(profiles(), [""; 0]);
}

#[test]
fn a_planet_is_frozen_after_a_rewind_if_its_account_is_banned_now() {
    let stage = Stage::with_two_servers();
    let game = stage.create(&new_round());
    let ada = game.join("Ada");
    stage.account("Admin");
    let admin = stage.app.set_role("Admin", Role::Admin).unwrap();
    let ban = ModerationAction::Ban(LongText::reason("Cheating").unwrap());
    game.tick_by_hand(1);
    stage.app.moderate(&admin, ada, &ban, &WriteContext::default()).unwrap();
    game.tick_by_hand(2);
    let frozen_after = |tick| {
        game.rewind(tick).unwrap();
        game.assert_verifies();
        game.planet(ada).is_frozen()
    };
    assert!(frozen_after(3));
    // This lifts the ban too.
    stage.app.set_role("Ada", Role::Moderator).unwrap();
    assert!(!game.planet(ada).is_frozen() && !frozen_after(2));
}

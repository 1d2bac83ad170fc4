//! Places, alliances and the wonder in the real engine.

use std::sync::Barrier;

use crate::app::engine::gate::{Intent, JoinRequest};
use crate::app::rounds::NewRound;
use crate::app::rulesets::presets;
use crate::app::view::groups::public::Subject;
use crate::app::{AccountId, Refusal};
use crate::rules::fixture::ore;
use crate::rules::groups::galaxy::Placement;
use crate::rules::groups::{AllianceAction, GroupRefusal, Rank};
use crate::rules::{Action, Phase, PlanetNumber};
use crate::store::journal;
use crate::tests::browser::assert_says;
use crate::tests::stage::{Game, Stage, application, new_round, refusal, round_with};

fn place(game: &Game, account: AccountId) -> String {
    game.planet(account).coordinates.to_string()
}

fn join_by_code(stage: &Stage, game: &Game, name: &str, code: &str) -> Result<String, Refusal> {
    let account = stage.account(name);
    let result = game.submit(Intent::Join(JoinRequest {
        friend_code: Some(code.into()),
        ..application(account, name)
    }));
    if result.is_ok() { Ok(place(game, account)) } else { Err(refusal(result)) }
}

#[test]
fn three_friends_share_a_galaxy_and_their_places_go_to_later_newcomers() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    for name in ["Ada", "Bea", "Cy"] {
        game.join(name);
    }
    let code = |planet| game.round().friend_code(PlanetNumber(planet));
    let join = |name, code: String| join_by_code(&stage, &game, name, &code);
    assert_eq!(
        [join("Dee", code(1)), join("Eve", code(4))],
        [Ok("1:1:3".into()), Ok("1:1:4".into())]
    );
    assert_eq!(join("Fay", code(5)), Err(Refusal::PartyFull { max: 3 }));
    assert_eq!(
        [join("Gus", code(2)), join("Hal", code(2))],
        [Ok("1:1:5".into()), Err(Refusal::GalaxyFull)]
    );
    assert_eq!(join("Ivy", code(3).replacen('3', "2", 1)), Err(Refusal::BadFriendCode));
    assert_eq!(["Jo", "Kim"].map(|name| place(&game, game.join(name))), ["1:2:2", "1:3:1"]);
    game.assert_verifies();
}

#[test]
fn two_rivals_can_fight_and_keep_their_alliances_small() {
    let stage = Stage::new();
    let game = stage.create(&NewRound { placement: Placement::Rivals, ..new_round() });
    let [ada, bea, cy] = ["Ada", "Bea", "Cy"].map(|name| game.join(name));
    assert_eq!([ada, bea, cy].map(|account| place(&game, account)), ["1:1:1", "1:2:1", "1:3:1"]);
    assert_eq!(
        join_by_code(&stage, &game, "Dee", &game.round().friend_code(PlanetNumber(1))),
        Err(Refusal::NoFriendsAmongRivals)
    );
    let pair = game.ally("Pair", &[ada, bea]);
    assert_eq!(
        refusal(game.propose(cy, AllianceAction::Apply(pair))),
        Refusal::Rule(GroupRefusal::AllianceFull { max: 2 }.into())
    );
    game.assert_verifies();
}

#[test]
fn an_idle_planet_makes_room_and_finds_a_place_when_its_owner_returns() {
    let stage = Stage::new();
    let game = stage.create(&round_with(&[("idle_ticks = 100000", "idle_ticks = 5")]));
    let [ada, bea] = ["Ada", "Bea"].map(|name| game.join(name));
    stage.run_hours(4);
    game.play(bea, Action::Expedition).unwrap();
    stage.run_hours(1);
    assert_eq!(
        [ada, bea, game.join("Cy")].map(|account| place(&game, account)),
        ["0:1:1", "1:1:2", "1:1:1"]
    );
    game.play(ada, Action::Resettle { to: None }).unwrap();
    assert_eq!([ada, game.join("Dee")].map(|account| place(&game, account)), ["1:2:1", "1:2:2"]);
    game.assert_verifies();
}

#[test]
fn of_two_officers_who_empty_the_fund_at_once_one_succeeds() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let [ada, bea] = ["Ada", "Bea"].map(|name| game.join(name));
    game.ally("Pair", &[ada, bea]);
    game.propose(ada, AllianceAction::Appoint(PlanetNumber(2), Rank::Officer)).unwrap();
    game.propose(ada, AllianceAction::Deposit(ore(300))).unwrap();
    let (barrier, id) = (&Barrier::new(2), game.id);
    let succeeded = std::thread::scope(|scope| {
        let take = |(account, planet)| {
            let (app, action) =
                (stage.second_app(), AllianceAction::PayOut(PlanetNumber(planet), ore(300)));
            scope.spawn(move || {
                barrier.wait();
                app.submit(id, Intent::Play { account, action: Action::Alliance { action } })
                    .is_ok()
            })
        };
        [(ada, 1), (bea, 2)].map(take).map(|thread| thread.join().unwrap())
    });
    assert_ne!(succeeded[0], succeeded[1]);
    assert_eq!(game.planet(ada).stocks.ore + game.planet(bea).stocks.ore, 2_000);
}

#[test]
fn a_wonder_ends_the_round_with_its_results_in_one_tick() {
    let stage = Stage::new();
    let game = stage.create(&round_with(&[
        ("stages = 2", "stages = 1"),
        ("hold_ticks = 48", "hold_ticks = 4"),
    ]));
    let [ada, bea] = ["Ada", "Bea"].map(|name| game.join(name));
    let builders = game.ally("Builders", &[ada, bea]);
    game.propose(bea, AllianceAction::Deposit(ore(100))).unwrap();
    game.propose(ada, AllianceAction::BuildWonder).unwrap();
    stage.app.take_snapshot(game.id);
    stage.run_hours(9);
    let round = game.round();
    assert_eq!(
        (round.world.phase, round.world.tick(), round.world.victor, round.timing.due_at),
        (Phase::Ended, 7, Some(builders), None)
    );
    assert_eq!(stage.integers("SELECT planet FROM results ORDER BY rank"), [1, 2]);
    assert!(stage.app.career(bea, None).unwrap().unwrap().finishes[0].0.is_victor);
    game.assert_verifies();
}

#[test]
fn a_fund_that_is_changed_by_hand_does_not_verify() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let ada = game.join("Ada");
    let number = game.ally("Solo", &[ada]).0;
    game.propose(ada, AllianceAction::Deposit(ore(777))).unwrap();
    // PostgreSQL writes a space after the colon.
    stage.sql(r#"UPDATE alliances SET content = replace(replace(content, ' ', ''), 'ore":777', 'ore":778')"#);
    assert_says(
        &game.faults()[0],
        &format!("alliance {number}.fund.ore is 778 in the database and 777"),
    );
}

#[test]
fn history_thins_out_as_the_round_goes_on() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    game.join("Ada");
    let history = || {
        stage
            .app
            .view(game.id, None, |reader| reader.history(Subject::Planet(PlanetNumber(1))))
            .unwrap()
            .1
    };
    game.tick_by_hand(63);
    assert_eq!(history().len(), 63);
    // 4,500 points at the start, and 170 more with each tick.
    assert_eq!((history()[9].0, history()[9].1.score), (10, 62));
    game.tick_by_hand(70);
    assert_eq!(
        history().iter().map(|(tick, _)| *tick).collect::<Vec<_>>(),
        (4..=132).step_by(4).collect::<Vec<_>>()
    );
}

#[test]
fn bots_form_alliances_trade_and_defend_their_allies() {
    let stage = Stage::new();
    let game = stage.create(&NewRound {
        bots: 40,
        seed: new_round().seed,
        ..NewRound::of("Bots", presets::SPEED).unwrap()
    });
    game.tick_by_hand(200);
    let count = |sql| stage.integers(sql)[0];
    assert_eq!(
        (count("SELECT COUNT(*) FROM alliances"), count("SELECT COUNT(*) FROM banners")),
        (8, 8)
    );
    assert!(
        count("SELECT COUNT(*) FROM members") > 24 && count("SELECT COUNT(*) FROM prices") > 10
    );
    let is_for_an_ally = |entry: &journal::Entry| {
        let command = serde_json::to_value(&entry.command).unwrap();
        command.to_string().contains("\"defend\"")
            && command["action"]["target"]["galaxy"]
                != (command["planet"].as_i64().unwrap() + 9) / 10
    };
    let after =
        |sequence| stage.app.database().read(|db| journal::after(db, game.id, sequence)).unwrap();
    let parts = std::iter::successors(Some(after(0)), |part| Some(after(part.last()?.sequence)));
    assert!(parts.flatten().any(|entry| is_for_an_ally(&entry)));
    game.assert_verifies();
}

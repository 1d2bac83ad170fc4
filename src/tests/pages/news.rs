//! Everyone whom something concerns is told of it, by name.

use super::war::{arm, follow, three_players};
use crate::rules::fixture::ore;
use crate::rules::groups::AllianceAction;
use crate::rules::planets::energy::Consumer;
use crate::rules::{Action, PlanetNumber};
use crate::tests::browser::{Browser, assert_says};
use crate::tests::stage::{Stage, new_round, round_with};

fn news(player: &mut Browser) -> String {
    player.get("/rounds/1/news").text(".news")
}

#[test]
fn a_helper_who_dodges_with_its_host_gets_the_news_and_the_report() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let [mut ada, mut bea, mut cy] = three_players(&server, &game);
    game.prepare(stage.id_of("Ada"), |planet| planet.asteroids.ore = 19);
    arm(&stage, &game, "Bea", "9 dart");
    arm(&stage, &game, "Cy", "15 dart, 15 pod");
    cy.succeed("/rounds/1/fleets", &[("target", "1:1:1"), ("ship_dart", "15"), ("ship_pod", "15")]);
    assert_says(&bea.fail("/rounds/1/defence", &[("item", "1-13")]), "Choose at least one ship");
    bea.succeed("/rounds/1/defence", &[("item", "1-13"), ("ship_dart", "4")]);
    assert_says(
        &ada.get("/rounds/1/defence").text(".friendly"),
        "Help from Bea Prime (1:1:2) lands at 1:1:1 at tick 13. In sight: 4 Dart.",
    );
    stage.run_hours(13);
    assert_says(&news(&mut bea), "Your help at Ada Prime (1:1:1) dodged a battle");
    assert_says(&news(&mut bea), "Asteroids that your friend lost: 5.");
    let report = follow(&mut bea, "/rounds/1/news", "a[href*=battles]");
    assert_says(
        &report.text(".orders"),
        "A fleet of Bea Prime (1:1:2) Yours Kept out of the fight",
    );
}

#[test]
fn a_host_learns_of_help_that_will_not_come_and_of_what_was_bombed() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let [mut ada, mut bea, mut cy] = three_players(&server, &game);
    game.prepare(stage.id_of("Ada"), |planet| planet.set_level("mast", 9, &game.rules()));
    game.prepare(stage.id_of("Ada"), |planet| planet.set_level("dome", 1, &game.rules()));
    arm(&stage, &game, "Bea", "90 dart");
    arm(&stage, &game, "Cy", "2 ram");
    cy.succeed("/rounds/1/fleets", &[("target", "1:1:1"), ("ship_ram", "2")]);
    bea.succeed("/rounds/1/defence", &[("action", "help")]);
    bea.succeed("/rounds/1/fleets", &[("recall", "1")]);
    bea.succeed("/rounds/1/defence", &[("action", "help")]);
    assert_says(&ada.get("/rounds/1/fleets").text(".incoming"), "the defence holds");
    bea.confirm("/rounds/1/away", &[("action", "leave")]);
    assert_says(&ada.get("/rounds/1/fleets").text(".incoming"), "the attack wins");
    stage.run_hours(16);
    assert_eq!(
        news(&mut ada).matches("The help from Bea Prime (1:1:2) has been called off.").count(),
        2
    );
    assert_says(&news(&mut ada), "Levels of structures destroyed: 1.");
}

#[test]
fn a_jammed_probe_shows_where_its_scan_would_have() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let [_, _, mut cy] = three_players(&server, &game);
    game.prepare(stage.id_of("Ada"), |planet| planet.set_level("hiss", 1, &game.rules()));
    game.play(stage.id_of("Ada"), Action::Switch { consumer: Consumer::Jammers, on: true })
        .unwrap();
    cy.succeed("/rounds/1/scans", &[("target", "1:1:1")]);
    stage.run_hours(1);
    assert_says(
        &cy.get("/rounds/1/scans").text(".failures"),
        "Your probe was jammed at Ada Prime (1:1:1).",
    );
}

#[test]
fn an_alliance_hears_who_decided_and_what_becomes_of_its_wonder_and_shares_the_fame() {
    let stage = Stage::new();
    let game = stage.create(&round_with(&[
        ("stages = 2", "stages = 1"),
        ("hold_ticks = 48", "hold_ticks = 12"),
    ]));
    let server = stage.serve();
    let [_, mut bea, mut cy] = three_players(&server, &game);
    let [leader, mate] = ["Ada", "Bea"].map(|name| stage.id_of(name));
    game.ally("Masons", &[leader, mate, game.join("Dee")]);
    game.propose(leader, AllianceAction::Deposit(ore(500))).unwrap();
    game.propose(leader, AllianceAction::PayOut(PlanetNumber(1), ore(50))).unwrap();
    game.propose(leader, AllianceAction::Expel(PlanetNumber(4))).unwrap();
    game.propose(leader, AllianceAction::BuildWonder).unwrap();
    arm(&stage, &game, "Cy", "10 ram");
    cy.succeed("/rounds/1/fleets", &[("target", "1:1:1"), ("ship_ram", "10")]);
    stage.run_hours(15);
    game.propose(leader, AllianceAction::BuildWonder).unwrap();
    stage.run_hours(15);
    let told = news(&mut bea);
    for line in [
        "Ada Prime (1:1:1) has been given 50 ore from the fund of Masons. Decided by Ada Prime (1:1:1).",
        "Dee (1:2:2) has been expelled from Masons. Decided by Ada Prime (1:1:1).",
        "is finished",
        "has been bombed down to stage 0",
        "They have won the round",
    ] {
        assert_says(&told, line);
    }
    assert!(!cy.get("/rounds/1/chronicle").text(".news").contains("Decided"));
    let hall = cy.get("/hall-of-fame");
    assert_eq!(hall.texts(".victors a"), ["Bea", "Ada"]);
    assert!(hall.texts(".champions tbody tr").contains(&"Bea 0 1 0".into()));
    game.assert_verifies();
}

#[test]
fn applicants_and_enemies_hear_that_an_alliance_has_dissolved() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let [_, mut bea, mut cy] = three_players(&server, &game);
    let [last, applicant, enemy] = ["Ada", "Bea", "Cy"].map(|name| stage.id_of(name));
    let (doomed, foes) = (game.ally("Doomed", &[last]), game.ally("Foes", &[enemy]));
    game.propose(applicant, AllianceAction::Apply(doomed)).unwrap();
    game.propose(last, AllianceAction::DeclareWar(foes)).unwrap();
    game.propose(last, AllianceAction::Quit).unwrap();
    for player in [&mut bea, &mut cy] {
        assert_says(&news(player), "Doomed is no more");
    }
}

#[test]
fn whoever_inherits_the_lead_is_told() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let [_, mut bea, _] = three_players(&server, &game);
    game.ally("Pair", &["Ada", "Bea"].map(|name| stage.id_of(name)));
    game.propose(stage.id_of("Ada"), AllianceAction::Quit).unwrap();
    assert_says(&news(&mut bea), "Bea Prime (1:1:2) now has the rank of Leader in Pair.");
}

#[test]
fn old_news_does_not_take_the_name_of_a_planet_that_came_later() {
    let stage = Stage::new();
    let game = stage.create(&round_with(&[("idle_ticks = 100000", "idle_ticks = 5")]));
    let server = stage.serve();
    let mut ada = server.player("Ada", game.id);
    game.join("Sleeper");
    ada.succeed("/rounds/1/aid", &[("target", "1:1:2"), ("ore", "5")]);
    assert_says(&news(&mut ada), "You have sent 5 ore to Sleeper (1:1:2).");
    for _ in 0..2 {
        stage.run_hours(3);
        ada.succeed("/rounds/1/prospect", &[("turns", "1")]);
    }
    assert_eq!(game.planet(game.join("Newcomer")).coordinates.to_string(), "1:1:2");
    assert_says(&news(&mut ada), "You have sent 5 ore to 1:1:2.");
}

//! Dens, strongholds, contracts, the calendar and a new start, through their forms.

use super::war::{arm, follow, three_players};
use crate::app::engine::gate::Control;
use crate::app::rounds::NewRound;
use crate::rules::fixture::SITES;
use crate::rules::{Asteroids, Stocks};
use crate::tests::browser::assert_says;
use crate::tests::stage::{Stage, round_with};

fn round() -> NewRound {
    round_with(&[("[wonder]", &format!("{SITES}[wonder]"))])
}

#[test]
fn a_dens_page_foretells_the_battle_and_an_old_page_cannot_clear_it_twice() {
    let stage = Stage::new();
    let (game, server) = (stage.create(&round()), stage.serve());
    let [mut ada, mut bea, _] = three_players(&server, &game);
    arm(&stage, &game, "Ada", "20 dart");
    let outlooks = ada.get("/rounds/1/dens").texts(".den .good, .den .care");
    assert!(outlooks[0].ends_with("and lose 2 Dart.") && outlooks[1].ends_with("would not win."));
    let plan = ada.get("/rounds/1/dens?den=hulk");
    assert_says(&plan.text(".preview"), "home again at tick 4");

    let raid = [("den", "hulk"), ("ship_dart", "10")];
    assert_eq!(ada.request("POST", "/rounds/1/dens", "den=hulk&ship_dart=4").status, 422);
    assert_says(&ada.succeed("/rounds/1/dens?den=hulk", &raid).text("main"), "7 renown");
    let again = ada.request("POST", "/rounds/1/dens", "den=hulk&ship_dart=10");
    assert_says(&again.text("[role=alert]"), "cleared this den already");

    let report = follow(&mut ada, "/rounds/1/news", "a[href*=battles]");
    assert_eq!(report.text("h1"), "Battle at Hulk, tick 0");
    assert_eq!(bea.get("/rounds/1/dens").texts(".den h2"), ["Hulk", "Fort"]);
    game.assert_verifies();
}

#[test]
fn everyone_sees_a_garrison_and_nobody_sees_who_is_coming() {
    let stage = Stage::with_two_servers();
    let (game, server) = (stage.create(&round()), stage.serve());
    let [mut ada, mut bea, mut cy] = three_players(&server, &game);
    arm(&stage, &game, "Ada", "10 dart");
    arm(&stage, &game, "Cy", "77 ghost");
    let page = "/rounds/1/sites?site=1";
    ada.succeed(page, &[("battle", "4")]);
    let late = cy.fill(page, &[("battle", "4")]);
    stage.run_hours(4);
    assert_says(&cy.send(&late).text("[role=alert]"), "first that they can reach is at tick 14");
    assert_says(&cy.get(page).text(".verdict"), "and win");
    cy.succeed(page, &[("battle", "14")]);

    let public = server.stranger().get("/rounds/1/sites").text("#site-1");
    assert!(
        public.contains("Ada") && public.contains("10 Dart") && !public.contains("Ghost"),
        "{public}"
    );
    assert!(!ada.get("/rounds/1/fleets").text("main").contains("Ghost"));
    assert_says(&bea.get("/rounds/1/stores").text("main"), "Gate (1:1)");
    assert_eq!(ada.get("/rounds/1/map").texts(".site.own title"), ["Gate (1:1)"]);

    stage.run_hours(10);
    let report = follow(&mut ada, "/rounds/1/news", "a[href*=battles]");
    assert_says(&report.text(".verdict"), "and win");
    assert_says(
        &bea.get("/rounds/1/chronicle").text("main"),
        "Cy Prime (1:2:1) takes Gate (1:1) from Ada Prime (1:1:1).",
    );
    let digest = game.digest();
    stage.run_hours(20);
    game.rewind(14).unwrap();
    assert_eq!(game.digest(), digest);
    game.control(Control::Resume);
    stage.run_hours(16);
    game.control(Control::End);
    game.assert_verifies();
    let story = server.stranger().get("/rounds/1/results").text(".story");
    assert!(story.contains("Cy Prime") && story.contains("The finale begins"), "{story}");
    for page in ["sites?site=1", "dens?den=hulk", "contracts", "refound"] {
        assert_eq!(ada.get(&format!("/rounds/1/{page}")).texts("main form"), [""; 0], "{page}");
    }
}

#[test]
fn a_bid_is_sealed_until_its_contract_closes() {
    let stage = Stage::new();
    let (game, server) = (stage.create(&round()), stage.serve());
    let [mut ada, mut bea, _] = three_players(&server, &game);
    game.prepare(stage.id_of("Ada"), |planet| planet.stocks = Stocks::from_fn(|_| 2_000));
    stage.run_hours(1);
    let (page, before) = ("/rounds/1/contracts", bea.get("/rounds/1/contracts").text("main"));
    ada.succeed(page, &[("item", "6"), ("amount", "1.2k")]);
    assert_says(&ada.get(page).text(".contract .good"), "Your bid: 1,200");
    assert_eq!(bea.get(page).text("main"), before);
    let late = ada.fill(page, &[("item", "6"), ("amount", "5")]);
    stage.run_hours(5);
    assert_says(&ada.send(&late).text("[role=alert]"), "not open");
    assert_says(&ada.get("/rounds/1").text(".recap"), "You have delivered 1,200");
    assert_says(&bea.get("/rounds/1/chronicle").text("main"), "led by Ada");
    game.assert_verifies();
}

#[test]
fn the_calendar_tells_of_an_event_only_once_it_is_announced_and_alerts_those_who_ask() {
    let stage = Stage::new();
    let (game, server) = (stage.create(&round()), stage.serve());
    let [mut ada, ..] = three_players(&server, &game);
    ada.request("POST", "/account/alerts", "action=kinds&calendar=on");
    for (hours, alerts) in [(15, 0), (1, 1)] {
        stage.run_hours(hours);
        let events = server.stranger().get("/rounds/1/calendar").text(".events");
        assert_eq!(events.contains("Begins at tick 20"), alerts == 1, "{events}");
        assert_eq!(stage.integers("SELECT COUNT(*) FROM alerts"), [alerts]);
    }
}

#[test]
fn a_ruined_player_is_offered_a_new_start_and_is_asked_first() {
    let stage = Stage::new();
    let (game, server) = (stage.create(&round()), stage.serve());
    let [mut ada, mut bea, _] = three_players(&server, &game);
    let ruin = |planet: &mut crate::rules::Planet| {
        (planet.asteroids, planet.stocks) = (Asteroids::default(), Stocks::default());
    };
    game.prepare(stage.id_of("Ada"), ruin);
    stage.run_hours(1);
    assert_says(&ada.get("/rounds/1").text("main"), "You may begin again once");
    assert_says(&ada.get("/rounds/1/prospect").text("main"), "below the round’s median");
    assert!(!bea.get("/rounds/1").text("main").contains("begin again"));
    ada.confirm("/rounds/1/refound", &[("action", "refound")]);
    assert_eq!(game.planet(stage.id_of("Ada")).asteroids.total(), 3);
    game.assert_verifies();
}

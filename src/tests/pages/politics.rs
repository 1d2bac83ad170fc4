//! Dealing with bots, through the forms.

use super::war::arm;
use crate::app::bots::Lineup;
use crate::app::engine::gate::Control;
use crate::app::rounds::NewRound;
use crate::bots::Strength;
use crate::rules::PlanetNumber;
use crate::rules::fixture::SITES;
use crate::rules::groups::AllianceAction;
use crate::rules::values::dice::Seed;
use crate::tests::browser::{Browser, assert_says};
use crate::tests::stage::{Game, Stage, round_with};

const LETTERS: &str = "/rounds/1/letters";

/// With a bot of each personality, and with nobody for a runaway.
fn round(changes: &[(&str, &str)]) -> NewRound {
    let sites = format!("{SITES}[wonder]");
    let calm = [
        ("[wonder]", sites.as_str()),
        ("runaway_percent = 25", "runaway_percent = 1000"),
        ("finale_percent = 3", "finale_percent = 90"),
    ];
    let rules = round_with(&[&calm, changes].concat());
    NewRound {
        bots: 5,
        lineup: Lineup::Only(Strength::Hard),
        seed: Some(Seed(1)),
        ticks: 200,
        ..rules
    }
}

/// The page of the bot with this character.
fn bot(browser: &mut Browser, character: &str) -> (i64, String) {
    let mut pages = (1..=5).map(|number| (number, format!("/rounds/1/planets/{number}")));
    pages
        .find(|(_, page)| browser.get(page).text(".bot h2") == format!("{character} · Hard"))
        .unwrap()
}

/// Presses the button with this action, and returns what the next page says of it.
fn press(browser: &mut Browser, page: &str, action: &str) -> String {
    let form =
        browser.get(page).fill(&format!("form:has([name=action][value={action}])"), &[]).unwrap();
    let answer = browser.send(&form);
    assert_eq!(answer.status, 303, "{}", answer.text("main"));
    browser.get(answer.header("location")).text("[role=status]")
}

fn outgrow(stage: &Stage, game: &Game) {
    game.prepare(stage.id_of("Ada"), |planet| planet.asteroids.ore = 60);
    arm(stage, game, "Ada", "50 ghost");
}

#[test]
fn a_bot_that_has_given_a_truce_shows_why_it_hates_the_one_who_breaks_it() {
    let stage = Stage::with_two_servers();
    // With six, none shares Ada's galaxy.
    let (game, server) = (stage.create(&NewRound { bots: 6, ..round(&[]) }), stage.serve());
    let mut ada = server.player("Ada", game.id);
    let (_, page) = bot(&mut ada, "Miner");
    assert_says(
        &press(&mut ada, &page, "truce"),
        "Gladly. For 30 ticks, neither of us attacks the other",
    );
    assert_says(&ada.get(&page).text(".bot"), "It likes you.");
    assert_says(&ada.get(LETTERS).text("main"), "Your truce with");
    assert!(!server.stranger().get(&page).text(".bot").contains("you."));

    let target = ada.get(&page).attributes("[name=to]", "value").remove(0);
    arm(&stage, &game, "Ada", "1 pod");
    ada.succeed("/rounds/1/fleets", &[("target", &target), ("ship_pod", "1")]);
    stage.run_hours(18);
    assert_says(&ada.get(&page).text(".motives"), "You have broken a truce");
    assert_says(&ada.get(LETTERS).text(".news"), "We believed you.");
    assert_says(&press(&mut ada, &page, "truce"), "Not after what has passed between us.");
    game.assert_verifies();
    game.rewind(2).unwrap();
    assert_says(&ada.get(&page).text(".bot"), "It likes you.");
    game.control(Control::End);
    for page in [&page, LETTERS] {
        assert_eq!(ada.get(page).texts("main form"), [""; 0]);
    }
}

#[test]
fn a_person_recruits_a_bot_and_gives_it_orders_with_one_press() {
    let stage = Stage::new();
    let (game, server) = (stage.create(&round(&[])), stage.serve());
    let mut ada = server.player("Ada", game.id);
    assert_says(
        &ada.request("POST", LETTERS, "action=aid").text("[role=alert]"),
        "no bot that you could ask",
    );
    outgrow(&stage, &game);
    game.ally("Pack", &[stage.id_of("Ada")]);
    stage.run_hours(1);
    let (number, page) = bot(&mut ada, "Trader");
    assert_says(&press(&mut ada, &page, "join"), "It is a deal. I will apply");
    game.propose(stage.id_of("Ada"), AllianceAction::Admit(PlanetNumber(number))).unwrap();
    assert_says(&ada.get(&page).text(".motives"), "You are its ally");

    assert_says(&press(&mut ada, LETTERS, "aid"), "No deal. You do not need that from me.");
    let replies = press(&mut ada, "/rounds/1/sites?site=1", "hold");
    assert_says(&replies, "The bot ");
    let typed = ada.fail(LETTERS, &[("target", "9:9:9"), ("lands", "20")]);
    assert_says(&typed, "no planet");
    game.assert_verifies();
}

#[test]
fn an_offer_is_on_the_agenda_and_is_answered_once() {
    let stage = Stage::new();
    let (game, server) =
        (stage.create(&round(&[("memory_ticks = 100", "memory_ticks = 12")])), stage.serve());
    let [mut ada, mut bea] = ["Ada", "Bea"].map(|name| server.player(name, game.id));
    outgrow(&stage, &game);
    while game.planet(stage.id_of("Ada")).ties.memory.offers.is_empty() {
        assert!(game.tick() < 150, "no offer has come");
        stage.run_hours(1);
    }
    assert_says(
        &ada.get("/rounds/1/news").text(".news"),
        "It offers you a place in its alliance. Answer it",
    );
    let offer = game.planet(stage.id_of("Ada")).ties.memory.offers[0];
    let accept = format!("action=accept&bot={}&lapses={}", offer.from.0, offer.lapses);
    assert_says(
        &bea.request("POST", LETTERS, &accept).text("[role=alert]"),
        "lapsed, or has been answered",
    );
    assert_says(&press(&mut ada, LETTERS, "accept"), "You have accepted the offer");
    assert_says(
        &ada.request("POST", LETTERS, &accept).text("[role=alert]"),
        "lapsed, or has been answered",
    );
    stage.run_hours(3);
    assert!(game.planet(stage.id_of("Ada")).ties.alliance.is_some());
    game.assert_verifies();
}

//! A button does what its page said, or nothing.

use super::war::{arm, three_players};
use crate::app::engine::gate::Control;
use crate::rules::PlanetNumber;
use crate::rules::fixture::ore;
use crate::rules::groups::AllianceAction;
use crate::tests::browser::{Browser, FilledForm, assert_says};
use crate::tests::stage::{Game, Stage, new_round};
use crate::web::menu::{self, PLAYER_MENU};

const FLEETS: &str = "/rounds/1/fleets";
const BUILD: &str = "/rounds/1/construction";

#[track_caller]
fn assert_outdated(player: &mut Browser, game: &Game, form: &FilledForm, reason: &str) {
    let before = game.digest();
    let page = player.send(form);
    assert_eq!((page.status, game.digest()), (422, before));
    assert_says(&page.text("[role=alert]"), reason);
}

#[test]
fn a_button_of_a_planet_is_refused_once_its_subject_has_changed() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let [mut ada, ..] = three_players(&server, &game);
    arm(&stage, &game, "Ada", "9 dart");

    ada.succeed(FLEETS, &[("target", "1:2:1"), ("ship_dart", "4"), ("at_tick", "5")]);
    let call_off = ada.fill(FLEETS, &[("recall", "1")]);
    ada.succeed(FLEETS, &[("recall", "1")]);
    ada.succeed(FLEETS, &[("target", "1:2:1"), ("ship_dart", "9")]);
    assert_outdated(&mut ada, &game, &call_off, "another fleet has taken its number");
    assert_eq!(ada.request("POST", FLEETS, "recall=1").status, 303);

    let first_level = ada.fill(BUILD, &[("item", "mine")]);
    ada.succeed(BUILD, &[("item", "mine")]);
    assert_outdated(&mut ada, &game, &first_level, "no longer the next one");
    ada.succeed(BUILD, &[("item", "mine")]);
    let free_cancel = ada.fill(BUILD, &[("cancel", "2")]);
    assert_says(&ada.get(BUILD).texts(".orders li")[0], "A higher level of Mine is ordered");
    assert_eq!(ada.request("POST", BUILD, "cancel=1").status, 422);
    stage.run_hours(2);
    assert_outdated(&mut ada, &game, &free_cancel, "That order has started");

    let market = "/rounds/1/market";
    ada.succeed(market, &[("direction", "sell"), ("amount", "10"), ("price", "120")]);
    let cancel = ada.fill(market, &[("action", "cancel")]);
    ada.succeed(market, &[("action", "cancel")]);
    ada.succeed(market, &[("direction", "sell"), ("amount", "10"), ("price", "110")]);
    assert_outdated(&mut ada, &game, &cancel, "you have placed another");

    ada.confirm("/rounds/1/away", &[("action", "leave")]);
    let take_back = ada.fill("/rounds/1/away", &[("action", "stay")]);
    stage.run_hours(50);
    assert_outdated(&mut ada, &game, &take_back, "Your vacation has begun");
    game.assert_verifies();
}

#[test]
fn a_button_of_an_alliance_is_refused_once_its_subject_has_changed() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let [mut ada, mut bea, mut cy] = three_players(&server, &game);
    let [leader, mate, rival] = ["Ada", "Bea", "Cy"].map(|name| stage.id_of(name));
    let (own, other) = (game.ally("Masons", &[leader, mate]), game.ally("Others", &[rival]));

    game.propose(rival, AllianceAction::OfferPact(own)).unwrap();
    let accept =
        ada.fill("/rounds/1/diplomacy", &[("action", "pact"), ("alliance", &other.0.to_string())]);
    game.propose(rival, AllianceAction::EndPact(own)).unwrap();
    assert_outdated(&mut ada, &game, &accept, "That offer or pact has changed or is gone");

    game.propose(leader, AllianceAction::Deposit(ore(500))).unwrap();
    ada.succeed("/rounds/1/wonder", &[("action", "build")]);
    stage.run_hours(3);
    let next_stage = ada.fill("/rounds/1/wonder", &[("action", "build")]);
    game.propose(leader, AllianceAction::AbandonWonder).unwrap();
    assert_outdated(&mut ada, &game, &next_stage, "has been begun or given up");

    arm(&stage, &game, "Cy", "9 pod");
    arm(&stage, &game, "Bea", "9 dart");
    cy.succeed(FLEETS, &[("target", "1:1:1"), ("ship_pod", "9")]);
    let help = bea.fill("/rounds/1/defence", &[("action", "help")]);
    cy.succeed(FLEETS, &[("recall", "1")]);
    assert_outdated(&mut bea, &game, &help, "No attack lands there");

    let (_, leave) = ada.ask("/rounds/1/alliance", &[("action", "quit")]);
    game.propose(mate, AllianceAction::Quit).unwrap();
    assert_outdated(&mut ada, &game, &leave, "its members have changed");
}

#[test]
fn what_was_meant_for_one_alliance_does_not_go_to_the_next() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let (mut ada, account) = (server.player("Ada", game.id), stage.id_of("Ada"));
    game.ally("Masons", &[account]);
    let forms = [
        ada.fill("/rounds/1/alliance-board", &[("body", "A secret")]),
        ada.fill("/rounds/1/alliance", &[("about", "Our story")]),
        ada.fill("/rounds/1/fund", &[("item", "deposit"), ("ore", "500")]),
    ];
    game.propose(account, AllianceAction::Quit).unwrap();
    stage.run_hours(4);
    game.ally("Others", &[account]);
    for form in &forms {
        assert_outdated(&mut ada, &game, form, "your alliance or its members have changed");
    }
    assert_eq!(ada.get("/rounds/1/alliance-board").texts(".post"), [""; 0]);
}

#[test]
fn a_text_is_given_back_if_its_form_is_gone() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let [mut ada, mut bea, _] = three_players(&server, &game);
    game.ally("Pair", &["Ada", "Bea"].map(|name| stage.id_of(name)));
    let post = bea.fill("/rounds/1/alliance-board", &[("body", "A <long> plan")]);
    let description = ada.fill("/rounds/1/alliance", &[("about", "Our story")]);
    game.propose(stage.id_of("Ada"), AllianceAction::Expel(PlanetNumber(2))).unwrap();
    game.control(Control::End);
    let answers =
        [bea.send(&post), ada.send(&description)].map(|page| (page.status, page.text("#draft")));
    assert_eq!(answers, [(403, "A <long> plan".into()), (422, "Our story".into())]);
}

#[test]
fn a_number_beside_a_ticked_max_is_refused_and_kept() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let mut ada = server.player("Ada", game.id);
    let page = ada.submit("/rounds/1/prospect", &[("turns", "1"), ("max_turns", "60")]);
    assert_eq!((page.status, page.attributes("#turns", "value")), (422, vec!["1".into()]));
    assert_says(&page.text(".problem"), "Keep one of the two");
    ada.succeed("/rounds/1/prospect", &[("turns", " 60"), ("max_turns", "60")]);
    assert_eq!(game.planet(stage.id_of("Ada")).turns.amount, 0);
}

#[test]
fn an_ended_round_offers_no_command() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let [mut ada, _, mut cy] = three_players(&server, &game);
    let [leader, mate] = ["Ada", "Bea"].map(|name| stage.id_of(name));
    let own = game.ally("Masons", &[leader, mate]);
    game.propose(game.join("Dee"), AllianceAction::Apply(own)).unwrap();
    for (name, ships) in [("Ada", "9 dart"), ("Cy", "9 pod")] {
        arm(&stage, &game, name, ships);
    }
    cy.succeed(FLEETS, &[("target", "1:1:2"), ("ship_pod", "9")]);
    ada.succeed(FLEETS, &[("mission", "reserve"), ("ship_dart", "4")]);
    ada.succeed(BUILD, &[("item", "mine")]);
    ada.succeed("/rounds/1/market", &[("amount", "10"), ("price", "80")]);
    ada.succeed("/rounds/1/bookings", &[("target", "1:2:1"), ("tick", "20")]);
    game.tick_by_hand(1);
    game.control(Control::End);

    let pages = PLAYER_MENU.iter().flat_map(menu::Destination::pages).map(menu::path_of);
    let pages = pages.filter(|page| !page.ends_with("board") && *page != "forum");
    for page in pages.map(str::to_owned).chain([format!("alliances/{}", own.0)]) {
        for player in [&mut ada, &mut cy] {
            let page = player.get(format!("/rounds/1/{page}").trim_end_matches('/'));
            let commands = page.texts("main form[method=post]:not(:has([name=reason]))");
            assert_eq!(commands, [""; 0]);
            assert!(!page.text("main").contains("in -"), "{}", page.text("main"));
        }
    }
}

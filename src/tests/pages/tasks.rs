//! A visit that never leaves the overview.

use std::collections::BTreeSet;

use super::war::{arm, three_players};
use crate::app::engine::gate::Control;
use crate::rules::fixture::SITES;
use crate::rules::groups::AllianceAction;
use crate::tests::browser::{Browser, Page, assert_says};
use crate::tests::stage::{Stage, new_round, round_with};

const OVERVIEW: &str = "/rounds/1";

/// Presses the first button for an action as it is drawn, which must lead back to the overview.
fn press(player: &mut Browser, action: &str) -> Page {
    let form = player.fill(OVERVIEW, &[("action", action)]);
    let answer = player.send(&form);
    assert!(
        answer.header("location").starts_with("/rounds/1?"),
        "{action}: {} {}",
        answer.header("location"),
        answer.text("main")
    );
    player.get(answer.header("location"))
}

#[test]
fn turns_are_spent_as_last_time_in_any_browser_and_a_launch_is_left() {
    let stage = Stage::new();
    let (game, server) = (stage.create(&new_round()), stage.serve());
    let mut ada = server.player("Ada", game.id);
    arm(&stage, &game, "Ada", "1 dart");
    assert_eq!(ada.get(OVERVIEW).texts(".about-turns .actions button")[0], "Prospect");
    ada.succeed("/rounds/1/prospect", &[("turns", "60"), ("kind", "crystal")]);
    assert_eq!(ada.get(OVERVIEW).texts(".about-turns").len(), 0);

    stage.run_hours(4);
    ada.cookies.retain(|name, _| name == "tickworld_session");
    let card = ada.get(OVERVIEW).text(".about-turns");
    // 250 effort are left over, and the next three asteroids take 850, 900 and 950.
    assert_says(
        &card,
        "Prospect for crystal for 22 turns: 2 new asteroids. That leaves 2 for a launch. The same as last time",
    );
    assert_says(&press(&mut ada, "turns").text("[role=status]"), "found 2 crystal asteroids");

    stage.run_hours(2);
    ada.succeed(OVERVIEW, &[("use", "overtime_ore"), ("turns", "14")]);
    stage.run_hours(2);
    // A fifth of 100 ore for each turn.
    assert_says(&ada.get(OVERVIEW).text(".about-turns"), "Overtime on ore for 10 turns: 200 ore.");
    assert_says(&ada.fail(OVERVIEW, &[("use", "prospect"), ("turns", "99")]), "you have 12");
    game.assert_verifies();
}

#[test]
fn one_press_fills_both_queues_with_what_is_ticked_and_an_old_tab_orders_nothing_twice() {
    let stage = Stage::new();
    let (game, server) = (stage.create(&new_round()), stage.serve());
    let mut ada = server.player("Ada", game.id);
    let page = ada.get(OVERVIEW);
    assert_says(
        &page.text(".suggestion"),
        "Mine 1 Among the quickest to pay off. +20 ore a tick, pays for itself in 25 ticks",
    );
    let old = ada.fill(OVERVIEW, &[("action", "order")]);
    assert_says(
        &ada.request("POST", OVERVIEW, "action=order").text("[role=alert]"),
        "Tick at least one",
    );

    press(&mut ada, "order");
    let ticked = BTreeSet::from_iter(page.attributes(".suggestion [checked]", "name"));
    let ordered = || {
        game.planet(stage.id_of("Ada"))
            .orders
            .iter()
            .map(|it| format!("order_{}", it.item))
            .collect::<BTreeSet<_>>()
    };
    assert!(ticked.contains("order_mine") && ticked.contains("order_drills"));
    assert_eq!(ordered(), ticked);
    assert_says(&ada.send(&old).text("[role=alert]"), "your orders have changed");
    assert_eq!(ordered(), ticked);
    game.assert_verifies();
}

#[test]
fn the_catalogue_orders_several_levels_or_all_that_something_needs() {
    let stage = Stage::new();
    let (game, server) = (stage.create(&new_round()), stage.serve());
    let mut ada = server.player("Ada", game.id);
    let page = ada.get("/rounds/1/construction");
    assert_says(
        &page.text("#item-mine .levels"),
        "level 3 In all 1,900 ore and 475 crystal, and 9 ticks.",
    );
    assert_says(&page.text("#item-tower"), "First it needs Drills.");
    assert_eq!(page.attributes("#item-mine form", "action")[0], "/rounds/1/construction#item-mine");
    let answer =
        ada.succeed("/rounds/1/construction", &[("order_mine", "3")]).text("[role=status]");
    assert_says(&answer, "You ordered Mine 1, Mine 2 and Mine 3.");
    ada.succeed("/rounds/1/construction", &[("order_tower", "1")]);
    assert_eq!(game.planet(stage.id_of("Ada")).orders.len(), 5);
}

#[test]
fn an_attack_comes_first_with_the_ships_that_stop_it_and_a_friend_can_send_help() {
    let stage = Stage::new();
    let (game, server) = (stage.create(&new_round()), stage.serve());
    let [mut ada, mut bea, mut cy] = three_players(&server, &game);
    for (name, ships) in [("Ada", "3 dart"), ("Bea", "20 dart"), ("Cy", "16 dart")] {
        arm(&stage, &game, name, ships);
    }
    cy.succeed("/rounds/1/fleets", &[("target", "1:1:1"), ("ship_dart", "16")]);
    stage.run_hours(1);
    assert_says(&ada.get(OVERVIEW).texts(".task")[0], "your ships dodge it, and it takes nothing");
    ada.succeed("/rounds/1/away", &[("action", "orders"), ("dodge", "off")]);
    let first = ada.get(OVERVIEW).texts(".tasks > *").remove(0);
    assert_says(&first, "An attack lands at tick 13");
    assert_says(
        &first,
        "Another 2 Ghost would beat what is in sight, and be ready in time. They cost 40 ore.",
    );
    assert_says(&bea.get(OVERVIEW).texts(".task")[0], "Ada Prime (1:1:1) needs help");
    assert_says(&press(&mut bea, "help").text("[role=status]"), "to defend Ada Prime");
    bea.succeed("/rounds/1/fleets", &[("recall", "1")]);

    let second_tab = ada.fill(OVERVIEW, &[("action", "ships")]);
    assert_says(&press(&mut ada, "ships").texts(".task")[0], "your defence holds");
    assert_says(&ada.send(&second_tab).text("[role=alert]"), "your orders have changed");
    assert_eq!(bea.get(OVERVIEW).texts(".about-defence").len(), 0);
    game.control(Control::Pause);
    assert_eq!(ada.get(OVERVIEW).texts(".task").len(), 1);
    assert_eq!(ada.get(OVERVIEW).texts("main form").len(), 0);
}

#[test]
fn a_leader_answers_an_applicant_and_a_pact_and_idle_ships_clear_a_den() {
    let stage = Stage::new();
    let round = round_with(&[("[wonder]", &format!("{SITES}[wonder]"))]);
    let (game, server) = (stage.create(&round), stage.serve());
    let [mut ada, mut bea, _] = three_players(&server, &game);
    let [own, _] = [("Near", "Ada"), ("Far", "Cy")]
        .map(|(name, leader)| game.ally(name, &[stage.id_of(leader)]));
    game.propose(stage.id_of("Bea"), AllianceAction::Apply(own)).unwrap();
    game.propose(stage.id_of("Cy"), AllianceAction::OfferPact(own)).unwrap();
    assert_eq!(
        ada.get(OVERVIEW).texts(".about-friends h2"),
        ["Far offers a pact", "Bea Prime (1:1:2) wants to join your alliance"]
    );
    press(&mut ada, "admit");
    assert_eq!(bea.get(OVERVIEW).texts(".about-friends").len(), 0);
    assert_eq!(press(&mut ada, "pact").texts(".about-friends").len(), 0);

    arm(&stage, &game, "Ada", "20 dart");
    assert_says(
        &ada.get(OVERVIEW).text(".about-war"),
        "clear a den, Hulk, lose 2 Dart, and be home at tick 4",
    );
    assert_says(&press(&mut ada, "den").text("[role=status]"), "7 renown");
    game.assert_verifies();
}

#[test]
fn an_expedition_does_not_become_the_usual_use_of_turns() {
    let stage = Stage::new();
    let (game, server) = (stage.create(&new_round()), stage.serve());
    let mut ada = server.player("Ada", game.id);
    ada.succeed("/rounds/1/overtime", &[("turns", "1"), ("kind", "crystal")]);
    ada.succeed("/rounds/1/expeditions", &[]);
    assert_says(&ada.get(OVERVIEW).text(".about-turns"), "Overtime on crystal for ");
}

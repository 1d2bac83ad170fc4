//! A raid from its one page.

use super::war::{arm, follow, three_players};
use crate::app::engine::gate::Control;
use crate::tests::browser::assert_says;
use crate::tests::stage::{Stage, new_round};

const RAID: &str = "/rounds/1/raid/1:2:1";

#[test]
fn the_page_scans_foretells_and_launches_and_the_report_agrees() {
    let stage = Stage::with_two_servers();
    let (game, server) = (stage.create(&new_round()), stage.serve());
    let [mut ada, _, mut cy] = three_players(&server, &game);
    arm(&stage, &game, "Ada", "20 dart, 4 pod");
    arm(&stage, &game, "Cy", "6 dart");
    cy.succeed("/rounds/1/prospect", &[("turns", "60")]);
    ada.succeed("/rounds/1/prospect", &[("turns", "50")]);
    ada.succeed("/account/preferences", &[("timezone", "Asia/Tokyo")]);
    stage.run_hours(1);
    let page = follow(&mut ada, "/rounds/1/targets", "a[href*=raid]");
    assert_eq!(page.attributes("#launch .fields input", "value"), ["20", "4"]);
    assert_says(&page.text("#forecast"), "no forecast without a scan");

    assert_says(&ada.succeed(RAID, &[("action", "scan")]).text("#intel"), "lands in 6 min");
    stage.run_hours(2);
    let plan = ada.get(RAID);
    assert_says(&plan.text("#intel"), "Tick 1, 2 ticks old");
    assert_eq!(plan.text(".result"), "You would win");
    assert_eq!(
        plan.text(".preview"),
        "This fleet would land at tick 16, in 13 ticks (Sat 01:00 JST)."
    );
    assert_eq!(
        ada.get(&format!("{RAID}?ship_pod=4")).text(".result"),
        "Your fleet would turn back"
    );
    assert_eq!(
        follow(&mut ada, RAID, ".scan a[href*=calculator]").attributes("#forecast .button", "href"),
        [format!("{RAID}?ship_dart=20&ship_pod=4")]
    );

    assert_says(&ada.fail(RAID, &[("ship_dart", "21")]), "have 20 at home");
    assert_says(&ada.succeed(RAID, &[("ship_dart", "20")]).text("main"), "Fleet 1 is on its way");
    stage.run_hours(13);
    let report = follow(&mut ada, "/rounds/1/news", "a[href*=battles]");
    assert_eq!(report.text(".result"), "Victory");
    assert_eq!(plan.text(".verdict, .side"), report.text(".verdict, .side"));
    game.assert_verifies();
}

#[test]
fn a_report_says_who_won_why_and_what_would_have_turned_it() {
    let stage = Stage::new();
    let (game, server) = (stage.create(&new_round()), stage.serve());
    let [mut ada, _, mut cy] = three_players(&server, &game);
    arm(&stage, &game, "Ada", "16 dart");
    arm(&stage, &game, "Cy", "3 dart");
    cy.succeed("/rounds/1/away", &[("action", "orders"), ("dodge", "off")]);
    ada.succeed(RAID, &[("ship_dart", "16")]);
    stage.run_hours(13);
    let report = follow(&mut cy, "/rounds/1/news", "a[href*=battles]");
    let glance = [
        "Defeat",
        "Why: 16 Dart destroyed 3 Dart.",
        "The counter: With another 2 Ghost in this fight, the defenders would win.",
    ];
    assert_eq!(report.texts(".result, .why, .counter"), glance);
    assert_eq!(
        report.attributes(".versus a", "href"),
        ["/rounds/1/planets/1", "/rounds/1/raid/1:1:1", "/rounds/1/planets/3"]
    );
}

#[test]
fn it_knows_the_scans_of_allies_alone_and_offers_no_attack_that_is_forbidden() {
    let stage = Stage::new();
    let (game, server) = (stage.create(&new_round()), stage.serve());
    let [mut ada, mut bea, _] = three_players(&server, &game);
    arm(&stage, &game, "Ada", "20 dart");
    for is_allied in [false, true] {
        if is_allied {
            game.ally("Near", &["Ada", "Bea"].map(|name| stage.id_of(name)));
        }
        bea.succeed(RAID, &[("action", "scan")]);
        stage.run_hours(1);
        assert_eq!(ada.get(RAID).texts(".scan").len(), usize::from(is_allied));
    }
    let friend = ada.get("/rounds/1/raid/1:1:2");
    assert_says(&friend.text("main"), "You cannot attack a galaxy-mate");
    assert_eq!(friend.texts("#launch").len(), 0);
    for nowhere in ["1:9:9", "1:2", "1:1:0", "x"] {
        assert_eq!(ada.get(&format!("/rounds/1/raid/{nowhere}")).status, 404);
    }

    let old = ada.fill(RAID, &[("ship_dart", "20")]);
    game.control(Control::End);
    assert_says(&ada.send(&old).text("[role=alert]"), "has ended");
    assert_eq!(ada.get(RAID).texts("main form").len(), 0);
}

#[test]
fn an_attack_that_would_turn_back_names_the_ships_with_which_it_would_go_in() {
    let stage = Stage::new();
    let (game, server) = (stage.create(&new_round()), stage.serve());
    let [mut ada, ..] = three_players(&server, &game);
    arm(&stage, &game, "Ada", "4 pod");
    arm(&stage, &game, "Cy", "6 dart");
    ada.succeed("/rounds/1/raid/1:2:1", &[("action", "scan")]);
    stage.run_hours(1);
    let page = ada.get("/rounds/1/raid/1:2:1");
    assert_eq!(page.texts(".counter").len(), 0);
    let advice = page.text(".retreat");
    let ships = advice.split_once("With another ").unwrap().1.split_once(',').unwrap().0;
    arm(&stage, &game, "Ada", &format!("4 pod, {}", ships.to_lowercase()));
    assert_eq!(ada.get("/rounds/1/raid/1:2:1").texts(".retreat").len(), 0);
}

//! What players can learn of each other, and what they cannot.

use super::war::{arm, three_players};
use crate::rules::rulesets::ScanKind;
use crate::tests::browser::assert_says;
use crate::tests::stage::{Stage, new_round};

const SCANS: &str = "/rounds/1/scans";

#[test]
fn a_scan_is_shared_by_its_link_alone_and_opens_in_the_calculator() {
    let stage = Stage::with_two_servers();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let [mut ada, mut bea, _] = three_players(&server, &game);
    arm(&stage, &game, "Ada", "20 dart");
    arm(&stage, &game, "Cy", "6 dart, 7 ghost");
    let page = ada.succeed(SCANS, &[("target", "1:2:1")]);
    assert_says(&page.text(".probes"), "Ships probe to 1:2:1: lands in 6 min.");
    stage.run_hours(1);

    let page = ada.get(SCANS);
    assert_says(&page.text(".scan"), "In sight at home: 6 Dart.");
    let link = page.attributes(".scan a", "href").remove(0);
    assert_eq!(ada.get(&link).texts(".side tbody tr"), ["Dart 20 0 20"]);
    let calculator = ada.get(&link.replace("&dodge=on", ""));
    assert_eq!(calculator.texts(".side tbody tr"), ["Dart 20 3 17", "Dart 6 6 0"]);
    let link = &page.attributes("[rel=bookmark]", "href")[0];
    assert_says(&server.stranger().get(link).text(".scan"), "6 Dart");

    ada.succeed(SCANS, &[("target", "1:2:1"), ("kind", "economy")]);
    stage.run_hours(1);
    for guess in
        [link.replace("/1-1-", "/1-2-"), link[..link.len() - 1].to_owned(), format!("{SCANS}/1-1")]
    {
        assert_eq!(bea.get(&guess).status, 404, "{guess}");
    }
    assert_eq!(bea.get("/rounds/1/scans?from=1").text(".scan"), "");
}

#[test]
fn every_kind_of_scan_and_agent_reports_back() {
    let stage = Stage::with_two_servers();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let [mut ada, _, mut cy] = three_players(&server, &game);
    arm(&stage, &game, "Cy", "5 dart");
    cy.succeed("/rounds/1/construction", &[("item", "mine")]);
    cy.succeed("/rounds/1/fleets", &[("target", "1:1:2"), ("ship_dart", "5")]);
    stage.run_hours(13);
    for kind in ScanKind::ALL {
        ada.succeed(SCANS, &[("target", "1:2:1"), ("kind", kind.key())]);
    }
    assert_says(&ada.fail(SCANS, &[("target", "1:2:1")]), "5 probes in flight");
    stage.run_hours(1);
    let expected = [
        "Tick 13: attacked 1:1:2.",
        "A fleet of 1:2:1 is back from 1:1:2 at tick 26. In sight: 5 Dart.",
        "In sight at home: no ships.",
        "Mine 1",
        "2,120 ore, and an output of 120 a tick",
    ];
    let scans = ada.get(SCANS).texts(".scan");
    assert_eq!(scans.len(), expected.len());
    scans.iter().zip(expected).for_each(|(scan, expected)| assert_says(scan, expected));
    game.prepare(stage.id_of("Cy"), |planet| planet.set_level("mine", 10, &game.rules()));
    for operation in ["steal", "sabotage"] {
        let page =
            ada.succeed("/rounds/1/covert", &[("target", "1:2:1"), ("operation", operation)]);
        assert_says(&page.text("[role=status]"), "Your agent");
    }
    game.assert_verifies();
}

/// Two rounds differ only in what Bea and Cy own, and in when they were there. Ada must not be able to tell.
#[test]
fn no_page_shows_what_has_not_been_scanned_or_when_someone_was_active() {
    let [one, other] = [false, true].map(|differs| {
        let stage = Stage::with_two_servers();
        let game = stage.create(&new_round());
        let server = stage.serve();
        let [mut ada, mut bea, mut cy] = three_players(&server, &game);
        // Of equal value, since the score is public.
        arm(&stage, &game, "Bea", if differs { "4 net" } else { "4 pod" });
        arm(
            &stage,
            &game,
            "Cy",
            if differs { "9 net, 2 ghost, 2 pod" } else { "9 net, 1 ghost, 2 hook" },
        );
        stage.pass_minutes(if differs { 10 } else { 50 });
        let mission = if differs { "feint" } else { "attack" };
        let fleet = [("mission", mission), ("ship_net", "4")];
        let hidden = [("target", "1:1:1"), ("ship_ghost", if differs { "2" } else { "1" })];
        cy.succeed("/rounds/1/fleets", &[fleet, hidden].concat());
        cy.succeed("/rounds/1/fleets", &[&fleet[..], &[("target", "1:1:2")]].concat());
        stage.pass_minutes(if differs { 50 } else { 10 });
        stage.run_hours(2);
        if differs {
            bea.succeed("/rounds/1/prospect", &[("turns", "50")]);
            cy.succeed("/rounds/1/construction", &[("item", "mine")]);
        }
        let paths = [
            "",
            "/fleets",
            "/fleets?target=1:2:1",
            "/targets",
            "/map",
            "/map?at=1:2",
            "/map?zoom=world",
            "/raid/1:2:1",
            "/rankings",
            "/scans",
            "/news",
            "/covert",
        ];
        let mut seen = Vec::from(paths.map(|path| {
            let page = ada.get(&format!("/rounds/1{path}"));
            assert_eq!(page.status, 200);
            page.body
                .lines()
                .filter(|line| !line.contains("name=\"key\""))
                .collect::<Vec<_>>()
                .join("\n")
        }));
        seen.extend(["", "/me"].map(|path| ada.get(&format!("/api/v1/rounds/1{path}")).body));
        seen
    });
    for (one, other) in one.iter().zip(&other) {
        let difference = one.lines().zip(other.lines()).find(|(one, other)| one != other);
        assert_eq!((difference, one.len()), (None, other.len()));
    }
}

#[test]
fn the_calculator_is_open_to_all_and_names_what_it_cannot_read() {
    let stage = Stage::with_two_servers();
    stage.create(&new_round());
    let server = stage.serve();
    let mut visitor = server.stranger();
    let page = visitor.get("/rounds/1/calculator?a_pod=1m&d_dart=1m&asteroids=70");
    assert_eq!(page.text(".verdict"), "The attack wins and takes 70 asteroids.");
    let page = visitor.get("/rounds/1/calculator?a_pod=x&d_dart=999999999999999");
    assert_eq!(
        (page.status, page.attributes("[aria-invalid]", "id")),
        (422, vec!["a_pod".into(), "d_dart".into()])
    );
    let max = "1000000000000";
    assert_eq!(visitor.get(&format!("/rounds/1/calculator?a_dart={max}&a_ram={max}&d_hook={max}&d_net={max}&shield={max}")).status, 200);
}

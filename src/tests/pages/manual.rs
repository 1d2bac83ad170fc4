use crate::app::engine::gate::Control;
use crate::app::rounds::NewRound;
use crate::app::rulesets::presets;
use crate::tests::browser::{Browser, assert_says};
use crate::tests::stage::{Stage, new_round, round_with};

fn read(browser: &mut Browser, path: &str, css: &str) -> String {
    let page = browser.get(path);
    assert_eq!(page.status, 200, "GET {path}");
    page.text(css)
}

#[test]
fn the_numbers_follow_the_ruleset() {
    let stage = Stage::new();
    stage.create(&new_round());
    stage.create(&round_with(&[
        ("refund_percent = 75", "refund_percent = 61"),
        ("construction_speed = 100\nresearch", "construction_speed = 200\nresearch"),
        ("cost = { ore = 400, crystal = 100 }", "cost = { ore = 321, crystal = 100 }"),
        ("least_warning = 13", "least_warning = 15"),
    ]));
    let server = stage.serve();
    let mut reader = server.stranger();
    let [old, new] = ["/rounds/1/manual", "/rounds/2/manual"].map(|path| reader.get(path));

    assert_says(&old.text("#queues"), "gives back 75%");
    assert_says(&new.text("#queues"), "gives back 61%");
    assert_eq!(old.texts("#structures .price")[0], "400 ore 100 crystal 2 ticks");
    assert_eq!(new.texts("#structures .price")[0], "321 ore 100 crystal 1 tick");
    assert_says(&old.text("#fleets tbody"), "Attack in your cluster 13 14 15");
    assert_says(&new.text("#fleets tbody"), "Attack in your cluster 15 15 15");
    assert_says(&old.text("#structures"), "Requires Drills.");
    assert_says(&old.text("#technologies"), "Rules out Thrift.");

    let anchors: Vec<_> =
        old.attributes("main section", "id").iter().map(|id| format!("#{id}")).collect();
    assert_eq!(old.attributes("[aria-labelledby=contents] a", "href"), anchors);
}

#[test]
fn what_a_ruleset_switches_off_is_left_out() {
    let stage = Stage::new();
    stage.create(&round_with(&[
        ("hours = 0", "hours = 7"),
        ("protection_ticks = 0", "protection_ticks = 9\nprotection_turns = 77"),
        ("payout = \"steady\"", "payout = \"lump\""),
    ]));
    stage.create(&round_with(&[("stages = 2", "stages = 0")]));
    let server = stage.serve();
    let mut reader = server.stranger();
    let [with, without] =
        ["/rounds/1/manual", "/rounds/2/manual"].map(|path| read(&mut reader, path, "main"));

    for words in ["wonder", "quiet hours", "newcomer", "spent 77 turns", "6 turns all at once"] {
        assert_says(&with, words);
        assert!(!without.contains(words), "{words}");
    }
}

#[test]
fn the_sites_manual_is_that_of_the_round_that_concerns_the_visitor() {
    let stage = Stage::new();
    let server = stage.serve();
    let mut stranger = server.stranger();
    assert_says(&read(&mut stranger, "/manual", "main"), "from the ruleset “Classic”");

    stage.create(&NewRound { invite_only: true, ticks: 100, ..new_round() });
    let open = stage.create(&NewRound { ticks: 200, ..new_round() });
    let own = stage.create(&NewRound { ticks: 300, ..new_round() });
    let mut ada = server.player("Ada", own.id);
    assert_says(&read(&mut stranger, "/manual", "#end"), "is tick 200.");
    assert_says(&read(&mut ada, "/manual", "#end"), "is tick 300.");
    assert_eq!(
        ada.get("/manual").attributes("[aria-labelledby=others] a", "href"),
        ["/rounds/1/manual", "/rounds/2/manual"]
    );

    own.control(Control::End);
    assert_says(&read(&mut ada, "/manual", "#end"), "is tick 200.");
    open.control(Control::End);
    assert_says(&read(&mut ada, "/manual", "main"), "from the ruleset “Classic”");
}

#[test]
fn every_preset_has_a_manual_in_both_languages() {
    let stage = Stage::new();
    let ids = presets::ALL.map(|preset| stage.create(&NewRound::of("Test", preset).unwrap()).id);
    let server = stage.serve();
    let (mut english, mut german) = (server.stranger(), server.stranger());
    german.headers.push(("accept-language", "de".into()));
    for id in ids {
        let path = format!("/rounds/{id}/manual");
        assert_says(&read(&mut english, &path, "#start"), "In ten minutes");
        assert_says(&read(&mut german, &path, "#start"), "In zehn Minuten");
    }
    assert_says(&german.get("/manual").body, "75\u{a0}% des Bezahlten");
}

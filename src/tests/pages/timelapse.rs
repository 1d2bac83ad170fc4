use std::time::Duration;

use super::war::three_players;
use crate::app::engine::gate::Control;
use crate::app::rounds::NewRound;
use crate::tests::browser::{PASSWORD, assert_says};
use crate::tests::stage::{Stage, new_round, round_with};

const PATH: &str = "/rounds/1/timelapse";

#[test]
fn an_ended_round_is_stepped_through_frame_by_frame() {
    let stage = Stage::new();
    let game = stage.create(&NewRound { ticks: 4, ..new_round() });
    let [ada, _, cy] = ["Ada", "Bea", "Cy"].map(|name| game.join(name));
    let server = stage.serve();
    let mut stranger = server.stranger();
    stage.run_hours(2);
    assert_eq!(stranger.get(PATH).header("location"), "/rounds/1/rankings");
    game.ally("Vega", &[ada]);
    game.tamper(cy, |planet| planet.stocks.ore += 3_000);
    stage.run_hours(2);
    assert_says(&stranger.get("/rounds/1/results").text("main"), "as a time-lapse");

    // 4,500 points at the start and 170 more with each tick, so Cy peaks at a score of 81.
    let first = stranger.get(PATH);
    assert_eq!(first.text(".reel h2"), "Tick 1 of 4");
    assert_eq!(first.attributes(".race progress", "value"), ["46"; 3]);
    // 19.7 times the root of 46 / 81.
    assert_eq!(first.attributes(".map .dot", "r"), ["14.9"; 3]);
    assert!(first.texts("[rel=prev], .race td span").is_empty());

    let second = stranger.get(&first.attributes("#frame [rel=next]", "href")[0]);
    assert_eq!(second.text("#frame .news"), "Nothing made the headlines.");

    let third = stranger.get(&second.attributes("#frame [rel=next]", "href")[0]);
    assert_eq!(third.texts(".race th a"), ["Cy", "Ada", "Bea"]);
    assert_eq!(third.attributes(".race progress", "value"), ["80", "50", "50"]);
    assert_eq!(third.texts(".race td span"), ["+2", "−1", "−1"]);
    assert_eq!(third.texts("text.leader"), ["2", "3", "1"]);
    assert_eq!(third.texts("#frame .news p"), ["1:1:1 has founded Vega."]);

    let last = stranger.get(&format!("{PATH}?tick=999&cluster=999"));
    assert_eq!(last.attributes(".map .dot", "r"), ["15.6", "15.6", "19.7"]);
    assert!(last.texts("[rel=next], #frame .news p").is_empty());
    for query in ["tick=x&cluster=y", "tick=-9223372036854775808&cluster=-1"] {
        assert_eq!(stranger.get(&format!("{PATH}?{query}")).text(".reel h2"), "Tick 1 of 4");
    }
}

#[test]
fn it_outlasts_accounts_planets_and_the_rounds_details() {
    let stage = Stage::new();
    let game = stage.create(&NewRound { ticks: 3, ..new_round() });
    let server = stage.serve();
    let [mut ada, mut bea, _] = three_players(&server, &game);
    stage.run_hours(1);
    ada.succeed("/account/delete", &[("current", PASSWORD)]);
    stage.run_hours(2);
    bea.succeed("/account/delete", &[("current", PASSWORD)]);
    stage.clock.pass(Duration::from_hours(48));
    while stage.app.clean_up(Some(Duration::from_hours(24))).unwrap() {}
    assert_eq!(stage.integers("SELECT COUNT(*) FROM journal"), [0]);

    let page = server.stranger().get(PATH);
    assert_eq!(
        page.texts(".race tbody th"),
        ["A planet that has left", "A deleted account 1:1:2 · Plain", "Cy Prime 1:2:1 · Plain"]
    );
    assert_eq!(page.texts("text.leader"), ["2", "3"]);
}

#[test]
fn a_tick_snaps_to_a_sample_and_a_frame_shows_one_cluster() {
    let stage = Stage::new();
    let game = stage.create(&round_with(&[("per_cluster = 10", "per_cluster = 1")]));
    for name in ["Ada", "Bea", "Cy"] {
        game.join(name);
    }
    game.tick_by_hand(67);
    game.control(Control::End);
    let server = stage.serve();
    let mut stranger = server.stranger();

    // Every second tick is left, and the last.
    let page = stranger.get(&format!("{PATH}?tick=65"));
    assert_eq!(page.text(".reel h2"), "Tick 64 of 67");
    assert_eq!(page.attributes("[type=range]", "min"), ["2"]);
    assert_eq!(page.texts(".map .dot").len(), 2);

    let neighbour = stranger.get(&page.attributes("#frame .chips a", "href")[0]);
    assert_eq!(
        neighbour.attributes(".map", "aria-label"),
        ["Map of cluster 2 at tick 64, with one planet"]
    );
    assert_eq!(neighbour.attributes("[rel=next]", "href"), [format!("{PATH}?tick=66&cluster=2")]);
}

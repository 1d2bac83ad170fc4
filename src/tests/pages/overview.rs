//! What has happened and what is to come, what can be afforded, and the pictures.

use crate::rules::Action;
use crate::tests::browser::assert_says;
use crate::tests::stage::{Stage, new_round};

#[test]
fn the_recap_lasts_for_a_visit_and_the_agenda_is_in_order() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let mut ada = server.player("Ada", game.id);
    ada.succeed("/rounds/1/construction", &[("item", "mine")]);
    // 240 turns at 6 a tick, and 4,400 ore at 100 for two ticks and then 120.
    let agenda = ada.get("/rounds/1").texts(".agenda li");
    assert_eq!(
        agenda[..3],
        [
            "Finished: Mine 1. Then that queue is empty tick 2, in 2 ticks (Fri 02:00 UTC)",
            "Ore: the store is full tick 37, in 37 ticks (Sat 13:00 UTC)",
            "No more turns can be saved up tick 40, in 40 ticks (Sat 16:00 UTC)"
        ]
    );

    stage.run_hours(3);
    ada.cookies.insert("tickworld_seen".into(), "-9.x".into());
    assert_says(&ada.get("/rounds/1").text(".recap"), "Mine 1");
    // The player's own commands do not push it out.
    for _ in 0..35 {
        game.play(stage.id_of("Ada"), Action::Prospect { turns: 1, kind: None }).unwrap();
    }
    let recaps = [0, 19, 20].map(|minutes| {
        stage.pass_minutes(minutes);
        ada.get("/rounds/1").text(".recap").contains("Mine 1")
    });
    assert_eq!(recaps, [true, true, false]);
}

#[test]
fn a_cost_says_when_it_can_be_paid_and_max_is_all_that_can() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let mut ada = server.player("Ada", game.id);
    assert_eq!(
        ada.get("/rounds/1/construction").text("#item-mine .afford"),
        "You can afford it now."
    );
    ada.succeed("/rounds/1/market", &[("price", "75"), ("max_amount", "max")]);
    assert_eq!(game.planet(stage.id_of("Ada")).trade.orders[0].request.amount, 1_333);
    assert_says(
        &ada.get("/rounds/1/construction").text("#item-mine .afford"),
        "starts at tick 4, in 4 ticks",
    );

    assert_eq!(ada.get("/rounds/1/prospect").attributes("[name=max_turns]", "value"), ["60"]);
    ada.succeed("/rounds/1/prospect", &[("max_turns", "55")]);
    ada.succeed("/rounds/1/overtime", &[("max_turns", "max")]);
    let wait = game.rules().expeditions.turns * 10;
    assert_eq!(
        ada.get("/rounds/1/expeditions").text(".afford"),
        format!("You will have enough in {} h {} min.", wait / 60, wait % 60)
    );
}

#[test]
fn a_portrait_grows_with_its_planet_and_tells_strangers_only_its_size() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let [mut ada, mut bea] = ["Ada", "Bea"].map(|name| server.player(name, game.id));
    let before = ada.get("/rounds/1");
    game.prepare(stage.id_of("Ada"), |planet| {
        planet.asteroids.ore += 9;
        planet.set_level("mine", 2, &game.rules());
    });
    stage.run_hours(1);
    let pages =
        [before, ada.get("/rounds/1"), bea.get("/rounds/1/planets/1"), server.stranger().get("/")];
    assert_eq!(
        pages.each_ref().map(|page| [
            page.attributes(".rocks path", "d").concat().matches('M').count(),
            page.texts(".buildings > g").len()
        ]),
        [[3, 0], [12, 1], [12, 0], [12, 0]]
    );
    let faces = [&pages[0], &pages[2], &bea.get("/rounds/1")]
        .map(|page| page.attributes(".patches path", "d"));
    assert!(faces[0] == faces[1] && faces[0] != faces[2]);
    assert_says(&pages[3].text(".showcase"), "Ada Prime");
}

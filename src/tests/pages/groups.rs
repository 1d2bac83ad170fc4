//! Galaxies, alliances and trade through the forms.

use super::war::{arm, three_players};
use crate::tests::browser::{Browser, assert_says};
use crate::tests::stage::{Stage, new_round, round_with};

const ALLIANCE: &str = "/rounds/1/alliance";

#[test]
fn a_friend_joins_by_link_and_the_galaxy_elects_a_commander_who_names_it() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let [mut ada, mut bea, _] = three_players(&server, &game);
    let (link, mut dee) =
        (ada.get("/rounds/1/galaxy").text(".invitation code"), server.member("Dee"));
    assert_says(
        &dee.fail("/rounds/1/join", &[("planet", "Dune"), ("friend", "1-0")]),
        "not the code",
    );
    let form = dee.fill(&link, &[("planet", "Dune")]);
    assert_eq!(dee.send(&form).status, 303);
    assert_eq!(dee.json("/api/v1/rounds/1/me")["coordinates"], "1:1:3");

    for voter in [&mut ada, &mut dee] {
        voter.succeed("/rounds/1/galaxy", &[("action", "vote"), ("choice", "1:1:2")]);
    }
    bea.succeed(
        "/rounds/1/galaxy",
        &[("action", "banner"), ("name", "Spiral"), ("about", "We *share*.")],
    );
    assert_says(
        &ada.get("/rounds/1/galaxy").texts(".mates li")[1],
        "Commander Bea Prime 1:1:2 · Bea 2 votes",
    );
    stage.run_hours(2);
    let mut stranger = server.stranger();
    assert_eq!(
        stranger.get("/rounds/1/galaxies").texts("tbody tr"),
        ["1 Spiral 3 planets 9 144", "2 Galaxy 1:2 1 planet 3 48"]
    );
    let page = stranger.get("/rounds/1/galaxies/1:1");
    assert_eq!(
        (page.text(".prose em"), page.attributes(".plot svg", "aria-label").remove(0)),
        ("share".into(), "From 138 at tick 1 to 144 at tick 2".into())
    );
}

#[test]
fn allies_share_scans_book_targets_and_send_help_in_one_click() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let [mut ada, mut bea, mut cy] = three_players(&server, &game);
    let [mut dee, mut eve] = ["Dee", "Eve"].map(|name| server.player(name, game.id));
    ada.succeed(ALLIANCE, &[("action", "found"), ("name", "Night Watch")]);
    assert_says(
        &eve.fail(ALLIANCE, &[("action", "found"), ("name", "night watch")]),
        "looks like this",
    );
    assert_says(
        &cy.fail(ALLIANCE, &[("action", "apply"), ("other", "Day Watch")]),
        "no such alliance",
    );
    assert_says(
        &cy.succeed(ALLIANCE, &[("action", "apply"), ("other", "NIGHT watch")]).text("main"),
        "You have applied to Night Watch",
    );
    ada.succeed(ALLIANCE, &[("action", "admit"), ("member", "3")]);
    assert_says(
        &cy.get("/rounds/1/news").text(".news"),
        "Cy Prime (1:2:1) has joined Night Watch.",
    );

    ada.succeed("/rounds/1/scans", &[("target", "1:3:1")]);
    ada.succeed("/rounds/1/bookings", &[("target", "1:3:1"), ("tick", "20")]);
    for (name, ships) in [("Eve", "9 pod"), ("Cy", "8 dart, 1 pod"), ("Bea", "2 dart")] {
        arm(&stage, &game, name, ships);
    }
    eve.succeed("/rounds/1/away", &[("action", "orders"), ("turn_back", "off")]);
    eve.succeed("/rounds/1/fleets", &[("target", "1:1:1"), ("ship_pod", "9")]);
    stage.run_hours(1);
    assert_eq!(
        ["1:3:1", "1:1:2"]
            .map(|at| cy.get(&format!("/rounds/1/archive?target={at}")).texts(".scan").len()),
        [1, 0]
    );
    assert_says(&cy.get("/rounds/1/targets").text(".targets"), "Booked for tick 20");

    assert_says(&cy.get("/rounds/1/news").text(".alarm"), "A friend is under attack");
    assert_says(&dee.get("/rounds/1/defence").text("main"), "Nobody is coming");
    assert_eq!(
        ada.get("/rounds/1/defence").text(".helpers"),
        "Can still arrive: Bea Prime (1:1:2) if sent before tick 8 and Cy Prime (1:2:1) if sent before tick 6."
    );
    assert_says(&bea.get("/rounds/1/defence").text(".helpers"), "None of your other friends");
    assert_eq!(cy.get("/rounds/1/defence").texts(".incoming button")[0], "Send 8 Dart");
    cy.succeed("/rounds/1/defence", &[("action", "help")]);
    stage.run_hours(12);
    assert_says(&cy.get("/rounds/1/battles/13/1").text("main"), "8 Dart");
    game.assert_verifies();
}

#[test]
fn alliances_make_pacts_and_one_wins_with_a_wonder() {
    let stage = Stage::new();
    let game = stage.create(&round_with(&[
        ("stages = 2", "stages = 1"),
        ("hold_ticks = 48", "hold_ticks = 2"),
    ]));
    let server = stage.serve();
    let [mut ada, mut bea, mut cy] = three_players(&server, &game);
    game.ally("Masons", &["Ada", "Bea"].map(|name| stage.id_of(name)));
    game.ally("Others", &[stage.id_of("Cy")]);
    ada.succeed("/rounds/1/diplomacy", &[("other", "Others"), ("action", "pact")]);
    assert_says(
        &cy.succeed("/rounds/1/diplomacy", &[("action", "pact"), ("alliance", "5")])
            .text("[role=status]"),
        "Others and Masons have made a pact.",
    );
    assert_says(&cy.fail("/rounds/1/covert", &[("target", "1:1:1")]), "have a pact");

    assert_says(
        &ada.fail("/rounds/1/wonder", &[("action", "build")]),
        "takes 100 ore, and there are only 0",
    );
    assert_says(&bea.fail("/rounds/1/fund", &[("item", "deposit"), ("ore", "5k")]), "only 1,000");
    bea.succeed("/rounds/1/fund", &[("item", "deposit"), ("ore", "150")]);
    assert_eq!(
        ada.succeed("/rounds/1/fund", &[("item", "payout"), ("ore", "50"), ("to", "2")])
            .text(".fund .ore dd"),
        "100"
    );
    ada.succeed("/rounds/1/wonder", &[("action", "build")]);
    stage.run_hours(3);
    assert_says(&cy.get("/rounds/1").text(".wonder"), "wins the round at tick 5");
    stage.run_hours(2);
    assert_eq!(cy.get("/hall-of-fame").text(".victor"), "Masons won this round with a wonder.");
    assert_eq!(cy.get("/rounds/1/chronicle").texts(".news li").len(), 6);
}

#[test]
fn orders_show_after_a_tick_and_trade_at_one_price() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let [mut ada, mut bea, _] = three_players(&server, &game);
    let market = "/rounds/1/market";
    assert_says(&ada.fail(market, &[("amount", "10"), ("price", "200")]), "from 75 to 125");
    ada.succeed(market, &[("direction", "sell"), ("amount", "300"), ("price", "90")]);
    assert_eq!(bea.get(market).texts(".book tbody tr"), ["75 the house", "125 the house"]);
    bea.succeed(market, &[("amount", "200"), ("price", "110")]);
    stage.run_hours(1);
    let page = bea.get(market);
    assert_eq!(page.texts(".book tbody tr"), ["75 the house", "90 100", "125 the house"]);
    assert_eq!(
        (page.text(".last"), page.texts(".plot polyline").len()),
        ("At tick 1, 200 crystal changed hands at 90.".into(), 1)
    );
    assert_says(&ada.get("/rounds/1").text(".store.crystal"), "And 100 in orders");
    ada.succeed(market, &[("action", "cancel")]);
    assert_eq!(ada.json("/api/v1/rounds/1/me")["stocks"]["crystal"], 350);

    // A tenth of 4,670, less the 16 that the bargain gained.
    assert_says(
        &ada.fail("/rounds/1/aid", &[("target", "1:1:2"), ("ore", "900")]),
        "only 451 more",
    );
    ada.succeed("/rounds/1/aid", &[("target", "1:1:2"), ("ore", "400")]);
    assert_says(
        &bea.get("/rounds/1/news").text(".news"),
        "Ada Prime (1:1:1) has sent you 400 ore.",
    );
    game.assert_verifies();
}

#[test]
fn the_outskirts_have_no_history_and_a_stand_in_is_not_offered_the_profile() {
    let stage = Stage::new();
    let game = stage.create(&round_with(&[("idle_ticks = 100000", "idle_ticks = 5")]));
    let server = stage.serve();
    let [mut ada, mut bea] = ["Ada", "Bea"].map(|name| server.player(name, game.id));
    game.ally("Pair", &["Ada", "Bea"].map(|name| stage.id_of(name)));
    for _ in 0..6 {
        bea.succeed("/rounds/1/prospect", &[("turns", "1")]);
        stage.run_hours(4);
    }
    let profiles =
        |player: &mut Browser| player.get("/rounds/1/alliance").texts("[value=banner]").len();
    assert_eq!([profiles(&mut ada), profiles(&mut bea)], [1, 0]);
    let has_history = ["0:1", "1:1"].map(|galaxy| {
        let page = bea.get(&format!("/rounds/1/galaxies/{galaxy}"));
        (page.status, !page.texts(".plot").is_empty())
    });
    assert_eq!(has_history, [(200, false), (200, true)]);
}

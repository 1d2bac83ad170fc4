//! What a page foretells is what the ticks then do.

use super::war::{arm, follow, three_players};
use crate::app::engine::gate::Control;
use crate::app::rounds::NewRound;
use crate::rules::fixture::ore;
use crate::rules::groups::AllianceAction;
use crate::rules::war::fleet::State;
use crate::rules::{Action, Stocks};
use crate::tests::browser::assert_says;
use crate::tests::stage::{Stage, new_round, round_with};

const BUILD: &str = "/rounds/1/construction";
const MARKET: &str = "/rounds/1/market";
const SCANS: &str = "/rounds/1/scans";

#[test]
fn the_calculator_opened_from_a_scan_knows_fair_play_and_dodging() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let [_, _, mut cy] = three_players(&server, &game);
    game.prepare(stage.id_of("Ada"), |planet| {
        planet.asteroids.ore = 199;
        planet.set_level("mast", 9, &game.rules());
        planet.set_level("dome", 5, &game.rules());
    });
    game.prepare(stage.id_of("Cy"), |planet| planet.asteroids.ore = 370);
    arm(&stage, &game, "Ada", "12 dart");
    arm(&stage, &game, "Cy", "40 net, 20 hook, 80 pod, 8 ram");
    cy.succeed(SCANS, &[("target", "1:1:1"), ("kind", "movements")]);
    stage.run_hours(1);
    assert_says(&cy.get(SCANS).text(".scan .row-links"), "Scan its ships in the same tick");
    for kind in ["movements", "ships"] {
        cy.succeed(SCANS, &[("target", "1:1:1"), ("kind", kind)]);
    }
    stage.run_hours(1);

    // A quarter of 200 asteroids, for a planet of a little over half the attacker's value, and a tenth of 14 levels.
    let verdict = "The attack wins and takes 27 asteroids. It destroys 1 level of a structure.";
    let links = cy.get(SCANS).attributes(".scan a[href*=calculator]", "href");
    assert_eq!(links, [&*links[0]; 2]);
    let foreseen = cy.get(&links[0]);
    assert_eq!(foreseen.text(".verdict"), verdict);
    assert_says(&foreseen.text(".doubts"), "The defenders dodge this battle.");
    assert_says(&foreseen.text(".doubts"), "It cannot know of cloaked ships");
    let ships = [("ship_net", "40"), ("ship_hook", "20"), ("ship_pod", "80"), ("ship_ram", "8")];
    cy.succeed("/rounds/1/fleets", &[&ships[..], &[("target", "1:1:1")]].concat());
    stage.run_hours(16);
    let report = follow(&mut cy, "/rounds/1/news", "a[href*=battles]");
    assert_eq!(report.text(".verdict, .side"), foreseen.text(".verdict, .side"));

    let share = cy.get(SCANS).attributes("[rel=bookmark]", "href").remove(0);
    let mut stranger = server.stranger();
    assert_eq!(stranger.get(&share).status, 200);
    game.control(Control::End);
    assert_eq!([&mut cy, &mut stranger].map(|reader| reader.get(&share).status), [200, 404]);
}

#[test]
fn the_calculator_counts_the_fleets_that_are_back_when_the_attack_really_lands() {
    let stage = Stage::new();
    let game = stage.create(&round_with(&[("[quiet]\nhours = 0", "[quiet]\nhours = 8")]));
    let server = stage.serve();
    let [mut ada, _, mut cy] = three_players(&server, &game);
    arm(&stage, &game, "Ada", "30 net");
    arm(&stage, &game, "Cy", "9 pod");
    ada.succeed(
        "/rounds/1/fleets",
        &[("target", "1:2:1"), ("mission", "feint"), ("ship_net", "30")],
    );
    // The nets are back at tick 30. Pods could be there at 29, were it not for her quiet hours.
    game.prepare(stage.id_of("Ada"), |planet| {
        planet.fleets[0].flight.as_mut().unwrap().state = State::Returning { turned: 15, home: 30 }
    });
    stage.run_hours(15);
    for kind in ["movements", "ships"] {
        cy.succeed(SCANS, &[("target", "1:1:1"), ("kind", kind)]);
    }
    stage.pass_minutes(10);
    stage.wake();
    let meets_nets = [3, 12].map(|start| {
        game.tamper(stage.id_of("Ada"), |planet| planet.quiet.start = start);
        cy.get(SCANS).attributes(".scan a", "href")[0].contains("d_net=30")
    });
    assert_eq!(meets_nets, [true, false]);
}

#[test]
fn a_price_counts_what_the_queues_will_spend_and_a_refund_the_room_that_there_is() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let (mut ada, account) = (server.player("Ada", game.id), stage.id_of("Ada"));
    for _ in 0..2 {
        ada.succeed(BUILD, &[("item", "mine")]);
    }
    // The 600 ore in store would pay for it now, but the second mine takes them first.
    assert_eq!(
        ada.get(BUILD).text("#item-foundry .afford"),
        "If you order it now, it starts at tick 5, in 5 ticks."
    );
    ada.succeed(BUILD, &[("item", "foundry")]);
    stage.run_hours(5);
    assert_says(&ada.get("/rounds/1/news").texts(".news li")[0], "Work on Foundry 1 has started");

    game.prepare(account, |planet| planet.stocks.ore = 4_900);
    assert_says(&ada.get(BUILD).text(".orders"), "gives back only 100 ore and 225 crystal");
    assert_says(
        &ada.succeed(BUILD, &[("cancel", "3")]).text("[role=status]"),
        "100 ore and 225 crystal",
    );
}

#[test]
fn an_order_that_does_not_start_says_what_it_waits_for() {
    let stage = Stage::new();
    let game = stage
        .create(&round_with(&[("name = \"Dart\",", "name = \"Dart\", requires = [\"mine\"],")]));
    let server = stage.serve();
    let (mut ada, account, yard) =
        (server.player("Ada", game.id), stage.id_of("Ada"), "/rounds/1/shipyard");
    game.prepare(account, |planet| planet.set_level("mine", 1, &game.rules()));
    for item in ["net", "dart", "pod"] {
        ada.succeed(yard, &[("item", item), ("count", "1")]);
    }
    game.prepare(account, |planet| planet.set_level("mine", 0, &game.rules()));
    assert_eq!(
        ada.get(yard).texts(".orders .care"),
        ["Needs Mine first.", "Waits behind an order that does not start."]
    );
}

#[test]
fn no_page_counts_down_during_a_vacation_or_beyond_the_end() {
    let stage = Stage::new();
    let protected = round_with(&[("protection_ticks = 0", "protection_ticks = 300")]);
    let game = stage.create(&NewRound { ticks: 200, ..protected });
    let server = stage.serve();
    let mut ada = server.player("Ada", game.id);
    assert_says(&ada.get("/rounds/1").text(".scene"), "protected until the round ends");
    ada.succeed(BUILD, &[("item", "foundry")]);
    assert_says(
        &ada.confirm("/rounds/1/away", &[("action", "leave")]),
        "From tick 1 on, you can give no command",
    );
    stage.run_hours(9);
    let page = ada.get("/rounds/1");
    assert_eq!(
        page.texts(".orders small")[0],
        "Paused for your vacation, with 2 ticks of work left."
    );
    assert_eq!(page.texts(".agenda"), [""; 0]);
}

#[test]
fn a_wonder_that_cannot_win_in_time_takes_no_money() {
    let stage = Stage::new();
    let game = stage.create(&NewRound { ticks: 55, ..new_round() });
    let server = stage.serve();
    let (mut ada, leader) = (server.player("Ada", game.id), stage.id_of("Ada"));
    game.ally("Masons", &[leader, game.join("Bea")]);
    game.propose(leader, AllianceAction::Deposit(ore(500))).unwrap();
    stage.run_hours(1);
    // Two stages of 3 ticks, and 48 to hold.
    assert_says(&ada.get("/rounds/1/wonder").text("main"), "it wins at tick 55");
    let begin = ada.fill("/rounds/1/wonder", &[("action", "build")]);
    stage.run_hours(1);
    let page = ada.send(&begin);
    assert_says(
        &page.text("[role=alert]"),
        "could not win before tick 56, and the round ends at tick 55",
    );
    assert_eq!(
        (page.texts("main button").len(), ada.get("/rounds/1/fund").text(".fund .ore dd")),
        (0, "500".into())
    );
}

#[test]
fn the_book_lists_what_can_trade_and_an_order_says_why_it_does_not() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let [mut ada, mut bea, mut cy] = three_players(&server, &game);
    let bids = |reader: &mut crate::tests::browser::Browser| {
        reader.get(MARKET).texts(".book table:first-child tbody tr")
    };
    game.prepare(stage.id_of("Cy"), |planet| planet.stocks.crystal = 5_000);
    cy.succeed(MARKET, &[("amount", "500"), ("price", "105")]);
    assert_says(
        &cy.get(MARKET).text(".orders"),
        "Only 0 crystal can trade at the moment: your store has no room",
    );

    // Ada is given all that she may be, and then meets a bargain.
    bea.succeed("/rounds/1/aid", &[("target", "1:1:1"), ("max_ore", "max")]);
    assert_eq!(game.planet(stage.id_of("Ada")).stocks.ore, 1_450);
    assert_says(
        &bea.fail("/rounds/1/aid", &[("target", "1:1:1"), ("max_ore", "max")]),
        "only 0 more",
    );
    assert_says(&ada.get(MARKET).text(".allowance"), "You can still gain 0 worth");
    ada.succeed(MARKET, &[("amount", "300"), ("price", "100")]);
    bea.succeed(MARKET, &[("direction", "sell"), ("amount", "500"), ("price", "80")]);
    stage.run_hours(1);
    // The tick's 150 of income have raised her cap by 17, and each crystal gains 0.18.
    assert_says(
        &ada.get("/rounds/1/news").text(".news"),
        "you gave 76 ore and got 92 crystal. The rest of your order waits: more would be a bargain",
    );
    assert_eq!(bids(&mut bea), ["75 the house"]);
    bea.succeed(MARKET, &[("action", "cancel")]);
    stage.run_hours(1);
    assert_eq!(bids(&mut bea), ["100 206", "75 the house"]);
    game.assert_verifies();
}

#[test]
fn a_goal_once_reached_stays_so_and_its_reward_comes_whole() {
    let stage = Stage::new();
    let goal = "[guide.goals.raid]\nname = \"Raid\"\nabout = \"Go.\"\ntask = \"attack\"\nreward = { ore = 300 }\n[bots]";
    let game = stage.create(&round_with(&[("[bots]", goal)]));
    let server = stage.serve();
    let ([mut ada, ..], account) = (three_players(&server, &game), stage.id_of("Ada"));
    arm(&stage, &game, "Ada", "1 pod");
    game.prepare(account, |planet| planet.stocks = Stocks { ore: 5_000, ..planet.stocks });
    ada.succeed("/rounds/1/fleets", &[("target", "1:2:1"), ("ship_pod", "1")]);
    game.play(account, Action::Recall { slot: 1 }).unwrap();
    ada.succeed("/rounds/1/guide", &[("goal", "0")]);
    stage.run_hours(2);
    assert_eq!(game.planet(account).stocks.ore, 5_300);
    game.assert_verifies();
}

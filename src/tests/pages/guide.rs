//! The guided start.

use crate::app::rounds::NewRound;
use crate::app::rulesets::presets;
use crate::tests::browser::{Browser, Page, assert_says};
use crate::tests::stage::Stage;

const GUIDE: &str = "/rounds/1/guide";

fn press(player: &mut Browser, goal: usize) -> Page {
    player.succeed("/rounds/1", &[("goal", &goal.to_string())])
}

#[test]
fn eight_clicks_build_a_planet_up_and_win_a_battle_in_every_preset_and_faction() {
    for preset in presets::ALL {
        let stage = Stage::new();
        let game = stage.create(&NewRound::of("Test", preset).unwrap());
        let server = stage.serve();
        for faction in ["combine", "concord", "drift"] {
            let mut player = server.member(faction);
            player.succeed("/rounds/1/join", &[("planet", faction), ("faction", faction)]);
            for goal in 0..8 {
                assert_says(&press(&mut player, goal).text("[role=status]"), "Goal reached");
            }
            assert_says(&player.get("/rounds/1/news").text("main"), "You have won a battle");
        }
        game.assert_verifies();
    }
}

#[test]
fn the_goals_reward_once_each_and_bring_out_the_menus_without_a_tick() {
    let stage = Stage::new();
    let game =
        stage.create(&NewRound { bots: 11, ..NewRound::of("Test", presets::CLASSIC).unwrap() });
    let server = stage.serve();
    let mut ada = server.player("Ada", game.id);
    let menu = |page: &Page| page.texts(".tabs > a").join(" ");
    assert_eq!(menu(&ada.get("/rounds/1")), "Overview");
    assert_eq!(
        ada.get("/rounds/1").texts(".destinations a"),
        ["Planet", "Build", "Map", "War", "Friends"]
    );
    assert_says(&ada.get("/rounds/1").text(".tabs details"), "Market");

    assert_says(&press(&mut ada, 0).text("[role=status]"), "Your reward: 400 ore.");
    let planet = game.planet(stage.id_of("Ada"));
    assert_eq!(
        (planet.level("ore_mine", &game.rules()), planet.orders.len(), planet.stocks.ore),
        (1, 0, 3_000 - 500 + 400)
    );
    assert_eq!(ada.request("POST", GUIDE, "goal=0").status, 422);

    // What the player has done unasked only needs collecting, and only the first takes no time.
    for item in ["lattice_seeding", "deep_drilling"] {
        ada.succeed("/rounds/1/research", &[("item", item)]);
    }
    assert_eq!(game.planet(stage.id_of("Ada")).orders[0].item, "deep_drilling");
    assert_eq!(press(&mut ada, 1).text(".guide button:not(.plain)"), "Collect the reward");
    let page = (2..8).map(|goal| press(&mut ada, goal)).collect::<Vec<_>>().remove(5);
    assert_eq!(menu(&page), "Overview Market Contracts");

    assert_says(&ada.fail(GUIDE, &[("goal", "8")]), "not reached");
    ada.succeed("/rounds/1/market", &[("amount", "10")]);
    assert_eq!(ada.get("/rounds/1").text(".guide button:not(.plain)"), "Collect the reward");
    let before = ada.json("/api/v1/rounds/1/me")["stocks"].clone();
    assert_eq!(ada.request("POST", GUIDE, "goal=8&skip=").status, 303);
    assert_eq!(
        (ada.get("/rounds/1").texts(".guide").len(), &ada.json("/api/v1/rounds/1/me")["stocks"]),
        (0, &before)
    );
    game.assert_verifies();
}

#[test]
fn neither_the_overviews_advice_nor_spent_turns_block_the_guide() {
    for preset in presets::ALL {
        let stage = Stage::new();
        let (game, server) = (stage.create(&NewRound::of("Test", preset).unwrap()), stage.serve());
        let [mut ada, mut bea] = ["Ada", "Bea"].map(|name| server.player(name, game.id));
        for goal in 0..8 {
            for advice in ["turns", "order"] {
                while let Some(form) = ada.get("/rounds/1").fill("main form", &[("action", advice)])
                {
                    assert_eq!(ada.send(&form).status, 303);
                }
            }
            assert_says(&press(&mut ada, goal).text("[role=status]"), "Goal reached");
        }

        let turns = game.planet(stage.id_of("Bea")).turns.amount;
        bea.succeed("/rounds/1/prospect", &[("turns", &turns.to_string())]);
        let page = (0..5).map(|goal| press(&mut bea, goal)).collect::<Vec<_>>().remove(4);
        assert_says(&page.text(".guide .care"), "and you have 0. The goal waits until then");
    }
}

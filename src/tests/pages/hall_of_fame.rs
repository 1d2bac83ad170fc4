use super::war::{arm, three_players};
use crate::app::engine::gate::Control;
use crate::app::rounds::NewRound;
use crate::tests::browser::{PASSWORD, assert_says};
use crate::tests::stage::{Stage, new_round};

#[test]
fn a_round_ends_with_results_awards_and_its_seed_and_players_keep_them() {
    let stage = Stage::new();
    let game = stage.create(&NewRound { ticks: 14, ..new_round() });
    let server = stage.serve();
    let [mut ada, mut bea, mut cy] = three_players(&server, &game);
    ada.succeed("/rounds/1/prospect", &[("turns", "60")]);
    bea.succeed("/rounds/1/construction", &[("item", "mine")]);
    arm(&stage, &game, "Cy", "4 pod");
    cy.succeed("/rounds/1/fleets", &[("target", "1:1:1"), ("ship_pod", "4")]);
    let mut stranger = server.stranger();
    assert_eq!(
        ["/players/1", "/rounds/1/results"].map(|path| stranger.get(path).status),
        [404, 303]
    );
    stage.run_hours(14);

    let page = cy.get(&cy.clone().get("/rounds/1/news").attributes(".bar .notice a", "href")[0]);
    assert_says(&page.text(".lead"), "place 2 of 3");
    assert_eq!(
        page.texts(".final tbody th"),
        ["Ada Prime · Ada", "Cy Prime · Cy", "Bea Prime · Bea"]
    );
    assert_eq!(
        page.texts(".awards dt"),
        ["Best player", "Landlord", "Builder", "Veteran", "Plunderer"]
    );
    assert_eq!(page.texts(".awards a"), ["Ada", "Ada", "Bea", "Cy", "Cy"]);
    assert_says(&page.text(".awards"), "Asteroids taken: 2");
    assert!(page.texts("code")[1].ends_with(":7"));

    // In a second round, Cy comes last and is the best player all the same: Bea gives no command, and the third is a bot.
    let second = stage.create(&NewRound { bots: 1, ..new_round() });
    cy.succeed("/rounds/2/join", &[("planet", "Again")]);
    cy.succeed("/rounds/2/prospect", &[("turns", "1")]);
    bea.succeed("/rounds/2/join", &[("planet", "Asleep")]);
    second.tamper(stage.id_of("Bea"), |planet| planet.asteroids.ore = 900);
    stage.run_hours(3);
    second.control(Control::End);
    let hall = stranger.get("/hall-of-fame");
    assert_eq!(hall.texts(".champions tbody tr"), ["Cy 1 0 3", "Ada 1 0 2", "Bea 0 0 1"]);
    assert_eq!(hall.texts(".final .tag"), ["Bot"]);
    let career = stranger.get("/players/3").texts("tbody tr");
    assert_says(&career[0], "Test Best player Again 3 of 3");
    assert_says(&career[1], "Test Veteran Plunderer Cy Prime 2 of 3");

    ada.succeed("/account/delete", &[("current", PASSWORD)]);
    let hall = stranger.get("/hall-of-fame").text("main");
    assert!(hall.contains("1 A deleted account") && !hall.contains("Ada"), "{hall}");
    assert_eq!(stranger.get("/players/1").status, 404);
    game.assert_verifies();
}

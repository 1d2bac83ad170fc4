//! The host's dashboard.

use crate::app::rounds::NewRound;
use crate::app::rulesets::presets;
use crate::tests::browser::assert_says;
use crate::tests::stage::Stage;

const DASHBOARD: &str = "/admin/dashboard";
const MINUTES_A_DAY: u64 = 24 * 60;

#[test]
fn it_counts_who_comes_each_day_and_which_newcomers_come_back() {
    let stage = Stage::new();
    let server = stage.serve();
    let mut admin = server.admin();
    assert_says(&admin.get(DASHBOARD).text("#newcomers"), "Nobody has registered");
    let [mut ada, mut bea, mut cy] = ["Ada", "Bea", "Cy"].map(|name| server.member(name));
    stage.pass_minutes(MINUTES_A_DAY);
    for path in ["/", "/account"] {
        ada.get(path);
        bea.get(path);
    }
    cy.get("/api/v1/rounds");
    assert_eq!(admin.get(DASHBOARD).texts("#newcomers dd"), ["3", "too early", "too early"]);

    stage.pass_minutes(7 * MINUTES_A_DAY);
    cy.get("/");
    server.member("Di");
    let page = admin.get(DASHBOARD);
    assert_eq!(page.texts("#active dd"), ["3", "3", "5"]);
    assert_eq!(
        page.texts("#active td.number")[..10],
        ["3", "0", "0", "0", "0", "0", "0", "3", "4", "0"]
    );
    assert_eq!(
        page.texts(".cohorts tbody tr"),
        ["2027-01-03 1 too early too early", "2026-12-27 3 67% 2 of 3 33% 1 of 3"]
    );
}

#[test]
fn an_accounts_days_are_exported_and_go_with_it_or_after_90_days() {
    let stage = Stage::new();
    let server = stage.serve();
    let [mut ada, _] = ["Ada", "Bea"].map(|name| server.member(name));
    stage.pass_minutes(2 * MINUTES_A_DAY);
    assert_eq!(
        ada.json("/account/export")["active_days"],
        serde_json::json!(["2027-01-01", "2027-01-03"])
    );
    stage.delete_account("Bea");
    assert_eq!(stage.integers("SELECT account_id FROM active_days"), [1, 1]);
    stage.pass_minutes(89 * MINUTES_A_DAY);
    stage.app.clean_up(None).unwrap();
    assert_eq!(stage.integers("SELECT account_id FROM active_days"), [1]);
}

#[test]
fn it_tells_at_which_goal_people_have_stayed_away() {
    let stage = Stage::new();
    let game =
        stage.create(&NewRound { bots: 2, ..NewRound::of("Cup", presets::CLASSIC).unwrap() });
    let server = stage.serve();
    let mut admin = server.admin();
    assert_says(&admin.get(DASHBOARD).text("#guide"), "Nobody has joined");
    let [_, _, mut cy] = [("Ada", 0), ("Bea", 2), ("Cy", 2)].map(|(name, goals)| {
        let mut player = server.player(name, game.id);
        for goal in 0..goals {
            player.succeed("/rounds/1", &[("goal", &goal.to_string())]);
        }
        player
    });
    stage.pass_minutes(MINUTES_A_DAY);
    cy.get("/");
    assert_eq!(admin.get(DASHBOARD).texts(".funnel tbody tr")[0], "Dig a mine 3 0");
    stage.pass_minutes(MINUTES_A_DAY);
    assert_eq!(
        admin.get(DASHBOARD).texts(".funnel tbody tr")[..4],
        ["Dig a mine 3 1", "Look for asteroids 2 0", "Have an idea 2 1", "Send an expedition 0 0"]
    );
}

#[test]
fn it_forecasts_the_disk_from_a_sample_a_day() {
    let stage = Stage::new();
    let server = stage.serve();
    let (mut admin, is_sqlite) = (server.admin(), stage.app.database().is_sqlite());
    let says = |of_sqlite| if is_sqlite { of_sqlite } else { "cannot be seen from here" };
    for _ in 0..2 {
        stage.app.sample_disk().unwrap();
        stage.pass_minutes(MINUTES_A_DAY / 4);
    }
    assert_eq!(stage.integers("SELECT COUNT(*) FROM disk_samples"), [1]);
    assert_says(&admin.get(DASHBOARD).text("#disk"), says("first forecast comes after a day"));

    // The disk has lost eight times what it has left.
    stage.sql("UPDATE disk_samples SET free_bytes = 9 * free_bytes");
    stage.pass_minutes(MINUTES_A_DAY);
    let disk = admin.get(DASHBOARD).text("#disk");
    assert_says(&disk, "Its growth a day");
    assert_says(&disk, says("lasts less than a day"));
}

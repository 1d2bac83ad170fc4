//! Presets and rulesets in the console.

use crate::app::RoundId;
use crate::tests::browser::assert_says;
use crate::tests::stage::Stage;

const RULESETS: &str = "/admin/rulesets";
const NEW_SHIP: &str = "extends = 'classic'\r
[ships.wasp]\r
name = 'Wasp <b>'\nfaction = 'combine'\nrole = 'gun'\nhull = 'light'\ncost = { ore = 100 }\nticks = 1
upkeep = 0\ninitiative = 2\narmour = 5\ndamage = 5\ntargets = ['light']";

#[test]
fn a_preset_fills_the_form_and_the_round_with_bots() {
    let stage = Stage::new();
    let server = stage.serve();
    let mut admin = server.admin();
    let values = [("name", "League"), ("bots", "12"), ("repeats", "0 12 1 * *")];
    admin.succeed("/admin/rounds/new?preset=league", &values);
    let (round, game) = (admin.json("/api/v1/rounds/1"), stage.game(crate::app::RoundId(1)));
    assert_eq!(
        serde_json::json!(["last_tick", "planets", "starts_at"].map(|key| &round[key])),
        serde_json::json!([26, 12, "2027-01-01T12:00:00Z"])
    );
    assert_eq!(
        (game.round().timing.cron.as_str(), game.rules().name.as_str()),
        ("0 20 * * WED,SAT", "League")
    );
    assert_says(
        &admin.fail("/admin/rounds/new", &[("name", "Big"), ("bots", "1m")]),
        "from 0 to 10,000",
    );
    assert_says(
        &admin.fail("/admin/rounds/1", &[("action", "repeat"), ("repeats", "often")]),
        "five fields",
    );
    admin.succeed("/admin/rounds/1", &[("action", "repeat"), ("repeats", "")]);
    assert_eq!(game.round().timing.repeats, None);
}

#[test]
fn an_admin_adds_a_ship_to_a_running_round_and_its_players_are_told() {
    let stage = Stage::new();
    let server = stage.serve();
    let mut admin = server.admin();
    admin.succeed("/admin/rounds/new", &[("name", "Cup")]);
    let mut ada = server.player("Ada", crate::app::RoundId(1));

    let faulty = NEW_SHIP.replace("'combine'", "'elves'");
    let page = admin.submit(RULESETS, &[("name", "wasps"), ("toml", &faulty)]);
    assert_eq!(
        (page.status, page.text(".problem")),
        (422, "ships.wasp.faction: there is no faction `elves`".into())
    );
    assert_says(&page.text("textarea"), "faction = 'elves'");
    assert_says(
        &admin.succeed(RULESETS, &[("name", "wasps"), ("toml", NEW_SHIP)]).text(".orders"),
        "25 ships",
    );
    admin.succeed(
        "/admin/rounds/1",
        &[("action", "rules"), ("ruleset", "wasps"), ("note", "<i>Bzz</i>")],
    );

    let page = ada.succeed("/rounds/1/shipyard", &[("item", "wasp"), ("count", "3")]);
    assert_says(&page.text("[role=status]"), "You ordered 3 Wasp <b>.");
    assert_says(&page.text(".bar"), "The admin has changed the rules.");
    assert_says(
        &ada.get("/rounds/1/changes").text("main"),
        "<i>Bzz</i> Rule Before Now ships.wasp",
    );
    assert_says(
        &admin.fail("/admin/rounds/1", &[("action", "rules"), ("ruleset", "classic")]),
        "ships.wasp",
    );
    stage.game(crate::app::RoundId(1)).assert_verifies();
}

#[test]
fn a_whole_ruleset_is_exported_and_saved_and_one_that_another_extends_stays() {
    let stage = Stage::new();
    let server = stage.serve();
    let mut admin = server.admin();
    let classic = admin.get("/admin/rulesets/classic.toml").body;
    assert_says(
        &admin.fail(RULESETS, &[("name", "classic"), ("toml", &classic)]),
        "not the name of a stock ruleset",
    );
    admin.succeed(RULESETS, &[("name", "mine"), ("toml", &classic)]);
    assert_eq!(admin.get("/admin/rulesets/mine.toml").body, classic);
    admin.succeed(RULESETS, &[("name", "more"), ("toml", "extends = 'mine'")]);
    assert_says(&admin.fail(RULESETS, &[("name", "mine"), ("toml", "extends = 'more'")]), "circle");
    let (_, needed) = admin.ask(RULESETS, &[("delete", "mine")]);
    assert_says(&admin.send(&needed).text("[role=alert]"), "would break the ruleset more");
    for name in ["more", "mine"] {
        admin.confirm(RULESETS, &[("delete", name)]);
    }
    assert_eq!(admin.get("/admin/rulesets/mine.toml").status, 404);
    assert_eq!(server.member("Ada").get("/admin/rulesets/classic.toml").status, 403);
}

#[test]
fn twists_are_chosen_in_the_console_shown_before_joining_and_drawn_anew_in_a_series() {
    let stage = Stage::new();
    let server = stage.serve();
    let (mut admin, new) = (server.admin(), "/admin/rounds/new");
    let mut fields = vec![
        ("name", "Cup"),
        ("ticks", "1"),
        ("repeats", "30 * * * *"),
        ("twist_scrapyard", "on"),
        ("draws", "2"),
    ];
    assert_says(&admin.fail(new, &fields), "at most two twists");
    fields[4].1 = "1";
    admin.succeed(new, &fields);

    let first = admin.get("/rounds/1/join").texts(".twist strong");
    assert_eq!((first.len(), &*first[0]), (2, "Scrapyard."));
    assert_eq!(server.stranger().get("/").texts(".twist strong"), first);
    assert_says(&admin.get("/rounds/1/manual").text("main"), "60% of");

    admin.succeed(RULESETS, &[("name", "more"), ("toml", "extends = 'classic'\nfleets.slots = 9")]);
    admin.succeed("/admin/rounds/1", &[("action", "rules"), ("ruleset", "more")]);
    assert_eq!(admin.get("/rounds/1/join").texts(".twist strong"), first);

    for _ in 0..2 {
        stage.pass_minutes(30);
        stage.wake();
    }
    stage.game(RoundId(1)).assert_verifies();
    let second = admin.get("/rounds/2/join").texts(".twist strong");
    assert!(second.len() == 2 && second[0] == first[0] && second[1] != first[1], "{second:?}");
    admin.headers.push(("accept-language", "de".into()));
    assert_eq!(admin.get("/rounds/2/join").texts(".twist strong")[0], "Schrottplatz.");
}

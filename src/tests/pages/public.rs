//! The dumps and the API.

use serde_json::{Value, json};

use crate::app::rounds::NewRound;
use crate::rules::groups::AllianceAction;
use crate::rules::groups::galaxy::OUTSKIRTS;
use crate::tests::browser::assert_says;
use crate::tests::stage::{Stage, new_round};

#[test]
fn the_four_dumps_have_their_format_and_show_one_tick() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let [ada, bea, cy] = ["A \"da\"", "Bea", "Cy"].map(|name| game.join(name));
    game.prepare(bea, |planet| planet.record.experience = 1_000);
    game.ally("Trio", &[ada, bea, cy]);
    stage.run_hours(1);
    game.join("Late");
    assert_says(
        &server.member("Eve").fail("/rounds/1/join", &[("planet", "=1+1")]),
        "cannot begin with =",
    );
    // Each has 4,670 points, and an alliance counts its best two.
    let cases = [
        (
            "planet_listing",
            "Planets",
            r#""id"|x|y|z|"planet"|"ruler"|faction|size|score|value|xp|"special""#,
            vec![
                r#""2"|1|1|2|"Bea"|"Bea"|plain|3|56|46|10|"""#,
                r#""1"|1|1|1|"A ""da"""|"A ""da"""|plain|3|46|46|0|"""#,
                r#""3"|1|2|1|"Cy"|"Cy"|plain|3|46|46|0|"""#,
            ],
        ),
        (
            "galaxy_listing",
            "Galaxies",
            r#"x|y|"name"|size|score|value|xp"#,
            vec![r#"1|1|""|6|102|92|10"#, r#"1|2|""|3|46|46|0"#],
        ),
        (
            "alliance_listing",
            "Alliances",
            r#"rank|"name"|size|members|counted score|points|total score|total value"#,
            vec![r#"1|"Trio"|9|3|102|10|148|138"#],
        ),
        (
            "user_feed",
            "Chronicle",
            r#"tick|"type"|"text""#,
            vec![r#"0|"alliance"|"1:1:1 has founded Trio.""#],
        ),
    ];
    for (file, content, columns, rows) in cases {
        let expected = format!(
            "Content: {content}\nAuthor: Tickworld\nVersion: 1.00\nTick: 1\nSeparator: '|'\n\
            EOF: 'EndOfPlanetarionDumpFile'\nFormat: '{columns}'\n\n{}\nEndOfPlanetarionDumpFile\n",
            rows.join("\n")
        );
        assert_eq!(
            server.stranger().get(&format!("/rounds/1/botfiles/{file}.txt")).body,
            expected.replace('|', "\t")
        );
    }
}

#[test]
fn merlin_and_munin_get_the_dumps_in_forms_that_they_can_import() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let [ada, bea] = ["Zoë \"the\" a\\.b of the long name", "Bea"].map(|name| game.join(name));
    game.ally("\"1:1:99999\"", &[ada]);
    let bees = game.ally("Bees", &[bea]);
    game.propose(ada, AllianceAction::DeclareWar(bees)).unwrap();
    stage.run_hours(1);
    let rows = |path: &str| {
        let dump = server.stranger().get(&format!("/rounds/1/botfiles/{path}.txt")).body;
        dump.replace('\t', "|")
    };
    for (path, row) in [
        ("merlin/planet_listing", r#"|"Zoë 'the' a\.b of the long name"|Ter|"#),
        ("munin/planet_listing", r#"|1|1|1|"Zo\xc3\xab 'the' a\x5c.b of th"|"#),
        ("merlin/alliance_listing", r#"|"'1:1:99999'#4"|"#),
        ("munin/alliance_listing", r#"|"'1.1.99999'#4"|"#),
        ("merlin/user_feed", r#"0|"Relation Change"|"'1:1:99999'#4 has declared war on Bees!""#),
        ("munin/user_feed", r#"0|"Relation Change"|"'1.1.99999'#4 has declared war on Bees !""#),
    ] {
        assert_says(&rows(path), row);
    }
}

#[test]
fn every_listed_planet_has_a_row_for_its_galaxy() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    for name in ["Ada", "Bea"] {
        game.join(name);
    }
    stage.run_hours(1);
    stage.sql(&format!("UPDATE planets SET cluster = {OUTSKIRTS} WHERE planet = 2"));
    let dump = server.stranger().get("/rounds/1/botfiles/galaxy_listing.txt").body;
    assert_says(&dump.replace('\t', "|"), "\n1|1|\"\"|3|46|46|0\n0|1|\"\"|3|46|46|0\nEnd");
}

#[test]
fn a_dump_is_unmodified_only_until_the_next_tick_even_within_one_second() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let (mut tool, path) = (server.stranger(), "/rounds/1/botfiles/planet_listing.txt");
    stage.run_hours(1);
    let modified = tool.get(path).header("last-modified").to_owned();
    assert_eq!(modified, "Fri, 01 Jan 2027 01:00:00 GMT");
    tool.headers.push(("if-modified-since", modified));
    assert_eq!(tool.get(path).status, 304);
    game.tick_by_hand(1);
    assert_eq!(tool.get(path).status, 200);
}

#[test]
fn another_site_may_read_the_api_and_the_dumps_and_no_page() {
    let stage = Stage::new();
    stage.create(&new_round());
    let server = stage.serve();
    let mut tool = server.stranger();
    for (method, path, status, allowed) in [
        ("GET", "/api/v1/rounds", 200, "*"),
        ("GET", "/api/v1/rounds/9", 404, "*"),
        ("OPTIONS", "/api/v1/rounds/1/planets", 204, "*"),
        ("GET", "/rounds/1/botfiles/user_feed.txt", 200, "*"),
        ("GET", "/rounds/1", 200, ""),
        ("OPTIONS", "/login", 405, ""),
    ] {
        let answer = tool.request(method, path, "");
        assert_eq!(
            (answer.status, answer.header("access-control-allow-origin")),
            (status, allowed)
        );
        assert_eq!(answer.header("access-control-allow-credentials"), "");
    }
}

#[test]
fn a_document_is_made_once_a_tick_and_is_not_sent_to_whoever_has_it() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    game.join("Ada");
    stage.run_hours(1);
    for path in ["/rounds/1/botfiles/planet_listing.txt", "/api/v1/rounds/1/planets"] {
        let mut tool = server.stranger();
        let first = tool.get(path);
        stage.sql("UPDATE rulers SET planet_name = planet_name || '!'");
        assert_eq!(tool.get(path).body, first.body);
        tool.headers.push(("if-none-match", format!("\"other\", {}", first.header("etag"))));
        let known = tool.get(path);
        assert_eq!(
            (known.status, known.body.as_str(), known.header("cache-control")),
            (304, "", "no-cache")
        );
        stage.run_hours(1);
        assert_says(&tool.get(path).body, "!\"");
    }
}

#[test]
fn the_pages_of_a_list_hold_every_planet_once() {
    let stage = Stage::new();
    stage.create(&NewRound { bots: 200, ..new_round() }).tick_by_hand(1);
    let server = stage.serve();
    let mut tool = server.stranger();
    let pages = [1, 2].map(|page| tool.json(&format!("/api/v1/rounds/1/planets?page={page}")));
    assert_eq!([&pages[0]["next_page"], &pages[1]["next_page"]], [&json!(2), &Value::Null]);
    let ranks = pages
        .iter()
        .flat_map(|page| page["items"].as_array().unwrap())
        .map(|item| item["rank"].as_i64().unwrap());
    assert!(ranks.eq(1..=200));
    assert_eq!(
        ["3", "0", "x"]
            .map(|page| tool.get(&format!("/api/v1/rounds/1/planets?page={page}")).status),
        [404, 400, 400]
    );
}

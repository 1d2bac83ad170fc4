//! What the API says of itself and of the rules, and what it has promised to keep.

use std::collections::BTreeSet;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use serde_reflection::{Tracer, TracerConfig};

use super::open_round;
use crate::app::Refusal;
use crate::app::input::name::Name;
use crate::app::rounds::NewRound;
use crate::app::rulesets::{CheckedRuleset, presets};
use crate::rules;
use crate::rules::fixture::request;
use crate::rules::market::Direction;
use crate::tests::browser::assert_says;
use crate::tests::stage::{Stage, new_round};
use crate::web;

#[test]
fn the_answers_of_the_first_release_have_the_same_fields() {
    let stage = Stage::new();
    let (game, server) = (stage.create(&new_round()), stage.serve());
    let mut ada = server.player("Ada", game.id);
    game.ally("Solo", &[stage.id_of("Ada")]);
    game.play(stage.id_of("Ada"), request(Direction::Sell, 10, 75)).unwrap();
    stage.run_hours(1);
    let keys =
        |value: &Value| value.as_object().unwrap().keys().cloned().collect::<Vec<_>>().join(" ");
    let (round, list) = (
        "id name phase tick last_tick next_tick_at starts_at planets bots placement victor",
        "tick page next_page items",
    );
    let group = "id name rank planets size score total_score experience";
    for (path, outer, item) in [
        ("", "page next_page items", round),
        ("/1", round, ""),
        (
            "/1/me",
            "tick coordinates turns turns_spent stocks asteroids energy ships incoming incoming_lands",
            "",
        ),
        (
            "/1/planets",
            list,
            "id coordinates name ruler faction is_bot alliance rank size score experience",
        ),
        ("/1/galaxies", list, group),
        ("/1/alliances", list, group),
        ("/1/chronicle", list, "tick type text"),
        ("/1/market", list, "goods money low high trades"),
    ] {
        let answer = ada.json(&format!("/api/v1/rounds{path}?unknown=1"));
        assert_eq!(
            (&*keys(&answer), &*answer["items"].get(0).map(keys).unwrap_or_default()),
            (outer, item)
        );
    }
    let stranger = server.stranger().json("/api/v1/rounds/1/me");
    assert_eq!(stranger, json!({ "error": "stranger", "message": "Log in first." }));
}

#[test]
fn the_description_has_every_route_and_every_schema_that_it_refers_to() {
    let stage = Stage::new();
    let text = stage.serve().stranger().get("/api/v1/openapi.json").body;
    let description: Value = serde_json::from_str(&text).unwrap();
    let paths = description["paths"].as_object().unwrap().iter();
    let described: BTreeSet<_> =
        paths.map(|(path, item)| (path.as_str(), item["post"].is_object())).collect();
    assert_eq!(
        described,
        web::paths().into_iter().filter(|(path, _)| path.starts_with("/api/")).collect()
    );
    for reference in text.split('"').filter_map(|word| word.strip_prefix("#/")) {
        assert!(description.pointer(&format!("/{reference}")).is_some(), "{reference}");
    }
    // The generator numbers two types of one name.
    let mut names = description["components"]["schemas"].as_object().unwrap().keys();
    assert_eq!(names.find(|name| name.ends_with(char::is_numeric)), None);
}

fn variants<T: DeserializeOwned>() -> impl Iterator<Item = T> {
    Tracer::new(TracerConfig::default()).trace_simple_type().unwrap().1.into_iter()
}

/// If this fails after a rename, give the variant or field its old name with `#[serde(rename)]`.
#[test]
fn the_codes_of_refusals_and_their_values_are_those_of_the_docs() {
    let line = |refusal: Refusal| {
        let (code, values) = web::refusal_code(&refusal);
        let values: Vec<_> = values.keys().map(|name| format!("`{name}`")).collect();
        format!("| `{code}` | {} |", values.join(", "))
    };
    let of_rules = variants().chain(variants().map(rules::Refusal::Group)).map(Refusal::Rule);
    let of_rules: BTreeSet<_> = of_rules.map(line).collect();
    let muted =
        Refusal::Muted(crate::app::Mute { until: crate::app::WallTime(0), reason: String::new() });
    let others: BTreeSet<_> = variants().chain([muted]).map(line).collect();
    let docs =
        include_str!("../../../docs/programs/errors.md").split("## Refusals").nth(1).unwrap();
    let listed: BTreeSet<_> =
        docs.lines().filter(|it| it.starts_with("| `")).map(str::to_owned).collect();
    let unlisted: Vec<_> = of_rules.difference(&listed).collect();
    let unknown: Vec<_> =
        listed.iter().filter(|it| !of_rules.contains(*it) && !others.contains(*it)).collect();
    assert!(
        unlisted.is_empty() && unknown.is_empty(),
        "unlisted: {unlisted:#?}\nunknown: {unknown:#?}"
    );
}

#[test]
fn the_rules_can_be_read_as_data_and_in_both_languages() {
    let stage = Stage::new();
    let toml = "extends = 'classic'\nround_twists.chosen = ['slow']\n[twists.slow]\nname = 'Slow'\nabout = 'It is.'\nchanges.fleets.slots = 2";
    let (name, ruleset) =
        (Name::parse_title("<i>Cup</i> *1*").unwrap(), CheckedRuleset::parse(toml).unwrap());
    stage.create(&NewRound { name, ruleset, ticks: presets::CLASSIC.ticks, ..open_round() });
    let server = stage.serve();
    let mut tool = server.stranger();
    let ruleset = tool.json("/api/v1/rounds/1/ruleset");
    assert_eq!([&ruleset["fleets"]["slots"], &ruleset["ships"]["rivet"]["armour"]], [2, 50]);

    let manual = tool.get("/api/v1/rounds/1/manual.md");
    assert_eq!(manual.header("content-type"), "text/markdown; charset=utf-8");
    assert_says(&manual.body, r"\<i\>Cup\</i\> \*1\*");
    assert_says(&manual.body, "### Rivet (`rivet`)");
    let chapters: Vec<_> =
        manual.body.lines().filter_map(|line| line.strip_prefix("## ")).collect();
    assert_eq!(chapters, tool.get("/rounds/1/manual").texts("section > h2"));
    tool.headers.push(("accept-language", "de".into()));
    assert_says(&tool.get("/api/v1/rounds/1/manual.md").body, "Züge");
}

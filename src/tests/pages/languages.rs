//! German, and the player's own time zone.

use crate::app::rounds::NewRound;
use crate::app::rulesets::{CheckedRuleset, presets};
use crate::tests::browser::assert_says;
use crate::tests::stage::Stage;

const PREFERENCES: &str = "/account/preferences";

#[test]
fn the_browser_chooses_the_language_until_the_account_does() {
    let stage = Stage::new();
    let game = stage.create(&NewRound::of("Test", presets::CLASSIC).unwrap());
    let server = stage.serve();
    let mut ada = server.player("Ada", game.id);
    for (header, language) in [
        ("de-AT,en;q=0.8", "de"),
        ("fr, en;q=0.5, de;q=0.7", "de"),
        ("de;q=0, fr", "en"),
        ("*", "en"),
        ("?;;", "en"),
        ("DE", "de"),
    ] {
        ada.headers = vec![("accept-language", header.into())];
        assert_eq!(ada.get("/").attributes("html", "lang"), [language], "{header}");
    }
    let page = ada.succeed("/rounds/1/construction", &[("item", "ore_mine")]);
    assert_says(&page.text("[role=status]"), "Erzmine");
    assert_eq!(page.text(".purse .ore dd"), "2.500");

    assert_says(&ada.fail(PREFERENCES, &[("timezone", "Mars")]), "Diese Zeitzone gibt es nicht");
    ada.succeed(PREFERENCES, &[("language", "en"), ("timezone", "asia/kolkata")]);
    let page = ada.succeed("/rounds/1/forum", &[("body", "Hello")]);
    assert_says(&page.text(".post header"), "Fri 2027-01-01 05:30 IST");
    assert_says(&ada.get("/rounds/1").text(".agenda"), "tick 72, in 72 ticks (Mon 05:30 IST)");
}

#[test]
fn every_text_of_the_stock_rulesets_is_translated() {
    fn texts(table: &toml::Table) -> Vec<String> {
        let of = |(key, value): (&String, &toml::Value)| match value {
            toml::Value::Table(inner) if key != "words" => texts(inner),
            toml::Value::String(text) if ["name", "about", "story"].contains(&key.as_str()) => {
                vec![text.clone()]
            }
            _ => Vec::new(),
        };
        table.iter().flat_map(of).collect()
    }
    for preset in presets::ALL {
        let ruleset = CheckedRuleset::of(preset).unwrap();
        let mut missing = texts(&ruleset.toml().parse().unwrap());
        assert!(missing.len() > 140);
        missing.retain(|text| !ruleset.rules.words["de"].contains_key(text));
        assert_eq!(missing, [""; 0], "{}", preset.name);
    }
}

//! The messages of `locales/`, compiled in. A language is parsed when it is first needed.

use std::sync::LazyLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

use super::Language;

pub type Catalogue = FluentBundle<FluentResource>;

macro_rules! source {
    ($language:literal) => {
        source!($language: "accounts" "admin" "art" "forms" "game" "manual" "overview" "repair" "simulation"
            "site" "moderation" "messages" "timelapse" "groups" "market" "war" "welcome")
    };
    ($language:literal: $($file:literal)*) => {
        concat!($(include_str!(concat!("../../../locales/", $language, "/", $file, ".ftl")), "\n"),*)
    };
}

static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| parse(Language::English, source!("en")));
static GERMAN: LazyLock<Catalogue> = LazyLock::new(|| parse(Language::German, source!("de")));

pub fn of(language: Language) -> &'static Catalogue {
    match language {
        Language::English => &ENGLISH,
        Language::German => &GERMAN,
    }
}

/// A faulty message is left out, and fails the tests.
fn parse(language: Language, source: &str) -> Catalogue {
    let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(sound, faults)| {
        debug_assert!(faults.is_empty(), "{language:?} has faults: {faults:?}");
        sound
    });
    let mut catalogue = Catalogue::new_concurrent(language.key().parse().into_iter().collect());
    // The isolation marks are invisible, and would be copied along with a number.
    catalogue.set_use_isolating(false);
    catalogue.set_formatter(Some(language.formatter()));
    let added = catalogue.add_resource(resource);
    debug_assert!(added.is_ok(), "{language:?} has a message twice: {added:?}");
    catalogue
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_file_is_compiled_in() {
        for (language, source) in [("en", source!("en")), ("de", source!("de"))] {
            for file in
                std::fs::read_dir(format!("{}/locales/{language}", env!("CARGO_MANIFEST_DIR")))
                    .unwrap()
            {
                let path = file.unwrap().path();
                assert!(
                    source.contains(&std::fs::read_to_string(&path).unwrap()),
                    "{}",
                    path.display()
                );
            }
        }
    }
}

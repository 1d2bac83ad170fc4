//! Every word that a page shows comes from `locales/` through here, or from the round's ruleset.

mod game;
mod language;
mod news;
mod refusal;
mod status;
mod time;
mod together;
mod war;

use std::borrow::Cow;
use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;

use fluent_templates::Loader;
use fluent_templates::fluent_bundle::FluentValue;
use jiff::tz::TimeZone;

pub use self::language::Language;
use crate::app::Account;
use crate::rules::{Coordinates, Ruleset};

fluent_templates::static_loader! {
    static LOCALES = {
        locales: "./locales",
        fallback_language: "en",
        customise: |bundle| {
            // The isolation marks are invisible, and would be copied along with a number.
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(Language::of(&bundle.locales[0].to_string()).unwrap_or_default().formatter()));
        },
    };
}

/// The words of one language, and of one ruleset if the page belongs to a round.
#[derive(Clone)]
pub struct Text {
    language: Language,
    /// If the reader has chosen one.
    zone: Option<TimeZone>,
    rules: Option<Arc<Ruleset>>,
}

impl Text {
    pub fn new(language: Language) -> Self {
        Self { language, zone: None, rules: None }
    }

    pub fn english() -> Self {
        Self::new(Language::English)
    }

    /// What an account has chosen comes before what its browser asks for.
    pub fn preferring(&self, account: &Account) -> Self {
        let chosen = &account.preferences;
        let language = chosen.language.as_deref().and_then(Language::of).unwrap_or(self.language);
        Self {
            language,
            zone: chosen.zone.as_deref().and_then(|name| TimeZone::get(name).ok()),
            ..self.clone()
        }
    }

    /// For mail, webhooks and feeds, where no browser asks.
    pub fn of_absent(account: &Account) -> Self {
        Self::new(account.browser_language.as_deref().and_then(Language::of).unwrap_or_default())
            .preferring(account)
    }

    /// One of the ruleset's own texts, as the ruleset translates it.
    pub fn word(&self, text: &str) -> String {
        let translated =
            self.rules.as_ref().and_then(|rules| rules.words.get(self.language.key())?.get(text));
        translated.map_or(text, String::as_str).to_owned()
    }

    pub fn with_rules(&self, rules: &Arc<Ruleset>) -> Self {
        Self { rules: Some(rules.clone()), ..self.clone() }
    }

    pub fn language(&self) -> &'static str {
        self.language.key()
    }

    pub fn get(&self, id: impl AsRef<str>) -> String {
        self.say(id).to_string()
    }

    pub fn try_get(&self, id: &str) -> Option<String> {
        LOCALES.try_lookup(&self.language.identifier(), id)
    }

    /// A message that takes values.
    pub fn say(&self, id: impl AsRef<str>) -> Message<'_> {
        Message { text: self, id: id.as_ref().to_owned(), values: HashMap::new() }
    }

    /// A whole number with its digits grouped.
    pub fn number(&self, number: impl fmt::Display) -> String {
        self.language.grouped(&number.to_string())
    }

    /// With a sign, unless it is zero.
    pub fn signed(&self, number: impl std::borrow::Borrow<i64>) -> String {
        match *number.borrow() {
            gain @ 1.. => format!("+{}", self.number(gain)),
            0 => self.number(0),
            loss => format!("−{}", self.number(loss.unsigned_abs())),
        }
    }

    /// As "a, b and c".
    pub fn list(&self, mut items: Vec<String>) -> String {
        match items.pop() {
            None => self.get("nothing"),
            Some(only) if items.is_empty() => only,
            Some(last) => {
                self.say("list-and").with("first", items.join(", ")).with("last", last).to_string()
            }
        }
    }
}

pub struct Message<'a> {
    text: &'a Text,
    id: String,
    values: HashMap<Cow<'static, str>, FluentValue<'static>>,
}

impl Message<'_> {
    pub fn with(mut self, name: &'static str, value: impl Value) -> Self {
        self.values.insert(name.into(), value.to_fluent());
        self
    }
}

impl fmt::Display for Message<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let worded =
            LOCALES.try_lookup_with_args(&self.text.language.identifier(), &self.id, &self.values);
        // Players get the id, which is better than no page. Tests fail.
        debug_assert!(worded.is_some(), "the message {} is missing, or lacks a value", self.id);
        f.write_str(worded.as_ref().unwrap_or(&self.id))
    }
}

/// What a message can take. Numbers choose plural forms and have their digits grouped.
pub trait Value {
    fn to_fluent(&self) -> FluentValue<'static>;
}

impl Value for i64 {
    fn to_fluent(&self) -> FluentValue<'static> {
        self.into()
    }
}

impl Value for usize {
    fn to_fluent(&self) -> FluentValue<'static> {
        self.into()
    }
}

impl Value for str {
    fn to_fluent(&self) -> FluentValue<'static> {
        self.to_owned().into()
    }
}

impl Value for String {
    fn to_fluent(&self) -> FluentValue<'static> {
        self.clone().into()
    }
}

impl Value for Coordinates {
    fn to_fluent(&self) -> FluentValue<'static> {
        self.to_string().into()
    }
}

impl<T: Value + ?Sized> Value for &T {
    fn to_fluent(&self) -> FluentValue<'static> {
        (**self).to_fluent()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::fixture::seeded;
    use crate::rules::quantity;

    #[test]
    fn numbers_in_messages_are_grouped_and_choose_the_plural() {
        let t = Text::english();
        assert_eq!(t.say("turns").with("count", 1_i64).to_string(), "1 turn");
        assert_eq!(t.say("turns").with("count", 1_234_567_i64).to_string(), "1,234,567 turns");
        assert_eq!([-123_456, 0, 999].map(|n| t.signed(n)), ["−123,456", "0", "+999"]);
        assert_eq!(
            Text::new(Language::German).say("turns").with("count", 1_234_567_i64).to_string(),
            "1.234.567 Züge"
        );
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn any_number_copied_from_a_page_is_read_back(digits in 1..15_u32, number in 0..i64::MAX, language in prop::sample::select(&Language::ALL[..])) {
            let (t, number) = (Text::new(language), number % 10_i64.pow(digits));
            prop_assert_eq!(quantity::parse(&t.number(number)), Ok(number));
            prop_assert_eq!(quantity::parse(&t.signed(number)), Ok(number));
        }
    }
}

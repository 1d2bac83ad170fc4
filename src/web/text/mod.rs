//! Every word that a page shows comes from `locales/` through here, or from the round's ruleset.

mod catalogue;
mod game;
mod groups;
mod language;
mod news;
mod refusal;
mod status;
mod time;
mod war;

use std::fmt;
use std::sync::Arc;

use fluent_bundle::{FluentArgs, FluentMessage, FluentValue};
use jiff::tz::TimeZone;

pub use self::language::Language;
use crate::app::Account;
use crate::rules::{Coordinates, Ruleset};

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
        self.say(id).worded()
    }

    pub fn try_get(&self, id: &str) -> Option<String> {
        let (catalogue, mut faults) = (catalogue::of(self.language), Vec::new());
        let worded =
            catalogue.format_pattern(catalogue.get_message(id)?.value()?, None, &mut faults);
        faults.is_empty().then(|| worded.into_owned())
    }

    /// A message that takes values.
    pub fn say(&self, id: impl AsRef<str>) -> Message<'_> {
        let message = catalogue::of(self.language).get_message(id.as_ref());
        debug_assert!(message.is_some(), "the message {} is missing", id.as_ref());
        Message {
            text: self,
            message: message.ok_or_else(|| id.as_ref().to_owned()),
            values: FluentArgs::new(),
        }
    }

    /// A whole number with its digits grouped.
    pub fn number(&self, number: impl fmt::Display) -> String {
        self.language.grouped(number.to_string())
    }

    /// With a sign, unless it is zero.
    pub fn signed(&self, number: impl std::borrow::Borrow<i64>) -> String {
        match *number.borrow() {
            gain @ 1.. => self.language.grouped(["+", itoa::Buffer::new().format(gain)].concat()),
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
                self.say("list-and").with("first", items.join(", ")).with("last", last).worded()
            }
        }
    }
}

pub struct Message<'a> {
    text: &'a Text,
    /// Players get the id of a missing one, which is better than no page. Tests fail.
    message: Result<FluentMessage<'static>, String>,
    values: FluentArgs<'static>,
}

impl Message<'_> {
    pub fn with(mut self, name: &'static str, value: impl Value) -> Self {
        self.values.set(name, value.into_fluent());
        self
    }

    fn write(&self, out: &mut impl fmt::Write) -> fmt::Result {
        let pattern = match &self.message {
            Ok(message) => message.value().ok_or(fmt::Error)?,
            Err(id) => return out.write_str(id),
        };
        let mut faults = Vec::new();
        catalogue::of(self.text.language).write_pattern(
            out,
            pattern,
            Some(&self.values),
            &mut faults,
        )?;
        debug_assert!(faults.is_empty(), "a message lacks a value: {faults:?}");
        Ok(())
    }

    /// Quicker than `to_string`, which starts with no room.
    pub fn worded(&self) -> String {
        let mut worded = String::with_capacity(64);
        // Writing to a string cannot fail.
        let _ = self.write(&mut worded);
        worded
    }
}

impl fmt::Display for Message<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f)
    }
}

/// What a message can take. Numbers choose plural forms and have their digits grouped.
pub trait Value {
    fn to_fluent(&self) -> FluentValue<'static>;

    fn into_fluent(self) -> FluentValue<'static>
    where
        Self: Sized,
    {
        self.to_fluent()
    }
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

    fn into_fluent(self) -> FluentValue<'static> {
        self.into()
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
    use crate::rules::values::quantity;

    #[test]
    fn numbers_in_messages_are_grouped_and_choose_the_plural() {
        let t = Text::english();
        assert_eq!(t.say("turns").with("count", 1_i64).worded(), "1 turn");
        assert_eq!(t.say("turns").with("count", 1_234_567_i64).worded(), "1,234,567 turns");
        assert_eq!([-123_456, 0, 999].map(|n| t.signed(n)), ["−123,456", "0", "+999"]);
        assert_eq!(
            Text::new(Language::German).say("turns").with("count", 1_234_567_i64).worded(),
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

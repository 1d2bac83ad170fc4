//! Every word that a page shows comes from `locales/` through here, or from the round's ruleset.

mod game;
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

use fluent_templates::fluent_bundle::FluentValue;
use fluent_templates::{LanguageIdentifier, Loader, langid};

use crate::rules::{Coordinates, Ruleset};

const ENGLISH: LanguageIdentifier = langid!("en");

fluent_templates::static_loader! {
    static LOCALES = {
        locales: "./locales",
        fallback_language: "en",
        customise: |bundle| {
            // The isolation marks are invisible, and would be copied along with a number.
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(|value, _| match value {
                FluentValue::Number(number) => Some(grouped(&number.as_string())),
                _ => None,
            }));
        },
    };
}

/// The words of one language, and of one ruleset if the page belongs to a round.
#[derive(Clone)]
pub struct Text {
    language: LanguageIdentifier,
    rules: Option<Arc<Ruleset>>,
}

impl Text {
    pub fn english() -> Self {
        Self { language: ENGLISH, rules: None }
    }

    pub fn with_rules(&self, rules: &Arc<Ruleset>) -> Self {
        Self { rules: Some(rules.clone()), ..self.clone() }
    }

    pub fn language(&self) -> &LanguageIdentifier {
        &self.language
    }

    pub fn get(&self, id: impl AsRef<str>) -> String {
        self.say(id).to_string()
    }

    pub fn try_get(&self, id: &str) -> Option<String> {
        LOCALES.try_lookup(&self.language, id)
    }

    /// A message that takes values.
    pub fn say(&self, id: impl AsRef<str>) -> Message<'_> {
        Message { text: self, id: id.as_ref().to_owned(), values: HashMap::new() }
    }

    /// A whole number with its digits grouped.
    #[expect(clippy::unused_self, reason = "how digits are grouped is a matter of language")]
    pub fn number(&self, number: impl fmt::Display) -> String {
        grouped(&number.to_string())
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
        let worded = LOCALES.try_lookup_with_args(&self.text.language, &self.id, &self.values);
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

fn grouped(number: &str) -> String {
    let mut grouped = String::with_capacity(number.len() * 4 / 3);
    for (position, digit) in number.char_indices() {
        let follows_digit = grouped.ends_with(|c: char| c.is_ascii_digit());
        if follows_digit && (number.len() - position).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped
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
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn any_number_copied_from_a_page_is_read_back(digits in 1..15_u32, number in 0..i64::MAX) {
            let (t, number) = (Text::english(), number % 10_i64.pow(digits));
            prop_assert_eq!(quantity::parse(&t.number(number)), Ok(number));
            prop_assert_eq!(quantity::parse(&t.signed(number)), Ok(number));
        }
    }
}

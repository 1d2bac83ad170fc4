//! Every word that a page shows comes from `locales/` through here, or from the round's ruleset, unless a theme replaces it.

pub mod translation;

mod alerts;
mod audit;
mod catalogue;
mod check;
mod game;
mod groups;
mod language;
mod news;
mod numbers;
mod outcomes;
mod politics;
mod refusal;
mod schedule;
mod sites;
mod status;
mod time;
mod war;

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use fluent_bundle::FluentValue;
use jiff::tz::TimeZone;

pub use self::catalogue::install;
pub use self::language::Language;
pub use self::refusal::name_and_fields;
use crate::app::Account;
use crate::app::ticks::zone;
use crate::rules::{Coordinates, Ruleset};
use crate::web::theme::Theme;

/// The words of one language and one theme, and of one ruleset if the page belongs to a round.
#[derive(Clone)]
pub struct Text {
    language: Language,
    pub theme: &'static Theme,
    /// If the reader has chosen one.
    zone: Option<TimeZone>,
    rules: Option<Arc<Ruleset>>,
    /// By how much the reader's clock is ahead of the round's.
    minutes_ahead: i64,
}

impl Text {
    pub fn new(language: Language) -> Self {
        Self { language, theme: Theme::of_server(), zone: None, rules: None, minutes_ahead: 0 }
    }

    pub fn english() -> Self {
        Self::new(Language::ENGLISH)
    }

    /// What an account has chosen comes before what its browser asks for.
    pub fn preferring(&self, account: &Account) -> Self {
        let chosen = &account.preferences;
        let language = chosen.language.as_deref().and_then(Language::of).unwrap_or(self.language);
        Self {
            language,
            zone: chosen.zone.as_deref().and_then(|name| zone::stored(name).ok()),
            ..self.clone()
        }
    }

    /// For mail, webhooks and feeds, where no browser asks.
    pub fn of_absent(account: &Account) -> Self {
        Self::new(account.browser_language.as_deref().and_then(Language::of).unwrap_or_default())
            .preferring(account)
    }

    /// One of the ruleset's own texts, as the theme replaces it or the ruleset translates it.
    pub fn word(&self, text: &str) -> String {
        let languages = || Language::within(self.language.key()).map(Language::key);
        let replaced = languages().chain(["en"]).find_map(|it| self.theme.words.get(it)?.get(text));
        let translated = || {
            let words = &self.rules.as_ref()?.words;
            languages().find_map(|it| words.get(it)?.get(text))
        };
        replaced.or_else(translated).map_or(text, String::as_str).to_owned()
    }

    /// A ruleset can name a theme of its own.
    pub fn with_rules(&self, rules: &Arc<Ruleset>) -> Self {
        let theme = rules.theme.as_deref().and_then(Theme::named).unwrap_or(Theme::of_server());
        Self { theme, rules: Some(rules.clone()), ..self.clone() }
    }

    pub fn language(&self) -> &'static str {
        self.language.key()
    }

    /// For the `dir` of a page.
    pub fn direction(&self) -> &'static str {
        if self.language.catalogue().is_right_to_left { "rtl" } else { "ltr" }
    }

    pub fn get(&self, id: impl AsRef<str>) -> String {
        self.worded(id.as_ref(), None)
    }

    pub fn try_get(&self, id: &str) -> Option<String> {
        catalogue::look_up(self.theme, self.language, id, None)
    }

    /// A message that takes values.
    pub fn say(&self, id: impl AsRef<str>) -> Message<'_> {
        Message { text: self, id: id.as_ref().to_owned(), values: catalogue::Values::new() }
    }

    /// Players get the id of a faulty message, which is better than no page. Tests fail.
    fn worded(&self, id: &str, values: Option<&catalogue::Values>) -> String {
        let worded = catalogue::look_up(self.theme, self.language, id, values);
        debug_assert!(worded.is_some(), "the message {id} is missing or faulty");
        worded.unwrap_or_else(|| id.to_owned())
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
    id: String,
    values: catalogue::Values,
}

impl Message<'_> {
    pub fn with(mut self, name: impl Into<Cow<'static, str>>, value: impl Value) -> Self {
        self.values.set(name.into(), value.into_fluent());
        self
    }

    pub fn worded(&self) -> String {
        self.text.worded(&self.id, Some(&self.values))
    }
}

impl fmt::Display for Message<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded())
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
    use super::*;

    #[test]
    fn numbers_in_messages_are_grouped_and_choose_the_plural() {
        let t = Text::english();
        assert_eq!(t.say("turns").with("count", 1_i64).worded(), "1 turn");
        assert_eq!(t.say("turns").with("count", 1_234_567_i64).worded(), "1,234,567 turns");
        assert_eq!(
            Text::new(Language::of("de").unwrap())
                .say("turns")
                .with("count", 1_234_567_i64)
                .worded(),
            "1.234.567 Züge"
        );
    }
}

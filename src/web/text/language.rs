//! The languages that `locales/` has, and how each groups digits.

use actix_web::http::header::{AcceptLanguage, Quality};
use fluent_templates::fluent_bundle::FluentValue;
use fluent_templates::{LanguageIdentifier, langid};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    German,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::German];

    pub fn key(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::German => "de",
        }
    }

    /// In itself, so that someone who cannot read the page finds it.
    pub fn name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::German => "Deutsch",
        }
    }

    pub fn of(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.key().eq_ignore_ascii_case(key))
    }

    /// The one that a browser likes best.
    pub fn asked_for(mut header: AcceptLanguage) -> Option<Self> {
        header.0.retain(|wish| wish.quality > Quality::ZERO);
        header.ranked().iter().find_map(|wish| Self::of(wish.item()?.primary_language()))
    }

    pub(super) fn identifier(self) -> LanguageIdentifier {
        match self {
            Self::English => langid!("en"),
            Self::German => langid!("de"),
        }
    }

    pub(super) fn grouped(self, number: &str) -> String {
        let separator = match self {
            Self::English => ',',
            Self::German => '.',
        };
        let mut grouped = String::with_capacity(number.len() * 4 / 3);
        for (position, digit) in number.char_indices() {
            let follows_digit = grouped.ends_with(|c: char| c.is_ascii_digit());
            if follows_digit && (number.len() - position).is_multiple_of(3) {
                grouped.push(separator);
            }
            grouped.push(digit);
        }
        grouped
    }

    /// Fluent takes a plain function, so each language needs its own.
    pub(super) fn formatter<M>(self) -> fn(&FluentValue, &M) -> Option<String> {
        match self {
            Self::English => |value, _| Self::English.format(value),
            Self::German => |value, _| Self::German.format(value),
        }
    }

    fn format(self, value: &FluentValue) -> Option<String> {
        if let FluentValue::Number(number) = value {
            Some(self.grouped(&number.as_string()))
        } else {
            None
        }
    }
}

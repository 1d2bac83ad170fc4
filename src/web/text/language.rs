//! The languages that `locales/` has, and how each groups digits.

use actix_web::http::header::{AcceptLanguage, Quality};
use fluent_bundle::FluentValue;

use crate::web::art::whole;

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

    pub(super) fn grouped(self, mut number: String) -> String {
        let separator = match self {
            Self::English => ',',
            Self::German => '.',
        };
        let digits = number.bytes().rev().take_while(u8::is_ascii_digit).count();
        let end = number.len();
        for behind in (3..digits).step_by(3) {
            number.insert(end - behind, separator);
        }
        number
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
            Some(self.grouped(itoa::Buffer::new().format(whole(number.value)).into()))
        } else {
            None
        }
    }
}

//! The languages that `locales/` has.

use actix_web::http::header::{AcceptLanguage, Quality};
use fluent_templates::{LanguageIdentifier, langid};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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

    pub(super) fn id(self) -> LanguageIdentifier {
        match self {
            Self::English => langid!("en"),
            Self::German => langid!("de"),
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
}

//! One of the languages that the server speaks.

use actix_web::http::header::{AcceptLanguage, Quality};
use unic_langid::LanguageIdentifier;
use unic_langid::subtags::Script;

use super::catalogue::{self, Catalogue};
use crate::web::theme::Theme;

/// Its place among the catalogues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..catalogue::of(Theme::of_server()).len()).map(Self)
    }

    pub(super) fn catalogue(self) -> &'static Catalogue {
        self.in_theme(Theme::of_server())
    }

    pub(super) fn in_theme(self, theme: &Theme) -> &'static Catalogue {
        &catalogue::of(theme)[self.0]
    }

    /// Its tag, such as `de` or `pt-BR`.
    pub fn key(self) -> &'static str {
        &self.catalogue().key
    }

    /// In itself, so that someone who cannot read the page finds it.
    pub fn name(self) -> String {
        self.catalogue().word("language-name", None).unwrap_or_else(|| self.key().into())
    }

    pub fn of(key: &str) -> Option<Self> {
        Self::all().find(|language| language.key().eq_ignore_ascii_case(key))
    }

    /// Those whose tags this one begins with, the closest first.
    pub(super) fn within(tag: &str) -> impl Iterator<Item = Self> {
        let shorter = std::iter::successors(Some(tag), |tag| Some(tag.rsplit_once('-')?.0));
        shorter.filter_map(Self::of)
    }

    /// The one that a browser likes best. Another region's form of it is better than the next on the list.
    pub fn asked_for(mut header: AcceptLanguage) -> Option<Self> {
        header.0.retain(|wish| wish.quality > Quality::ZERO);
        header.ranked().iter().find_map(|wish| {
            let (tag, primary) = wish.item().map(|it| (it.as_str(), it.primary_language()))?;
            let is_kin = |it: &Self| it.key().split('-').next() == Some(primary);
            let has_its_script = |it: &Self| is_kin(it) && script_of(it.key()) == script_of(tag);
            let kin = || Self::all().find(has_its_script).or_else(|| Self::all().find(is_kin));
            Self::within(tag).next().or_else(kin)
        })
    }
}

/// The one that it names or implies, as `zh-TW` implies `Hant`.
fn script_of(tag: &str) -> Option<Script> {
    let mut language: LanguageIdentifier = tag.parse().ok()?;
    language.maximize();
    language.script
}

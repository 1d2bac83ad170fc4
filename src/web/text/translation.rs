//! The Fluent files of one language.

use std::collections::BTreeMap;
use std::sync::Arc;

use fluent_bundle::FluentResource;
use include_dir::{Dir, include_dir};
use unic_langid::{LanguageIdentifier, langid};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

pub struct Translation {
    pub language: LanguageIdentifier,
    /// The text of each, by its name.
    pub files: BTreeMap<String, String>,
}

impl Translation {
    /// If the folder is named by a language.
    pub fn of(folder: &Dir) -> Option<Self> {
        let files = folder.files().filter_map(|file| {
            Some((file.path().file_name()?.to_str()?.into(), file.contents_utf8()?.into()))
        });
        let language = folder.path().file_name()?.to_str()?.parse().ok()?;
        Some(Self { language, files: files.collect() })
    }

    /// It has no files, unless the language comes with the program.
    pub fn built_in(language: LanguageIdentifier) -> Self {
        let found = BUILT_IN.get_dir(language.to_string()).and_then(Self::of);
        found.unwrap_or(Self { language, files: BTreeMap::new() })
    }

    pub fn english() -> Self {
        Self::built_in(langid!("en"))
    }

    /// What cannot be parsed is left out.
    pub(super) fn resources(&self) -> Vec<Arc<FluentResource>> {
        let parse = |text| FluentResource::try_new(text).unwrap_or_else(|(rest, _)| rest);
        self.files.values().cloned().map(parse).map(Arc::new).collect()
    }
}

pub fn parse_language(tag: &str) -> Option<LanguageIdentifier> {
    // Longer ones are well-formed too, but no language has one.
    tag.parse().ok().filter(|it: &LanguageIdentifier| it.language.as_str().len() <= 3)
}

//! The messages of every language: those of `locales/`, which are compiled in, and the host's on top of them.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;
use include_dir::{Dir, include_dir};
use rustc_hash::{FxHashMap, FxHashSet};
use unic_langid::{CharacterDirection, LanguageIdentifier, langid};

use super::{Language, numbers};

pub type Values = FluentArgs<'static>;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");
static CATALOGUES: OnceLock<Vec<Catalogue>> = OnceLock::new();

/// The Fluent files of one language.
pub struct Translation {
    pub language: LanguageIdentifier,
    /// The text of each, by its name.
    pub files: BTreeMap<String, String>,
}

impl Translation {
    /// It has no files, unless the language comes with the program.
    pub fn built_in(language: LanguageIdentifier) -> Self {
        let files = BUILT_IN.get_dir(language.to_string()).into_iter().flat_map(Dir::files);
        let files = files.filter_map(|file| {
            Some((file.path().file_name()?.to_str()?.into(), file.contents_utf8()?.into()))
        });
        Self { language, files: files.collect() }
    }

    pub fn english() -> Self {
        Self::built_in(langid!("en"))
    }

    /// What cannot be parsed is left out.
    fn resources(self) -> impl Iterator<Item = Arc<FluentResource>> {
        let parse = |text| FluentResource::try_new(text).unwrap_or_else(|(rest, _)| rest);
        self.files.into_values().map(parse).map(Arc::new)
    }
}

pub(super) struct Catalogue {
    pub key: String,
    pub is_right_to_left: bool,
    /// It also has the English messages, so that its own can refer to them.
    bundle: FluentBundle<Arc<FluentResource>>,
    translated: FxHashSet<String>,
}

impl Catalogue {
    fn new(language: &LanguageIdentifier, resources: &[Arc<FluentResource>]) -> Self {
        let is_right_to_left = language.character_direction() == CharacterDirection::RTL;
        let mut bundle = FluentBundle::new_concurrent(vec![language.clone()]);
        // Fluent would isolate numbers too, which turns 1:2 round, and its marks are copied along with them.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(if is_right_to_left {
            isolating_words
        } else {
            numbers::in_message
        }));
        for resource in resources {
            bundle.add_resource_overriding(resource.clone());
        }
        Self {
            key: language.to_string(),
            is_right_to_left,
            bundle,
            translated: FxHashSet::default(),
        }
    }

    fn add(&mut self, translation: Translation) {
        for resource in translation.resources() {
            self.translated.extend(resource.entries().filter_map(|entry| match entry {
                Entry::Message(message) => Some(message.id.name.to_owned()),
                _ => None,
            }));
            self.bundle.add_resource_overriding(resource);
        }
    }

    /// `None` if this language has no such message, or if it takes a value that is not given.
    pub fn word(&self, id: &str, values: Option<&Values>) -> Option<String> {
        let pattern = self.bundle.get_message(self.translated.get(id)?)?.value()?;
        let mut faults = Vec::new();
        let message = self.bundle.format_pattern(pattern, values, &mut faults);
        faults.is_empty().then(|| message.into_owned())
    }
}

/// Keeps a name in another script from reordering the text around it. Fluent also passes each whole message through it.
fn isolating_words<M>(value: &FluentValue, memoizer: &M) -> Option<String> {
    match value {
        FluentValue::String(text) if text.contains(char::is_alphabetic) => Some(isolated(text)),
        _ => numbers::in_message(value, memoizer),
    }
}

fn isolated(text: &str) -> String {
    format!("\u{2068}{text}\u{2069}")
}

/// English, German and the host's languages. The last is the English that comes with the program, which is
/// nobody's choice, but stands in for a faulty message.
fn catalogues(of_host: Vec<Translation>) -> Vec<Catalogue> {
    let english: Vec<_> = Translation::english().resources().collect();
    let built_in = |language: LanguageIdentifier| {
        let mut catalogue = Catalogue::new(&language, &english);
        catalogue.add(Translation::built_in(language));
        catalogue
    };
    let mut all = vec![built_in(langid!("en")), built_in(langid!("de"))];
    for translation in of_host {
        let key = translation.language.to_string();
        let known = all.iter().position(|it| it.key == key).unwrap_or_else(|| {
            all.push(built_in(translation.language.clone()));
            all.len() - 1
        });
        all[known].add(translation);
    }
    all.push(built_in(langid!("en")));
    all
}

/// Adds the host's languages. It does nothing once a message has been looked up.
pub fn install(translations: Vec<Translation>) {
    CATALOGUES.get_or_init(|| catalogues(translations));
}

fn with_stand_in() -> &'static [Catalogue] {
    CATALOGUES.get_or_init(|| catalogues(Vec::new()))
}

pub(super) fn all() -> &'static [Catalogue] {
    with_stand_in().split_last().map_or(&[], |(_, all)| all)
}

thread_local! {
    /// The messages that take no values, which are most of those on a page.
    static PLAIN: RefCell<FxHashMap<Language, FxHashMap<String, String>>> = RefCell::default();
}

/// If `de-AT` lacks the message or has it wrong, it is that of `de`, and failing that the English one.
pub fn look_up(language: Language, id: &str, values: Option<&Values>) -> Option<String> {
    let word = || {
        let wider = std::iter::once_with(|| Language::within(language.key())).flatten();
        let choices = [language].into_iter().chain(wider).chain([Language::ENGLISH]);
        let mut choices = choices.map(Language::catalogue).chain(with_stand_in().last());
        let word = || choices.find_map(|it| Some((it, it.word(id, values)?)));
        let (source, message) = numbers::written_in(language, word)?;
        let is_against_the_page = language.catalogue().is_right_to_left && !source.is_right_to_left;
        Some(if is_against_the_page { isolated(&message) } else { message })
    };
    if values.is_some() {
        return word();
    }
    PLAIN.with_borrow_mut(|plain| {
        let known = plain.entry(language).or_default();
        match known.get(id) {
            Some(message) => Some(message.clone()),
            None => word().inspect(|message| drop(known.insert(id.into(), message.clone()))),
        }
    })
}

//! The messages of every language: those of `locales/`, the host's on top of them, and a theme's on top of those.

use std::cell::RefCell;
use std::sync::{Arc, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;
use rustc_hash::{FxHashMap, FxHashSet};
use unic_langid::{CharacterDirection, LanguageIdentifier, langid};

use super::translation::Translation;
use super::{Language, numbers};
use crate::web::theme::Theme;

pub type Values = FluentArgs<'static>;

static CATALOGUES: OnceLock<Catalogues> = OnceLock::new();

struct Catalogues {
    /// By the theme's name. Each has English, German and the host's languages, in that order.
    of_themes: FxHashMap<&'static str, Vec<Catalogue>>,
    /// The English that comes with the program, for a message that is faulty everywhere else.
    stand_in: Catalogue,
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

    fn add(&mut self, resources: &[Arc<FluentResource>]) {
        for resource in resources {
            self.translated.extend(resource.entries().filter_map(|entry| match entry {
                Entry::Message(message) => Some(message.id.name.to_owned()),
                _ => None,
            }));
            self.bundle.add_resource_overriding(resource.clone());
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

type Layer = (LanguageIdentifier, Vec<Arc<FluentResource>>);

fn layers(translations: &[Translation]) -> Vec<Layer> {
    translations.iter().map(|it| (it.language.clone(), it.resources())).collect()
}

impl Catalogues {
    fn new(of_host: &[Translation]) -> Self {
        let mut common = layers(&[Translation::english(), Translation::built_in(langid!("de"))]);
        common.extend(layers(of_host));
        let english = &common[0].1;
        let of_theme = |theme: &'static Theme| {
            let mut all: Vec<Catalogue> = Vec::new();
            let own = layers(&theme.translations);
            for (language, _) in &common {
                if all.iter().any(|known| *language == known.key.as_str()) {
                    continue;
                }
                let mut catalogue = Catalogue::new(language, english);
                // A theme's English is nearer to the theme than the reader's language without it.
                let wider = LanguageIdentifier::from_parts(language.language, None, None, &[]);
                let wanted =
                    [(&common, language), (&own, &langid!("en")), (&own, &wider), (&own, language)];
                for (layers, language) in wanted {
                    let fitting = layers.iter().filter(|(its, _)| its == language);
                    fitting.for_each(|(_, resources)| catalogue.add(resources));
                }
                all.push(catalogue);
            }
            (theme.name.as_str(), all)
        };
        let mut stand_in = Catalogue::new(&langid!("en"), &[]);
        stand_in.add(english);
        Self { of_themes: Theme::all().iter().map(of_theme).collect(), stand_in }
    }
}

/// Adds the host's languages. It does nothing once a message has been looked up.
pub fn install(translations: &[Translation]) {
    CATALOGUES.get_or_init(|| Catalogues::new(translations));
}

fn catalogues() -> &'static Catalogues {
    CATALOGUES.get_or_init(|| Catalogues::new(&[]))
}

pub(super) fn of(theme: &Theme) -> &'static [Catalogue] {
    &catalogues().of_themes[theme.name.as_str()]
}

type Worded = FxHashMap<String, String>;

thread_local! {
    /// The messages that take no values, which are most of those on a page.
    static PLAIN: RefCell<FxHashMap<(&'static str, Language), Worded>> = RefCell::default();
}

/// If `de-AT` lacks the message or has it wrong, it is that of `de`, and failing that the English one.
pub fn look_up(
    theme: &'static Theme,
    language: Language,
    id: &str,
    values: Option<&Values>,
) -> Option<String> {
    let word = || {
        let wider = std::iter::once_with(|| Language::within(language.key())).flatten();
        let choices = [language].into_iter().chain(wider).chain([Language::ENGLISH]);
        let mut choices = choices.map(|it| it.in_theme(theme)).chain([&catalogues().stand_in]);
        let word = || choices.find_map(|it| Some((it, it.word(id, values)?)));
        let (source, message) = numbers::written_in(language, word)?;
        let is_against_the_page =
            language.in_theme(theme).is_right_to_left && !source.is_right_to_left;
        Some(if is_against_the_page { isolated(&message) } else { message })
    };
    if values.is_some() {
        return word();
    }
    PLAIN.with_borrow_mut(|plain| {
        let known = plain.entry((&theme.name, language)).or_default();
        match known.get(id) {
            Some(message) => Some(message.clone()),
            None => word().inspect(|message| drop(known.insert(id.into(), message.clone()))),
        }
    })
}

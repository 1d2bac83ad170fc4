//! The messages of `locales/`, compiled in.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::HashMap;
use std::error::Error;

use fluent_templates::fluent_bundle::FluentValue;
use rustc_hash::FxHashMap;

use super::{Language, numbers};

pub type Values = HashMap<Cow<'static, str>, FluentValue<'static>>;

fluent_templates::static_loader! {
    static MESSAGES = {
        locales: "locales",
        fallback_language: "en",
        customise: |bundle| {
            // The isolation marks are invisible, and would be copied along with a number.
            bundle.set_use_isolating(false);
            let language = Language::of(bundle.locales[0].language.as_str());
            bundle.set_formatter(language.map(numbers::in_messages));
        },
    };
}

thread_local! {
    /// The messages that take no values, which are most of those on a page.
    static PLAIN: RefCell<FxHashMap<Language, FxHashMap<String, String>>> = RefCell::default();
}

/// Fails if there is no such message, or if it takes a value that is not given.
pub fn look_up(
    language: Language,
    id: &str,
    values: Option<&Values>,
) -> Result<String, impl Error> {
    let word = || MESSAGES.lookup_single_language(&language.id(), id, values);
    if values.is_some() {
        return word();
    }
    PLAIN.with_borrow_mut(|plain| {
        let known = plain.entry(language).or_default();
        match known.get(id) {
            Some(message) => Ok(message.clone()),
            None => word().inspect(|message| drop(known.insert(id.into(), message.clone()))),
        }
    })
}

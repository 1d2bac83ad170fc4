//! A form that is one button, with all its values hidden.

use std::borrow::Cow;
use std::fmt::Display;

use askama::Template;
use askama::filters::HtmlSafe;

use super::{Form, KeyField, SHIP_FIELD};
use crate::rules::values::tally::Manifest;

#[derive(Template)]
#[template(path = "form/button.html")]
pub struct Button<'a> {
    path: Cow<'a, str>,
    is_shown: bool,
    key: KeyField,
    label: String,
    class: &'static str,
    values: Vec<(String, String)>,
}

impl HtmlSafe for Button<'_> {}

impl Form {
    /// For a command of the round whose page it is on, if that has not ended.
    pub fn command(&self, label: impl Display, action: &str) -> Button<'_> {
        Button { is_shown: self.is_open(), ..self.button(label, action) }
    }

    pub fn button(&self, label: impl Display, action: &str) -> Button<'_> {
        Button {
            path: Cow::Borrowed(&self.path),
            is_shown: true,
            key: self.key(),
            label: label.to_string(),
            class: "plain",
            values: vec![("action".into(), action.to_owned())],
        }
    }
}

impl Button<'_> {
    pub fn with(mut self, name: &str, value: impl Display) -> Self {
        self.values.push((name.to_owned(), value.to_string()));
        self
    }

    pub fn with_ships(self, ships: &Manifest) -> Self {
        ships
            .iter()
            .fold(self, |button, (key, count)| button.with(&format!("{SHIP_FIELD}{key}"), count))
    }

    /// Takes a [`Premise`](crate::rules::Premise).
    pub fn drawn_for(self, premise: impl Display) -> Self {
        Self { key: self.key.drawn_for(premise), ..self }
    }

    /// For a form of another page.
    pub fn to(self, path: String) -> Self {
        Self { path: path.into(), ..self }
    }

    /// Tells it from others with the same label.
    pub fn about(self, subject: impl Display) -> Self {
        Self { label: format!("{subject}: {}", self.label), ..self }
    }

    /// The browser keeps it across the redirect, so the answer opens at the element with this id.
    pub fn at(self, anchor: &str) -> Self {
        Self { path: format!("{}#{anchor}", self.path).into(), ..self }
    }

    pub fn asking_first(self) -> Self {
        Self { key: self.key.asking_first(), ..self }
    }

    pub fn primary(self) -> Self {
        Self { class: "", ..self }
    }
}

//! A form that is one button, with all its values hidden.

use std::fmt::Display;

use askama::Template;
use askama::filters::HtmlSafe;

use super::{Form, KeyField};

#[derive(Template)]
#[template(path = "form/button.html")]
pub struct Button<'a> {
    form: &'a Form,
    key: KeyField,
    label: String,
    class: &'static str,
    values: Vec<(&'static str, String)>,
}

impl HtmlSafe for Button<'_> {}

impl Form {
    pub fn button(&self, label: impl Display, action: &str) -> Button<'_> {
        Button {
            form: self,
            key: self.key(),
            label: label.to_string(),
            class: "plain",
            values: vec![("action", action.to_owned())],
        }
    }
}

impl Button<'_> {
    pub fn with(mut self, name: &'static str, value: impl Display) -> Self {
        self.values.push((name, value.to_string()));
        self
    }

    pub fn asking_first(self) -> Self {
        Self { key: self.key.asking_first(), ..self }
    }

    pub fn primary(self) -> Self {
        Self { class: "", ..self }
    }
}

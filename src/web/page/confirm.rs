//! Asks before a step that cannot be undone, and says what will be lost.
//!
//! The page's form has the hidden field `ask`. Its handler reads the form as usual, and answers with a
//! [`Confirmation`] if [`Form::asks_first`]. That sends the same values again, without `ask`.

use std::fmt::Display;

use askama::Template;

use super::Page;
use crate::web::form::Form;
use crate::web::http::error::Response;
use crate::web::http::visit::Visit;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "page/confirm.html")]
pub struct Confirmation<'a> {
    t: &'a Text,
    form: &'a Form,
    /// The page's title.
    pub question: String,
    consequences: Vec<String>,
    button: String,
}

impl<'a> Confirmation<'a> {
    pub fn new(t: &'a Text, form: &'a Form, question: impl Display, button: impl Display) -> Self {
        let (question, button) = (question.to_string(), button.to_string());
        Self { t, form, question, consequences: Vec::new(), button }
    }

    pub fn with(mut self, consequences: impl IntoIterator<Item = impl Display>) -> Self {
        self.consequences.extend(consequences.into_iter().map(|line| line.to_string()));
        self
    }

    /// As a page that belongs to no round.
    pub fn respond(&self, visit: &Visit) -> Response {
        Page::new(visit, self.question.clone()).respond(self)
    }
}

//! Draws the fields of a form, each with its label, its typed value and its problem.

use std::borrow::Borrow;
use std::fmt::Display;

use askama::Template;
use askama::filters::{HtmlSafe, Safe};

use super::Form;
use crate::app::accounts::token::random_bytes;
use crate::web::text::Text;

pub const KEY: &str = "key";
pub const EPOCH: &str = "epoch";
pub const PREMISE: &str = "premise";
pub const ASK: &str = "ask";
/// Begins the name of a box that, once ticked, gives its value to the field of the rest of that name.
pub const MAX_PREFIX: &str = "max_";
/// The value of such a box where the largest amount depends on other fields.
pub const MAX: &str = "max";

/// Fields that have no place of their own to show a problem.
pub const HIDDEN: [&str; 21] = [
    "action", "alliance", "block", "booked", "cancel", "choice", "code", "consumer", "delete",
    "den", "goal", "host", "lands", "member", "on", "pair", "post", "rank", "recall", "report",
    "site",
];

#[derive(Template)]
#[template(path = "form/field.html")]
pub struct Field<'a> {
    name: String,
    /// The name, unless the page has several fields of that name.
    id: String,
    label: String,
    hint: Option<String>,
    value: &'a str,
    problem: Option<String>,
    input_type: &'static str,
    autocomplete: &'static str,
    is_numeric: bool,
    is_required: bool,
    /// The value and the label of a box that stands for the largest amount.
    max: Option<(String, String)>,
    /// With any, the field is a group of radio buttons.
    choices: &'a [Choice],
    /// Markup, before the label.
    picture: Option<String>,
}

pub struct Choice {
    pub value: String,
    pub label: String,
    /// Lines under the label.
    pub details: Vec<String>,
    /// Markup, before the label.
    picture: Option<String>,
}

impl Choice {
    pub fn new(value: &str, label: String) -> Self {
        Self { value: value.to_owned(), label, details: Vec::new(), picture: None }
    }

    pub fn picture(self, picture: &impl HtmlSafe) -> Self {
        Self { picture: Some(picture.to_string()), ..self }
    }

    pub fn detail(mut self, line: &impl ToString) -> Self {
        self.details.push(line.to_string());
        self
    }
}

/// A fresh random key for one drawn form, and the epoch of its round. See [`Form::context`].
#[derive(Template)]
#[template(path = "form/key.html")]
pub struct KeyField {
    key: String,
    epoch: Option<i64>,
    premise: Option<String>,
    asks_first: bool,
}

impl KeyField {
    pub fn new(epoch: Option<i64>) -> Self {
        let key = random_bytes::<9>().map(hex::encode).unwrap_or_default();
        Self { key, epoch, premise: None, asks_first: false }
    }

    pub fn drawn_for(self, premise: impl Display) -> Self {
        Self { premise: Some(premise.to_string()), ..self }
    }

    /// See [`Form::asks_first`].
    pub fn asking_first(self) -> Self {
        Self { asks_first: true, ..self }
    }
}

impl HtmlSafe for Field<'_> {}
impl HtmlSafe for KeyField {}

impl Form {
    pub fn key(&self) -> KeyField {
        KeyField::new(self.epoch.get())
    }

    /// `label` is the id of a message. If there is one called `<label>-hint`, that is the hint.
    pub fn field<'a>(&'a self, t: &Text, name: &str, label: &str) -> Field<'a> {
        Field { hint: t.try_get(&format!("{label}-hint")), ..self.labelled(t, name, t.get(label)) }
    }

    pub fn labelled<'a>(&'a self, t: &Text, name: &str, label: String) -> Field<'a> {
        Field {
            name: name.to_owned(),
            id: name.to_owned(),
            label,
            hint: None,
            value: self.text(name),
            problem: self.problem_of(name, t),
            input_type: "text",
            autocomplete: "off",
            is_numeric: false,
            is_required: true,
            max: None,
            choices: &[],
            picture: None,
        }
    }
}

impl<'a> Field<'a> {
    /// A password is never sent back.
    pub fn password(self, autocomplete: &'static str) -> Self {
        Self { input_type: "password", autocomplete, value: "", ..self }
    }

    /// For a field that is in several forms of a page, which differ in their `item`. Only the form
    /// that was sent shows what was typed.
    pub fn for_item(self, item: &str, form: &Form) -> Self {
        let field = Self { id: format!("{}-{item}", self.name), ..self };
        if form.text("item") == item { field } else { Self { value: "", problem: None, ..field } }
    }

    pub fn hint(self, hint: impl Display) -> Self {
        Self { hint: Some(hint.to_string()), ..self }
    }

    pub fn username(self) -> Self {
        Self { autocomplete: "username", ..self }
    }

    pub fn one_time_code(self) -> Self {
        Self { autocomplete: "one-time-code", value: "", ..self }
    }

    /// Still a text field, since a number field would reject `300k` and misread `300.000`.
    pub fn numeric(self) -> Self {
        Self { is_numeric: true, ..self }
    }

    pub fn max(self, t: &Text, max: impl Borrow<i64>) -> Self {
        let max = *max.borrow();
        let label = t.say("field-max").with("count", max).to_string();
        Self { max: (max > 0).then(|| (max.to_string(), label)), ..self }
    }

    /// For a handler that works the amount out, if the field [says "max"](Form::says_max).
    pub fn any_max(self, t: &Text) -> Self {
        Self { max: Some((MAX.into(), t.get("field-any-max"))), ..self }
    }

    pub fn date_and_time(self) -> Self {
        Self { input_type: "datetime-local", ..self }
    }

    pub fn time_of_day(self) -> Self {
        Self { input_type: "time", ..self }
    }

    pub fn multiline(self) -> Self {
        Self { input_type: "textarea", ..self }
    }

    /// A few lines of ordinary text.
    pub fn long_text(self) -> Self {
        Self { input_type: "prose", ..self }
    }

    pub fn email(self) -> Self {
        Self { input_type: "email", autocomplete: "email", ..self }
    }

    pub fn optional(self) -> Self {
        Self { is_required: false, ..self }
    }

    pub fn choices(self, choices: &'a [Choice]) -> Self {
        Self { choices, ..self }
    }

    /// For many choices that need no details.
    pub fn dropdown(self, choices: &'a [Choice]) -> Self {
        Self { input_type: "select", choices, ..self }
    }

    pub fn picture(self, Safe(markup): Safe<String>) -> Self {
        Self { picture: Some(markup), ..self }
    }

    /// The first choice, unless another was picked.
    fn is_chosen(&self, choice: &Choice) -> bool {
        let picked = self.choices.iter().find(|choice| choice.value == self.value);
        picked.or(self.choices.first()).is_some_and(|picked| picked.value == choice.value)
    }
}

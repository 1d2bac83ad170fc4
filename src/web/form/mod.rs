//! A form's values and what is wrong with them. A refused form is shown again as it was typed.

mod button;
mod draft;
mod drawn;
mod field;
mod problem;

use std::cell::Cell;
use std::pin::Pin;
use std::time::Duration;

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpMessage, HttpRequest, HttpResponse};
use indexmap::IndexSet;

pub use self::button::Button;
pub use self::draft::Draft;
pub use self::field::{Choice, Field, KeyField};
pub use self::problem::{Problem, fields_of, within};
use super::http::body;
use super::http::error::{Error, Result, redirect};
use super::text::Text;
use crate::app::{self, AccountId, FormKey, Round, WriteContext};
use crate::rules::values::tally::Manifest;
use crate::rules::values::{digits, quantity};
use crate::rules::{Coordinates, Phase, Stock, Stocks};
use crate::runtime;

/// An admin may post a whole ruleset.
const MAX_ADMIN_BYTES: usize = 1_024 * 1_024;

/// Marks a request whose form may have [`MAX_ADMIN_BYTES`].
pub struct LargeForms;
/// Fields are found by searching, so the work grows with the square of this.
const MAX_FIELDS: usize = 1_000;
/// What the fields for the ships of a fleet begin with.
pub const SHIP_FIELD: &str = "ship_";
pub const SWITCH: [(&str, bool); 2] = [("on", true), ("off", false)];
/// The fields that say what a page shows, and so outlast its posts.
const SUBJECTS: [&str; 6] = ["pair", "site", "den", "cluster", "at", "zoom"];

/// The body of a post, or the query of any other request.
#[derive(Clone)]
pub struct Form {
    /// Without its query.
    pub path: String,
    values: Vec<(String, String)>,
    /// An admin's form may hold one file, and then nothing else.
    pub upload: Option<bytes::Bytes>,
    /// Each with the field that is to blame, if one is.
    problems: Vec<(Option<String>, Problem)>,
    /// Of the round whose page it is drawn on, once that has been read.
    epoch: Cell<Option<i64>>,
    has_round_ended: Cell<bool>,
}

impl Form {
    /// An absent field is empty.
    pub fn text(&self, name: &str) -> &str {
        self.get(name).unwrap_or_default()
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.values.iter().find(|(field, _)| field == name).map(|(_, value)| value.as_str())
    }

    /// Gives an absent field a value.
    pub fn suggest(&mut self, name: &str, value: &(impl ToString + ?Sized)) {
        if self.get(name).is_none() {
            self.values.push((name.to_owned(), value.to_string()));
        }
    }

    pub fn forget(&mut self, name: &str) {
        self.values.retain(|(field, _)| field != name);
    }

    /// Reads a field. If that fails, the field is marked with the cause.
    pub fn parse<T, E: Into<Problem>>(
        &mut self,
        name: &str,
        parse: impl FnOnce(&str) -> std::result::Result<T, E>,
    ) -> Option<T> {
        if self.get(&format!("{}{name}", field::MAX_PREFIX)).is_some() {
            self.refuse(name, Problem::Said("problem-typed-and-max"));
            return None;
        }
        parse(self.text(name)).map_err(|cause| self.refuse(name, cause)).ok()
    }

    pub fn quantity(&mut self, name: &str) -> Option<i64> {
        self.parse(name, quantity::parse)
    }

    /// `max` is asked only if the field says "max".
    pub async fn quantity_up_to(
        &mut self,
        name: &str,
        max: impl AsyncFnOnce(&Self) -> Result<i64>,
    ) -> Result<Option<i64>> {
        if self.says_max(name) { Ok(Some(max(self).await?)) } else { Ok(self.quantity(name)) }
    }

    pub fn says_max(&self, name: &str) -> bool {
        digits::to_ascii(self.text(name)).trim().eq_ignore_ascii_case(field::MAX)
    }

    /// An empty field gives `otherwise`.
    pub fn quantity_or(&mut self, name: &str, otherwise: i64) -> Option<i64> {
        if self.is_empty(name) { Some(otherwise) } else { self.quantity(name) }
    }

    pub fn percentage(&mut self, name: &str) -> Option<i64> {
        self.parse(name, |typed| {
            quantity::parse(digits::to_ascii(typed).trim().trim_matches(['%', '٪']))
        })
    }

    pub fn coordinates(&mut self, name: &str) -> Option<Coordinates> {
        self.parse(name, |typed| {
            Coordinates::parse(typed).ok_or(Problem::Said("problem-coordinates"))
        })
    }

    /// What follows `prefix` in the names of its fields, each once and in the form's order.
    pub fn keys_after(&self, prefix: &str) -> Vec<String> {
        let keys = self.values.iter().filter_map(|(name, _)| name.strip_prefix(prefix));
        keys.collect::<IndexSet<_>>().into_iter().map(str::to_owned).collect()
    }

    /// Reads every field that is named `prefix` and then a key, such as that of a ship. Empty ones count as none.
    pub fn counts(&mut self, prefix: &str) -> Option<Manifest> {
        let keys = self.keys_after(prefix);
        let read = |key| Some((self.quantity_or(&format!("{prefix}{key}"), 0)?, key));
        // Collected first, so that every bad field is marked.
        let counts: Vec<_> = keys.into_iter().map(read).collect();
        let counts = counts.into_iter().collect::<Option<Vec<_>>>()?.into_iter();
        Some(counts.filter(|(count, _)| *count > 0).map(|(count, key)| (key, count)).collect())
    }

    /// Reads a field for each stock. Empty ones count as none, and so do those that [say "max"](Self::says_max).
    pub fn stocks(&mut self) -> Option<Stocks> {
        let [ore, crystal, supplies, alloy] = Stock::ALL.map(|stock| {
            if self.says_max(stock.key()) { Some(0) } else { self.quantity_or(stock.key(), 0) }
        });
        Some(Stocks { ore: ore?, crystal: crystal?, supplies: supplies?, alloy: alloy? })
    }

    /// Reads the field `confirm`, into which a grave step has its `word` typed.
    pub fn confirmation(&mut self, word: &str, otherwise: &'static str) -> Option<()> {
        self.parse("confirm", |typed| {
            typed.trim().eq_ignore_ascii_case(word).then_some(()).ok_or(Problem::Said(otherwise))
        })
    }

    /// Whether the post is to be answered with a [`Confirmation`](super::page::confirm::Confirmation).
    pub fn asks_first(&self) -> bool {
        self.get(field::ASK).is_some() && !self.is_refused()
    }

    pub fn confirmed_values(&self) -> impl Iterator<Item = &(String, String)> {
        self.values.iter().filter(|(name, _)| name != field::ASK)
    }

    /// For a field `action` that names nothing the page can do.
    pub fn unknown_action<T>(&mut self) -> Option<T> {
        self.refuse("action", Problem::Said("problem-choice"));
        None
    }

    /// Where to go next, from the field `next`.
    pub fn destination(&self) -> &str {
        local_path(self.text("next"))
    }

    pub fn is_empty(&self, name: &str) -> bool {
        self.text(name).trim().is_empty()
    }

    /// Reads a field that holds the key of one of `options`.
    pub fn choice<T: Copy>(&mut self, name: &str, options: &[(&str, T)]) -> Option<T> {
        self.parse(name, |typed| {
            let chosen = options.iter().find(|(key, _)| *key == typed);
            chosen.map(|(_, value)| *value).ok_or(Problem::Said("problem-choice"))
        })
    }

    pub fn refuse(&mut self, name: &str, problem: impl Into<Problem>) {
        self.problems.push((Some(name.to_owned()), problem.into()));
    }

    pub fn forget_problems(&mut self) {
        self.problems.clear();
    }

    /// For a form whose fields are not on the page that answers it.
    pub fn unmark_fields(&mut self) {
        self.problems.iter_mut().for_each(|(field, _)| *field = None);
    }

    /// Refuses it for coming too soon, which answers 429.
    pub fn throttle(&mut self, name: &str, wait: Duration) {
        self.refuse(name, Problem::TooSoon(wait));
    }

    pub fn retry_after(&self) -> Option<Duration> {
        self.problems.iter().find_map(|(_, problem)| {
            if let Problem::TooSoon(wait) = problem { Some(*wait) } else { None }
        })
    }

    /// Takes a use case's result. A refusal is noted and gives `None`; any other error ends the request.
    pub fn accept<T>(&mut self, result: runtime::Result<T>) -> Result<Option<T>> {
        match result {
            Err(runtime::Error::App(app::Error::Refused(refusal)))
                if refusal != app::Refusal::LinkSpent =>
            {
                let field = fields_of(&refusal).into_iter().find(|name| self.get(name).is_some());
                self.problems.push((field, refusal.into()));
                Ok(None)
            }
            other => Ok(Some(other?)),
        }
    }

    /// Takes the result of a use case, if the form was fit to call it, and gives the redirect that tells of
    /// its success.
    pub fn conclude<T>(
        &mut self,
        result: Option<runtime::Result<T>>,
        notice: &str,
    ) -> Result<Option<HttpResponse>> {
        let accepted = result.map(|result| self.accept(result)).transpose()?.flatten();
        Ok(accepted.map(|_| redirect(&format!("{}?notice={notice}", self.path))))
    }

    /// A link to the same page, with one more value and with those that say what it shows.
    pub fn link(&self, kept: &[&str], name: &str, value: &impl ToString) -> String {
        let kept = kept.iter().filter_map(|name| Some((*name, self.get(name)?.to_owned())));
        format!(
            "{}?{}",
            self.path,
            query(&kept.chain([(name, value.to_string())]).collect::<Vec<_>>())
        )
    }

    /// Of the page as it is now, or as the journal entry `done` has left it.
    pub fn address(&self, done: Option<i64>) -> String {
        let subjects = SUBJECTS.iter().filter_map(|name| Some((*name, self.get(name)?.to_owned())));
        let values: Vec<_> =
            subjects.chain(done.map(|entry| ("done", entry.to_string()))).collect();
        if values.is_empty() {
            self.path.clone()
        } else {
            format!("{}?{}", self.path, query(&values))
        }
    }

    pub fn is_refused(&self) -> bool {
        !self.problems.is_empty()
    }

    /// Tells this post from any other. A program that sends no key has each post counted.
    pub fn context(&self, account: AccountId) -> WriteContext {
        let key = self.get(field::KEY).filter(|key| !key.is_empty()).map(|_| {
            let post = format!("{}?{}", self.path, query(&self.values));
            FormKey::of(account, &post)
        });
        // One that cannot be read is no round's.
        let epoch = self.get(field::EPOCH).filter(|epoch| !epoch.is_empty());
        WriteContext {
            key,
            audit_entry: None,
            epoch: epoch.map(|epoch| epoch.parse().unwrap_or(-1)),
            premise: self
                .get(field::PREMISE)
                .filter(|premise| !premise.is_empty())
                .map(str::to_owned),
        }
    }

    /// Has the forms that are drawn from now on refused once the round has been rewound.
    pub fn belongs_to(&self, round: &Round) {
        self.epoch.set(Some(round.timing.epoch));
        self.has_round_ended.set(round.world.phase == Phase::Ended);
    }

    /// Whether the forms of a round's commands are to be drawn.
    pub fn is_open(&self) -> bool {
        !self.has_round_ended.get()
    }

    /// The problems to show above the page. Those of visible fields are shown at their fields.
    pub fn general_problems(&self, t: &Text) -> Vec<String> {
        let general = self
            .problems
            .iter()
            .filter(|(field, _)| field.as_deref().is_none_or(|name| field::HIDDEN.contains(&name)));
        general.map(|(_, problem)| problem.worded(t)).collect()
    }

    pub fn problem_of(&self, name: &str, t: &Text) -> Option<String> {
        let own = self.problems.iter().find(|(field, _)| field.as_deref() == Some(name));
        own.map(|(_, problem)| problem.worded(t))
    }

    async fn read(request: HttpRequest, payload: Payload) -> Result<Self> {
        let is_large = request.extensions().contains::<LargeForms>();
        let max = if is_large { MAX_ADMIN_BYTES } else { body::MAX_BYTES };
        let is_sent_as = |kind| request.content_type().eq_ignore_ascii_case(kind);
        let (encoded, upload) = if request.method().is_safe() {
            (request.query_string().to_owned().into(), None)
        } else {
            let body = body::read(&request, payload, max).await?;
            if is_large && is_sent_as("multipart/form-data") {
                (bytes::Bytes::new(), Some(body::first_part(&request, body).await?))
            } else if is_sent_as("application/x-www-form-urlencoded") || body.is_empty() {
                (body, None)
            } else {
                return Err(Error::NotAForm);
            }
        };
        let mut values: Vec<(String, String)> =
            serde_urlencoded::from_bytes(&encoded).map_err(|_| Error::NotAForm)?;
        if values.len() > MAX_FIELDS {
            return Err(Error::TooManyFields(MAX_FIELDS));
        }
        fill_in_max_boxes(&mut values);
        let form = Self {
            path: request.path().to_owned(),
            values,
            upload,
            problems: Vec::new(),
            epoch: Cell::default(),
            has_round_ended: Cell::default(),
        };
        // For the error page.
        if let Some(draft) = form.draft().filter(|_| !request.method().is_safe()) {
            request.extensions_mut().insert(draft);
        }
        Ok(form)
    }
}

/// Gives each ticked box's value to its field. Beside another typed value the box stays, for [`Form::parse`] to
/// refuse.
fn fill_in_max_boxes(values: &mut Vec<(String, String)>) {
    let boxes: Vec<_> =
        values.extract_if(.., |(name, _)| name.starts_with(field::MAX_PREFIX)).collect();
    for (name, max) in boxes {
        let own = &name[field::MAX_PREFIX.len()..];
        match values.iter_mut().find(|(other, _)| other == own) {
            None => values.push((own.to_owned(), max)),
            Some((_, typed)) if ["", &max].contains(&typed.trim()) => *typed = max,
            Some(_) => values.push((name, max)),
        }
    }
}

impl FromRequest for Form {
    type Error = Error;
    type Future = Pin<Box<dyn Future<Output = Result<Self>>>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        Box::pin(Self::read(request.clone(), payload.take()))
    }
}

/// The front page, unless it is a path on this site.
pub fn local_path(path: &str) -> &str {
    let is_plain = path.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\');
    if is_plain && path.starts_with('/') && !path.starts_with("//") { path } else { "/" }
}

/// Encodes names and values for the query of a link.
pub fn query(pairs: &[(impl serde::Serialize, impl serde::Serialize)]) -> String {
    serde_urlencoded::to_string(pairs).unwrap_or_default()
}

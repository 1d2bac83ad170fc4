//! The frame that all pages share.

pub mod chart;
pub mod confirm;
pub mod counter;
pub mod in_round;
pub mod markdown;
pub mod pager;

mod bar;
mod navigation;

use std::time::Duration;

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use actix_web::http::header::{ContentType, RETRY_AFTER};
use askama::Template;

use self::bar::Bar;
use super::form::{Draft, Form, query};
use super::http::assets;
use super::http::error::{Response, Result};
use super::http::visit::Visit;
use super::text::Text;

pub struct Page<'a> {
    visit: &'a Visit,
    t: &'a Text,
    title: String,
    bar: Option<Bar<'a>>,
    /// What the last command did.
    notices: Vec<String>,
    /// Why the form was refused, where no one field is to blame.
    problems: Vec<String>,
    is_refusal: bool,
    retry_after: Option<Duration>,
    draft: Option<Draft>,
    /// Where a stranger who logs in or registers from here is taken afterwards.
    next: Option<String>,
}

#[derive(Template)]
#[template(path = "page/layout.html")]
struct Layout<'a> {
    page: &'a Page<'a>,
    visit: &'a Visit,
    t: &'a Text,
    body: String,
    draft: Option<&'a Draft>,
}

impl Layout<'_> {
    fn logo(&self) -> String {
        match &self.visit.site.branding().logo {
            Some(logo) => format!("/logo?v={}", logo.version),
            None => assets::icon(self.t.theme, "icon.svg"),
        }
    }
}

impl<'a> Page<'a> {
    pub fn new(visit: &'a Visit, title: String) -> Self {
        Self {
            visit,
            t: &visit.t,
            title,
            bar: None,
            notices: vec![],
            problems: vec![],
            is_refusal: false,
            retry_after: None,
            draft: None,
            next: visit.path.starts_with("/rounds/").then(|| visit.path.clone()),
        }
    }

    /// For a page of a round that has no menu.
    pub fn worded_by(self, t: &'a Text) -> Self {
        Self { t, ..self }
    }

    fn in_round(self, bar: Bar<'a>, t: &'a Text, notices: Vec<String>) -> Self {
        Self { bar: Some(bar), t, notices, ..self }
    }

    /// Shows the form's refusal, or the notice that the redirect to this page asked for.
    pub fn with_form(mut self, form: &Form) -> Self {
        self.next =
            self.next.or(Some(form.destination()).filter(|next| *next != "/").map(str::to_owned));
        self.is_refusal = form.is_refused();
        self.retry_after = form.retry_after();
        self.problems = form.general_problems(self.t);
        self.notices.extend(self.t.try_get(&format!("notice-{}", form.text("notice"))));
        self.keeping(form.draft().filter(|_| form.is_refused()))
    }

    pub fn keeping(self, draft: Option<Draft>) -> Self {
        Self { draft, ..self }
    }

    fn way_back(&self) -> String {
        self.next.as_ref().map(|next| format!("?{}", query(&[("next", next)]))).unwrap_or_default()
    }

    fn is_titled_by_tab(&self) -> bool {
        self.bar.as_ref().is_some_and(|bar| bar.navigation.shows(&self.title))
    }

    pub fn html(&self, body: &impl Template) -> Result<String> {
        let body = body.render()?;
        let draft = self.draft.as_ref().filter(|draft| !draft.has_field_in(&body));
        Ok(Layout { page: self, visit: self.visit, t: self.t, body, draft }.render()?)
    }

    pub fn respond(&self, body: &impl Template) -> Response {
        let status =
            if self.is_refusal { StatusCode::UNPROCESSABLE_ENTITY } else { StatusCode::OK };
        let mut response = HttpResponse::build(status);
        if let Some(wait) = self.retry_after {
            response
                .status(StatusCode::TOO_MANY_REQUESTS)
                .insert_header((RETRY_AFTER, wait.as_secs()));
        }
        Ok(response.content_type(ContentType::html()).body(self.html(body)?))
    }
}

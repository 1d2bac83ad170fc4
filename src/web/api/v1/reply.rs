//! What handlers answer with.

use std::marker::PhantomData;

use actix_web::body::BoxBody;
use actix_web::web::Json;
use actix_web::{HttpRequest, HttpResponse, Responder};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::json;

use super::endpoint::{Described, Operation};
use crate::app::view::rankings::cache::Document;
use crate::app::{self, Window};
use crate::web::api::serve;
use crate::web::http::error::Result;

const JSON: &str = "application/json";
pub const PAGE_SIZE: i64 = 100;

pub type Answer<T> = Result<Json<T>>;

/// A `T` with an `ETag`.
pub struct Cached<T>(HttpResponse, PhantomData<T>);

pub struct Markdown(pub String);

/// Up to 100 items.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "{T}Page")]
pub struct Page<T> {
    /// From 1.
    pub page: i64,
    /// `null` on the last.
    pub next_page: Option<i64>,
    pub items: Vec<T>,
}

/// Newest first.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "{T}History")]
pub struct History<T> {
    pub items: Vec<T>,
    /// Send this as `from` to get the older ones. It is `null` if there are none.
    pub next_from: Option<i64>,
}

impl<T> Page<T> {
    /// One more than a page, which tells whether there is a next.
    pub fn window(page: i64) -> Window {
        Window { offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE + 1 }
    }

    pub fn of(page: i64, items: impl IntoIterator<Item = T>) -> Self {
        let (items, next) = cut(items);
        Self { page, next_page: next.map(|_| page + 1), items }
    }
}

impl<T> History<T> {
    /// Of one more item than a page.
    pub fn of(items: impl IntoIterator<Item = T>, number: impl Fn(&T) -> i64) -> Self {
        let (items, next) = cut(items);
        Self { next_from: next.as_ref().map(number), items }
    }
}

/// A page, and the first item beyond it.
fn cut<T>(items: impl IntoIterator<Item = T>) -> (Vec<T>, Option<T>) {
    let mut items = items.into_iter();
    (Window { offset: 0, limit: PAGE_SIZE }.of(items.by_ref()).collect(), items.next())
}

impl<T: Serialize> Cached<T> {
    pub fn new(request: &HttpRequest, document: Document) -> Self {
        Self(serve(request, JSON, document), PhantomData)
    }

    pub fn of(request: &HttpRequest, value: &T) -> Result<Self> {
        Ok(Self::new(request, serde_json::to_string(value).map_err(app::Error::internal)?.into()))
    }
}

impl<T> Responder for Cached<T> {
    type Body = BoxBody;

    fn respond_to(self, _: &HttpRequest) -> HttpResponse {
        self.0
    }
}

impl Responder for Markdown {
    type Body = BoxBody;

    fn respond_to(self, _: &HttpRequest) -> HttpResponse {
        HttpResponse::Ok().content_type("text/markdown; charset=utf-8").body(self.0)
    }
}

impl<T: JsonSchema> Described for Json<T> {
    fn describe(operation: &mut Operation) {
        operation.add_reply::<T>("200", "The answer.", JSON);
    }
}

impl<T: JsonSchema> Described for Cached<T> {
    fn describe(operation: &mut Operation) {
        Json::<T>::describe(operation);
        operation.fields["responses"]["304"] =
            json!({ "description": "If-None-Match holds the present ETag." });
    }
}

impl Described for Markdown {
    fn describe(operation: &mut Operation) {
        operation.add_reply::<String>("200", "The answer.", "text/markdown");
    }
}

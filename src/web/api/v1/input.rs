//! What handlers take: who is asking, and the query, headers and body, each of which names the field at fault.

use std::future::{Ready, ready};
use std::marker::PhantomData;
use std::ops::Deref;
use std::pin::Pin;

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpRequest};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use serde_json::{Value, json};

use super::endpoint::{Described, Operation};
use super::refusal::unreadable;
use super::values::Count;
use crate::app::accounts::api_tokens::Scope;
use crate::app::{Account, AccountId, FormKey, WriteContext};
use crate::web::http::body;
use crate::web::http::error::{Error, Result};
use crate::web::http::visit::Visit;
use crate::web::text::Text;

const KEY: &str = "Idempotency-Key";
const MAX_KEY_BYTES: usize = 255;
/// Of a field's name or a cause, either of which may repeat what was sent.
const MAX_ECHO: usize = 1_000;

/// Someone with a token of any scope or, for a GET, a session.
pub struct Viewer {
    visit: Visit,
    pub id: AccountId,
}

/// Someone with a token that may play.
pub struct Program {
    visit: Visit,
    pub account: Account,
    request: HttpRequest,
}

pub struct Query<T>(pub T);

/// Any other value of the query is ignored, as it has always been.
pub struct PageNumber(pub i64);

/// JSON, whatever type the request claims. It is to hold a `T`.
pub struct Body<T>(pub Value, PhantomData<T>);

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Cursor {
    /// The number of the newest item that is wanted.
    from: Option<Count>,
}

impl Cursor {
    pub fn from(&self) -> i64 {
        self.from.map_or(i64::MAX, |from| from.0)
    }
}

impl Program {
    /// Counts the request as so many posts, and tells it from any other by its key. `sent` is its body.
    pub fn post(&self, posts: usize, sent: &Value) -> Result<WriteContext> {
        let key = self.request.headers().get(KEY).filter(|key| !key.is_empty());
        if key.is_some_and(|key| key.len() > MAX_KEY_BYTES) {
            return Err(unreadable(&self.t, KEY, &format!("longer than {MAX_KEY_BYTES} bytes")));
        }
        self.site.limits.posts.charge(&self.account.id, posts, &self.request)?;
        let post = |key| {
            let mut sent = sent.clone();
            sent.sort_all_objects();
            FormKey::of(self.account.id, &format!("{} {key:?} {sent}", self.path))
        };
        Ok(WriteContext { key: key.map(post), ..WriteContext::default() })
    }
}

impl<T: DeserializeOwned> Body<T> {
    pub fn read(&self, t: &Text) -> Result<T> {
        if !self.0.is_object() {
            return Err(unreadable(t, "body", "expected an object"));
        }
        read(t, &self.0, 0)
    }
}

/// Names the field at fault by its path, without the first `skipped` steps.
pub fn read<'de, T: Deserialize<'de>>(
    t: &Text,
    input: impl Deserializer<'de>,
    skipped: usize,
) -> Result<T> {
    serde_path_to_error::deserialize(input).map_err(|error| {
        let cause = error.inner().to_string();
        // The path of a field that is missing or given twice ends before it.
        let last = ["missing field `", "duplicate field `"]
            .into_iter()
            .find_map(|start| cause.strip_prefix(start)?.strip_suffix('`'));
        let steps = error.path().iter().skip(skipped).map(ToString::to_string);
        let path = steps.chain(last.map(str::to_owned)).collect::<Vec<_>>().join(".");
        // A command's kind is the step before its fields.
        let field = if path.is_empty() { "type" } else { &path };
        unreadable(t, &format!("{field:.MAX_ECHO$}"), &format!("{cause:.MAX_ECHO$}"))
    })
}

impl Viewer {
    fn of(request: &HttpRequest) -> Result<Self> {
        let visit = Visit::of(request)?;
        Ok(Self { id: visit.account_id().ok_or(Error::BadToken)?, visit })
    }
}

impl Program {
    fn of(request: &HttpRequest) -> Result<Self> {
        let visit = Visit::of(request)?;
        match visit.scope.zip(visit.account.clone()) {
            Some((Scope::Play, account)) => Ok(Self { visit, account, request: request.clone() }),
            Some((Scope::Read, _)) => Err(Error::ReadOnly),
            None => Err(Error::BadToken),
        }
    }
}

impl PageNumber {
    fn of(request: &HttpRequest) -> Result<Self> {
        let mut values = url::form_urlencoded::parse(request.query_string().as_bytes());
        let typed = values.find(|(name, _)| name == "page");
        let page =
            typed.map_or(Some(1), |(_, typed)| typed.parse::<u32>().ok().filter(|it| *it > 0));
        page.map(|page| Self(page.into())).ok_or(Error::BadPage)
    }
}

crate::web::http::visit::extracted_by_of!(Viewer, Program, PageNumber);

impl<T: DeserializeOwned> FromRequest for Query<T> {
    type Error = Error;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let values = url::form_urlencoded::parse(request.query_string().as_bytes());
        let query = serde_urlencoded::Deserializer::new(values);
        ready(Visit::of(request).and_then(|visit| read(&visit.t, query, 0)).map(Self))
    }
}

impl<T> FromRequest for Body<T> {
    type Error = Error;
    type Future = Pin<Box<dyn Future<Output = Result<Self>>>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let (request, payload) = (request.clone(), payload.take());
        Box::pin(async move {
            let bytes = body::read(&request, payload, body::MAX_BYTES).await?;
            let cause = match encoding_rs::UTF_8.decode(&bytes) {
                (_, _, true) => "not UTF-8".to_owned(),
                (text, ..) => match serde_json::from_str(&text) {
                    Ok(value) => return Ok(Self(value, PhantomData)),
                    Err(cause) => format!("not JSON: {cause}"),
                },
            };
            Err(unreadable(&Visit::of(&request)?.t, "body", &cause))
        })
    }
}

impl Described for Viewer {
    fn describe(operation: &mut Operation) {
        operation.fields["security"] = json!([{ "token": [] }]);
    }
}

impl Described for Program {
    fn describe(operation: &mut Operation) {
        Viewer::describe(operation);
        let description =
            "If the same request comes again with this key within 24 hours, it counts once.";
        let schema = json!({ "type": "string", "maxLength": MAX_KEY_BYTES, "pattern": "^[!-~]*$", "description": description });
        operation.add_parameter("header", KEY, schema);
    }
}

impl Described for PageNumber {
    fn describe(operation: &mut Operation) {
        let schema = json!({ "type": "integer", "minimum": 1, "maximum": u32::MAX, "default": 1 });
        operation.add_parameter("query", "page", schema);
    }
}

/// None of its fields may be required.
impl<T: JsonSchema> Described for Query<T> {
    fn describe(operation: &mut Operation) {
        let all = T::json_schema(&mut operation.requests).to_value();
        for (name, field) in all["properties"].as_object().into_iter().flatten() {
            // Without null, which a query cannot hold.
            let mut schema = field["anyOf"].get(0).unwrap_or(field).clone();
            if let Some(kind) = field["type"].get(0) {
                schema["type"] = kind.clone();
            }
            schema["description"] = field["description"].clone();
            operation.add_parameter("query", name, schema);
        }
    }
}

impl<T: JsonSchema> Described for Body<T> {
    fn describe(operation: &mut Operation) {
        let content =
            json!({ "application/json": { "schema": operation.requests.subschema_for::<T>() } });
        operation.fields["requestBody"] = json!({ "required": true, "content": content });
    }
}

impl Deref for Viewer {
    type Target = Visit;

    fn deref(&self) -> &Visit {
        &self.visit
    }
}

impl Deref for Program {
    type Target = Visit;

    fn deref(&self) -> &Visit {
        &self.visit
    }
}

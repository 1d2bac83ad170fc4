//! A route of the API. Its description comes from the types that its handler takes and gives, so the two cannot differ.

use actix_web::web::{self, Path};
use actix_web::{FromRequest, Handler, HttpRequest, Responder};
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Value, json};

use crate::web::http::error::Result;
use crate::web::http::visit::Visit;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Method {
    Get,
    Post,
}

pub struct Endpoint {
    pub path: &'static str,
    pub method: Method,
    /// Generated clients name their functions after it.
    pub name: &'static str,
    pub summary: &'static str,
    pub route: actix_web::Route,
    pub describe: fn(&mut Operation),
}

/// OpenAPI's object for one endpoint, while it is being written.
pub struct Operation {
    pub fields: Value,
    /// These two collect the schemas of all endpoints.
    pub requests: SchemaGenerator,
    pub replies: SchemaGenerator,
}

/// What a handler takes or gives.
pub trait Described {
    fn describe(_: &mut Operation) {}
}

pub fn get<Args: FromRequest + Described + 'static, Reply: Responder + Described + 'static>(
    path: &'static str,
    name: &'static str,
    summary: &'static str,
    handler: impl Handler<Args, Output = Result<Reply>>,
) -> Endpoint {
    let describe = <(Args, Reply)>::describe;
    Endpoint { path, method: Method::Get, name, summary, route: web::to(handler), describe }
}

pub fn post<Args: FromRequest + Described + 'static, Reply: Responder + Described + 'static>(
    path: &'static str,
    name: &'static str,
    summary: &'static str,
    handler: impl Handler<Args, Output = Result<Reply>>,
) -> Endpoint {
    Endpoint { method: Method::Post, ..get(path, name, summary, handler) }
}

impl Operation {
    pub fn new() -> Self {
        let settings = SchemaSettings::draft2020_12()
            .with(|settings| settings.definitions_path = "/components/schemas".into());
        Self {
            fields: Value::Null,
            requests: settings.clone().for_deserialize().into_generator(),
            replies: settings.for_serialize().into_generator(),
        }
    }

    pub fn add_parameter(&mut self, place: &str, name: &str, mut schema: Value) {
        let description = schema.as_object_mut().and_then(|schema| schema.remove("description"));
        let parameter = json!({
            "name": name,
            "in": place,
            "required": place == "path",
            "description": description.unwrap_or("".into()),
            "schema": schema,
        });
        self.fields["parameters"]
            .as_array_mut()
            .into_iter()
            .for_each(|all| all.push(parameter.clone()));
    }

    pub fn add_reply<T: JsonSchema>(&mut self, status: &str, description: &str, media_type: &str) {
        let content = json!({ media_type: { "schema": self.replies.subschema_for::<T>() } });
        self.fields["responses"][status] =
            json!({ "description": description, "content": content });
    }
}

impl Described for Visit {}
impl Described for HttpRequest {}
/// The parameters of a path are described by their names.
impl<T> Described for Path<T> {}

macro_rules! described_in_turn {
    ($(($($part:ident),+))*) => {$(
        impl<$($part: Described),+> Described for ($($part,)+) {
            fn describe(operation: &mut Operation) {
                $($part::describe(operation);)+
            }
        }
    )*};
}

described_in_turn!((A)(A, B)(A, B, C)(A, B, C, D));

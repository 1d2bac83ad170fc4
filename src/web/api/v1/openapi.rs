//! Puts the OpenAPI document together from the endpoints.

use serde_json::{Map, Value, json};

use super::endpoint::{Endpoint, Method, Operation};
use crate::web::http::failure::Failure;

const ABOUT: &str = "All that a player can see and do in a round. Make a token on your account's page. Read the state, \
    send commands, and wait for the next tick. Later releases may add fields, and kinds of events and errors.";

pub fn document(endpoints: &[Endpoint]) -> Value {
    let (mut operation, mut paths) = (Operation::new(), json!({}));
    for endpoint in endpoints {
        operation.fields =
            json!({ "operationId": endpoint.name, "summary": endpoint.summary, "parameters": [] });
        for name in
            endpoint.path.split('/').filter_map(|it| it.strip_prefix('{')?.strip_suffix('}'))
        {
            operation.add_parameter("path", name, path_parameter(name));
        }
        (endpoint.describe)(&mut operation);
        operation.add_reply::<Failure>("default", "Nothing was changed.", "application/json");
        let method = if endpoint.method == Method::Get { "get" } else { "post" };
        paths[endpoint.path][method] = operation.fields.take();
    }
    let mut schemas = operation.requests.take_definitions(true);
    for (name, schema) in operation.replies.take_definitions(true) {
        let other = schemas.insert(name.clone(), schema);
        debug_assert!(
            other.is_none_or(|other| other == schemas[&name]),
            "two types are named {name}"
        );
    }
    name_commands(&mut schemas);
    json!({
        "openapi": "3.1.0",
        "info": { "title": "Tickworld", "version": "1", "description": ABOUT },
        "paths": paths,
        "components": {
            "schemas": schemas,
            "securitySchemes": {
                "token": { "type": "http", "scheme": "bearer" },
                "session": { "type": "apiKey", "in": "cookie", "name": "tickworld_session" },
            },
        },
    })
}

fn path_parameter(name: &str) -> Value {
    let (kind, description, example) = match name {
        "id" => ("integer", "The round's.", json!(1)),
        "tick" => ("integer", "At which it was fought.", json!(12)),
        "report" => ("integer", "From the news of the battle.", json!(2)),
        "code" => ("string", "From the scan.", json!("1-1-0123456789abcdef01234567")),
        "galaxy" => ("string", "As cluster:galaxy.", json!("1:1")),
        "board" => {
            ("string", "`forum`, `galaxy`, `alliance`, or a planet's id for mail.", json!("forum"))
        }
        _ => ("integer", "Its id.", json!(1)),
    };
    json!({ "type": kind, "description": description, "examples": [example] })
}

/// Gives each kind of command a schema of its own, such as `OrderShipsCommand`, of which generators make a class.
fn name_commands(schemas: &mut Map<String, Value>) {
    let Value::Array(kinds) = schemas["Command"]["oneOf"].take() else { return };
    let (mut references, mut mapping) = (Vec::new(), Map::new());
    for mut schema in kinds {
        let kind = schema["properties"]["type"]["const"].as_str().unwrap_or_default().to_owned();
        let words = kind.split('_').map(|word| word[..1].to_uppercase() + &word[1..]);
        let name = words.collect::<String>() + "Command";
        let reference = format!("#/components/schemas/{name}");
        schema["properties"]["type"]["default"] = kind.clone().into();
        references.push(json!({ "$ref": reference }));
        mapping.insert(kind, reference.into());
        schemas.insert(name, schema);
    }
    schemas["Command"]["oneOf"] = references.into();
    schemas["Command"]["discriminator"] = json!({ "propertyName": "type", "mapping": mapping });
}

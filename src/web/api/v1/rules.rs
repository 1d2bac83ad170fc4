//! The rules of a round, as data and in words.

use actix_web::web::{Json, Path};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Map, Value};

use super::endpoint::{Endpoint, get};
use super::reply::{Answer, Markdown};
use crate::app::RoundId;
use crate::app::view::RuleChange;
use crate::web::api::read;
use crate::web::http::error::Result;
use crate::web::http::visit::Visit;
use crate::web::manual;

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        get(
            "/api/v1/rounds/{id}/ruleset",
            "get_ruleset",
            "Every number of the round's rules",
            ruleset,
        ),
        get(
            "/api/v1/rounds/{id}/manual.md",
            "get_manual",
            "The round's manual, as Markdown",
            manual,
        ),
        get(
            "/api/v1/rounds/{id}/changes",
            "list_rule_changes",
            "How the round's rules have changed",
            changes,
        ),
    ]
}

/// It has the keys of a ruleset's file, with the round's twists applied. `pace` still multiplies what it names.
#[derive(Serialize, JsonSchema)]
struct Ruleset(#[schemars(with = "Map<String, Value>")] toml::Table);

#[derive(Serialize, JsonSchema)]
struct Change {
    tick: i64,
    note: String,
    differences: Vec<Difference>,
}

#[derive(Serialize, JsonSchema)]
struct Difference {
    key: String,
    old: String,
    new: String,
}

async fn ruleset(visit: Visit, id: Path<RoundId>) -> Answer<Ruleset> {
    read(&visit, *id, |reader, _| Ok(Json(Ruleset(reader.ruleset_in_force()?)))).await
}

async fn manual(visit: Visit, id: Path<RoundId>) -> Result<Markdown> {
    read(&visit, *id, |reader, t| Ok(Markdown(manual::markdown(t, reader.view)))).await
}

async fn changes(visit: Visit, id: Path<RoundId>) -> Answer<Vec<Change>> {
    let change = |RuleChange { tick, note, differences }| {
        let differences =
            differences.into_iter().map(|it| Difference { key: it.key, old: it.old, new: it.new });
        Change { tick, note, differences: differences.collect() }
    };
    read(&visit, *id, move |reader, _| {
        Ok(Json(reader.rule_changes()?.into_iter().map(change).collect()))
    })
    .await
}

//! What has happened to a planet.

use actix_web::web::{Json, Path};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::endpoint::{Endpoint, get};
use super::event::Event;
use super::input::{Query, Viewer};
use super::reply::{Answer, History, PAGE_SIZE};
use super::values::{Count, player};
use crate::app::RoundId;
use crate::app::view::news::Selection;
use crate::web::api::read;

pub fn endpoints() -> Vec<Endpoint> {
    vec![get(
        "/api/v1/rounds/{id}/news",
        "list_news",
        "What your commands did, and all else that has happened to you",
        news,
    )]
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Span {
    /// The number of the newest item that is wanted.
    from: Option<Count>,
    /// The number of the newest item that you have.
    after: Option<Count>,
}

/// What one command or tick did.
#[derive(Serialize, JsonSchema)]
struct News {
    /// Later news has higher ones.
    number: i64,
    tick: i64,
    events: Vec<Event>,
}

async fn news(
    viewer: Viewer,
    id: Path<RoundId>,
    Query(span): Query<Span>,
) -> Answer<History<News>> {
    read(&viewer, *id, move |reader, t| {
        let rules = player(reader).map(|_| &*reader.view.rules)?;
        let entries = span.after.map_or(0, |it| it.0 + 1)..=span.from.map_or(i64::MAX, |it| it.0);
        let selection = Selection { entries, ..Selection::up_to(0, PAGE_SIZE + 1) };
        let items = reader.selected_news(&selection, |_| true)?.into_iter().map(|item| News {
            number: item.sequence,
            tick: item.tick,
            events: item
                .events
                .iter()
                .map(|event| Event::of(event, &item.names, t, rules))
                .collect(),
        });
        Ok(Json(History::of(items, |news| news.number)))
    })
    .await
}

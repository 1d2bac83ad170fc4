//! Version 1 of the JSON API. Its requests and replies have types of their own, so that no rename elsewhere changes it,
//! and the comments on those types are its documentation.

mod alliance;
mod arenas;
mod battles;
mod boards;
mod command;
mod endpoint;
mod event;
mod fleets;
mod input;
mod lists;
mod news;
mod openapi;
mod play;
mod profiles;
mod refusal;
mod reply;
mod rounds;
mod rules;
mod scans;
mod sites;
mod state;
mod values;

use std::sync::LazyLock;

use actix_web::HttpRequest;
use indexmap::IndexMap;
use serde_json::{Map, Value};

use self::endpoint::{Endpoint, Method, get};
#[cfg(test)]
pub use self::refusal::code as refusal_code;
use self::reply::Cached;
pub use self::rounds::Round as RoundSummary;
use crate::app::view::rankings::cache::Document;
use crate::web::http::error::Result;
use crate::web::http::route::Route;

fn endpoints() -> Vec<Endpoint> {
    let subjects = [
        state::endpoints,
        play::endpoints,
        rounds::endpoints,
        rules::endpoints,
        news::endpoints,
        fleets::endpoints,
        scans::endpoints,
        battles::endpoints,
        sites::endpoints,
        lists::endpoints,
        profiles::endpoints,
        boards::endpoints,
        arenas::endpoints,
    ];
    let own = get("/api/v1/openapi.json", "openapi", "This description", description);
    subjects.into_iter().flat_map(|endpoints| endpoints()).chain([own]).collect()
}

pub fn routes() -> Vec<Route> {
    let mut paths: IndexMap<_, (_, _)> = IndexMap::new();
    for Endpoint { path, method, route, .. } in endpoints() {
        let (get, post) = paths.entry(path).or_default();
        *(if method == Method::Get { get } else { post }) = Some(route);
    }
    paths.into_iter().map(|(path, (get, post))| Route::new(path, get, post)).collect()
}

async fn description(request: HttpRequest) -> Result<Cached<Map<String, Value>>> {
    static DOCUMENT: LazyLock<Document> =
        LazyLock::new(|| openapi::document(&endpoints()).to_string().into());
    Ok(Cached::new(&request, DOCUMENT.clone()))
}

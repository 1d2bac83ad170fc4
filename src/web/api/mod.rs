//! What programs read: the JSON API and the dumps.

pub mod cors;

mod dialect;
mod dumps;
mod v1;

use std::time::UNIX_EPOCH;

use actix_web::http::header::{
    CACHE_CONTROL, ETag, EntityTag, HttpDate, IfModifiedSince, IfNoneMatch, LastModified,
};
use actix_web::{HttpMessage, HttpRequest, HttpResponse};

use super::http::error::Result;
use super::http::route::{Route, page};
use super::http::visit::Visit;
use crate::app::view::Reader;
use crate::app::view::rankings::cache::Document;
use crate::app::{self, RoundId, WallTime};

pub fn routes() -> Vec<Route> {
    vec![
        page("/api/v1/openapi.json", v1::description),
        page("/api/v1/rounds", v1::rounds),
        page("/api/v1/rounds/{id}", v1::round),
        page("/api/v1/rounds/{id}/me", v1::me),
        page("/api/v1/rounds/{id}/{list}", v1::list),
        page("/rounds/{id}/botfiles/{dump}.txt", dumps::show),
        page("/rounds/{id}/botfiles/{dialect}/{dump}.txt", dumps::show),
    ]
}

/// Makes a document at most once a tick.
async fn published(
    visit: &Visit,
    id: RoundId,
    name: String,
    make: impl FnOnce(&mut Reader) -> app::Result<Vec<(String, String)>> + Send + 'static,
) -> Result<Document> {
    let account = visit.account_id();
    // Tools all ask just after a tick. Were they to wait on the readers' threads, none would be left for pages.
    let _turn = visit.site.publishing.lock().await;
    Ok(visit
        .site
        .read(move |app| app.view(id, account, |reader| reader.publish(&name, make)))
        .await?
        .1)
}

/// Answers 304 to a client that has it. The tag is weak, because the body may be compressed.
fn serve(request: &HttpRequest, content_type: &str, document: Document) -> HttpResponse {
    let tag = EntityTag::new_weak(document.tag);
    let modified =
        document.modified.map(|time| HttpDate::from(UNIX_EPOCH + time.since(WallTime(0))));
    let is_known = match request.get_header() {
        Some(IfNoneMatch::Any) => true,
        Some(IfNoneMatch::Items(known)) => known.iter().any(|known| known.weak_eq(&tag)),
        None => (request.get_header().zip(modified))
            .is_some_and(|(IfModifiedSince(since), modified)| modified <= since),
    };
    let mut response = if is_known { HttpResponse::NotModified() } else { HttpResponse::Ok() };
    response.insert_header(ETag(tag)).insert_header((CACHE_CONTROL, "no-cache"));
    if let Some(modified) = modified {
        response.insert_header(LastModified(modified));
    }
    if is_known {
        response.finish()
    } else {
        response.content_type(content_type).body(document.body)
    }
}

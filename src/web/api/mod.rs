//! What programs use: the JSON API and the dumps.

pub mod cors;

mod dialect;
mod dumps;
mod v1;

use std::time::UNIX_EPOCH;

use actix_web::http::header::{
    CACHE_CONTROL, ETag, EntityTag, HttpDate, IfModifiedSince, IfNoneMatch, LastModified,
};
use actix_web::{HttpMessage, HttpRequest, HttpResponse};

pub use self::v1::RoundSummary;
#[cfg(test)]
pub use self::v1::refusal_code;
use super::http::error::Result;
use super::http::route::{Route, page};
use super::http::visit::Visit;
use super::text::Text;
use crate::app::view::Reader;
use crate::app::view::rankings::cache::Document;
use crate::app::{self, RoundId, WallTime};

pub fn routes() -> Vec<Route> {
    let dumps = [
        page("/rounds/{id}/botfiles/{dump}.txt", dumps::show),
        page("/rounds/{id}/botfiles/{dialect}/{dump}.txt", dumps::show),
    ];
    v1::routes().into_iter().chain(dumps).collect()
}

/// Reads from one snapshot of a round. A token opens no private game but those that its owner plays in, even if they
/// are of the staff.
async fn read<T: Send + 'static>(
    visit: &Visit,
    id: RoundId,
    read: impl FnOnce(&mut Reader, &Text) -> Result<T> + Send + 'static,
) -> Result<T> {
    let (account, has_token, t) = (visit.account_id(), visit.scope.is_some(), visit.t.clone());
    let read = move |reader: &mut Reader| {
        let view = reader.view;
        if has_token && view.round.is_private() && view.player.is_none() {
            return Err(app::Error::NoSuchRound(id));
        }
        Ok(read(reader, &t.in_round(view)))
    };
    visit.site.read(move |app| app.view(id, account, read)).await?.1
}

/// Makes a document at most once a tick.
async fn published(
    visit: &Visit,
    id: RoundId,
    name: String,
    make: impl FnOnce(&mut Reader) -> app::Result<Vec<(String, String)>> + Send + 'static,
) -> Result<Document> {
    // Tools all ask just after a tick. Were they to wait on the readers' threads, none would be left for pages.
    let _turn = visit.site.publishing.lock().await;
    read(visit, id, move |reader, _| Ok(reader.publish(&name, make)?)).await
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

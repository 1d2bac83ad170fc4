//! An account's alerts as an Atom feed, for whoever has its link.

use actix_web::web::Path;
use actix_web::{HttpRequest, HttpResponse};
use askama::Template;

use super::notification;
use crate::app::accounts::token::Token;
use crate::app::alerts::DetailedAlert;
use crate::app::{Account, WallTime};
use crate::web::http::error::{Error, Response};
use crate::web::http::visit::Visit;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "alerts/feed.xml")]
struct Feed<'a> {
    t: &'a Text,
    site_name: &'a str,
    base_url: String,
    path: &'a str,
    account: Account,
    updated: WallTime,
    alerts: Vec<(DetailedAlert, WallTime)>,
}

pub async fn show(visit: Visit, request: HttpRequest, token: Path<String>) -> Response {
    let token = Token::parse(&token).ok_or(Error::NotFound)?;
    let (account, alerts) = visit.site.read(move |app| app.feed(&token)).await?;
    let updated = alerts.iter().map(|(_, time)| *time).max().unwrap_or(account.created_at);
    let feed = Feed {
        t: &Text::of_absent(&account),
        site_name: &visit.site.name(),
        base_url: visit.base_url(&request),
        path: request.path(),
        account,
        updated,
        alerts,
    };
    Ok(HttpResponse::Ok().content_type("application/atom+xml; charset=utf-8").body(feed.render()?))
}

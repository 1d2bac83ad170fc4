//! Stops an account's alerts by mail, for whoever has the link from one of them.

use actix_web::web::Path;
use askama::Template;

use crate::app::AccountId;
use crate::app::accounts::token::Token;
use crate::web::http::error::{Error, Response, Result};
use crate::web::http::visit::Visit;
use crate::web::page::Page;
use crate::web::text::Text;

type Link = Path<(AccountId, String)>;

#[derive(Template)]
#[template(path = "alerts/unsubscribe.html")]
struct Unsubscribe<'a> {
    t: &'a Text,
    path: &'a str,
    is_subscribed: bool,
}

/// It takes a click, because mail scanners open every link.
pub async fn show(visit: Visit, link: Link) -> Response {
    page(&visit, is_subscribed(&visit, &link).await?)
}

/// Mail services post here too. By RFC 8058, their body may be of any type, and they must not be redirected.
pub async fn post(visit: Visit, link: Link) -> Response {
    if is_subscribed(&visit, &link).await? {
        visit.site.writer.run(move |app| app.unsubscribe(link.0)).await?;
    }
    page(&visit, false)
}

async fn is_subscribed(visit: &Visit, link: &Link) -> Result<bool> {
    let (account, token) = (link.0, Token::parse(&link.1).ok_or(Error::NotFound)?);
    Ok(visit.site.read(move |app| app.is_subscribed(account, &token)).await?)
}

fn page(visit: &Visit, is_subscribed: bool) -> Response {
    let page = Unsubscribe { t: &visit.t, path: &visit.path, is_subscribed };
    Page::new(visit, visit.t.get("unsubscribe-title")).respond(&page)
}

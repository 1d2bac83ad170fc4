use actix_web::HttpRequest;
use askama::Template;

use crate::web::http::cookies::SESSION;
use crate::web::http::error::{Response, redirect};
use crate::web::http::visit::Visit;
use crate::web::page::Page;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "accounts/logout.html")]
struct Logout<'a> {
    t: &'a Text,
}

pub async fn show(visit: Visit) -> Response {
    Page::new(&visit, visit.t.get("logout")).respond(&Logout { t: &visit.t })
}

pub async fn post(visit: Visit, request: HttpRequest) -> Response {
    if let Some(session) = SESSION.read(&request).filter(|_| visit.account.is_some()) {
        visit.site.writer.run(move |app| app.log_out(&session)).await?;
    }
    SESSION.clear(redirect("/?notice=logged-out"), &visit.site.options)
}

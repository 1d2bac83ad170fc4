use askama::Template;

use crate::web::http::cookies::{CLAIM, SESSION};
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

pub async fn post(visit: Visit) -> Response {
    if let Some(session) = visit.session.clone().filter(|_| visit.account.is_some()) {
        visit.site.writer.run(move |app| app.log_out(&session)).await?;
    }
    let options = &visit.site.options;
    SESSION.clear(CLAIM.clear(redirect("/?notice=logged-out"), options)?, options)
}

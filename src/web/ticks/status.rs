//! How the ticks are going, for players.

use askama::Template;

use crate::app::view::ticks::Status;
use crate::app::{App, WallTime};
use crate::web::http::error::Response;
use crate::web::http::visit::Visit;
use crate::web::page::Page;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "ticks/status.html")]
struct StatusPage<'a> {
    t: &'a Text,
    now: WallTime,
    is_admin: bool,
    statuses: Vec<Status>,
}

pub async fn show(visit: Visit) -> Response {
    let statuses = visit.site.read(App::statuses).await?;
    let page =
        StatusPage { t: &visit.t, now: visit.site.app.now(), is_admin: visit.is_admin(), statuses };
    Page::new(&visit, visit.t.get("status-title")).respond(&page)
}

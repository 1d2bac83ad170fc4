//! How the ticks are going, for players.

use askama::Template;

use super::error::Response;
use super::layout::Page;
use super::text::Text;
use super::visit::Visit;
use crate::app::view::status::Status;
use crate::app::{App, WallTime};

#[derive(Template)]
#[template(path = "status.html")]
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

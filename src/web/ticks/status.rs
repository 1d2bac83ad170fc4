//! How the ticks are going, for players.

use askama::Template;

use crate::app::WallTime;
use crate::app::view::ticks::{Audience, Status};
use crate::web::form::Form;
use crate::web::http::error::Response;
use crate::web::http::visit::Visit;
use crate::web::page::Page;
use crate::web::page::pager::{Pager, Paging, ROUNDS_PER_PAGE};
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "ticks/status.html")]
struct StatusPage<'a> {
    t: &'a Text,
    now: WallTime,
    is_admin: bool,
    statuses: Vec<Status>,
    pager: Pager<'a>,
}

pub async fn show(visit: Visit, form: Form) -> Response {
    let (t, paging) = (&visit.t, Paging::of(&form, ROUNDS_PER_PAGE));
    let mut statuses =
        visit.site.read(move |app| app.statuses(Audience::Everyone, paging.window())).await?;
    let pager = paging.pager(t, &form, &mut statuses);
    let page =
        StatusPage { t, now: visit.site.app.now(), is_admin: visit.is_admin(), statuses, pager };
    Page::new(&visit, t.get("status-title")).respond(&page)
}

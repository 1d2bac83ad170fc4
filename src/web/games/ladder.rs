//! The players of rated games, best first.

use askama::Template;

use crate::app::games::ratings::{Rung, SETTLED_AFTER};
use crate::web::form::Form;
use crate::web::http::error::Response;
use crate::web::http::visit::Visit;
use crate::web::page::Page;
use crate::web::page::pager::{Pager, Paging};
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "games/ladder.html")]
struct Ladder<'a> {
    t: &'a Text,
    is_arena: bool,
    /// Each with its rank.
    rungs: Vec<(i64, Rung)>,
    pager: Pager<'a>,
}

pub async fn show(visit: Visit, form: Form) -> Response {
    respond(visit, form, false).await
}

pub async fn of_arenas(visit: Visit, form: Form) -> Response {
    respond(visit, form, true).await
}

async fn respond(visit: Visit, form: Form, is_arena: bool) -> Response {
    let (t, paging) = (&visit.t, Paging::of(&form, 50));
    let rungs = visit.site.read(move |app| app.ladder(is_arena, paging.window())).await?;
    let mut rungs = (paging.window().offset + 1..).zip(rungs).collect();
    let pager = paging.pager(t, &form, &mut rungs);
    Page::new(&visit, t.get(if is_arena { "ladder-arenas" } else { "ladder-title" }))
        .respond(&Ladder { t, is_arena, rungs, pager })
}

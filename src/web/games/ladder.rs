//! The players of rated games, best first.

use askama::Template;

use crate::app::games::ratings::{Ladder, Rung, SETTLED_AFTER};
use crate::web::form::Form;
use crate::web::http::error::Response;
use crate::web::http::visit::Visit;
use crate::web::page::Page;
use crate::web::page::pager::{Pager, Paging};
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "games/ladder.html")]
struct LadderPage<'a> {
    t: &'a Text,
    is_arena: bool,
    /// Each with its rank.
    rungs: Vec<(i64, Rung)>,
    pager: Pager<'a>,
}

pub async fn show(visit: Visit, form: Form) -> Response {
    respond(visit, form, Ladder::People).await
}

pub async fn of_arenas(visit: Visit, form: Form) -> Response {
    respond(visit, form, Ladder::Arenas).await
}

async fn respond(visit: Visit, form: Form, ladder: Ladder) -> Response {
    let is_arena = ladder == Ladder::Arenas;
    let (t, paging) = (&visit.t, Paging::of(&form, 50));
    let rungs = visit.site.read(move |app| app.ladder(ladder, paging.window())).await?;
    let mut rungs = (paging.window().offset + 1..).zip(rungs).collect();
    let pager = paging.pager(t, &form, &mut rungs);
    Page::new(&visit, t.get(if is_arena { "ladder-arenas" } else { "ladder-title" }))
        .respond(&LadderPage { t, is_arena, rungs, pager })
}

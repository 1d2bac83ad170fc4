//! What the whole round hears of: alliances, pacts, wars and wonders.

use actix_web::web::Path;
use askama::Template;

use crate::app::RoundId;
use crate::app::view::groups::public::Chronicle;
use crate::app::view::rankings::Row;
use crate::app::view::{Reader, RoundView};
use crate::rules::groups::wonder::Wonder;
use crate::web::form::Form;
use crate::web::http::error::Response;
use crate::web::http::visit::Visit;
use crate::web::page::in_round::InRound;
use crate::web::page::pager::{Pager, Paging};
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "groups/chronicle.html")]
struct ChroniclePage<'a> {
    t: &'a Text,
    base: String,
    view: &'a RoundView,
    wonders: Vec<(Row, Wonder)>,
    chronicle: Chronicle,
    pager: Pager<'a>,
}

pub async fn show(visit: Visit, id: Path<RoundId>, form: Form) -> Response {
    let paging = Paging::of(&form, 40);
    let read =
        move |reader: &mut Reader| Ok((reader.wonders()?, reader.chronicle(paging.window())?));
    let (page, (wonders, mut chronicle)) = InRound::load_with(&visit, *id, &form, read).await?;
    let pager = paging.pager(&page.t, &form, &mut chronicle.events);
    page.respond(
        "chronicle",
        &ChroniclePage {
            t: &page.t,
            base: page.base(),
            view: &page.view,
            wonders,
            chronicle,
            pager,
        },
    )
}

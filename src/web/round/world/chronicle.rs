//! What the whole round hears of: alliances, pacts, wars and wonders.

use actix_web::web::Path;
use askama::Template;

use crate::app::RoundId;
use crate::app::view::circles::Chronicle;
use crate::app::view::rankings::Row;
use crate::app::view::{Reader, Scene};
use crate::rules::together::wonder::Wonder;
use crate::web::error::Response;
use crate::web::form::Form;
use crate::web::pager::{Pager, Paging};
use crate::web::round::InRound;
use crate::web::text::Text;
use crate::web::visit::Visit;

#[derive(Template)]
#[template(path = "round/world/chronicle.html")]
struct ChroniclePage<'a> {
    t: &'a Text,
    base: String,
    scene: &'a Scene,
    wonders: Vec<(Row, Wonder)>,
    chronicle: Chronicle,
    pager: Pager<'a>,
}

pub async fn show(visit: Visit, id: Path<RoundId>, form: Form) -> Response {
    let paging = Paging::of(&form, 40);
    let read =
        move |reader: &mut Reader| Ok((reader.wonders()?, reader.chronicle(paging.window())?));
    let (page, (wonders, mut chronicle)) = InRound::load_with(&visit, *id, &form, read).await?;
    let pager = paging.pager(&page.t, &form, &mut chronicle.affairs);
    page.respond(
        "chronicle",
        &ChroniclePage {
            t: &page.t,
            base: page.base(),
            scene: &page.scene,
            wonders,
            chronicle,
            pager,
        },
    )
}

//! The scans of all the alliance's members.

use actix_web::web::Path;
use askama::Template;

use crate::app::RoundId;
use crate::app::view::Reader;
use crate::web::form::Form;
use crate::web::http::error::Response;
use crate::web::http::visit::Member;
use crate::web::page::in_round::InRound;
use crate::web::page::pager::{Pager, Paging};
use crate::web::text::Text;
use crate::web::war::findings::ScanCard;

#[derive(Template)]
#[template(path = "groups/archive.html")]
struct Archive<'a> {
    t: &'a Text,
    form: &'a Form,
    scans: Vec<ScanCard>,
    pager: Pager<'a>,
}

pub async fn show(member: Member, id: Path<RoundId>, mut form: Form) -> Response {
    let (target, paging) = (
        (!form.is_empty("target")).then(|| form.coordinates("target")).flatten(),
        Paging::of(&form, 12),
    );
    let read = move |reader: &mut Reader| {
        let scans = reader.shared_scans(target, paging.window())?;
        Ok((reader.landings(&scans)?, scans))
    };
    let (page, (landings, mut scans)) = InRound::load_with(&member, *id, &form, read).await?;
    let pager = paging.pager(&page.t, &form, &mut scans);
    let scans = ScanCard::all(&page, &scans, &landings);
    page.respond("archive", &Archive { t: &page.t, form: &form, scans, pager })
}

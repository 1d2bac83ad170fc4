//! The hall of fame, and each player's past rounds. Anyone may read both.

use actix_web::web::Path;
use askama::Template;

use crate::app::view::rankings::hall_of_fame::{Career, Hall};
use crate::app::{AccountId, RoundId};
use crate::web::form::Form;
use crate::web::http::error::{Error, Response};
use crate::web::http::visit::Visit;
use crate::web::page::Page;
use crate::web::page::pager::{self, Pager};
use crate::web::text::Text;

/// The newest.
const RATED_SHOWN: usize = 20;

#[derive(Template)]
#[template(path = "rankings/hall_of_fame.html")]
struct HallPage<'a> {
    t: &'a Text,
    hall: Hall,
    pager: Pager<'a>,
}

#[derive(Template)]
#[template(path = "rankings/player.html")]
struct Profile<'a> {
    t: &'a Text,
    career: &'a Career,
}

pub async fn hall(visit: Visit, form: Form) -> Response {
    let from = RoundId(pager::cursor(&form));
    let hall = visit.site.read(move |app| app.hall_of_fame(from)).await?;
    let pager = Pager::by_cursor(&visit.t, &form, hall.older.map(|round| round.0));
    Page::new(&visit, visit.t.get("fame-title")).respond(&HallPage { t: &visit.t, hall, pager })
}

pub async fn player(visit: Visit, id: Path<i64>) -> Response {
    let visitor = visit.account_id();
    let career = visit
        .site
        .read(move |app| app.career(AccountId(*id), visitor))
        .await?
        .ok_or(Error::NotFound)?;
    let t = &visit.t;
    let title = match career.achievements().into_iter().rfind(|(_, is_earned)| *is_earned) {
        Some((title, _)) => format!("{} · {}", career.name, t.get(format!("title-{title}"))),
        None => career.name.clone(),
    };
    Page::new(&visit, title).respond(&Profile { t, career: &career })
}

//! The rankings of galaxies and of alliances.

use actix_web::web::Path;
use askama::Template;

use crate::app::RoundId;
use crate::app::view::Reader;
use crate::app::view::circles::{CircleRow, League};
use crate::rules::Tick;
use crate::rules::together::Circle;
use crate::web::error::Response;
use crate::web::form::Form;
use crate::web::pager::{Pager, Paging};
use crate::web::round::InRound;
use crate::web::round::world::path_of;
use crate::web::text::Text;
use crate::web::visit::Visit;

#[derive(Template)]
#[template(path = "round/world/league.html")]
struct LeaguePage<'a> {
    t: &'a Text,
    base: String,
    tick: Tick,
    rows: Vec<CircleRow>,
    own: Vec<Circle>,
    /// How many of an alliance's members count.
    counted: Option<usize>,
    pager: Pager<'a>,
}

pub async fn show(visit: Visit, path: Path<(RoundId, League)>, form: Form) -> Response {
    let ((id, league), paging) = (*path, Paging::of(&form, 50));
    let read = move |reader: &mut Reader| {
        Ok((reader.ranked_circles(league, paging.window())?, reader.edition()?.snapshot.tick))
    };
    let (page, (mut rows, tick)) = InRound::load_with(&visit, id, &form, read).await?;
    let own = page.planet().map(|planet| planet.circles().collect()).unwrap_or_default();
    let counted = (league == League::Alliances).then_some(page.scene.rules.alliances.counted);
    let pager = paging.pager(&page.t, &form, &mut rows);
    page.respond(
        league.key(),
        &LeaguePage { t: &page.t, base: page.base(), tick, rows, own, counted, pager },
    )
}

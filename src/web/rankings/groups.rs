//! The rankings of galaxies and of alliances.

use actix_web::web::Path;
use askama::Template;

use super::path_of;
use crate::app::RoundId;
use crate::app::view::Reader;
use crate::app::view::groups::public::GroupRow;
use crate::app::view::rankings::groups::GroupKind;
use crate::rules::Tick;
use crate::rules::groups::Group;
use crate::web::form::Form;
use crate::web::http::error::Response;
use crate::web::http::visit::Visit;
use crate::web::page::in_round::InRound;
use crate::web::page::pager::{Pager, Paging};
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "rankings/groups.html")]
struct GroupRankingsPage<'a> {
    t: &'a Text,
    base: String,
    tick: Tick,
    rows: Vec<GroupRow>,
    own: Vec<Group>,
    /// How many of an alliance's members count.
    counted: Option<usize>,
    pager: Pager<'a>,
}

pub async fn show(visit: Visit, path: Path<(RoundId, GroupKind)>, form: Form) -> Response {
    let ((id, group_kind), paging) = (*path, Paging::of(&form, 50));
    let read = move |reader: &mut Reader| {
        Ok((
            reader.listed_groups(group_kind, paging.window())?,
            reader.standings_cache()?.standings.tick,
        ))
    };
    let (page, (mut rows, tick)) = InRound::load_with(&visit, id, &form, read).await?;
    let own = page.planet().map(|planet| planet.groups().collect()).unwrap_or_default();
    let counted = (group_kind == GroupKind::Alliances).then_some(page.view.rules.alliances.counted);
    let pager = paging.pager(&page.t, &form, &mut rows);
    rows.retain(|row| row.standing.planets > 0);
    page.respond(
        group_kind.key(),
        &GroupRankingsPage { t: &page.t, base: page.base(), tick, rows, own, counted, pager },
    )
}

//! The standings, which anyone may read.

use actix_web::web::Path;
use askama::Template;

use crate::app::RoundId;
use crate::app::view::Reader;
use crate::app::view::rankings::{PAGE_SIZE, Rankings, Row};
use crate::rules::PlanetNumber;
use crate::rules::values::quantity;
use crate::web::form::Form;
use crate::web::http::error::Response;
use crate::web::http::visit::Visit;
use crate::web::page::in_round::InRound;
use crate::web::page::pager::Pager;
use crate::web::text::Text;

/// Longer than any name.
const MAX_SEARCH_CHARACTERS: usize = 64;

#[derive(Template)]
#[template(path = "rankings/planets.html")]
struct RankingsPage<'a> {
    t: &'a Text,
    form: &'a Form,
    search: &'a str,
    base: String,
    rankings: Rankings,
    own: Option<PlanetNumber>,
    pager: Pager<'a>,
}

impl RankingsPage<'_> {
    fn is_own(&self, row: &Row) -> bool {
        self.own == Some(row.profile.planet)
    }
}

pub async fn show(visit: Visit, id: Path<RoundId>, form: Form) -> Response {
    let search: String = form.text("q").trim().chars().take(MAX_SEARCH_CHARACTERS).collect();
    let number =
        quantity::parse(form.text("page")).ok().and_then(|page| page.try_into().ok()).unwrap_or(1);
    let typed = search.clone();
    let read = move |reader: &mut Reader| {
        let rankings = if typed.is_empty() {
            reader.rankings(number)?
        } else {
            reader.search(&typed, number)?
        };
        Ok((rankings, reader.own_place()?))
    };
    let (page, (rankings, place)) = InRound::load_with(&visit, *id, &form, read).await?;
    let own = page.view.player.as_ref().map(|player| player.planet.number);
    let own_link =
        place.map(|place| form.link(&[], "page", &place.rank.div_ceil(PAGE_SIZE)) + "#own");
    let pager = Pager::numbered(&page.t, &form, rankings.page, rankings.pages)
        .with_shortcut(own_link, "rankings-own");
    page.respond(
        "rankings",
        &RankingsPage {
            t: &page.t,
            form: &form,
            search: &search,
            base: page.base(),
            rankings,
            own,
            pager,
        },
    )
}

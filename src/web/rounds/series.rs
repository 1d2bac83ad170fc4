//! The standings across a series, and the way into its next round for an alliance.

use actix_web::web::Path;
use askama::Template;

use crate::app::input::name::Name;
use crate::app::view::Reader;
use crate::app::view::series::{MAX_ROUNDS, POINTS, Series};
use crate::app::{App, RoundId};
use crate::rules::Phase;
use crate::web::form::Form;
use crate::web::http::error::{Response, redirect};
use crate::web::http::visit::{Member, Visit};
use crate::web::page::in_round::InRound;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "rounds/series.html")]
struct SeriesPage<'a> {
    t: &'a Text,
    form: &'a Form,
    series: Series,
    points: String,
    is_allied: bool,
}

pub async fn show(visit: Visit, id: Path<RoundId>, form: Form) -> Response {
    let visitor = visit.account_id();
    let read = move |reader: &mut Reader| reader.series(visitor);
    let (page, series) = InRound::load_with(&visit, *id, &form, read).await?;
    let (t, is_allied) =
        (&page.t, page.planet().is_ok_and(|planet| planet.ties.alliance.is_some()));
    let points = t.list(POINTS.map(|points| t.number(points)).into());
    page.respond("series", &SeriesPage { t, form: &form, series, points, is_allied })
}

pub async fn post(member: Member, id: Path<RoundId>, mut form: Form) -> Response {
    let (round, account) = (*id, member.account.id);
    if let Some(name) = form.parse("planet", Name::parse) {
        let enlist = move |app: &App| {
            app.round_open_to(round, Some(account)).and_then(|_| app.enlist(round, account, &name))
        };
        if let Some(next) = form.accept(member.site.writer.run(enlist).await)? {
            return Ok(redirect(&format!("/rounds/{next}?notice=enlisted")));
        }
    }
    show((*member).clone(), id, form).await
}

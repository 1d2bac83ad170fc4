//! The planets that the player may attack, from the standings.

use actix_web::web::Path;
use askama::Template;

use crate::app::RoundId;
use crate::app::view::Reader;
use crate::app::view::war::Targets;
use crate::rules::PlanetNumber;
use crate::rules::groups::Booking;
use crate::rules::rankings::score;
use crate::rules::war::fair_play::smallest_target;
use crate::web::art::Picture;
use crate::web::form::Form;
use crate::web::http::error::{Error, Response};
use crate::web::http::visit::Member;
use crate::web::page::in_round::InRound;
use crate::web::page::pager::Pager;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "war/targets.html")]
struct TargetsPage<'a> {
    t: &'a Text,
    base: String,
    min_value: i64,
    min_score: i64,
    targets: Targets,
    /// Those of the player's alliance, if they have one.
    bookings: Option<Vec<Booking>>,
    bounties: Vec<PlanetNumber>,
    pager: Pager<'a>,
}

pub async fn show(member: Member, id: Path<RoundId>, form: Form) -> Response {
    let number = form.text("page").parse().ok();
    let read = move |reader: &mut Reader| {
        Ok((reader.targets(number)?, reader.bookings()?, reader.census()?))
    };
    let (page, (targets, bookings, census)) = InRound::load_with(&member, *id, &form, read).await?;
    let rules = &page.view.rules;
    let [min_value, min_score] =
        smallest_target(page.planet()?, rules).map(|points| score::from_points(points, rules));
    let targets = targets.ok_or(Error::NoPlanet)?;
    let pager = Pager::numbered(&page.t, &form, targets.page, targets.pages)
        .labelled("targets-larger", "targets-smaller");
    page.respond(
        "targets",
        &TargetsPage {
            t: &page.t,
            base: page.base(),
            min_value,
            min_score,
            targets,
            bookings,
            bounties: if rules.census.bounty_percent > 0 { census.leaders } else { Vec::new() },
            pager,
        },
    )
}

//! How a round has ended.

use actix_web::web::Path;
use askama::Template;

use crate::app::games::table::Seat;
use crate::app::view::Reader;
use crate::app::view::groups::public::Chronicle;
use crate::app::view::rankings::Place;
use crate::app::view::rankings::hall_of_fame::Results;
use crate::app::{Round, RoundId};
use crate::rules::Phase;
use crate::web::form::Form;
use crate::web::http::error::{Error, Response};
use crate::web::http::visit::Visit;
use crate::web::page::in_round::InRound;
use crate::web::text::Text;

const BEST: i64 = 10;
const STORY_LENGTH: i64 = 40;

#[derive(Template)]
#[template(path = "rankings/results.html")]
struct ResultsPage<'a> {
    t: &'a Text,
    round: &'a Round,
    results: Results,
    place: Option<Place>,
    story: Chronicle,
    is_in_series: bool,
}

pub async fn show(visit: Visit, id: Path<RoundId>, form: Form) -> Response {
    let visitor = visit.account_id();
    let read = move |reader: &mut Reader| {
        let is_in_series =
            reader.view.round.about.follows.is_some() || reader.successor(visitor)?.is_some();
        Ok((reader.results(BEST)?, reader.own_place()?, reader.story(STORY_LENGTH)?, is_in_series))
    };
    let (page, (results, place, story, is_in_series)) =
        InRound::load_with(&visit, *id, &form, read).await?;
    let (round, has_left) = (&page.view.round, page.view.seat().is_some_and(Seat::has_left));
    let place = place.filter(|_| !has_left);
    if round.world.phase != Phase::Ended {
        return Err(Error::Elsewhere(format!("{}/rankings", page.base())));
    }
    page.respond("results", &ResultsPage { t: &page.t, round, results, place, story, is_in_series })
}

//! How a round has ended.

use actix_web::web::Path;
use askama::Template;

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
}

pub async fn show(visit: Visit, id: Path<RoundId>, form: Form) -> Response {
    let read = |reader: &mut Reader| {
        Ok((reader.results(BEST)?, reader.own_place()?, reader.story(STORY_LENGTH)?))
    };
    let (page, (results, place, story)) = InRound::load_with(&visit, *id, &form, read).await?;
    let round = &page.view.round;
    if round.world.phase != Phase::Ended {
        return Err(Error::Elsewhere(format!("{}/rankings", page.base())));
    }
    page.respond("results", &ResultsPage { t: &page.t, round, results, place, story })
}

//! The ages, the events that have been announced, and the leaders with their bounties.

use actix_web::web::Path;
use askama::Template;

use crate::app::RoundId;
use crate::app::view::rankings::Row;
use crate::app::view::{Reader, RoundView};
use crate::rules::calendar::{Age, Calendar, DrawnEvent};
use crate::rules::rankings::census::Census;
use crate::web::form::Form;
use crate::web::http::error::Response;
use crate::web::http::visit::Visit;
use crate::web::page::in_round::InRound;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "sites/calendar.html")]
struct CalendarPage<'a> {
    t: &'a Text,
    base: String,
    view: &'a RoundView,
    age: Option<Age>,
    events: Vec<DrawnEvent<'a>>,
    census: Census,
    leaders: Vec<Row>,
}

pub async fn show(visit: Visit, id: Path<RoundId>, form: Form) -> Response {
    let read = |reader: &mut Reader| {
        let census = reader.census()?;
        Ok((reader.rows(&census.leaders)?, census))
    };
    let (page, (leaders, census)) = InRound::load_with(&visit, *id, &form, read).await?;
    let (view, world) = (&page.view, &page.view.round.world);
    let has_begun = |age: &Age| age.begins(world.last_tick, &view.rules) <= world.tick();
    let age = Age::all_under(&view.rules).rfind(has_begun);
    let events = Calendar::new(view.context(), &view.rules).announced(world.tick());
    let events = events.filter(|_| form.is_open()).collect();
    let body = CalendarPage { t: &page.t, base: page.base(), view, age, events, census, leaders };
    page.respond("calendar", &body)
}

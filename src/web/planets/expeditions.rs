use actix_web::web::Path;
use askama::Template;

use super::affordability::Affordability;
use super::news_list::NewsList;
use crate::app::RoundId;
use crate::app::view::Reader;
use crate::rules::{Action, Event};
use crate::web::form::Form;
use crate::web::http::error::Response;
use crate::web::http::visit::Member;
use crate::web::page::in_round::{InRound, play};
use crate::web::text::Text;

/// How far back in the news to look for the logbook.
const NEWS_SEARCHED: i64 = 60;

#[derive(Template)]
#[template(path = "planets/expeditions.html")]
struct Expeditions<'a> {
    t: &'a Text,
    form: &'a Form,
    cost: i64,
    affordability: Affordability<'a>,
    news: NewsList<'a>,
}

pub async fn show(member: Member, id: Path<RoundId>, form: Form) -> Response {
    let read = |reader: &mut Reader| reader.news(i64::MAX, NEWS_SEARCHED);
    let (page, mut news) = InRound::load_with(&member, *id, &form, read).await?;

    news.retain(|item| matches!(item.events.first(), Some(Event::Expedition { .. })));
    let cost = page.view.rules.expeditions.turns;
    page.respond(
        "expeditions",
        &Expeditions {
            t: &page.t,
            form: &form,
            affordability: page.affordability()?,
            cost,
            news: NewsList::new(&page, news),
        },
    )
}

pub async fn post(member: Member, id: Path<RoundId>, form: Form) -> Response {
    play(member, id, form, Some(Action::Expedition), show).await
}

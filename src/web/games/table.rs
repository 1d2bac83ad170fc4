//! A game's own page: its lobby, then who is ready and what they have voted for, and at last the rematch.

use actix_web::HttpRequest;
use actix_web::web::Path;
use askama::Template;

use super::seating::{self, Seating};
use crate::app::games::MAX_MISSED;
use crate::app::games::step::Motion;
use crate::app::games::table::{Presence, Seat, Table};
use crate::app::messages::{BoardId, PostView};
use crate::app::view::Reader;
use crate::app::{App, Round, RoundId, Window};
use crate::rules::Phase;
use crate::web::form::{Button, Form};
use crate::web::http::error::{Error, Response};
use crate::web::http::visit::Visit;
use crate::web::links;
use crate::web::messages::board;
use crate::web::page::in_round::InRound;
use crate::web::page::markdown::Markdown;
use crate::web::text::Text;

/// The forum has the rest.
const POSTS: Window = Window { offset: 0, limit: 5 };

#[derive(Template)]
#[template(path = "games/table.html")]
struct TablePage<'a> {
    t: &'a Text,
    form: &'a Form,
    visit: &'a Visit,
    base: String,
    round: &'a Round,
    table: &'a Table,
    seat: Option<&'a Seat>,
    seating: Seating<'a>,
    is_organiser: bool,
    link: String,
    posts: Vec<PostView>,
    rematch: Option<Round>,
}

impl TablePage<'_> {
    /// Its label is the message `game-` and its action.
    fn step(&self, action: &str) -> Button<'_> {
        self.form
            .button(self.t.get(format!("game-{action}")), action)
            .to(format!("{}/game", self.base))
    }
}

pub async fn show(visit: Visit, request: HttpRequest, id: Path<RoundId>, form: Form) -> Response {
    respond(&visit, &request, *id, &form).await
}

pub async fn respond(visit: &Visit, request: &HttpRequest, id: RoundId, form: &Form) -> Response {
    let (visitor, account) = (visit.account_id(), visit.account.clone());
    let forum = move |app: &App| app.thread(BoardId::Forum(id), account.as_ref(), i64::MAX, POSTS);
    let thread = visit.site.read(forum).await?;
    board::mark_read(visit, BoardId::Forum(id), &thread).await;
    let read = move |reader: &mut Reader| Ok((seating::read(reader)?, reader.successor(visitor)?));
    let (page, (rows, rematch)) = InRound::load_with(visit, id, form, read).await?;
    let (t, view) = (&page.t, &page.view);
    let table = view.table.as_ref().ok_or(Error::NotFound)?;
    if view.round.is_practice() && !form.is_refused() {
        return Err(Error::Elsewhere(page.base()));
    }
    let is_organiser = view.round.world.phase == Phase::Upcoming
        && visitor.is_some()
        && table.organiser() == visitor;
    let body = TablePage {
        t,
        form,
        visit,
        base: page.base(),
        round: &view.round,
        table,
        seat: view.seat(),
        seating: Seating::new(t, view, table, &rows, is_organiser.then_some(form)),
        is_organiser,
        link: visit.base_url(request) + &links::game(&view.round)?,
        posts: thread.posts,
        rematch,
    };
    let title = if view.round.world.phase == Phase::Upcoming { "game-lobby" } else { "game-title" };
    page.respond_as("game", t.get(title), &body)
}

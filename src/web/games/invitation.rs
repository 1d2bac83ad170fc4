//! Where the link to a game leads. A stranger registers and takes a seat in one form.

use actix_web::HttpResponse;
use askama::Template;

use super::seating::{self, Seating};
use crate::app::accounts::token::Token;
use crate::app::view::Reader;
use crate::app::{self, App, Refusal, RoundId};
use crate::rules::Phase;
use crate::web::form::{Choice, Form, query};
use crate::web::http::error::{Result, redirect};
use crate::web::http::visit::Visit;
use crate::web::page::Page;
use crate::web::rounds::choices;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "games/invitation.html")]
struct Invitation<'a> {
    t: &'a Text,
    form: &'a Form,
    seating: Seating<'a>,
    is_stranger: bool,
    /// This page, for those who have an account to log in to.
    back: &'a str,
    factions: Vec<Choice>,
    teams: Vec<Choice>,
    /// Why the visitor cannot join.
    obstacle: Option<String>,
}

/// `None` unless it is a game that the visitor may see.
pub async fn show(visit: &Visit, id: RoundId, form: &Form) -> Result<Option<HttpResponse>> {
    let (account, pass) = (visit.account_id(), Token::parse(form.text("invitation")));
    let read = move |app: &App| -> app::Result<_> {
        if !app.round(id).is_ok_and(|round| round.is_game()) {
            return Ok(None);
        }
        let more = |reader: &mut Reader| {
            let round = &reader.view.round;
            let is_invited = !round.about.invite_only
                || round.is_opened_by(pass.as_ref())?
                || account.map_or(Ok(true), |it| {
                    reader.check_invitation(it, None).map(|why| why.is_none())
                })?;
            Ok((seating::read(reader)?, is_invited))
        };
        match app.view_by_link(id, account, pass.as_ref(), more) {
            Err(app::Error::NoSuchRound(_)) => Ok(None),
            found => found.map(Some),
        }
    };
    let Some((view, (rows, is_invited))) = visit.site.read(read).await? else { return Ok(None) };
    let Some(table) = &view.table else { return Ok(None) };
    if view.player.is_some() && !form.is_refused() {
        return Ok(Some(redirect(&format!("/rounds/{id}"))));
    }
    let t = &visit.t.in_round(&view);
    let obstacle = match view.round.world.phase {
        Phase::Upcoming if account.is_some_and(|it| table.has_removed(it)) => {
            Some(Refusal::RemovedFromGame)
        }
        Phase::Upcoming => (!is_invited).then_some(Refusal::InvitationNeeded),
        Phase::Ended => Some(Refusal::Rule(crate::rules::Refusal::WrongPhase(Phase::Ended))),
        Phase::Running | Phase::Paused => Some(Refusal::GameHasStarted),
    };
    let mut teams: Vec<_> =
        (1..=table.terms.teams).filter(|team| table.free_on(*team) > 0).collect();
    teams.sort_by_key(|team| -table.free_on(*team));
    let team = |number: i64| {
        Choice::new(&number.to_string(), t.say("game-team").with("number", number).worded())
            .detail(&t.say("game-free").with("count", table.free_on(number)))
    };
    let page = Invitation {
        t,
        form,
        seating: Seating::new(t, &view, table, &rows, None),
        is_stranger: account.is_none(),
        back: &format!("{}?{}", form.path, query(&[("invitation", form.text("invitation"))])),
        factions: choices::factions(t, &view.rules),
        teams: teams.into_iter().map(team).collect(),
        obstacle: obstacle
            .map(|refusal| t.refusal(&refusal))
            .or_else(|| visit.must_register_first().then(|| t.get("error-no-account"))),
    };
    Page::new(visit, view.round.about.name.clone())
        .worded_by(t)
        .with_form(form)
        .respond(&page)
        .map(Some)
}

//! Takes the forms of a game's own page, and the Ready button that is on all its pages.

use actix_web::HttpRequest;
use actix_web::web::Path;

use super::table;
use crate::app::engine::gate::{Intent, Request};
use crate::app::games::step::{LobbyStep, Motion, Step};
use crate::app::input::long_text::LongText;
use crate::app::input::name::Name;
use crate::app::messages::BoardId;
use crate::app::{App, RoundId};
use crate::rules::PlanetNumber;
use crate::web::form::Form;
use crate::web::http::error::{Response, Result, redirect};
use crate::web::http::visit::Member;
use crate::web::page::confirm::Confirmation;
use crate::web::page::in_round::InRound;

/// These ask first.
const GRAVE: [&str; 3] = ["concede", "end", "call-off"];

/// Takes no field. With `tick` it holds for that tick only, and with `action=undo` it is taken back.
pub async fn ready(
    member: Member,
    request: HttpRequest,
    id: Path<RoundId>,
    mut form: Form,
) -> Response {
    let step = match form.text("action") {
        "undo" => Some(Step::NotReady),
        _ if form.is_empty("tick") => Some(Step::Ready(None)),
        _ => form.quantity("tick").map(|tick| Step::Ready(Some(tick))),
    };
    if take(&member, *id, &mut form, step).await? {
        form.suggest("next", &format!("/rounds/{id}"));
        return Ok(redirect(form.destination()));
    }
    form.unmark_fields();
    table::respond(&member, &request, *id, &form).await
}

pub async fn post(
    member: Member,
    request: HttpRequest,
    id: Path<RoundId>,
    mut form: Form,
) -> Response {
    let (id, action) = (*id, form.text("action").to_owned());
    if form.asks_first() && GRAVE.contains(&action.as_str()) {
        let page = InRound::load(&member, id, &form).await?;
        let word = |end| page.t.get(format!("game-{action}{end}"));
        let confirmation =
            Confirmation::new(&page.t, &form, word("-question"), word("")).with([word("-lost")]);
        return page.ask("game", &confirmation);
    }
    let here = format!("/rounds/{id}/game");
    let destination = match action.as_str() {
        "rematch" => rematch(&member, id, &mut form).await?,
        "say" | "report" | "rename" | "call-off" => post_or_moderate(&member, id, &mut form)
            .await?
            .map(|notice| format!("{here}?notice={notice}")),
        _ => {
            let step = read(&mut form);
            take(&member, id, &mut form, step).await?.then(|| match step {
                Some(Step::Lobby(LobbyStep::Leave)) => "/".into(),
                Some(Step::Lobby(_) | Step::TakeBack) => format!("/rounds/{id}"),
                _ => here,
            })
        }
    };
    match destination {
        Some(destination) => Ok(redirect(&destination)),
        None => table::respond(&member, &request, id, &form).await,
    }
}

fn read(form: &mut Form) -> Option<Step> {
    Some(match form.text("action") {
        "start" => Step::Lobby(LobbyStep::Start { fills_seats: false }),
        "fill" => Step::Lobby(LobbyStep::Start { fills_seats: true }),
        "remove" => Step::Lobby(LobbyStep::Remove(PlanetNumber(form.quantity("member")?))),
        "leave" => Step::Lobby(LobbyStep::Leave),
        "pause" => Step::Vote(Some(Motion::Pause)),
        "end" => Step::Vote(Some(Motion::End)),
        "withdraw" => Step::Vote(None),
        "hand-over" => Step::HandOver,
        "take-back" => Step::TakeBack,
        "concede" => Step::Concede,
        _ => return form.unknown_action(),
    })
}

/// Returns whether it was accepted.
async fn take(member: &Member, id: RoundId, form: &mut Form, step: Option<Step>) -> Result<bool> {
    let (account, writer, Some(step)) = (member.account.id, &member.site.writer, step) else {
        return Ok(false);
    };
    let request =
        Request { intent: Intent::Step { account, step }, context: form.context(account) };
    if form.accept(writer.submit(id, request).await)?.is_none() {
        return Ok(false);
    }
    writer.hurry(id).await;
    Ok(true)
}

async fn rematch(member: &Member, id: RoundId, form: &mut Form) -> Result<Option<String>> {
    let (account, limits) = (member.account.clone(), member.site.options.games);
    let open = move |app: &App| app.rematch(id, &account, limits);
    let next = form.accept(member.site.writer.run_long(member.account_id(), open).await)?;
    Ok(next.map(|next| format!("/rounds/{next}")))
}

/// Gives the notice of its success.
async fn post_or_moderate(
    member: &Member,
    id: RoundId,
    form: &mut Form,
) -> Result<Option<&'static str>> {
    let (account, writer, context) =
        (member.account.clone(), &member.site.writer, form.context(member.account.id));
    let (result, notice) = match form.text("action") {
        "say" => {
            let Some(body) = form.parse("body", LongText::post).filter(|_| member.may_write(form))
            else {
                return Ok(None);
            };
            (
                writer
                    .run(move |app| app.post(BoardId::Forum(id), account.id, &body, &context))
                    .await,
                "sent",
            )
        }
        "report" => {
            let Some(reason) = form.parse("reason", LongText::reason) else { return Ok(None) };
            (writer.run(move |app| app.report_game(account.id, id, &reason)).await, "post-report")
        }
        "rename" => {
            let Some(name) = form.parse("name", Name::parse_title) else { return Ok(None) };
            (
                writer.run(move |app| app.moderate_game(&account, id, Some(&name))).await,
                "game-renamed",
            )
        }
        _ => {
            (writer.run(move |app| app.moderate_game(&account, id, None)).await, "game-called-off")
        }
    };
    Ok(form.accept(result)?.map(|()| notice))
}

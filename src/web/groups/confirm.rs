//! What is lost by each step in an alliance that cannot be undone.

use actix_web::web::Path;

use crate::app::RoundId;
use crate::app::view::Reader;
use crate::rules::groups::{AllianceAction, Rank};
use crate::rules::{Action, PlanetNumber};
use crate::web::form::Form;
use crate::web::http::error::{Response, Result};
use crate::web::http::visit::Member;
use crate::web::page::confirm::Confirmation;
use crate::web::page::in_round::{InRound, play};

/// Sends an action, or first asks whether to.
pub async fn propose<Page: Future<Output = Response>>(
    member: Member,
    id: Path<RoundId>,
    form: Form,
    action: Option<AllianceAction>,
    show: impl FnOnce(Member, Path<RoundId>, Form) -> Page,
) -> Response {
    if let Some(action) = action.filter(|_| form.asks_first())
        && let Some(question) = ask(&member, *id, &form, action).await?
    {
        return question;
    }
    play(member, id, form, action.map(|action| Action::Alliance { action }), show).await
}

/// `None` for a step that loses nothing, or that the player is in no alliance to take.
async fn ask(
    member: &Member,
    id: RoundId,
    form: &Form,
    action: AllianceAction,
) -> Result<Option<Response>> {
    let read = move |reader: &mut Reader| {
        let is_allied =
            reader.view.player.as_ref().is_some_and(|player| player.planet.ties.alliance.is_some());
        let other = action.other().map(|other| reader.name_of(other)).transpose()?;
        Ok((is_allied.then(|| reader.alliance_view()).transpose()?, other, reader.wonders()?))
    };
    let (page, (own, other, wonders)) = InRound::load_with(member, id, form, read).await?;
    let Some(own) = own else { return Ok(None) };
    let (t, rules, alliance) = (&page.t, &page.view.rules, &own.alliance);
    let name = |planet: PlanetNumber| own.row(planet).map(|row| t.planet(&row.profile));
    let (step, tab, subject) = match action {
        AllianceAction::Expel(planet) => ("expel", "alliance", name(planet)),
        AllianceAction::Appoint(planet, Rank::Leader) => ("hand-over", "alliance", name(planet)),
        AllianceAction::Quit if alliance.members.len() == 1 => {
            ("dissolve", "alliance", Some(own.profile.name.clone()))
        }
        AllianceAction::Quit => ("quit", "alliance", Some(own.profile.name.clone())),
        AllianceAction::DeclareWar(_) => ("war", "diplomacy", other),
        AllianceAction::EndPact(_) => ("end-pact", "diplomacy", other),
        AllianceAction::AbandonWonder => ("abandon", "wonder", alliance.host.and_then(name)),
        _ => return Ok(None),
    };
    let Some(subject) = subject else { return Ok(None) };

    let wonder = wonders.iter().find(|(row, _)| Some(row.profile.planet) == alliance.host);
    let stages = wonder.map_or(0, |(_, wonder)| wonder.stages + i64::from(wonder.work.is_some()));
    let (tick, terms) = (page.view.round.world.tick(), &rules.alliances);
    let loss = t
        .say(format!("confirm-{step}-loss"))
        .with("rejoin", terms.rejoin_ticks)
        .with("peace", rules.fair_play.parting_ticks)
        .with("fund", t.stocks(alliance.fund))
        .with("from", tick + terms.war_notice_ticks)
        .with("ticks", terms.war_ticks)
        .with("stages", stages)
        .with("paid", t.stocks(rules.wonder.cost.map(|price| price * stages)));
    let question = t.say(format!("confirm-{step}")).with("name", subject);
    let confirmation =
        Confirmation::new(t, form, question, t.get(format!("confirm-{step}-button"))).with([loss]);
    Ok(Some(page.ask(tab, &confirmation)))
}

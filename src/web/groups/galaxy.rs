//! The player's own galaxy: its election, its friend code, and the way back from the outskirts.

use actix_web::web::Path;
use askama::Template;

use crate::app::RoundId;
use crate::app::messages::BoardId;
use crate::app::view::Reader;
use crate::app::view::groups::alliance::Election;
use crate::app::view::groups::public::GroupOverview;
use crate::app::view::rankings::Row;
use crate::rules::{Action, Planet, Premise};
use crate::web::form::Form;
use crate::web::http::error::{Error, Response};
use crate::web::http::visit::Member;
use crate::web::links;
use crate::web::page::in_round::{InRound, play};
use crate::web::page::markdown::Markdown;
use crate::web::rankings::path_of;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "groups/galaxy.html")]
struct Galaxy<'a> {
    t: &'a Text,
    form: &'a Form,
    base: String,
    planet: &'a Planet,
    profile: GroupOverview,
    election: Election,
    /// A link with the code, and the code.
    invitation: Option<(String, String)>,
}

impl Galaxy<'_> {
    fn votes_for(&self, row: &Row) -> usize {
        self.election.votes.get(&row.profile.planet).copied().unwrap_or(0)
    }
}

pub async fn show(member: Member, id: Path<RoundId>, form: Form) -> Response {
    let read = |reader: &mut Reader| {
        let own = reader.view.player.as_ref().map(|player| player.planet.coordinates.group());
        own.map(|group| Ok((reader.group(group)?, reader.election()?))).transpose()
    };
    let (page, found) = InRound::load_with(&member, *id, &form, read).await?;
    let (planet, mut form) = (page.planet()?, form.clone());
    let (profile, election) = found.ok_or(Error::NoPlanet)?;
    super::suggest_profile(&mut form, &profile.profile.clone().unwrap_or_default());
    let invitation = election
        .can_invite
        .then(|| links::friend(&member.base_url, &page.view.round, planet.number));
    page.respond(
        "galaxy",
        &Galaxy {
            t: &page.t,
            form: &form,
            base: page.base(),
            planet,
            profile,
            election,
            invitation,
        },
    )
}

pub async fn post(member: Member, id: Path<RoundId>, mut form: Form) -> Response {
    let action = match form.text("action") {
        "vote" => form.coordinates("choice").map(|target| Action::Vote { target }),
        "resettle" => Some(Action::Resettle { to: None }),
        "banner" => match super::save_profile(&member, BoardId::Galaxy(*id), &mut form).await? {
            Some(done) => return Ok(done),
            None => None,
        },
        _ => form.unknown_action(),
    };
    play(member, id, form, action, show).await
}

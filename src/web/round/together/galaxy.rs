//! The player's own galaxy: its election, its friend code, and the way back from the outskirts.

use actix_web::web::Path;
use askama::Template;

use crate::app::RoundId;
use crate::app::talk::Venue;
use crate::app::view::Reader;
use crate::app::view::alliance::Election;
use crate::app::view::circles::CircleProfile;
use crate::app::view::rankings::Row;
use crate::rules::{Action, Planet};
use crate::web::error::{Error, Response};
use crate::web::form::Form;
use crate::web::markdown::Markdown;
use crate::web::round::world::path_of;
use crate::web::round::{InRound, play};
use crate::web::routes::links;
use crate::web::text::Text;
use crate::web::visit::Member;

#[derive(Template)]
#[template(path = "round/together/galaxy.html")]
struct Galaxy<'a> {
    t: &'a Text,
    form: &'a Form,
    base: String,
    planet: &'a Planet,
    profile: CircleProfile,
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
        let own = reader.scene.player.as_ref().map(|player| player.planet.coordinates.circle());
        own.map(|circle| Ok((reader.circle(circle)?, reader.election()?))).transpose()
    };
    let (page, found) = InRound::load_with(&member, *id, &form, read).await?;
    let (planet, mut form) = (page.planet()?, form.clone());
    let (profile, election) = found.ok_or(Error::NoPlanet)?;
    super::suggest_banner(&mut form, &profile.banner.clone().unwrap_or_default());
    let code = page.scene.round.friend_code(planet.number);
    let invitation = election
        .can_invite
        .then(|| (format!("{}{}", member.base_url, links::friend(*id, &code)), code));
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
        "banner" => match super::save_banner(&member, Venue::Galaxy(*id), &mut form).await? {
            Some(done) => return Ok(done),
            None => None,
        },
        _ => form.unknown_action(),
    };
    play(member, id, form, action, show).await
}

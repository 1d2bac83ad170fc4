//! The members of the player's alliance, or the way into one.

use actix_web::web::Path;
use askama::Template;

use crate::app::RoundId;
use crate::app::Window;
use crate::app::gate::Intent;
use crate::app::name::Name;
use crate::app::talk::Venue;
use crate::app::view::Reader;
use crate::app::view::alliance::Headquarters;
use crate::app::view::circles::{CircleRow, League};
use crate::rules::Planet;
use crate::rules::together::{Alliance, Circle, Member as Seat, Motion, Rank};
use crate::web::error::Response;
use crate::web::form::Form;
use crate::web::markdown::Markdown;
use crate::web::round::submit;
use crate::web::round::world::path_of;
use crate::web::round::{InRound, play};
use crate::web::text::Text;
use crate::web::visit::Member;

const ALLIANCES_SUGGESTED: Window = Window { offset: 0, limit: 20 };

#[derive(Template)]
#[template(path = "round/together/alliance.html")]
struct Members<'a> {
    t: &'a Text,
    form: &'a Form,
    base: String,
    planet: &'a Planet,
    own: Headquarters,
    most: usize,
}

#[derive(Template)]
#[template(path = "round/together/unallied.html")]
struct Unallied<'a> {
    t: &'a Text,
    form: &'a Form,
    base: String,
    applied_to: Option<String>,
    alliances: Vec<CircleRow>,
    most: usize,
}

impl Members<'_> {
    /// The ranks that the player can give a member.
    fn ranks_for(&self, seat: &Seat) -> Vec<Rank> {
        let can_appoint = self.own.rank == Rank::Leader && seat.rank != Rank::Leader;
        Rank::ALL.into_iter().filter(|rank| can_appoint && *rank != seat.rank).collect()
    }
}

pub async fn show(member: Member, id: Path<RoundId>, form: Form) -> Response {
    let read = |reader: &mut Reader| {
        let ties = reader
            .scene
            .player
            .as_ref()
            .map(|player| player.planet.ties.clone())
            .unwrap_or_default();
        if ties.alliance.is_some() {
            return Ok((Some(reader.headquarters()?), None, Vec::new()));
        }
        Ok((
            None,
            ties.applied_to.map(|number| reader.name_of(number)).transpose()?,
            reader.ranked_circles(League::Alliances, ALLIANCES_SUGGESTED)?,
        ))
    };
    let (page, (own, applied_to, alliances)) =
        InRound::load_with(&member, *id, &form, read).await?;
    let (t, base, planet, mut form) = (&page.t, page.base(), page.planet()?, form.clone());
    let most = Alliance::most_members(page.scene.round.world.placement, &page.scene.rules);
    let Some(own) = own else {
        return page
            .respond("alliance", &Unallied { t, form: &form, base, applied_to, alliances, most });
    };
    super::suggest_banner(&mut form, &own.banner);
    page.respond("alliance", &Members { t, form: &form, base, planet, own, most })
}

pub async fn post(member: Member, id: Path<RoundId>, mut form: Form) -> Response {
    let motion = match form.text("action") {
        "found" => {
            let intent = form
                .parse("name", Name::parse)
                .map(|name| Intent::FoundAlliance { account: member.account.id, name });
            return submit(member, id, form, intent, show).await;
        }
        "banner" => match super::save_banner(&member, Venue::Alliance(*id), &mut form).await? {
            Some(done) => return Ok(done),
            None => None,
        },
        "apply" => super::named_alliance(&member, *id, &mut form).await?.map(Motion::Apply),
        "withdraw" => Some(Motion::Withdraw),
        "admit" => super::planet(&mut form, "member").map(Motion::Admit),
        "decline" => super::planet(&mut form, "member").map(Motion::Decline),
        "expel" => super::planet(&mut form, "member").map(Motion::Expel),
        "appoint" => {
            let rank = form.choice("rank", &Rank::ALL.map(|rank| (rank.key(), rank)));
            super::planet(&mut form, "member")
                .zip(rank)
                .map(|(planet, rank)| Motion::Appoint(planet, rank))
        }
        "quit" => Some(Motion::Quit),
        _ => form.unknown_action(),
    };
    play(member, id, form, super::proposal(motion), show).await
}

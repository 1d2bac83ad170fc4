//! The members of the player's alliance, or the way into one.

use actix_web::web::Path;
use askama::Template;

use super::confirm::propose;
use crate::app::engine::gate::Intent;
use crate::app::input::name::Name;
use crate::app::messages::BoardId;
use crate::app::view::Reader;
use crate::app::view::groups::alliance::OwnAlliance;
use crate::app::view::groups::public::GroupRow;
use crate::app::view::rankings::groups::GroupKind;
use crate::app::{RoundId, Window};
use crate::rules::groups::{Alliance, AllianceAction, AllianceNumber, Group, Member as Seat, Rank};
use crate::rules::{Planet, Premise};
use crate::web::form::Form;
use crate::web::http::error::Response;
use crate::web::http::visit::Member;
use crate::web::page::in_round::{InRound, submit};
use crate::web::page::markdown::Markdown;
use crate::web::rankings::path_of;
use crate::web::text::Text;

const ALLIANCES_SUGGESTED: Window = Window { offset: 0, limit: 20 };

#[derive(Template)]
#[template(path = "groups/alliance.html")]
struct Members<'a> {
    t: &'a Text,
    form: &'a Form,
    base: String,
    planet: &'a Planet,
    own: OwnAlliance,
    max: usize,
}

#[derive(Template)]
#[template(path = "groups/unallied.html")]
struct Unallied<'a> {
    t: &'a Text,
    form: &'a Form,
    base: String,
    applied_to: Option<(AllianceNumber, String)>,
    alliances: Vec<GroupRow>,
    max: usize,
}

impl Members<'_> {
    /// The ranks that the player can give a member.
    fn ranks_for(&self, seat: &Seat) -> Vec<Rank> {
        let can_appoint =
            self.own.alliance.leader() == Some(self.planet.number) && seat.rank != Rank::Leader;
        Rank::ALL.into_iter().filter(|rank| can_appoint && *rank != seat.rank).collect()
    }
}

pub async fn show(member: Member, id: Path<RoundId>, form: Form) -> Response {
    let read = |reader: &mut Reader| {
        let ties = reader
            .view
            .player
            .as_ref()
            .map(|player| player.planet.ties.clone())
            .unwrap_or_default();
        if ties.alliance.is_some() {
            return Ok((Some(reader.alliance_view()?), None, Vec::new()));
        }
        Ok((
            None,
            ties.applied_to
                .map(|number| reader.name_of(number).map(|name| (number, name)))
                .transpose()?,
            reader.listed_groups(GroupKind::Alliances, ALLIANCES_SUGGESTED)?,
        ))
    };
    let (page, (own, applied_to, mut alliances)) =
        InRound::load_with(&member, *id, &form, read).await?;
    let (t, base, planet, mut form) = (&page.t, page.base(), page.planet()?, form.clone());
    let max = Alliance::max_members(page.view.round.world.placement, &page.view.rules);
    let Some(own) = own else {
        alliances.retain(|row| row.standing.planets > 0);
        return page
            .respond("alliance", &Unallied { t, form: &form, base, applied_to, alliances, max });
    };
    super::suggest_profile(&mut form, &own.profile);
    page.respond("alliance", &Members { t, form: &form, base, planet, own, max })
}

pub async fn post(member: Member, id: Path<RoundId>, mut form: Form) -> Response {
    let action = match form.text("action") {
        "found" => {
            let intent = form
                .parse("name", Name::parse)
                .map(|name| Intent::FoundAlliance { account: member.account.id, name });
            return submit(member, id, form, intent, show).await;
        }
        "banner" => match super::save_profile(&member, BoardId::Alliance(*id), &mut form).await? {
            Some(done) => return Ok(done),
            None => None,
        },
        "apply" => super::named_alliance(&member, *id, &mut form).await?.map(AllianceAction::Apply),
        "withdraw" => Some(AllianceAction::Withdraw),
        "admit" => super::planet(&mut form, "member").map(AllianceAction::Admit),
        "decline" => super::planet(&mut form, "member").map(AllianceAction::Decline),
        "expel" => super::planet(&mut form, "member").map(AllianceAction::Expel),
        "appoint" => {
            let rank = form.choice("rank", &Rank::ALL.map(|rank| (rank.key(), rank)));
            super::planet(&mut form, "member")
                .zip(rank)
                .map(|(planet, rank)| AllianceAction::Appoint(planet, rank))
        }
        "quit" => Some(AllianceAction::Quit),
        _ => form.unknown_action(),
    };
    propose(member, id, form, action, show).await
}

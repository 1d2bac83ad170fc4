//! Which member means to hit which target when.

use actix_web::web::Path;
use askama::Template;

use super::confirm::propose;
use crate::app::RoundId;
use crate::app::view::groups::alliance::OwnAlliance;
use crate::rules::PlanetNumber;
use crate::rules::groups::{AllianceAction, Rank};
use crate::web::form::Form;
use crate::web::http::error::Response;
use crate::web::http::visit::Member;
use crate::web::page::in_round::InRound;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "groups/bookings.html")]
struct Bookings<'a> {
    t: &'a Text,
    form: &'a Form,
    page: &'a InRound<'a>,
    planet: PlanetNumber,
    own: OwnAlliance,
}

impl Bookings<'_> {
    fn has_bots(&self) -> bool {
        let mut members = self.own.alliance.planets().filter_map(|member| self.own.row(member));
        self.page.view.rules.politics.is_on() && members.any(|row| row.profile.is_bot)
    }
}

pub async fn show(member: Member, id: Path<RoundId>, form: Form) -> Response {
    let (page, own) = super::alliance_view(&member, *id, &form).await?;
    page.respond(
        "bookings",
        &Bookings { t: &page.t, form: &form, page: &page, planet: page.planet()?.number, own },
    )
}

/// Takes either `target` and `tick`, or `booked` and `lands` to free a booking.
pub async fn post(member: Member, id: Path<RoundId>, mut form: Form) -> Response {
    let action = match form.get("booked") {
        Some(_) => super::planet(&mut form, "booked")
            .zip(form.quantity("lands"))
            .map(|(target, lands)| AllianceAction::Unbook(target, lands)),
        None => form
            .coordinates("target")
            .zip(form.quantity("tick"))
            .map(|(at, lands)| AllianceAction::Book(at, lands)),
    };
    propose(member, id, form, action, show).await
}

//! Which member means to hit which target when.

use actix_web::web::Path;
use askama::Template;

use crate::app::RoundId;
use crate::app::view::Scene;
use crate::app::view::alliance::Headquarters;
use crate::rules::PlanetNumber;
use crate::rules::together::{Motion, Rank};
use crate::web::error::Response;
use crate::web::form::Form;
use crate::web::round::play;
use crate::web::text::Text;
use crate::web::visit::Member;

#[derive(Template)]
#[template(path = "round/together/bookings.html")]
struct Bookings<'a> {
    t: &'a Text,
    form: &'a Form,
    base: String,
    scene: &'a Scene,
    planet: PlanetNumber,
    own: Headquarters,
}

pub async fn show(member: Member, id: Path<RoundId>, form: Form) -> Response {
    let (page, own) = super::headquarters(&member, *id, &form).await?;
    page.respond(
        "bookings",
        &Bookings {
            t: &page.t,
            form: &form,
            base: page.base(),
            scene: &page.scene,
            planet: page.planet()?.number,
            own,
        },
    )
}

/// Takes either `target` and `tick`, or `booked` and `lands` to free a booking.
pub async fn post(member: Member, id: Path<RoundId>, mut form: Form) -> Response {
    let motion = match form.get("booked") {
        Some(_) => super::planet(&mut form, "booked")
            .zip(form.quantity("lands"))
            .map(|(target, lands)| Motion::Unbook(target, lands)),
        None => form
            .coordinates("target")
            .zip(form.quantity("tick"))
            .map(|(at, lands)| Motion::Book(at, lands)),
    };
    play(member, id, form, super::proposal(motion), show).await
}

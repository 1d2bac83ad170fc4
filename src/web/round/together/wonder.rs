//! Builds the alliance's wonder.

use actix_web::web::Path;
use askama::Template;

use crate::app::RoundId;
use crate::app::view::alliance::Headquarters;
use crate::app::view::rankings::Row;
use crate::app::view::{Reader, Scene};
use crate::rules::together::wonder::{self, Wonder};
use crate::rules::together::{Motion, Rank};
use crate::rules::{PlanetNumber, Tick};
use crate::web::error::Response;
use crate::web::form::Form;
use crate::web::round::{InRound, play};
use crate::web::text::Text;
use crate::web::visit::Member;

#[derive(Template)]
#[template(path = "round/together/wonder.html")]
struct WonderPage<'a> {
    t: &'a Text,
    form: &'a Form,
    base: String,
    scene: &'a Scene,
    planet: PlanetNumber,
    own: Headquarters,
    wonders: Vec<(Row, Wonder)>,
    opens_at: Tick,
}

pub async fn show(member: Member, id: Path<RoundId>, form: Form) -> Response {
    let read = |reader: &mut Reader| Ok((reader.headquarters()?, reader.wonders()?));
    let (page, (own, wonders)) = InRound::load_with(&member, *id, &form, read).await?;
    let (scene, planet) = (&page.scene, page.planet()?.number);
    let opens_at = wonder::opens_at(scene.round.world.last_tick, &scene.rules);
    page.respond(
        "wonder",
        &WonderPage {
            t: &page.t,
            form: &form,
            base: page.base(),
            scene,
            planet,
            own,
            wonders,
            opens_at,
        },
    )
}

pub async fn post(member: Member, id: Path<RoundId>, mut form: Form) -> Response {
    let motion = form
        .choice("action", &[("build", Motion::BuildWonder), ("abandon", Motion::AbandonWonder)]);
    play(member, id, form, super::proposal(motion), show).await
}

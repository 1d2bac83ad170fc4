//! Builds the alliance's wonder.

use actix_web::web::Path;
use askama::Template;

use super::confirm::propose;
use crate::app::RoundId;
use crate::app::view::groups::alliance::OwnAlliance;
use crate::app::view::rankings::Row;
use crate::app::view::{Reader, RoundView};
use crate::rules::groups::wonder::{self, Wonder};
use crate::rules::groups::{AllianceAction, GroupRefusal, Rank};
use crate::rules::{PlanetNumber, Premise, Refusal, Stocks, Tick};
use crate::web::form::Form;
use crate::web::http::error::Response;
use crate::web::http::visit::Member;
use crate::web::page::in_round::InRound;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "groups/wonder.html")]
struct WonderPage<'a> {
    t: &'a Text,
    form: &'a Form,
    base: String,
    view: &'a RoundView,
    planet: PlanetNumber,
    own: OwnAlliance,
    wonders: Vec<(Row, Wonder)>,
    opens_at: Tick,
    cost: Stocks,
    lack: Option<GroupRefusal>,
}

impl WonderPage<'_> {
    /// When it would win at the earliest if a stage were ordered now, or why none can be.
    fn next_stage(&self) -> Result<Tick, Refusal> {
        let (world, rules) = (&self.view.round.world, &self.view.rules);
        if self.own.is_host_frozen {
            return Err(GroupRefusal::HostFrozen.into());
        }
        let wonder = own_wonder(&self.own, &self.wonders);
        wonder.check_stage(world.tick(), world.last_tick, rules)?;
        self.lack.map_or(Ok(wonder.earliest_win(world.tick(), rules)), |lack| Err(lack.into()))
    }
}

fn own_wonder(own: &OwnAlliance, wonders: &[(Row, Wonder)]) -> Wonder {
    let found = wonders.iter().find(|(row, _)| Some(row.profile.planet) == own.alliance.host);
    found.map(|(_, wonder)| *wonder).unwrap_or_default()
}

pub async fn show(member: Member, id: Path<RoundId>, form: Form) -> Response {
    let read = |reader: &mut Reader| {
        let (own, wonders) = (reader.alliance_view()?, reader.wonders()?);
        let lack = reader.backing(&own.alliance, own_wonder(&own, &wonders).stages + 1)?;
        Ok((own, wonders, lack, reader.census()?))
    };
    let (page, (own, wonders, lack, census)) =
        InRound::load_with(&member, *id, &form, read).await?;
    let (view, planet) = (&page.view, page.planet()?.number);
    let opens_at = wonder::opens_at(view.round.world.last_tick, &view.rules);
    page.respond(
        "wonder",
        &WonderPage {
            t: &page.t,
            form: &form,
            base: page.base(),
            view,
            planet,
            own,
            wonders,
            opens_at,
            cost: wonder::cost_of_stage(&census, &view.rules),
            lack,
        },
    )
}

pub async fn post(member: Member, id: Path<RoundId>, mut form: Form) -> Response {
    let action = form.choice(
        "action",
        &[("build", AllianceAction::BuildWonder), ("abandon", AllianceAction::AbandonWonder)],
    );
    propose(member, id, form, action, show).await
}

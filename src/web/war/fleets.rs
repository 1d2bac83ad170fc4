//! What is coming, what is out, and the launch form. The same form, sent by GET, previews a launch.

use actix_web::web::Path;
use askama::Template;

use super::own_fleets::{self, FleetLine};
use super::ship_fields;
use super::{calculator, launch_form};
use crate::app::view::Reader;
use crate::app::{Names, RoundId};
use crate::rules::politics::Request;
use crate::rules::rulesets::ScanKind;
use crate::rules::war::mission::Mission;
use crate::rules::war::sight::Watch;
use crate::rules::{Action, Planet};
use crate::web::form::{Choice, Field, Form, SHIP_FIELD};
use crate::web::http::error::Response;
use crate::web::http::visit::Member;
use crate::web::page::in_round::{InRound, play};
use crate::web::text::Text;

/// A reserve has no mission until it is needed.
const MISSIONS: [(&str, Option<Mission>); 4] = [
    ("attack", Some(Mission::Attack)),
    ("feint", Some(Mission::Feint)),
    ("defend", Some(Mission::Defend)),
    ("reserve", None),
];

#[derive(Template)]
#[template(path = "war/fleets.html")]
struct Fleets<'a> {
    t: &'a Text,
    page: &'a InRound<'a>,
    form: &'a Form,
    planet: &'a Planet,
    watches: Vec<Watch>,
    names: Names,
    fleets: Vec<FleetLine>,
    has_bots: bool,
    missions: Vec<Choice>,
    ships: Vec<Field<'a>>,
    /// Its lines, and whether the launch would be accepted.
    preview: Option<(Vec<String>, bool)>,
}

pub async fn show(member: Member, id: Path<RoundId>, mut form: Form) -> Response {
    let launch = match (!form.is_refused() && !form.is_empty("target")).then(|| read(&mut form)) {
        Some(Some(Action::Launch(launch))) => Some(launch),
        _ => None,
    };
    let read = |reader: &mut Reader| {
        let watches = reader.watch()?;
        let names = reader.names_in_sight(&watches)?;
        let mut fleets = reader.view.player.iter().flat_map(|player| &player.planet.fleets);
        let has_bots = fleets.any(|fleet| fleet.pending_attack().is_some())
            && reader.has_bots_to_ask(Request::Aid)?;
        Ok((watches, names, has_bots, launch.map(|launch| reader.preview(launch)).transpose()?))
    };
    let (page, (mut watches, names, has_bots, preview)) =
        InRound::load_with(&member, *id, &form, read).await?;
    let (t, planet, rules) = (&page.t, page.planet()?, &page.view.rules);
    watches.retain(|watch| watch.host == planet.number);
    let fleets = Fleets {
        t,
        page: &page,
        form: &form,
        planet,
        watches,
        names,
        fleets: own_fleets::lines(&page)?,
        has_bots,
        missions: MISSIONS.map(|(key, _)| launch_form::mission(&page, key)).into(),
        ships: ship_fields::of(t, &form, planet, rules),
        preview: preview.flatten().map(|preview| launch_form::worded(&page, &preview)),
    };
    page.respond("fleets", &fleets)
}

/// Takes either a launch, or `recall` with the slot of a fleet.
pub async fn post(member: Member, id: Path<RoundId>, mut form: Form) -> Response {
    let action = match form.get("recall") {
        Some(_) => form.quantity("recall").map(|slot| Action::Recall { slot }),
        None => read(&mut form),
    };
    play(member, id, form, action, show).await
}

fn read(form: &mut Form) -> Option<Action> {
    form.suggest("mission", MISSIONS[0].0);
    let Some(mission) = form.choice("mission", &MISSIONS)? else {
        return Some(Action::Reserve { ships: form.counts(SHIP_FIELD)? });
    };
    let target = form.coordinates("target");
    launch_form::read(form, mission, target).map(Action::Launch)
}

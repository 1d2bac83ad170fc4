//! What is coming, what is out, and the launch form. The same form, sent by GET, previews a launch.

use actix_web::web::Path;
use askama::Template;

use super::calculator;
use super::own_fleets::{self, FleetLine};
use super::ship_fields;
use crate::app::view::Reader;
use crate::app::view::war::Preview;
use crate::app::{Names, RoundId};
use crate::rules::politics::Request;
use crate::rules::rulesets::{Hull, ScanKind};
use crate::rules::war::launch::Launch;
use crate::rules::war::mission::Mission;
use crate::rules::war::sight::Watch;
use crate::rules::{Action, Event, Planet};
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
    let choice = |(key, _): (&str, _)| {
        let about = t.say(format!("mission-{key}-about")).with("ticks", rules.fleets.guard_ticks);
        Choice::new(key, t.get(format!("mission-{key}"))).detail(&about)
    };
    let fleets = Fleets {
        t,
        page: &page,
        form: &form,
        planet,
        watches,
        names,
        fleets: own_fleets::lines(&page)?,
        has_bots,
        missions: MISSIONS.map(choice).into(),
        ships: ship_fields::of(t, &form, planet, rules),
        preview: preview.flatten().map(|preview| worded(&page, preview)),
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
    let ships = form.ships(SHIP_FIELD);
    let Some(mission) = form.choice("mission", &MISSIONS)? else {
        return Some(Action::Reserve { ships: ships? });
    };
    let target = form.coordinates("target");
    let at_tick = if form.is_empty("at_tick") { None } else { Some(form.quantity("at_tick")?) };
    Some(Action::Launch(Launch { mission, target: target?, ships: ships?, at_tick, hours: None }))
}

fn worded(page: &InRound, preview: Preview) -> (Vec<String>, bool) {
    let t = &page.t;
    let when = |tick| t.future_tick_at(tick, &page.view.round);
    match preview {
        Preview::Launched(Event::Launched { lands, mission: Mission::Defend, .. }) => {
            let until = page.view.rules.fleets.last_guard_tick(lands);
            (
                vec![
                    t.say("launch-guards")
                        .with("when", when(lands))
                        .with("until", until)
                        .to_string(),
                ],
                true,
            )
        }
        Preview::Launched(Event::Launched { lands, .. }) => {
            (vec![t.say("launch-lands").with("when", when(lands)).to_string()], true)
        }
        Preview::Launched(other) => (vec![t.event(&other, &Names::default())], true),
        Preview::Landings(ticks) => {
            let line = |(hull, tick)| {
                t.say("launch-hull-lands")
                    .with("hull", t.hull(hull))
                    .with("when", when(tick))
                    .to_string()
            };
            (Hull::ALL.into_iter().zip(ticks).map(line).collect(), true)
        }
        Preview::Refused(refusal) => (vec![t.rule(&refusal).to_string()], false),
    }
}

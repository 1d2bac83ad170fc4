//! A raid on one page: what is known of the target, the way to learn more, the fleet, its forecast, and the launch.

use actix_web::web::Path;
use askama::Template;

use super::fight::Fight;
use super::findings::ScanCard;
use super::prediction::Prediction;
use super::probes::Probes;
use super::{launch_form, own_fleets, scans, ship_fields};
use crate::app::view::Reader;
use crate::app::view::rankings::Row;
use crate::app::view::war::Preview;
use crate::app::view::war::intelligence::{Dossier, Landings};
use crate::app::{self, RoundId};
use crate::rules::rulesets::ScanKind;
use crate::rules::war::fleet::Fleet;
use crate::rules::war::launch::Launch;
use crate::rules::war::mission::Mission;
use crate::rules::{Action, Coordinates, Event, Planet, Refusal};
use crate::web::art::{Picture, Portrait};
use crate::web::form::{Choice, Field, Form};
use crate::web::http::error::{Error, Response, Result};
use crate::web::http::visit::Member;
use crate::web::page::in_round::{InRound, play};
use crate::web::text::Text;

const MISSIONS: [(&str, Mission); 2] = [("attack", Mission::Attack), ("feint", Mission::Feint)];

#[derive(Template)]
#[template(path = "war/raid.html")]
struct Raid<'a> {
    t: &'a Text,
    page: &'a InRound<'a>,
    form: &'a Form,
    planet: &'a Planet,
    row: &'a Row,
    portrait: Portrait,
    scans: Vec<ScanCard>,
    has_seen_ships: bool,
    probes: Probes<'a>,
    /// The player's fleets that are bound for it.
    fleets: Vec<own_fleets::FleetLine>,
    /// Why no fleet at all could attack it.
    obstacle: Option<Refusal>,
    ships: Vec<Field<'a>>,
    missions: [Choice; 2],
    preview: Option<(Vec<String>, bool)>,
    prediction: Option<Prediction>,
}

/// What the rules say of the form as it is filled in.
struct Plan {
    form: Form,
    dossier: Dossier,
    landings: Landings,
    obstacle: Option<Refusal>,
    launch: Option<(Launch, Preview)>,
}

impl Plan {
    fn read(reader: &mut Reader, mut form: Form, target: Coordinates) -> app::Result<Option<Self>> {
        let (view, Some(dossier)) = (reader.view, reader.dossier(target)?) else { return Ok(None) };
        if let Some(player) = &view.player {
            ship_fields::suggest(&mut form, &view.rules.flying(&player.planet.ships), &view.rules);
        }
        let launch = if form.is_refused() {
            read(&mut form.clone(), target)
        } else {
            read(&mut form, target)
        };
        let any = Launch {
            mission: Mission::Attack,
            target,
            ships: Vec::new(),
            at_tick: None,
            hours: None,
        };
        let obstacle = match reader.preview(any)? {
            Some(Preview::Refused(refusal)) => Some(refusal),
            _ => None,
        };
        let preview = launch.clone().map(|launch| reader.preview(launch)).transpose()?.flatten();
        Ok(Some(Self {
            form,
            landings: reader.landings(&dossier.scans)?,
            dossier,
            obstacle,
            launch: launch.zip(preview),
        }))
    }

    fn predict(&self, page: &InRound, own: &Planet) -> Option<Prediction> {
        let (rules, (launch, preview)) = (&page.view.rules, self.launch.as_ref()?);
        let scan =
            self.dossier.latest(ScanKind::Ships).filter(|_| launch.mission == Mission::Attack)?;
        let lands = match preview {
            Preview::Launched(Event::Launched { lands, .. }) => *lands,
            _ => *self.landings.get(&scan.target)?,
        };
        let ships =
            ship_fields::at_hand(&launch.ships, own, rules).filter(|ships| !ships.is_empty())?;
        let battle = self.dossier.raid(ships, own, lands, rules)?;
        // To dodge is every planet's order at first, and no scan shows it.
        Some(Prediction::of(page, battle, true, Some("scan"), rules))
    }
}

pub async fn show(member: Member, path: Path<(RoundId, String)>, form: Form) -> Response {
    let (target, asked) = (target_of(&path)?, form.clone());
    let read = move |reader: &mut Reader| {
        Ok((Plan::read(reader, asked, target)?, reader.failed_probes()?))
    };
    let (mut page, (plan, failures)) = InRound::load_with(&member, path.0, &form, read).await?;
    page.player()?;
    let plan = plan.ok_or(Error::NotFound)?;
    page.continue_with(&plan.form);
    let (t, planet, row) = (&page.t, page.planet()?, &plan.dossier.row);
    let is_bound_there = |slot| {
        planet
            .fleet(slot)
            .and_then(Fleet::approach)
            .is_some_and(|flight| flight.target == row.profile.planet)
    };
    let last_scan = plan.dossier.scans.iter().map(|record| record.content.tick).max();
    let raid = Raid {
        t,
        page: &page,
        form: &plan.form,
        planet,
        row,
        portrait: Portrait::from_afar(t, &page.view, row),
        scans: ScanCard::all(&page, &plan.dossier.scans, &plan.landings)
            .into_iter()
            .map(ScanCard::on_raid_page)
            .collect(),
        has_seen_ships: plan.dossier.latest(ScanKind::Ships).is_some(),
        probes: Probes::to(&page, &[target], failures, last_scan.unwrap_or(0))?,
        fleets: own_fleets::lines(&page)?
            .into_iter()
            .filter(|line| is_bound_there(line.slot))
            .collect(),
        obstacle: plan.obstacle.clone(),
        ships: ship_fields::of(t, &plan.form, planet, &page.view.rules),
        missions: MISSIONS.map(|(key, _)| launch_form::mission(&page, key)),
        preview: plan.launch.as_ref().map(|(_, preview)| launch_form::worded(&page, preview)),
        prediction: plan.predict(&page, planet),
    };
    page.respond_as(
        "targets",
        t.say("raid-title").with("planet", t.planet(&row.profile)).worded(),
        &raid,
    )
}

/// Takes a launch, or `action=scan` with the `kind`.
pub async fn post(member: Member, path: Path<(RoundId, String)>, mut form: Form) -> Response {
    let target = target_of(&path)?;
    let action = match form.text("action") {
        "scan" => scans::read(&mut form, Some(target)),
        _ => read(&mut form, target).map(Action::Launch),
    };
    play(member, path.0.into(), form, action, |member, _, mut form| {
        if form.text("action") == "scan" {
            form.unmark_fields();
        }
        show(member, path, form)
    })
    .await
}

fn target_of(path: &(RoundId, String)) -> Result<Coordinates> {
    Coordinates::parse(&path.1).ok_or(Error::NotFound)
}

fn read(form: &mut Form, target: Coordinates) -> Option<Launch> {
    form.suggest("mission", MISSIONS[0].0);
    let mission = form.choice("mission", &MISSIONS)?;
    launch_form::read(form, mission, Some(target))
}

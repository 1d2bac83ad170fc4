//! A planet's own fleets and those that it sees, its targets, and what a launch would do.

use actix_web::web::{Json, Path};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::battles::{Battle, Forecast};
use super::command::Launch;
use super::endpoint::{Endpoint, get, post};
use super::input::{Body, Query, Viewer};
use super::lists::Planet;
use super::refusal::failure;
use super::reply::Answer;
use super::values::{Count, Counts, Mission, Place, ScanKind, player};
use crate::app::view::Reader;
use crate::app::view::war::Preview as Rehearsal;
use crate::app::{Refusal, RoundId};
use crate::rules::rulesets;
use crate::rules::war::sight::{self, Leg};
use crate::rules::war::{self, fleet, vacation};
use crate::rules::{self, Event, Ruleset};
use crate::web::api::read;
use crate::web::http::error::{Error, Result};

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        get(
            "/api/v1/rounds/{id}/targets",
            "list_targets",
            "The planets that you may attack, by rank",
            targets,
        ),
        post(
            "/api/v1/rounds/{id}/preview",
            "preview_launch",
            "What a launch would do, or why it would be refused. It changes nothing.",
            preview,
        ),
    ]
}

#[derive(Serialize, JsonSchema)]
pub struct Military {
    /// Those that are in no fleet.
    ships: Counts,
    fleets: Vec<Fleet>,
    max_fleets: i64,
    /// Those that are on their way.
    probes: Vec<Probe>,
    /// What is coming for you, and then for each friend.
    incoming: Vec<Watch>,
    /// Before this tick you can neither attack nor be attacked.
    protected_until: i64,
    turn_back_percent: Option<i64>,
    dodge: bool,
    /// The hour, in the round's time zone.
    quiet_start: i64,
    vacation: Vacation,
}

#[derive(Serialize, JsonSchema)]
struct Fleet {
    slot: i64,
    ships: Counts,
    status: FleetStatus,
    /// These three are `null` for a reserve at home.
    mission: Option<Mission>,
    target: Option<Place>,
    lands: Option<i64>,
    /// When it is back, unless it is recalled.
    home: Option<i64>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum FleetStatus {
    Reserve,
    Scheduled,
    Outbound,
    Guarding,
    Holding,
    Returning,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Vacation {
    No,
    Asked,
    Leaving,
    Away,
    Frozen,
}

#[derive(Serialize, JsonSchema)]
struct Probe {
    kind: ScanKind,
    target: Place,
}

#[derive(Serialize, JsonSchema)]
struct Watch {
    planet: i64,
    coordinates: Place,
    fleets: Vec<Sighting>,
    threats: Vec<Threat>,
}

/// Another planet's fleet, without the ships that your sensors miss. A feint looks like an attack.
#[derive(Serialize, JsonSchema)]
pub struct Sighting {
    origin: Place,
    target: Place,
    is_hostile: bool,
    ships: Counts,
    /// One of these three is set.
    lands: Option<i64>,
    guards_until: Option<i64>,
    home: Option<i64>,
}

/// The attacks that land at one tick.
#[derive(Serialize, JsonSchema)]
struct Threat {
    tick: i64,
    attack_wins: bool,
    /// At a friend's, it lacks what they have at home.
    battle: Battle,
    /// Your ships that would keep out of it.
    dodging: Counts,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct TargetPage {
    /// Without it, the page that is nearest to your own rank.
    page: Option<Count<1, 1_000_000>>,
}

#[derive(Serialize, JsonSchema)]
struct Targets {
    page: usize,
    /// `null` on the last.
    next_page: Option<usize>,
    items: Vec<Opponent>,
}

#[derive(Serialize, JsonSchema)]
struct Opponent {
    #[serde(flatten)]
    planet: Planet,
    /// When your fastest and your slowest hulls would land, if they left now.
    first_landing: i64,
    last_landing: i64,
}

#[derive(Serialize, JsonSchema)]
struct Preview {
    lands: i64,
    /// The tick of the scan of ships that the forecast goes by: yours or an ally's.
    scanned: Option<i64>,
    /// For an attack on a planet whose ships have been scanned.
    forecast: Option<Forecast>,
    /// Whether by that forecast your standing order would turn the fleet back.
    turns_back: bool,
}

impl Military {
    pub fn read(reader: &mut Reader, planet: &rules::Planet) -> Result<Self> {
        let rules = &*reader.view.rules;
        let threat = |threat: &war::threat::Threat| Threat {
            tick: threat.tick,
            attack_wins: threat.does_attack_win,
            battle: Battle::of(&threat.engagement, rules),
            dodging: Counts::of_ships(&threat.dodging, rules),
        };
        let watch = |watch: sight::Watch| Watch {
            planet: watch.host.0,
            coordinates: watch.at.into(),
            fleets: watch.fleets.iter().map(|fleet| Sighting::of(fleet, rules)).collect(),
            threats: watch.threats.iter().map(threat).collect(),
        };
        let probes =
            planet.probes.iter().map(|it| Probe { kind: it.kind.into(), target: it.to.into() });
        Ok(Self {
            ships: Counts::of_ships(&planet.ships, rules),
            fleets: planet.fleets.iter().map(|fleet| Fleet::of(fleet, planet, rules)).collect(),
            max_fleets: rules.fleets.slots,
            probes: probes.collect(),
            incoming: reader.watch()?.into_iter().map(watch).collect(),
            protected_until: planet.record.protected_until,
            turn_back_percent: planet.standing_orders.turn_back_percent,
            dodge: planet.standing_orders.dodges,
            quiet_start: planet.quiet.start_at(i64::MAX),
            vacation: match planet.vacation {
                vacation::Vacation::No => Vacation::No,
                vacation::Vacation::Asked { .. } => Vacation::Asked,
                vacation::Vacation::Leaving => Vacation::Leaving,
                vacation::Vacation::Away { .. } => Vacation::Away,
                vacation::Vacation::Frozen { .. } => Vacation::Frozen,
            },
        })
    }
}

impl Fleet {
    fn of(fleet: &fleet::Fleet, owner: &rules::Planet, rules: &Ruleset) -> Self {
        let flight = fleet.flight;
        Self {
            slot: fleet.slot,
            ships: Counts::of_ships(&fleet.ships, rules),
            status: match flight.map(|flight| flight.state) {
                None => FleetStatus::Reserve,
                Some(fleet::State::Scheduled) => FleetStatus::Scheduled,
                Some(fleet::State::Outbound) => FleetStatus::Outbound,
                Some(fleet::State::Guarding { .. }) => FleetStatus::Guarding,
                Some(fleet::State::Holding { .. }) => FleetStatus::Holding,
                Some(fleet::State::Returning { .. }) => FleetStatus::Returning,
            },
            mission: flight.map(|flight| flight.mission.into()),
            target: flight.map(|flight| flight.to.into()),
            lands: flight.map(|flight| flight.lands),
            home: fleet.back_at(owner, rules),
        }
    }
}

impl Sighting {
    pub fn of(fleet: &sight::Sighting, rules: &Ruleset) -> Self {
        let (lands, guards_until, home) = match fleet.leg {
            Leg::Lands(tick) => (Some(tick), None, None),
            Leg::GuardsUntil(tick) => (None, Some(tick), None),
            Leg::Home(tick) => (None, None, Some(tick)),
        };
        Self {
            origin: fleet.from.into(),
            target: fleet.to.into(),
            is_hostile: fleet.is_hostile,
            ships: Counts::of_ships(&fleet.ships, rules),
            lands,
            guards_until,
            home,
        }
    }
}

async fn targets(
    viewer: Viewer,
    id: Path<RoundId>,
    Query(query): Query<TargetPage>,
) -> Answer<Targets> {
    read(&viewer, *id, move |reader, _| {
        let page = query.page.and_then(|page| page.0.try_into().ok());
        let found = reader.targets(page)?.ok_or(Error::NoPlanet)?;
        let items = found.rows.iter().map(|(row, landings)| Opponent {
            planet: Planet::of(row, &reader.view.rules),
            first_landing: *landings.start(),
            last_landing: *landings.end(),
        });
        if page.is_some_and(|page| page > found.pages) {
            return Err(Error::NotFound);
        }
        let next_page = (found.page < found.pages).then_some(found.page + 1);
        Ok(Json(Targets { page: found.page, next_page, items: items.collect() }))
    })
    .await
}

async fn preview(viewer: Viewer, id: Path<RoundId>, body: Body<Launch>) -> Answer<Preview> {
    let (launch, sent) = (war::launch::Launch::from(body.read(&viewer.t)?), body.0);
    read(&viewer, *id, move |reader, t| {
        let (planet, rules) = (&player(reader)?.planet, &*reader.view.rules);
        let refused = |refusal| Error::Refused(failure(t, &Refusal::Rule(refusal), &sent).into());
        let lands = match reader.preview(launch.clone())? {
            Some(Rehearsal::Launched(Event::Launched { lands, .. })) => lands,
            Some(Rehearsal::Refused(refusal)) => return Err(refused(refusal)),
            _ => return Err(refused(rules::Refusal::NoShipsGiven)),
        };
        let ships = rules.tally(&launch.ships).map_err(refused)?;
        let dossier = reader
            .dossier(launch.target)?
            .filter(|_| launch.mission == war::mission::Mission::Attack);
        let scanned =
            dossier.as_ref().and_then(|it| Some(it.latest(rulesets::ScanKind::Ships)?.tick));
        let battle = dossier.and_then(|it| it.raid(ships, planet, lands, rules));
        let forecast = battle.map(|battle| Forecast::of(&battle, rules));
        let limit =
            planet.standing_orders.turn_back_percent.map(|it| rules.fleets.turn_back_above(it));
        let turns_back =
            forecast.as_ref().zip(limit).is_some_and(|(it, max)| it.fought.percent_lost > max);
        Ok(Json(Preview { lands, scanned, forecast, turns_back }))
    })
    .await
}

//! What a player's probes, and those of their allies, have found.

use actix_web::web::{Json, Path};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::endpoint::{Endpoint, get};
use super::fleets::Sighting;
use super::input::{Cursor, Query, Viewer};
use super::reply::{Answer, History, PAGE_SIZE, Page};
use super::values::{Asteroids, Count, Counts, Place, ScanKind, Side, Stocks, Target, player};
use crate::app::RoundId;
use crate::app::view::RoundView;
use crate::app::view::war::intelligence::Record;
use crate::rules::planets::stat::LIMIT;
use crate::rules::rankings::score;
use crate::rules::war::scan::{self, Findings};
use crate::rules::{Event, Tick};
use crate::web::api::read;
use crate::web::http::error::Error;
use crate::web::http::visit::Visit;

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        get("/api/v1/rounds/{id}/scans", "list_scans", "Your own scans", own_scans),
        get(
            "/api/v1/rounds/{id}/scans/{code}",
            "get_scan",
            "A scan whose code you have been given",
            one,
        ),
        get(
            "/api/v1/rounds/{id}/archive",
            "list_alliance_scans",
            "Your alliance's scans, newest first",
            archive,
        ),
    ]
}

/// It has the fields of its kind.
#[derive(Serialize, JsonSchema)]
pub struct Scan {
    /// It counts up on the planet that made it.
    number: i64,
    /// Whoever has this can read it.
    code: String,
    kind: ScanKind,
    tick: i64,
    planet: i64,
    coordinates: Place,
    #[serde(flatten)]
    found: Found,
}

#[derive(Default, Serialize, JsonSchema)]
struct Found {
    /// These three are for `economy`.
    #[serde(skip_serializing_if = "Option::is_none")]
    stocks: Option<Stocks>,
    #[serde(skip_serializing_if = "Option::is_none")]
    output: Option<Stocks>,
    #[serde(skip_serializing_if = "Option::is_none")]
    asteroids: Option<Asteroids>,
    /// For `structures`.
    #[serde(skip_serializing_if = "Option::is_none")]
    levels: Option<Counts>,
    /// For `ships`: those at home.
    #[serde(skip_serializing_if = "Option::is_none")]
    ships: Option<Counts>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shield_percent: Option<i64>,
    /// For `ships`: the most that an attack of yours could take.
    #[serde(skip_serializing_if = "Option::is_none")]
    open_asteroids: Option<i64>,
    /// For `ships`: the most levels that could be destroyed.
    #[serde(skip_serializing_if = "Option::is_none")]
    open_structures: Option<i64>,
    /// For `movements`.
    #[serde(skip_serializing_if = "Option::is_none")]
    fleets: Option<Vec<Sighting>>,
    /// For `news`.
    #[serde(skip_serializing_if = "Option::is_none")]
    battles: Option<Vec<PastBattle>>,
}

#[derive(Serialize, JsonSchema)]
struct PastBattle {
    tick: i64,
    coordinates: Place,
    side: Side,
    /// Whether it defended another planet.
    is_helper: bool,
    has_dodged: bool,
    ships_lost: i64,
    enemy_lost: i64,
    /// Gained or, if it is negative, lost.
    asteroids: i64,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Search {
    /// Only the scans of this planet.
    target: Option<Target>,
    page: Option<Count<1, 1_000_000>>,
}

impl PastBattle {
    fn of((tick, event): &(Tick, Event)) -> Option<Self> {
        let Event::Battle {
            at,
            side,
            ships_lost,
            enemy_lost,
            asteroids,
            is_helper,
            has_dodged,
            ..
        } = *event
        else {
            return None;
        };
        let (tick, coordinates, side) = (*tick, at.into(), side.into());
        Some(Self {
            tick,
            coordinates,
            side,
            is_helper,
            has_dodged,
            ships_lost,
            enemy_lost,
            asteroids,
        })
    }
}

impl Scan {
    pub fn of(record: &Record<scan::Scan>, view: &RoundView) -> Self {
        let (scan, rules) = (&record.content, &*record.rules);
        let mut found = Found::default();
        match &scan.findings {
            Findings::Economy { stocks, output, asteroids } => {
                (found.stocks, found.output) = (Some((*stocks).into()), Some((*output).into()));
                found.asteroids = Some((*asteroids).into());
            }
            Findings::Structures { levels } => {
                found.levels = Some(Counts::of_levels(levels, rules));
            }
            Findings::Ships { at_home, shield_percent, .. } => {
                let value =
                    view.player.as_ref().map_or(0, |own| score::value(&own.planet, &view.rules));
                found.ships = Some(Counts::of_ships(at_home, rules));
                found.shield_percent = Some(*shield_percent);
                (found.open_asteroids, found.open_structures) = scan
                    .defence(value, rules)
                    .map(|it| (it.asteroids, it.structures.min(LIMIT)))
                    .unzip();
            }
            Findings::Movements { fleets } => {
                found.fleets =
                    Some(fleets.iter().map(|fleet| Sighting::of(fleet, rules)).collect());
            }
            Findings::News { battles } => {
                found.battles = Some(battles.iter().filter_map(PastBattle::of).collect());
            }
        }
        Self {
            number: scan.number,
            code: view.round.scan_code(scan.owner, scan.number),
            kind: scan.kind.into(),
            tick: scan.tick,
            planet: scan.target.0,
            coordinates: scan.at.into(),
            found,
        }
    }
}

async fn own_scans(
    viewer: Viewer,
    id: Path<RoundId>,
    Query(cursor): Query<Cursor>,
) -> Answer<History<Scan>> {
    read(&viewer, *id, move |reader, _| {
        player(reader)?;
        let records = reader.scans(cursor.from(), PAGE_SIZE + 1)?;
        Ok(Json(History::of(records.iter().map(|it| Scan::of(it, reader.view)), |scan| {
            scan.number
        })))
    })
    .await
}

async fn one(visit: Visit, path: Path<(RoundId, String)>) -> Answer<Scan> {
    let (id, code) = path.into_inner();
    read(&visit, id, move |reader, _| {
        Ok(Json(Scan::of(&reader.scan(&code)?.ok_or(Error::NotFound)?, reader.view)))
    })
    .await
}

async fn archive(
    viewer: Viewer,
    id: Path<RoundId>,
    Query(search): Query<Search>,
) -> Answer<Page<Scan>> {
    read(&viewer, *id, move |reader, _| {
        let page = search.page.map_or(1, |page| page.0);
        let records =
            reader.shared_scans(search.target.map(|at| at.0), Page::<Scan>::window(page))?;
        Ok(Json(Page::of(page, records.iter().map(|it| Scan::of(it, reader.view)))))
    })
    .await
}

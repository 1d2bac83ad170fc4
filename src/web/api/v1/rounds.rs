//! The rounds, and waiting for one to move on.

use std::time::Duration;

use actix_web::HttpRequest;
use actix_web::rt::time::timeout;
use actix_web::web::{Json, Path};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::endpoint::{Endpoint, get};
use super::input::{PageNumber, Query, Viewer};
use super::reply::{Answer, Cached, Page};
use super::values::{Count, Phase, Placement, Time, is_false};
use crate::app::{self, RoundId};
use crate::rules;
use crate::web::api::read;
use crate::web::http::error::Result;
use crate::web::http::visit::Visit;

/// Proxies commonly give up after a minute.
const MAX_WAIT_SECONDS: i64 = 55;
const USUAL_WAIT_SECONDS: u64 = 25;

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        get(
            "/api/v1/rounds/{id}/tick",
            "wait_for_tick",
            "Answers once the round has ticked, changed its phase or been rewound, or when the time is up",
            wait,
        ),
        get("/api/v1/rounds", "list_rounds", "The public rounds, newest first", list),
        get("/api/v1/rounds/{id}", "get_round", "One round", one),
    ]
}

#[derive(Serialize, JsonSchema)]
pub struct Round {
    id: i64,
    name: String,
    phase: Phase,
    tick: i64,
    last_tick: i64,
    next_tick_at: Option<Time>,
    starts_at: Option<Time>,
    planets: i64,
    bots: i64,
    placement: Placement,
    /// The alliance whose wonder won.
    victor: Option<i64>,
    /// Whether programs may play. It is left out where they may not.
    #[serde(default, skip_serializing_if = "is_false")]
    programs: bool,
}

/// How far a round has come.
#[derive(Serialize, JsonSchema)]
pub struct Progress {
    /// The last that has run.
    tick: i64,
    /// The round ends with this one.
    last_tick: i64,
    phase: Phase,
    /// It changes when the round is rewound.
    epoch: i64,
    /// In an arena, at the latest.
    next_tick_at: Option<Time>,
}

/// What is left out is taken from the round as it is now.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Known {
    /// The last tick that you know of. Send it, or a tick that runs just before this request is missed.
    after: Option<Count>,
    /// The same for the phase.
    phase: Option<Phase>,
    /// The same for the epoch.
    epoch: Option<Count>,
    /// The longest to wait. Without it, 25.
    seconds: Option<Count<0, MAX_WAIT_SECONDS>>,
}

impl From<&app::Round> for Round {
    fn from(round: &app::Round) -> Self {
        let world = round.world;
        Self {
            id: round.id.0,
            name: round.about.name.clone(),
            phase: world.phase.into(),
            tick: world.tick(),
            last_tick: world.last_tick,
            next_tick_at: round.next_tick_at().map(Time::from),
            starts_at: round.starts_at().map(Time::from),
            planets: world.planets,
            bots: round.about.bots,
            placement: world.placement.into(),
            victor: world.victor.map(|alliance| alliance.0),
            programs: round.admits_programs,
        }
    }
}

impl From<&app::Round> for Progress {
    fn from(round: &app::Round) -> Self {
        Self {
            tick: round.world.tick(),
            last_tick: round.world.last_tick,
            phase: round.world.phase.into(),
            epoch: round.timing.epoch,
            next_tick_at: round.next_tick_at().map(Time::from),
        }
    }
}

async fn list(
    visit: Visit,
    request: HttpRequest,
    PageNumber(page): PageNumber,
) -> Result<Cached<Page<Round>>> {
    let listings = visit.site.read(|app| app.listings(None)).await?;
    let rounds = Page::<Round>::window(page).of(listings.iter()).map(|it| Round::from(&it.round));
    Cached::of(&request, &Page::of(page, rounds))
}

/// Made for each request, since a round's phase and clock change between ticks.
async fn one(visit: Visit, request: HttpRequest, id: Path<RoundId>) -> Result<Cached<Round>> {
    Cached::of(&request, &Round::from(&find(&visit, *id).await?))
}

async fn find(visit: &Visit, id: RoundId) -> Result<app::Round> {
    let visitor = visit.account_id();
    let round = visit.site.read(move |app| app.round_open_to(id, visitor)).await?;
    if round.is_private() { read(visit, id, |_, _| Ok(round)).await } else { Ok(round) }
}

async fn wait(viewer: Viewer, id: Path<RoundId>, Query(known): Query<Known>) -> Answer<Progress> {
    // Before the round is read, so that nothing can happen in between.
    let mut changes = viewer.site.watcher.subscribe(*id);
    let first = find(&viewer, *id).await?;
    let known_stage = (
        known.after.map_or(first.world.tick(), |tick| tick.0),
        known.phase.map_or(first.world.phase, Into::into),
        known.epoch.map_or(first.timing.epoch, |epoch| epoch.0),
    );
    let is_fresh = |round: &&app::Round| round.world.sequence >= first.world.sequence;
    // Until the bots have had their turn, the state would lack their moves.
    let is_news = |round: &app::Round| {
        let stage = (round.world.tick(), round.world.phase, round.timing.epoch);
        round.world.phase == rules::Phase::Ended || (stage != known_stage && !round.owes_bots())
    };
    if !is_news(&first) {
        let _place = viewer.site.waiting_room.enter(viewer.id)?;
        let seconds = known.seconds.map_or(USUAL_WAIT_SECONDS, |it| it.0.unsigned_abs());
        let news = changes.wait_for(|round| round.as_ref().filter(is_fresh).is_some_and(is_news));
        drop(timeout(Duration::from_secs(seconds), news).await);
    }
    let latest = changes.borrow();
    let is_later = |round: &&app::Round| round.world.sequence > first.world.sequence;
    Ok(Json(Progress::from(latest.as_ref().filter(is_later).unwrap_or(&first))))
}

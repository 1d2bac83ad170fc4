//! Finding and opening arenas, who sits in one, and their ladder.

use actix_web::web::Json;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::endpoint::{Endpoint, get, post};
use super::input::{Body, PageNumber, Program};
use super::refusal::{accepted, bad_text};
use super::reply::{Answer, Page};
use super::rounds::Round;
use super::values::{Count, Motion, Presence, Strength};
use crate::app::App;
use crate::app::bots::Lineup;
use crate::app::games::opening::{MAX_EXTRA_BOTS, MAX_SEATS, NewGame};
use crate::app::games::ratings::{Ladder, SETTLED_AFTER};
use crate::app::games::table::Terms;
use crate::app::input::name::Name;
use crate::app::rulesets::presets;
use crate::app::ticks::cron::Schedule;
use crate::app::view::RoundView;
use crate::rules::Phase;
use crate::web::http::visit::Visit;

/// Long enough for a language model, and a program that has stopped holds up three ticks at most.
const DEADLINES: &str = "*/30 * * * * *";

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        get(
            "/api/v1/arenas",
            "list_arenas",
            "The arenas that anyone can join, newest first",
            lobbies,
        ),
        post(
            "/api/v1/arenas",
            "open_arena",
            "Open an arena, and take a seat. It starts once it is full.",
            open,
        ),
        get("/api/v1/ladder", "list_ladder", "The arenas' ladder, best first", ladder),
    ]
}

#[derive(Serialize, JsonSchema)]
pub struct Table {
    free_seats: i64,
    /// The planet that can start the lobby, and remove others from it.
    organiser: Option<i64>,
    /// How many want each of these. It takes all who still play.
    votes_to_pause: usize,
    votes_to_end: usize,
    /// With which others `join`. A token that only reads is not told.
    invitation: Option<String>,
    seats: Vec<Seat>,
}

#[derive(Serialize, JsonSchema)]
struct Seat {
    planet: i64,
    /// Its team, or a number of its own.
    side: i64,
    presence: Presence,
    is_ready: bool,
    /// What it has proposed. Only your own is known.
    motion: Option<Motion>,
}

#[derive(Serialize, JsonSchema)]
struct Lobby {
    #[serde(flatten)]
    round: Round,
    seats: i64,
    /// 0 if everyone plays for themselves.
    teams: i64,
    /// The built-in bots that join at the start.
    further_bots: i64,
    /// `null` for some of each.
    bot_strength: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct NewArena {
    name: String,
    /// For programs, yours among them.
    seats: Count<1, MAX_SEATS>,
    #[serde(default)]
    bots: Count<0, MAX_EXTRA_BOTS>,
    /// Without it, some of each.
    bot_strength: Option<Strength>,
    /// Without it, `speed`.
    preset: Option<Preset>,
    /// A private one is not listed, and not rated.
    #[serde(default)]
    private: bool,
    /// Your planet's name. Without it, one is made up.
    planet: Option<String>,
    faction: Option<String>,
}

/// They have 240 and 40 ticks.
#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Preset {
    Speed,
    Party,
}

#[derive(Serialize, JsonSchema)]
struct OpenedArena {
    round: i64,
    /// With which others `join` a private one.
    invitation: String,
}

#[derive(Serialize, JsonSchema)]
struct Rung {
    rank: i64,
    account: String,
    rating: i64,
    is_provisional: bool,
    games: i64,
    wins: i64,
}

impl Table {
    pub fn of(view: &RoundView, may_invite: bool) -> Option<Self> {
        let table = view.table.as_ref()?;
        let seats = table.seats.iter().map(|seat| Seat {
            planet: seat.planet.0,
            side: seat.side,
            presence: seat.presence.into(),
            is_ready: seat.is_ready_for(view.round.world.tick() + 1),
            motion: seat
                .vote
                .filter(|_| view.seat().is_some_and(|own| own.planet == seat.planet))
                .map(Motion::from),
        });
        let is_lobby = view.round.world.phase == Phase::Upcoming;
        let pass = view.round.pass().ok().filter(|_| is_lobby && may_invite);
        Some(Self {
            free_seats: if is_lobby { table.free() } else { 0 },
            organiser: table.active().next().filter(|_| is_lobby).map(|seat| seat.planet.0),
            votes_to_pause: table.votes(Motion::Pause.into()),
            votes_to_end: table.votes(Motion::End.into()),
            invitation: pass.map(|pass| pass.reveal().into()),
            seats: seats.collect(),
        })
    }
}

async fn lobbies(visit: Visit, PageNumber(page): PageNumber) -> Answer<Page<Lobby>> {
    let listings = visit.site.read(|app| app.recent_listings(None, 0)).await?;
    let open = listings.iter().filter(|it| it.round.is_arena() && !it.round.about.invite_only);
    let lobbies = open.filter_map(|listing| {
        let Terms { seats, teams, bots, strength, .. } = listing.terms.clone()?;
        Some(Lobby {
            round: Round::from(&listing.round),
            seats,
            teams,
            further_bots: bots,
            bot_strength: strength,
        })
    });
    Ok(Json(Page::of(page, Page::<Lobby>::window(page).of(lobbies))))
}

async fn open(program: Program, body: Body<NewArena>) -> Answer<OpenedArena> {
    let (t, new) = (&program.t, body.read(&program.t)?);
    let name = Name::parse_title(&new.name).map_err(|fault| bad_text(t, "name", fault))?;
    let planet = new.planet.as_deref().map(Name::parse).transpose();
    let planet = planet.map_err(|fault| bad_text(t, "planet", fault))?;
    let preset = match new.preset {
        None | Some(Preset::Speed) => presets::SPEED,
        Some(Preset::Party) => presets::PARTY,
    };
    let lineup = new.bot_strength.map_or(Lineup::Mixed, |strength| Lineup::Only(strength.into()));
    let (account, limits) = (program.account.clone(), program.site.options.games);
    let context = program.post(1, &body.0)?;
    let prepare = move |_: &App| {
        Ok(NewGame {
            schedule: Schedule::parse(DEADLINES, "UTC")?,
            is_private: new.private,
            planet,
            faction: new.faction,
            ..NewGame::arena(name, preset, new.seats.0, new.bots.0, lineup)?
        })
    };
    let game = program.site.read(prepare).await?;
    let open = move |app: &App| {
        let id = app.open_game(&account, &game, limits, &context)?;
        app.label_as_program(id, account.id)?;
        Ok(OpenedArena { round: id.0, invitation: app.round(id)?.pass()?.reveal().into() })
    };
    accepted(t, program.site.writer.run_long(program.account_id(), open).await, &body.0).map(Json)
}

async fn ladder(visit: Visit, PageNumber(page): PageNumber) -> Answer<Page<Rung>> {
    let window = Page::<Rung>::window(page);
    let rungs = visit.site.read(move |app| app.ladder(Ladder::Arenas, window)).await?;
    let rungs = (window.offset + 1..).zip(rungs).map(|(rank, rung)| Rung {
        rank,
        account: rung.name,
        rating: rung.rating.points(),
        is_provisional: rung.games < SETTLED_AFTER,
        games: rung.games,
        wins: rung.wins,
    });
    Ok(Json(Page::of(page, rungs)))
}

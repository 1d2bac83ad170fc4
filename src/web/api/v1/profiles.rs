//! One planet, galaxy or alliance, the order books, and how a round has ended.

use actix_web::web::{Json, Path};
use schemars::JsonSchema;
use serde::Serialize;

use super::alliance::Treaty;
use super::endpoint::{Endpoint, get};
use super::input::Viewer;
use super::lists::Planet;
use super::reply::{Answer, PAGE_SIZE};
use super::scans::Scan;
use super::values::{Strength, player};
use crate::app::RoundId;
use crate::app::view::groups::public::{Sample, Subject};
use crate::rules::groups::{AllianceNumber, Group};
use crate::rules::market::Pair;
use crate::rules::values::coordinates::Area;
use crate::rules::{Phase, PlanetNumber, Tick};
use crate::web::api::read;
use crate::web::http::error::Error;
use crate::web::http::visit::Visit;

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        get(
            "/api/v1/rounds/{id}/planets/{planet}",
            "get_planet",
            "A planet, with what you know of it",
            planet,
        ),
        get(
            "/api/v1/rounds/{id}/galaxies/{galaxy}",
            "get_galaxy",
            "A galaxy and its planets",
            galaxy,
        ),
        get(
            "/api/v1/rounds/{id}/alliances/{alliance}",
            "get_alliance",
            "An alliance and its members",
            alliance,
        ),
        get(
            "/api/v1/rounds/{id}/order-books",
            "list_order_books",
            "The market's open orders that have been through a tick",
            books,
        ),
        get(
            "/api/v1/rounds/{id}/results",
            "get_results",
            "How the round has ended. It answers 404 before that.",
            results,
        ),
    ]
}

#[derive(Serialize, JsonSchema)]
struct PlanetProfile {
    #[serde(flatten)]
    planet: Planet,
    bot: Option<Bot>,
    /// Yours or your alliance's latest of each kind.
    scans: Vec<Scan>,
    history: Vec<PastStanding>,
}

#[derive(Serialize, JsonSchema)]
struct Bot {
    personality: &'static str,
    strength: Strength,
    /// What it thinks of you. Above 0 it likes you.
    regard: Option<i64>,
}

#[derive(Serialize, JsonSchema)]
struct GroupProfile {
    name: Option<String>,
    /// As its players wrote it, in Markdown.
    about: String,
    planets: Vec<Planet>,
    /// An alliance's pacts and wars.
    treaties: Vec<Treaty>,
    history: Vec<PastStanding>,
}

#[derive(Serialize, JsonSchema)]
struct PastStanding {
    tick: i64,
    rank: i64,
    score: i64,
    size: i64,
}

/// The best prices come first.
#[derive(Serialize, JsonSchema)]
struct OrderBook {
    pair: String,
    bids: Vec<Depth>,
    asks: Vec<Depth>,
}

#[derive(Serialize, JsonSchema)]
struct Depth {
    price: i64,
    amount: i64,
}

#[derive(Serialize, JsonSchema)]
struct Results {
    /// The first 100.
    best: Vec<Finisher>,
    awards: Vec<Award>,
    /// The name of the alliance whose wonder won.
    victor: Option<String>,
}

#[derive(Serialize, JsonSchema)]
struct Finisher {
    planet: i64,
    name: Option<String>,
    account: Option<String>,
    is_bot: bool,
    is_program: bool,
    rank: i64,
    score: i64,
    size: i64,
}

#[derive(Serialize, JsonSchema)]
struct Award {
    award: &'static str,
    planet: i64,
    merit: i64,
}

fn history(samples: Vec<(Tick, Sample)>) -> Vec<PastStanding> {
    let standing = |(tick, Sample { rank, score, size })| PastStanding { tick, rank, score, size };
    samples.into_iter().map(standing).collect()
}

async fn planet(visit: Visit, path: Path<(RoundId, PlanetNumber)>) -> Answer<PlanetProfile> {
    let (id, number) = *path;
    read(&visit, id, move |reader, _| {
        let (view, row) = (reader.view, reader.planet(number)?.ok_or(Error::NotFound)?);
        let scans = reader.dossier(row.profile.coordinates)?.map(|it| it.scans).unwrap_or_default();
        Ok(Json(PlanetProfile {
            planet: Planet::of(&row, &view.rules),
            bot: reader.bot(number)?.map(|page| Bot {
                personality: page.bot.personality.key(),
                strength: page.bot.strength.into(),
                regard: page.regard.map(|regard| regard.total()),
            }),
            scans: scans.iter().map(|record| Scan::of(record, view)).collect(),
            history: history(reader.history(Subject::Planet(number))?),
        }))
    })
    .await
}

async fn galaxy(visit: Visit, path: Path<(RoundId, String)>) -> Answer<GroupProfile> {
    let Area { cluster, galaxy, .. } = Area::parse(&path.1).ok_or(Error::NotFound)?;
    group(&visit, path.0, Group::Galaxy { cluster, galaxy }).await
}

async fn alliance(visit: Visit, path: Path<(RoundId, AllianceNumber)>) -> Answer<GroupProfile> {
    group(&visit, path.0, Group::Alliance(path.1)).await
}

async fn group(visit: &Visit, id: RoundId, group: Group) -> Answer<GroupProfile> {
    read(visit, id, move |reader, _| {
        let overview = reader.group(group)?;
        let treaties = group.alliance().map(|number| reader.treaties_of(number)).transpose()?;
        Ok(Json(GroupProfile {
            name: overview.name().cloned(),
            about: overview.profile.map(|profile| profile.about).unwrap_or_default(),
            planets: overview
                .planets
                .iter()
                .map(|row| Planet::of(row, &reader.view.rules))
                .collect(),
            treaties: treaties.unwrap_or_default().0.iter().map(Treaty::from).collect(),
            history: history(overview.history),
        }))
    })
    .await
}

async fn books(viewer: Viewer, id: Path<RoundId>) -> Answer<Vec<OrderBook>> {
    read(&viewer, *id, |reader, _| {
        player(reader)?;
        let depth = |orders: Vec<(i64, i64)>| {
            orders.into_iter().map(|(price, amount)| Depth { price, amount }).collect()
        };
        let books = Pair::ALL.into_iter().map(|pair| {
            let book = reader.book(pair)?;
            Ok(OrderBook { pair: pair.key(), bids: depth(book.bids), asks: depth(book.asks) })
        });
        books.collect::<Result<_, _>>().map(Json)
    })
    .await
}

async fn results(visit: Visit, id: Path<RoundId>) -> Answer<Results> {
    read(&visit, *id, |reader, _| {
        if reader.view.round.world.phase != Phase::Ended {
            return Err(Error::NotFound);
        }
        let results = reader.results(PAGE_SIZE)?;
        let best = results.best.into_iter().map(|it| Finisher {
            planet: it.planet.0,
            name: it.planet_name,
            account: it.account_name,
            is_bot: it.is_bot,
            is_program: it.is_program,
            rank: it.rank,
            score: it.score,
            size: it.size,
        });
        let awards = results.award_winners.iter().map(|(it, _)| Award {
            award: it.award.key(),
            planet: it.planet.0,
            merit: it.merit,
        });
        Ok(Json(Results { best: best.collect(), awards: awards.collect(), victor: results.victor }))
    })
    .await
}

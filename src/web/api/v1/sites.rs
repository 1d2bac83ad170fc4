//! Dens, sites, contracts and the calendar.

use actix_web::web::{Json, Path};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::endpoint::{Endpoint, get};
use super::fleets::Sighting;
use super::input::Query;
use super::lists::Planet;
use super::reply::Answer;
use super::values::{Count, Counts, Place, Stock, Stocks};
use crate::app::RoundId;
use crate::app::view::Reader;
use crate::app::view::sites::SiteState;
use crate::rules::calendar::{self, Age};
use crate::rules::rankings::score;
use crate::rules::sites::SiteKind;
use crate::rules::{self, Ruleset, rulesets};
use crate::web::api::read;
use crate::web::http::error::Result;
use crate::web::http::visit::Visit;

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        get(
            "/api/v1/rounds/{id}/sites",
            "list_sites",
            "The strongholds and the centre of a cluster",
            sites,
        ),
        get(
            "/api/v1/rounds/{id}/calendar",
            "get_calendar",
            "The ages, the announced events, the leaders and the wonders",
            calendar,
        ),
    ]
}

#[derive(Serialize, JsonSchema)]
pub struct Den {
    key: String,
    garrison: Counts,
    reward: Stocks,
    renown: i64,
    /// With all fighting ships that are at home.
    would_win: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct Contract {
    closes: i64,
    stock: Stock,
    /// The renown that its bidders share, as things stand.
    prize: i64,
    /// Your own.
    bid: i64,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Cluster {
    /// Without it, your own.
    cluster: Option<Count<1, 1_000_000>>,
}

#[derive(Serialize, JsonSchema)]
struct Site {
    /// What `commit` takes: a stronghold's galaxy, or 0 for the centre.
    site: i64,
    coordinates: Place,
    /// A stronghold's key in the ruleset.
    stronghold: Option<String>,
    holders: Vec<Planet>,
    garrison: Counts,
    /// The renown a tick for whoever wins its next battle, rounded down.
    pay: i64,
    next_battle: Option<i64>,
    /// The first battle that your fighting ships at home can reach, and the turns that it takes to commit them.
    reachable_battle: Option<i64>,
    turns: Option<i64>,
    /// The fleets that your scans have shown on their way to it.
    coming: Vec<Sighting>,
}

#[derive(Serialize, JsonSchema)]
struct Calendar {
    ages: Vec<Period>,
    /// Each has its key in the ruleset.
    events: Vec<Period>,
    /// Each carries a bounty.
    leaders: Vec<Planet>,
    /// The mean score of the best planets, of which prizes are shares.
    par: i64,
    median: i64,
    wonders: Vec<Wonder>,
}

#[derive(Serialize, JsonSchema)]
struct Period {
    key: String,
    begins: i64,
    ends: Option<i64>,
}

#[derive(Serialize, JsonSchema)]
struct Wonder {
    host: Planet,
    stages: i64,
    next_stage_at: Option<i64>,
    wins_at: Option<i64>,
}

impl Den {
    pub fn all(planet: &rules::Planet, rules: &Ruleset) -> Vec<Self> {
        let fighters = rules.fighting(&planet.ships);
        let den = |(key, den): (&String, &rulesets::Den)| Self {
            key: key.clone(),
            garrison: Counts::of_ships(&den.garrison(rules), rules),
            reward: den.reward.into(),
            renown: den.renown,
            would_win: den.beaten_by(&fighters, rules).is_some(),
        };
        planet.dens_left(rules).map(den).collect()
    }
}

impl Contract {
    pub fn all(reader: &mut Reader, planet: &rules::Planet) -> Result<Vec<Self>> {
        let view = reader.view;
        let open =
            reader.contracts()?.into_iter().filter(|_| view.round.world.check_not_ended().is_ok());
        let contracts = open.map(|contract| Self {
            closes: contract.closes,
            stock: contract.stock.into(),
            prize: score::from_points(contract.prize, &view.rules),
            bid: planet.bid_on(contract.closes),
        });
        Ok(contracts.collect())
    }
}

impl Site {
    fn read(reader: &mut Reader, state: &SiteState) -> Result<Self> {
        let (view, site) = (reader.view, state.site);
        let (rules, at) = (&*view.rules, site.coordinates(&view.rules));
        let own = view.player.as_ref().map(|player| &player.planet);
        let own = own.filter(|own| own.coordinates.cluster == site.cluster);
        let kind = rules.stronghold_entry(at.galaxy).filter(|_| site.kind != SiteKind::Centre);
        let coming = reader.seen_bound_for(at)?;
        Ok(Self {
            site: at.galaxy,
            coordinates: at.into(),
            stronghold: kind.map(|(key, _)| key.clone()),
            holders: state.holders.iter().map(|row| Planet::of(row, rules)).collect(),
            garrison: Counts::of_ships(&state.garrison.ships, rules),
            pay: score::from_points(state.pay, rules),
            next_battle: state.next_battle,
            reachable_battle: own.and_then(|own| {
                site.battle_for(&rules.fighting(&own.ships), own, view.context(), rules).ok()
            }),
            turns: own.map(|own| own.turns_to_commit(site, rules)),
            coming: coming.iter().map(|(fleet, _)| Sighting::of(fleet, rules)).collect(),
        })
    }
}

async fn sites(visit: Visit, id: Path<RoundId>, Query(query): Query<Cluster>) -> Answer<Vec<Site>> {
    read(&visit, *id, move |reader, _| {
        let own = reader.view.player.as_ref().map(|player| player.planet.coordinates.cluster);
        let cluster = query.cluster.map(|it| it.0).or(own).unwrap_or(1);
        let states =
            if cluster > reader.last_galaxy()?.0 { Vec::new() } else { reader.sites(cluster)? };
        states.iter().map(|state| Site::read(reader, state)).collect::<Result<_>>().map(Json)
    })
    .await
}

async fn calendar(visit: Visit, id: Path<RoundId>) -> Answer<Calendar> {
    read(&visit, *id, |reader, _| {
        let (view, census) = (reader.view, reader.census()?);
        let (rules, world) = (&*view.rules, view.round.world);
        let age = |age: Age| Period {
            key: age.key().into(),
            begins: age.begins(world.last_tick, rules),
            ends: None,
        };
        let events = calendar::Calendar::new(view.context(), rules).announced(world.tick());
        let events = events.filter(|_| world.check_not_ended().is_ok());
        let wonders = reader.wonders()?.into_iter().map(|(row, wonder)| Wonder {
            host: Planet::of(&row, rules),
            stages: wonder.stages,
            next_stage_at: wonder.work,
            wins_at: wonder.wins_at,
        });
        Ok(Json(Calendar {
            ages: Age::all_under(rules).map(age).collect(),
            events: events
                .map(|it| Period { key: it.key.into(), begins: it.begins, ends: Some(it.ends) })
                .collect(),
            leaders: reader
                .rows(&census.leaders)?
                .iter()
                .map(|row| Planet::of(row, rules))
                .collect(),
            par: score::from_points(census.par, rules),
            median: score::from_points(census.median, rules),
            wonders: wonders.collect(),
        }))
    })
    .await
}

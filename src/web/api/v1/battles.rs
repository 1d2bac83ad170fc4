//! Reports of battles, and the calculator.

use actix_web::web::{Json, Path};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::endpoint::{Endpoint, get, post};
use super::input::{Body, Viewer};
use super::refusal::failure;
use super::reply::Answer;
use super::values::{Asteroids, Count, Counts, Place, ShipList, Side, Stocks, player};
use crate::app::{Refusal, RoundId};
use crate::rules::planets::stat::LIMIT;
use crate::rules::rankings::score;
use crate::rules::sites::den;
use crate::rules::war::battle::Side::{Attackers, Defenders};
use crate::rules::war::battle::{self, Engagement, Sides};
use crate::rules::{self, PlanetNumber, Ruleset, Tick};
use crate::web::api::read;
use crate::web::http::error::Error;
use crate::web::http::failure::Failure;
use crate::web::http::visit::Visit;

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        get(
            "/api/v1/rounds/{id}/battles/{tick}/{report}",
            "get_battle",
            "A battle that you took part in",
            report,
        ),
        post(
            "/api/v1/rounds/{id}/calculator",
            "calculate",
            "Fight a made-up battle by the round's rules. It changes nothing.",
            calculate,
        ),
    ]
}

/// All that decides a battle. The calculator takes it as it is.
#[derive(Serialize, JsonSchema)]
pub struct Battle {
    attackers: Counts,
    defenders: Counts,
    shield_percent: i64,
    /// The most that can be taken.
    asteroids: i64,
    /// The most levels that can be destroyed.
    structures: i64,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Calculation {
    attackers: ShipList<LIMIT>,
    defenders: ShipList<LIMIT>,
    #[serde(default)]
    shield_percent: Count<0, LIMIT>,
    /// Without these two, there is no limit to what can be taken or destroyed.
    asteroids: Option<Count<0, LIMIT>>,
    structures: Option<Count<0, LIMIT>>,
}

#[derive(Serialize, JsonSchema)]
pub struct Forecast {
    /// If all defenders fight.
    pub fought: Outcome,
    /// If they dodge, which by their usual order they do whenever this is set.
    dodged: Option<Outcome>,
}

#[derive(Serialize, JsonSchema)]
pub struct Outcome {
    /// Whether it wins as a raid on a planet.
    attack_wins: bool,
    /// Who would keep a site.
    stronger: Side,
    /// If the defenders are a den's garrison.
    clears_den: bool,
    /// Destroyed, captured, or pods that are used up in taking asteroids.
    attackers_lost: Counts,
    defenders_lost: Counts,
    /// The share of their value that the attackers lose.
    pub percent_lost: i64,
    asteroids: i64,
    structures: i64,
    volleys: Vec<Volley>,
}

#[derive(Serialize, JsonSchema)]
struct Volley {
    side: Side,
    ship: String,
    firing: i64,
    /// Destroyed, disabled or captured.
    hits: Counts,
    /// Asteroids for pods, and levels for bombers.
    spoils: i64,
}

#[derive(Serialize, JsonSchema)]
struct Report {
    tick: i64,
    coordinates: Place,
    /// Otherwise it was fought at a den or a site, or against pirates.
    is_raid: bool,
    was_dodged: bool,
    battle: Battle,
    outcome: Outcome,
    /// A structure for each level that was destroyed.
    razed: Vec<String>,
    parties: Vec<Party>,
}

#[derive(Serialize, JsonSchema)]
struct Party {
    planet: i64,
    coordinates: Place,
    side: Side,
    ships: Counts,
    lost: Counts,
    captured: Counts,
    asteroids: Asteroids,
    /// Only your own is known.
    salvage: Option<Stocks>,
    experience: i64,
}

impl Battle {
    pub fn of(engagement: &Engagement, rules: &Ruleset) -> Self {
        Self {
            attackers: Counts::of_ships(&engagement.ships[Attackers], rules),
            defenders: Counts::of_ships(&engagement.ships[Defenders], rules),
            shield_percent: engagement.shield_percent,
            asteroids: engagement.asteroids.min(LIMIT),
            structures: engagement.structures.min(LIMIT),
        }
    }
}

impl Forecast {
    pub fn of(engagement: &Engagement, rules: &Ruleset) -> Self {
        let dodges = engagement.is_worth_dodging(&engagement.fight(rules), rules);
        Self {
            fought: Outcome::of(engagement, rules),
            dodged: dodges.then(|| Outcome::of(&engagement.dodged(rules), rules)),
        }
    }
}

impl Outcome {
    fn of(engagement: &Engagement, rules: &Ruleset) -> Self {
        let outcome = engagement.fight(rules);
        let volley = |volley: &battle::Volley| Volley {
            side: volley.side.into(),
            ship: rules.ship_key(volley.kind).into(),
            firing: volley.firing,
            hits: Counts::of_ships(&volley.hits, rules),
            spoils: volley.spoils,
        };
        Self {
            attack_wins: outcome.does_attack_win(rules),
            stronger: outcome.stronger(rules).into(),
            clears_den: den::is_beaten(engagement, &outcome, rules),
            attackers_lost: Counts::of_ships(&outcome.lost(Attackers), rules),
            defenders_lost: Counts::of_ships(&outcome.lost(Defenders), rules),
            percent_lost: outcome.percent_lost(&engagement.ships[Attackers], engagement, rules),
            asteroids: outcome.asteroids,
            structures: outcome.structures,
            volleys: outcome.volleys.iter().map(volley).collect(),
        }
    }
}

async fn report(viewer: Viewer, path: Path<(RoundId, Tick, PlanetNumber)>) -> Answer<Report> {
    let (id, tick, host) = *path;
    read(&viewer, id, move |reader, _| {
        let own = player(reader)?.planet.number;
        let record = reader.battle(tick, host)?.ok_or(Error::NotFound)?;
        let (report, rules) = (record.content, &*record.rules);
        let party = |party: &battle::Party| Party {
            planet: party.planet.0,
            coordinates: party.home.into(),
            side: party.side.into(),
            ships: Counts::of_ships(&party.ships, rules),
            lost: Counts::of_ships(&party.lost, rules),
            captured: Counts::of_ships(&party.prizes, rules),
            asteroids: party.asteroids.into(),
            salvage: (party.planet == own).then(|| party.salvage.into()),
            experience: score::from_points(party.experience, rules),
        };
        Ok(Json(Report {
            tick: report.tick,
            coordinates: report.at.into(),
            is_raid: report.is_raid(),
            was_dodged: report.was_dodged,
            battle: Battle::of(&report.engagement, rules),
            outcome: Outcome::of(&report.engagement, rules),
            parties: report.parties.iter().map(party).collect(),
            razed: report.razed,
        }))
    })
    .await
}

async fn calculate(visit: Visit, id: Path<RoundId>, body: Body<Calculation>) -> Answer<Forecast> {
    let asked = body.read(&visit.t)?;
    read(&visit, *id, move |reader, t| {
        let rules = &*reader.view.rules;
        let refused = |field: &str, refusal| {
            let failure = failure(t, &Refusal::Rule(refusal), &Value::Null);
            Error::Refused(Failure { field: Some(field.into()), ..failure }.into())
        };
        let tally = |field, ships: ShipList<LIMIT>| {
            rules.tally(&ships.into()).map_err(|refusal| refused(field, refusal))
        };
        let ships =
            Sides([tally("attackers", asked.attackers)?, tally("defenders", asked.defenders)?]);
        if let Some((kind, ..)) =
            rules.ships_in(&ships[Attackers]).find(|(_, ship, _)| ship.is_ground)
        {
            return Err(refused(
                "attackers",
                rules::Refusal::CannotFly { item: rules.ship_key(kind).into() },
            ));
        }
        let [asteroids, structures] =
            [asked.asteroids, asked.structures].map(|most| most.map_or(LIMIT, |most| most.0));
        let engagement =
            Engagement { ships, shield_percent: asked.shield_percent.0, asteroids, structures };
        Ok(Json(Forecast::of(&engagement, rules)))
    })
    .await
}

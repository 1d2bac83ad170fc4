//! What only a planet's own galaxy and alliance know, and its dealings with the built-in bots.

use schemars::JsonSchema;
use serde::Serialize;

use super::lists::Planet;
use super::values::{Place, Rank, Stocks};
use crate::app::view::Reader;
use crate::rules::groups::{self, wonder};
use crate::rules::politics::{self, Terms};
use crate::rules::{self, Tick};
use crate::web::http::error::Result;

#[derive(Serialize, JsonSchema)]
pub struct Galaxy {
    commander: Option<i64>,
    /// The planet that you have voted for.
    vote: Option<i64>,
    /// For each planet that has any.
    votes: Vec<Votes>,
    /// With which a friend can `join` beside you. A token that only reads is not told.
    friend_code: Option<String>,
}

#[derive(Serialize, JsonSchema)]
struct Votes {
    planet: i64,
    votes: usize,
}

#[derive(Serialize, JsonSchema)]
pub struct Diplomacy {
    /// The other planets of your galaxy and alliance.
    friends: Vec<Friend>,
    alliance: Option<Alliance>,
    applied_to: Option<i64>,
    /// Those of built-in bots, which wait for your answer.
    offers: Vec<Offer>,
    truces: Vec<Truce>,
}

#[derive(Serialize, JsonSchema)]
struct Friend {
    #[serde(flatten)]
    planet: Planet,
    /// What it can still be given, at the market's reference prices.
    aid_left: i64,
}

#[derive(Serialize, JsonSchema)]
struct Alliance {
    id: i64,
    name: String,
    /// The rank that you act with.
    rank: Rank,
    members: Vec<Member>,
    applicants: Vec<i64>,
    fund: Stocks,
    /// The part of the fund that is for the wonder alone.
    earmarked: Stocks,
    treaties: Vec<Treaty>,
    bookings: Vec<Booking>,
    wonder_host: Option<i64>,
    /// Of the wonder's next stage.
    wonder_cost: Stocks,
}

#[derive(Serialize, JsonSchema)]
struct Member {
    planet: i64,
    rank: Rank,
    paid_in: i64,
    paid_out: i64,
}

#[derive(Serialize, JsonSchema)]
pub struct Treaty {
    alliance: i64,
    stance: Stance,
    /// For a war.
    begins: Option<i64>,
    /// For a war or a truce.
    ends: Option<i64>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Stance {
    OfferMade,
    OfferReceived,
    Pact,
    Truce,
    War,
}

#[derive(Serialize, JsonSchema)]
struct Booking {
    planet: i64,
    coordinates: Place,
    lands: i64,
    by: i64,
}

#[derive(Serialize, JsonSchema)]
struct Offer {
    bot: i64,
    lapses: i64,
    kind: OfferKind,
    /// What a tribute costs.
    stocks: Option<Stocks>,
    /// For a membership or a pact.
    alliance: Option<i64>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum OfferKind {
    Truce,
    Tribute,
    Membership,
    Pact,
}

#[derive(Serialize, JsonSchema)]
struct Truce {
    coordinates: Place,
    until: i64,
}

impl Galaxy {
    pub fn read(reader: &mut Reader, planet: &rules::Planet, may_invite: bool) -> Result<Self> {
        let (round, election) = (&reader.view.round, reader.election()?);
        let votes =
            election.votes.iter().map(|(planet, votes)| Votes { planet: planet.0, votes: *votes });
        Ok(Self {
            commander: election.commander.map(|planet| planet.0),
            vote: planet.ties.vote.map(|planet| planet.0),
            votes: votes.collect(),
            friend_code: (may_invite && election.can_invite)
                .then(|| round.friend_code(planet.number)),
        })
    }
}

impl Diplomacy {
    pub fn read(reader: &mut Reader, planet: &rules::Planet) -> Result<Self> {
        let (rules, tick) = (&*reader.view.rules, reader.view.round.world.tick());
        let friend = |(row, aid_left)| Friend { planet: Planet::of(&row, rules), aid_left };
        let truce =
            |(at, until): (rules::Coordinates, Tick)| Truce { coordinates: at.into(), until };
        Ok(Self {
            friends: reader.aid_recipients()?.into_iter().map(friend).collect(),
            alliance: planet.ties.alliance.map(|_| Alliance::read(reader)).transpose()?,
            applied_to: planet.ties.applied_to.map(|alliance| alliance.0),
            offers: planet.ties.memory.open_offers(tick).map(Offer::from).collect(),
            truces: reader.truces()?.into_iter().map(truce).collect(),
        })
    }
}

impl Alliance {
    fn read(reader: &mut Reader) -> Result<Self> {
        let own = reader.alliance_view()?;
        let alliance = own.alliance;
        let members = alliance.members.iter().map(|it| Member {
            planet: it.planet.0,
            rank: it.rank.into(),
            paid_in: it.paid_in,
            paid_out: it.paid_out,
        });
        let bookings = alliance.bookings.iter().map(|it| Booking {
            planet: it.target.0,
            coordinates: it.at.into(),
            lands: it.lands,
            by: it.by.0,
        });
        Ok(Self {
            id: alliance.number.0,
            name: own.profile.name,
            rank: own.rank.into(),
            members: members.collect(),
            applicants: alliance.applicants.iter().map(|planet| planet.0).collect(),
            fund: alliance.fund.into(),
            earmarked: alliance.earmarked.into(),
            treaties: alliance.treaties.iter().map(Treaty::from).collect(),
            bookings: bookings.collect(),
            wonder_host: alliance.host.map(|planet| planet.0),
            wonder_cost: wonder::cost_of_stage(&reader.census()?, &reader.view.rules).into(),
        })
    }
}

impl From<&groups::Treaty> for Treaty {
    fn from(treaty: &groups::Treaty) -> Self {
        let (stance, begins, ends) = match treaty.stance {
            groups::Stance::OfferMade => (Stance::OfferMade, None, None),
            groups::Stance::OfferReceived => (Stance::OfferReceived, None, None),
            groups::Stance::Pact => (Stance::Pact, None, None),
            groups::Stance::Truce { until } => (Stance::Truce, None, Some(until)),
            groups::Stance::War { from, until, .. } => (Stance::War, Some(from), Some(until)),
        };
        Self { alliance: treaty.with.0, stance, begins, ends }
    }
}

impl From<&politics::Offer> for Offer {
    fn from(offer: &politics::Offer) -> Self {
        let (kind, stocks, alliance) = match offer.terms {
            Terms::Truce => (OfferKind::Truce, None, None),
            Terms::Tribute(stocks) => (OfferKind::Tribute, Some(stocks.into()), None),
            Terms::Membership(alliance) => (OfferKind::Membership, None, Some(alliance.0)),
            Terms::Pact(alliance) => (OfferKind::Pact, None, Some(alliance.0)),
        };
        Self { bot: offer.from.0, lapses: offer.lapses, kind, stocks, alliance }
    }
}

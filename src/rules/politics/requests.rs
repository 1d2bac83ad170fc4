//! What a person can ask of bots. The request changes nothing by itself: each bot answers with commands of its own.

use serde::{Deserialize, Serialize};

use crate::rules::groups::GroupRefusal;
use crate::rules::sites::Site;
use crate::rules::{Coordinates, Event, Planet, PlanetNumber, Refusal, Tick, WorldSlice};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    Attack {
        at: Coordinates,
        lands: Tick,
    },
    /// The one who asks.
    Defend {
        lands: Tick,
    },
    Hold {
        at: Coordinates,
    },
    Aid,
    Truce,
    /// The alliance of the one who asks.
    Join,
}

/// Why a bot says no.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Dislike,
    Stranger,
    Menace,
    TooSmall,
    Peaceful,
    Selfish,
    Loyal,
    Crowded,
    NothingToFear,
    GaveWord,
    UnderAttack,
    NotNeeded,
    Poor,
    Enough,
    Busy,
    NoShips,
    TooLate,
    TooEarly,
    QuietHours,
    NoScan,
    TooCostly,
    NotAllowed,
}

impl Request {
    /// The other planet that it is about.
    pub fn target(self) -> Option<Coordinates> {
        if let Self::Attack { at, .. } = self { Some(at) } else { None }
    }
}

impl WorldSlice<'_> {
    /// The bot at `to`. Or else the bots among the planet's allies, and for a defence those of its galaxy too.
    pub fn bots_asked(
        &self,
        planet: &Planet,
        to: Option<Coordinates>,
        request: Request,
    ) -> Vec<PlanetNumber> {
        let is_asked = |bot: &&Planet| match (to, request) {
            (Some(at), _) => bot.coordinates == at,
            (None, Request::Defend { .. }) => bot.is_friend_of(planet),
            (None, _) => bot.is_ally_of(planet),
        };
        let bots = self.planets().filter(|bot| bot.is_bot && self.rules.politics.is_on());
        bots.filter(is_asked).map(|bot| bot.number).collect()
    }

    /// Needs the planet's friends, the planet at `to`, and the request's target.
    pub(in crate::rules) fn ask(
        &self,
        planet: &mut Planet,
        to: Option<Coordinates>,
        request: Request,
    ) -> Result<Event, Refusal> {
        let (tick, rules) = (self.tick(), self.rules);
        let (ticks, sites) = (
            tick + 1..=self.context.last_tick,
            Site::all_in(planet.coordinates.cluster, self.context, rules),
        );
        match request {
            Request::Attack { lands, .. } | Request::Defend { lands }
                if !ticks.contains(&lands) =>
            {
                return Err(Refusal::OutOfRange { min: *ticks.start(), max: *ticks.end() });
            }
            Request::Attack { at, .. } if self.at(at).is_none() => {
                return Err(Refusal::NoSuchPlanet);
            }
            Request::Hold { at } if sites.iter().all(|site| site.coordinates(rules) != at) => {
                return Err(Refusal::NoSuchSite);
            }
            Request::Join if planet.ties.alliance.is_none() => {
                return Err(GroupRefusal::NotInAlliance.into());
            }
            _ => {}
        }
        if self.bots_asked(planet, to, request).is_empty() {
            return Err(GroupRefusal::NoBotToAsk.into());
        }
        let (requests, max) = (&mut planet.ties.memory.requests, rules.politics.requests);
        if requests.within_window(tick, rules) >= max {
            return Err(
                GroupRefusal::TooManyRequests { max, ticks: rules.fair_play.window_ticks }.into()
            );
        }
        requests.add(tick, 1, rules);
        Ok(Event::Asked { to, request })
    }
}

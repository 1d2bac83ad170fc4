//! What happens in and between alliances. Members get it as news, and some of it is public.

use serde::{Deserialize, Serialize};

use super::{AllianceNumber, Rank};
use crate::rules::{Coordinates, Stocks, Tick};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AllianceEvent {
    pub alliance: AllianceNumber,
    /// The planet that it is about, or else the one that acted.
    pub at: Coordinates,
    pub what: AllianceEventKind,
    /// The officer who decided it. The public is not told.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<Coordinates>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AllianceEventKind {
    Founded,
    Dissolved,
    Applied,
    Withdrew,
    Declined,
    Joined,
    Left,
    Expelled,
    Appointed(Rank),
    Deposited(Stocks),
    PaidOut(Stocks),
    PactOffered(AllianceNumber),
    OfferDropped(AllianceNumber),
    PactMade(AllianceNumber),
    PactEnded { with: AllianceNumber, peace_until: Tick },
    WarDeclared { on: AllianceNumber, from: Tick },
    Booked { lands: Tick },
    Unbooked { lands: Tick },
    WonderOrdered { stage: i64, done_at: Tick },
    WonderGrew { stages: i64 },
    WonderFinished { wins_at: Tick },
    WonderHit { stages: i64 },
    WonderAbandoned,
    Victory,
    Frozen,
    Thawed,
}

impl AllianceEvent {
    pub fn new(alliance: AllianceNumber, at: Coordinates, what: AllianceEventKind) -> Self {
        Self { alliance, at, what, by: None }
    }

    /// The other alliance that it concerns.
    pub fn other(&self) -> Option<AllianceNumber> {
        match self.what {
            AllianceEventKind::PactOffered(with)
            | AllianceEventKind::OfferDropped(with)
            | AllianceEventKind::PactMade(with)
            | AllianceEventKind::PactEnded { with, .. }
            | AllianceEventKind::WarDeclared { on: with, .. } => Some(with),
            _ => None,
        }
    }

    /// The heading under which the whole round hears of it, if it does.
    pub fn headline(&self) -> Option<&'static str> {
        use AllianceEventKind as D;
        match self.what {
            D::Founded | D::Dissolved => Some("alliance"),
            D::PactMade(_) | D::PactEnded { .. } => Some("pact"),
            D::WarDeclared { .. } => Some("war"),
            D::WonderOrdered { stage: 1, .. }
            | D::WonderGrew { .. }
            | D::WonderFinished { .. }
            | D::WonderHit { .. }
            | D::WonderAbandoned
            | D::Victory => Some("wonder"),
            _ => None,
        }
    }
}

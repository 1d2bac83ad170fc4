//! What happened to a planet. News is stored as these, and worded when it is read.

use serde::{Deserialize, Serialize};

use crate::rules::groups::AllianceEvent;
use crate::rules::market::{Hindrance, MarketOrderRequest};
use crate::rules::planets::energy::Consumer;
use crate::rules::politics::{Letter, Request};
use crate::rules::rulesets::ScanKind;
use crate::rules::values::tally::Manifest;
use crate::rules::war::battle::Side;
use crate::rules::war::covert::CovertResult;
use crate::rules::war::mission::Mission;
use crate::rules::{AsteroidKind, Asteroids, Coordinates, PlanetNumber, Stock, Stocks, Tick};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Founded {
        coordinates: Coordinates,
    },
    Prospected {
        turns: i64,
        found: Asteroids,
        /// That was looked for.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        kind: Option<AsteroidKind>,
    },
    Overtime {
        turns: i64,
        gained: Stocks,
    },
    Expedition {
        find: String,
        stocks: Stocks,
        left_behind: Stocks,
        asteroids: Asteroids,
        turns: i64,
    },
    FoundriesSet {
        percent: i64,
    },
    /// In these three, `level` is the number of ships if the item is a ship.
    Queued {
        item: String,
        level: i64,
    },
    Started {
        item: String,
        level: i64,
        paid: Stocks,
        done_at: Tick,
    },
    Completed {
        item: String,
        level: i64,
    },
    Cancelled {
        item: String,
        refund: Stocks,
    },
    /// An order could not be resolved.
    SetAside {
        item: String,
        refund: Stocks,
    },
    Deserted {
        ships: Manifest,
    },
    Switched {
        consumer: Consumer,
        on: bool,
    },
    Blackout {
        consumer: Consumer,
    },

    Launched {
        slot: i64,
        mission: Mission,
        to: Coordinates,
        at_tick: Option<Tick>,
        lands: Tick,
    },
    LaunchCalledOff {
        slot: i64,
        to: Coordinates,
    },
    Reserved {
        slot: i64,
    },
    HelpSent {
        slot: i64,
        to: Coordinates,
        lands: Tick,
    },
    /// Without a tick, it is home already.
    Recalled {
        slot: i64,
        home: Option<Tick>,
    },
    TurnedRound {
        slot: i64,
        at: Coordinates,
        why: TurnBackReason,
    },
    Returned {
        slot: i64,
    },
    AttackTurnedAway {
        from: Coordinates,
    },
    /// For the defenders, `asteroids` is what the host lost, and negative.
    Battle {
        host: PlanetNumber,
        at: Coordinates,
        side: Side,
        ships_lost: i64,
        enemy_lost: i64,
        asteroids: i64,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        is_helper: bool,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        has_dodged: bool,
        /// The levels that the host lost.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        razed: Option<usize>,
    },

    ProbeSent {
        kind: ScanKind,
        to: Coordinates,
    },
    Scanned {
        number: i64,
        kind: ScanKind,
        to: Coordinates,
    },
    ProbeJammed {
        to: Coordinates,
    },
    ProbeLost {
        to: Coordinates,
    },
    ProbeNoticed {
        from: Coordinates,
    },
    CovertDone {
        to: Coordinates,
        #[serde(rename = "deed")]
        result: CovertResult,
        is_exposed: bool,
    },
    CovertSuffered {
        #[serde(rename = "deed")]
        result: CovertResult,
        culprit: Option<Coordinates>,
    },

    StandingOrdersSet,
    QuietHoursChosen {
        start: i64,
        from: Tick,
    },
    VacationAsked,
    VacationBegan,
    VacationEnded,
    RulesChanged,
    #[serde(rename = "tendered")]
    MarketOrderPlaced {
        #[serde(rename = "tender")]
        request: MarketOrderRequest,
    },
    /// It was cancelled, or has lapsed.
    #[serde(rename = "tender_closed")]
    MarketOrderClosed {
        #[serde(rename = "tender")]
        request: MarketOrderRequest,
        returned: Stocks,
    },
    Traded {
        gave: Stocks,
        got: Stocks,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        held_back: Option<Hindrance>,
    },
    AidSent {
        to: Coordinates,
        stocks: Stocks,
    },
    AidReceived {
        from: Coordinates,
        stocks: Stocks,
    },
    Voted {
        choice: Coordinates,
    },
    MovedOut {
        to: Coordinates,
    },
    Resettled {
        to: Coordinates,
    },
    Alliance {
        #[serde(rename = "affair")]
        event: AllianceEvent,
    },
    /// Without a reward, it was passed over.
    GoalDone {
        goal: String,
        reward: Option<Stocks>,
    },
    /// By an admin.
    Corrected {
        field: String,
        from: i64,
        to: i64,
    },
    /// It was recalled, or could not leave.
    HelpWithdrawn {
        from: Coordinates,
    },
    /// An attack was given up.
    Retreated {
        slot: i64,
        lost: Manifest,
    },
    /// After a battle at home.
    Repaired {
        ships: Manifest,
    },
    /// A battle at a den or a site, or against pirates at home.
    Encounter {
        report: PlanetNumber,
        at: Coordinates,
        has_won: bool,
        ships_lost: i64,
        enemy_lost: i64,
        asteroids_lost: i64,
    },
    /// In these, renown and pay are in points.
    DenCleared {
        slot: i64,
        reward: Stocks,
        renown: i64,
        home: Tick,
    },
    SiteHeld {
        slot: i64,
        at: Coordinates,
        pay: i64,
        until: Tick,
    },
    Bounty {
        on: Coordinates,
        renown: i64,
    },
    /// `all` is what all bidders have delivered together.
    Delivered {
        stock: Stock,
        amount: i64,
        all: i64,
        renown: i64,
    },
    /// Without an amount, it was withdrawn.
    BidPlaced {
        closes: Tick,
        stock: Stock,
        amount: i64,
    },
    Refounded,
    Letter {
        from: Coordinates,
        letter: Letter,
    },
    LetterSent {
        to: Coordinates,
    },
    OfferAnswered {
        to: Coordinates,
        accepts: bool,
    },
    Asked {
        to: Option<Coordinates>,
        request: Request,
    },
}

impl Event {
    /// The coordinates of the other planets that it tells of.
    pub fn places(&self) -> impl Iterator<Item = Coordinates> + use<> {
        let places = match *self {
            Self::Launched { to: place, .. }
            | Self::LaunchCalledOff { to: place, .. }
            | Self::HelpSent { to: place, .. }
            | Self::TurnedRound { at: place, .. }
            | Self::AttackTurnedAway { from: place }
            | Self::HelpWithdrawn { from: place }
            | Self::Battle { at: place, .. }
            | Self::ProbeSent { to: place, .. }
            | Self::Scanned { to: place, .. }
            | Self::ProbeJammed { to: place }
            | Self::ProbeLost { to: place }
            | Self::ProbeNoticed { from: place }
            | Self::CovertDone { to: place, .. }
            | Self::AidSent { to: place, .. }
            | Self::AidReceived { from: place, .. }
            | Self::Bounty { on: place, .. }
            | Self::LetterSent { to: place }
            | Self::OfferAnswered { to: place, .. }
            | Self::Voted { choice: place } => [Some(place), None],
            Self::Letter { from, letter } => [Some(from), letter.topic.place()],
            Self::Asked { to, request } => [to, request.target()],
            Self::CovertSuffered { culprit, .. } => [culprit, None],
            Self::Alliance { event } => [Some(event.at), event.by],
            _ => [None, None],
        };
        places.into_iter().flatten()
    }
}

/// Why a fleet started for home by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TurnBackReason {
    Feint,
    NobodyThere,
    Peace,
    GuardOver,
    TooCostly { percent: i64 },
    SiteClosed,
}

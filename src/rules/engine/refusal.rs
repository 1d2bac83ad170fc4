//! Why the rules say no, with the numbers that a player needs to put it right.

use serde::Serialize;

use crate::rules::groups::GroupRefusal;
use crate::rules::{Phase, Stock, Tick};

/// A variant is worded by the message `refusal-` and its name, which takes its fields as values.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(serde::Deserialize))]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    /// The command is not permitted while the round is in this phase.
    WrongPhase(Phase),
    /// The form was drawn for something that has changed. It holds the [premise's](super::premise) subject.
    Outdated(String),
    UnknownFaction,
    UnknownItem,
    OutOfRange {
        min: i64,
        max: i64,
    },
    NoTurnsGiven,
    NotEnoughTurns {
        have: i64,
        need: i64,
    },
    TurnsWouldBeWasted {
        stock: Stock,
        useful: i64,
    },
    NoRoomForAsteroids {
        max: i64,
    },
    QueueFull {
        length: usize,
    },
    NothingLeftToOrder {
        item: String,
    },
    Requires {
        item: String,
    },
    RuledOutBy {
        item: String,
    },
    StoreTooSmall {
        stock: Stock,
        holds: i64,
        need: i64,
    },
    NoSuchOrder,
    NoStocksGiven,
    NotEnoughStock {
        stock: Stock,
        have: i64,
        need: i64,
    },
    NoRoomFor {
        stock: Stock,
    },
    PriceOutOfBand {
        min: i64,
        max: i64,
    },
    MarketOrderOpen,
    /// After the fee, it would bring nothing.
    MarketOrderTooSmall {
        min: i64,
    },
    Group(GroupRefusal),
    NeededByOrder {
        item: String,
    },
    HigherLevelOrdered {
        item: String,
    },
    NotEnoughEnergy {
        have: i64,
        need: i64,
    },
    NothingToSwitch,

    NoShipsGiven,
    CannotFly {
        item: String,
    },
    NotEnoughShips {
        item: String,
        have: i64,
        need: i64,
    },
    NoFreeSlot {
        slots: i64,
    },
    NoSuchFleet,
    AlreadyReturning,
    BadLaunchTick {
        min: Tick,
        max: Tick,
    },
    LandsAfterTheEnd {
        lands: Tick,
        last_tick: Tick,
    },
    NoEnergyToTurnBack {
        have: i64,
        need: i64,
    },
    TooManyProbes {
        max: usize,
    },

    NoSuchPlanet,
    TargetIsSelf,
    TargetIsFriend,
    TargetIsNoFriend,
    TargetProtected {
        until: Tick,
    },
    TargetOnVacation,
    /// The least value, or else score, that a target needs.
    TargetTooSmall {
        value: i64,
        score: i64,
    },
    StillProtected {
        until: Tick,
    },

    NothingToSabotage,

    OnVacation,
    NotOnVacation,
    VacationBinding,
    QuietHoursChanging {
        from: Tick,
    },
    NoSuchSite,
    NoSitesInOutskirts,
    DenCleared,
    DenTooStrong,
    BattleOutOfReach {
        next: Tick,
    },
    NoMoreBattles,
    ContractClosed,
    /// A ruined planet has less than this score.
    NotRuined {
        score: i64,
    },
    AlreadyRefounded,
    TooLateToRefound,
    FleetsUnderWay,
    NotThisGoal,
    GoalNotReached,
    NoSuchField {
        field: String,
    },
    FieldOutOfRange {
        field: String,
        has: i64,
        max: i64,
    },
    /// A new ruleset removes or shrinks these.
    RulesTakeAway {
        keys: Vec<String>,
    },
    VacationClosed {
        closes: Tick,
        min: Tick,
    },
    VacationClosedByFleets {
        home: Tick,
        latest: Tick,
    },
    VacationTooShort {
        until: Tick,
    },
}

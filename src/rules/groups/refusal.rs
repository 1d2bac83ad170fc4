//! Why the rules for playing together say no.

use serde::Serialize;

use super::Rank;
use crate::rules::Tick;

/// A variant is worded by the message `refusal-group-` and its name, which takes its fields as values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(serde::Deserialize))]
#[serde(rename_all = "kebab-case")]
pub enum GroupRefusal {
    /// Without a tick, for as long as a pact lasts.
    AtPeace {
        until: Option<Tick>,
    },
    NotInGalaxy,
    NotAdrift,
    FleetsUnderWay,
    TooLateToHelp,
    TooSlowToHelp {
        arrives: Tick,
    },
    TooEarlyToHelp {
        from: Tick,
    },
    /// What the receiver can still be given, at the market's reference prices.
    AidCapped {
        left: i64,
    },
    Earmarked,
    NoSuchAlliance,
    NotInAlliance,
    AlreadyInAlliance,
    AlreadyApplied,
    NoSuchApplication,
    ApplicantUnderAttack,
    NoSuchMember,
    RankNeeded(Rank),
    Outranked,
    OnlyStandingIn,
    AllianceFull {
        max: usize,
    },
    TooManyApplicants {
        max: usize,
    },
    JustLeft {
        until: Tick,
    },
    OwnAlliance,
    TreatyInTheWay,
    NoSuchTreaty,
    JustWithdrew,
    TooManyPacts {
        max: usize,
    },
    TooManyWars {
        max: usize,
    },
    AlreadyBooked,
    TooManyBookings {
        max: i64,
    },
    NoSuchBooking,
    NoWonders,
    WonderNotOpen {
        from: Tick,
    },
    TooFewMembers {
        min: usize,
    },
    TooFewSites {
        have: i64,
        need: i64,
    },
    /// `share` is at the market's reference prices.
    TooFewContributors {
        have: usize,
        need: usize,
        share: i64,
    },
    WonderTooLate {
        wins_at: Tick,
        last_tick: Tick,
    },
    WonderBusy,
    WonderComplete,
    NoSuchWonder,
    HostsWonder,
    HostFrozen,
    NoLetter,
    NoSuchOffer,
    NoBotToAsk,
    TooManyRequests {
        max: i64,
        ticks: Tick,
    },
}

impl From<GroupRefusal> for crate::rules::Refusal {
    fn from(group_refusal: GroupRefusal) -> Self {
        Self::Group(group_refusal)
    }
}

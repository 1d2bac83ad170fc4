//! Why the rules for playing together say no.

use super::Rank;
use crate::rules::Tick;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    /// Without a tick, for as long as a pact lasts.
    AtPeace {
        until: Option<Tick>,
    },
    NotInGalaxy,
    NotAdrift,
    FleetsUnderWay,
    TooLateToHelp,
    TooEarlyToHelp {
        from: Tick,
    },
    /// What the receiver can still be given, at the market's reference prices.
    AidCapped {
        left: i64,
    },
    NoSuchAlliance,
    NotInAlliance,
    AlreadyInAlliance,
    AlreadyApplied,
    NoSuchApplication,
    ApplicantUnderAttack,
    NoSuchMember,
    RankNeeded(Rank),
    Outranked,
    AllianceFull {
        most: usize,
    },
    TooManyApplicants {
        most: usize,
    },
    JustLeft {
        until: Tick,
    },
    OwnAlliance,
    TreatyInTheWay,
    NoSuchTreaty,
    JustWithdrew,
    TooManyPacts {
        most: usize,
    },
    TooManyWars {
        most: usize,
    },
    AlreadyBooked,
    TooManyBookings {
        most: i64,
    },
    NoSuchBooking,
    NoWonders,
    WonderNotOpen {
        from: Tick,
    },
    TooFewMembers {
        least: usize,
    },
    WonderBusy,
    WonderComplete,
    NoSuchWonder,
    HostsWonder,
}

impl From<Objection> for crate::rules::Refusal {
    fn from(objection: Objection) -> Self {
        Self::Together(objection)
    }
}

//! How a use case can fail.

use std::panic::{AssertUnwindSafe, catch_unwind};

use serde::Serialize;

use super::input::name::BadName;
use super::ticks::cron::BadSchedule;
use super::{Mute, RoundId};
use crate::rules;
use crate::store::{self, MaybeOutage, Outage};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    /// Nothing is broken, and nothing was changed. The edge words it for whoever asked.
    #[error("refused: {0:?}")]
    Refused(Refusal),
    #[error("there is no round {0}")]
    NoSuchRound(RoundId),
    #[error("there is no such thing")]
    NotFound,
    #[error("this account may not do that")]
    Forbidden,
    #[error(transparent)]
    Store(#[from] store::Error),
    /// A fault of this program or of its machine.
    #[error("{0}")]
    Internal(String),
}

/// A variant is worded by the message `refusal-` and its name, which takes its fields as values.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(serde::Deserialize))]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    #[serde(skip)]
    Rule(rules::Refusal),
    #[serde(skip)]
    Schedule(BadSchedule),
    AccountNameTaken,
    PlanetNameTaken,
    RulerNameTaken,
    AlreadyJoined,
    NotJoined,
    InvitationNeeded,
    InvitationSpent,
    RegistrationByInvitation,
    RegistrationClosed,
    AlreadyApproved,
    AccountDeleted,
    TermsNotAccepted,
    BadLink(String),
    TooManyLinks {
        max: usize,
    },
    BadLogo,
    LogoTooLarge {
        max: usize,
    },
    WrongLogin,
    WrongPassword,
    /// An account without a password confirms a grave change by a fresh login.
    LogInAgain,
    LoginExpired,
    WrongCode,
    CodeUsed,
    TooManyCodes {
        minutes: u64,
    },
    TwoFactorIsOn,
    ProviderRefused(String),
    ProviderFailed(String),
    IdentityTaken,
    AlreadyLinked,
    PasswordNeeded,
    NoSuchAccount,
    LinkSpent,
    TooManyPracticeRounds {
        max: usize,
    },
    NoRoomForPractice,
    RulesUnchanged,
    NoteTooLong,
    BadRulesetName,
    #[serde(skip)]
    BadRuleset(Vec<rules::rulesets::Fault>),
    /// It is extended by the saved ruleset of this name, which would break.
    RulesetNeeded(String),
    BadFriendCode,
    NoFriendsAmongRivals,
    PartyFull {
        max: usize,
    },
    GalaxyFull,
    GroupNameTaken,
    #[serde(skip)]
    Muted(Mute),
    NoSuchRuler,
    BotsReadNoMail,
    Blocked,
    OwnAccount,
    NoSuchPost,
    StaffPost,
    TooManyReports,
    NoAddress,
    /// The form was drawn before the round was rewound.
    Rewound,
    RecordCleared,
    NotUpgraded {
        cause: String,
    },
    /// It has ended under an earlier release's rules, and this one's play it differently.
    PlayedUnderOtherRules {
        difference: String,
    },
    RewindUnderWay,
    /// This release's rules play the ticks before `min` differently.
    RewindBeforeUpgrade {
        max: rules::Tick,
        min: rules::Tick,
    },
    RewindOutOfReach {
        min: rules::Tick,
        max: rules::Tick,
    },
    SeveralAddressees,
    /// The round of this name follows it in its series.
    SeriesHasMovedOn {
        next: String,
    },
    RoundWasPlayed,
    RoundIsUnderWay,
    RoundHasStarted,
    GamesClosed,
    TooManyGames {
        max: i64,
    },
    TooManyGamesToday {
        max: i64,
    },
    NoRoomForGames,
    UnevenTeams,
    NoOpponent,
    GameHasStarted,
    GameFull,
    TeamFull,
    NoSuchTeam,
    RemovedFromGame,
    NotTheOrganiser,
    /// The player was ready for a tick that has run meanwhile.
    TickHasCome,
    HandedOver,
    Conceded,
    NeverPlayed,
    NoNextRound,
    NoAllianceToEnlist,
    TooManyTokens {
        max: usize,
    },
    NoPrograms,
    NotAGame,
    /// Of one among a program's commands, by its position.
    #[serde(skip)]
    InScript(usize, Box<Self>),
}

impl Error {
    /// For a name that the program has made or has accepted before, so that no user is to blame.
    pub(super) fn own_name(fault: BadName) -> Self {
        Self::Internal(format!("{fault:?}"))
    }

    /// The database cannot be used for now, through no fault of this program.
    pub fn is_outage(&self) -> bool {
        self.outage().is_some()
    }

    pub(super) fn is_damage(&self) -> bool {
        matches!(self, Self::Store(store::Error::Damaged { .. }))
    }

    pub fn internal(cause: impl std::fmt::Display) -> Self {
        Self::Internal(cause.to_string())
    }
}

impl MaybeOutage for Error {
    fn outage(&self) -> Option<Outage> {
        if let Self::Store(error) = self { error.outage() } else { None }
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<rules::Refusal> for Error {
    fn from(refusal: rules::Refusal) -> Self {
        Self::Refused(Refusal::Rule(refusal))
    }
}

impl From<BadSchedule> for Error {
    fn from(fault: BadSchedule) -> Self {
        Self::Refused(Refusal::Schedule(fault))
    }
}

/// Turns a panic into an error. The pool closes the connection that was in use, which rolls back.
pub fn contain_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let message = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no message");
        Err(Error::internal(format_args!("a panic: {message}")))
    })
}

//! What can be wrong with a form.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::SHIP_FIELD;
use crate::app::Refusal;
use crate::app::accounts::password::{self, BadPassword};
use crate::app::input::long_text::BadLongText;
use crate::app::input::name::BadName;
use crate::app::ticks::cron::BadSchedule;
use crate::rules::groups::GroupRefusal;
use crate::rules::planets::correction::BadCorrection;
use crate::rules::values::quantity::{self, BadQuantity};
use crate::web::text::Text;

#[derive(Clone)]
pub enum Problem {
    Refusal(Refusal),
    Quantity(BadQuantity),
    Correction(BadCorrection),
    Name(BadName),
    LongText(BadLongText),
    Password(BadPassword),
    TooSoon(Duration),
    /// The id of a message that needs no values.
    Said(&'static str),
}

impl Problem {
    pub fn worded(&self, t: &Text) -> String {
        match self {
            Self::Refusal(refusal) => t.refusal(refusal),
            Self::Quantity(fault) => t.bad_quantity(*fault),
            Self::Correction(fault) => t.bad_correction(*fault),
            Self::Name(fault) => t.bad_name(*fault),
            Self::LongText(fault) => t.bad_long_text(*fault),
            Self::Password(fault) => t
                .say("password-length")
                .with("length", fault.length)
                .with("min", password::MIN_CHARACTERS)
                .with("max", password::MAX_CHARACTERS)
                .to_string(),
            Self::TooSoon(wait) => {
                t.say("error-rate-limited").with("wait", t.duration(wait)).to_string()
            }
            Self::Said(id) => t.get(id),
        }
    }
}

/// Reads a number that must lie in `range`.
pub fn within(range: RangeInclusive<i64>, typed: &str) -> Result<i64, Problem> {
    let out_of_range = crate::rules::Refusal::OutOfRange { min: *range.start(), max: *range.end() };
    let number = Some(quantity::parse(typed)?).filter(|number| range.contains(number));
    number.ok_or(Refusal::Rule(out_of_range).into())
}

/// The fields that a refusal can be about. The first that the form has is marked.
pub fn fields_of(refusal: &Refusal) -> Vec<String> {
    use crate::rules::Refusal as R;
    let names: &[&str] = match refusal {
        Refusal::Rule(R::NotEnoughShips { item, .. }) => {
            return vec![format!("{SHIP_FIELD}{item}")];
        }
        Refusal::Rule(
            R::NoTurnsGiven | R::NotEnoughTurns { .. } | R::TurnsWouldBeWasted { .. },
        ) => &["turns"],
        Refusal::Rule(R::OutOfRange { .. } | R::MarketOrderTooSmall { .. }) => {
            &["percent", "ticks", "uses", "count", "start", "amount", "tick"]
        }
        Refusal::Rule(R::NotEnoughStock { stock, .. } | R::NoRoomFor { stock }) => {
            &[stock.key(), "amount"]
        }

        Refusal::Rule(R::PriceOutOfBand { .. }) => &["price"],
        Refusal::BadFriendCode
        | Refusal::NoFriendsAmongRivals
        | Refusal::PartyFull { .. }
        | Refusal::GalaxyFull => &["friend"],
        Refusal::RegistrationByInvitation => &["invitation"],
        Refusal::NoSuchRuler | Refusal::BotsReadNoMail => &["to"],
        Refusal::Rule(R::StoreTooSmall { .. }) => &["count"],
        Refusal::Rule(R::BadLaunchTick { .. }) => &["at_tick"],
        Refusal::Rule(
            R::NoSuchPlanet
            | R::TargetIsSelf
            | R::TargetIsFriend
            | R::TargetIsNoFriend
            | R::Group(GroupRefusal::AtPeace { .. })
            | R::TargetProtected { .. }
            | R::TargetOnVacation
            | R::TargetTooSmall { .. },
        ) => &["target"],
        Refusal::Rule(R::UnknownFaction) => &["faction"],
        Refusal::Schedule(BadSchedule::Zone(_)) => &["timezone"],
        Refusal::Schedule(_) => &["repeats", "schedule"],
        Refusal::AccountNameTaken => &["account", "name"],
        Refusal::UnevenTeams => &["teams"],
        Refusal::NoOpponent => &["bots"],
        Refusal::TeamFull | Refusal::NoSuchTeam => &["team"],
        Refusal::NoSuchAccount | Refusal::BadRulesetName | Refusal::GroupNameTaken => &["name"],
        Refusal::PlanetNameTaken => &["planet"],
        Refusal::RulerNameTaken => &["ruler"],

        Refusal::BadRuleset(_) => &["toml"],
        Refusal::Rule(R::NoSuchField { .. } | R::FieldOutOfRange { .. }) => &["changes"],
        Refusal::RewindOutOfReach { .. } | Refusal::RewindBeforeUpgrade { .. } => &["tick"],
        Refusal::NoteTooLong => &["note"],
        Refusal::RulesUnchanged | Refusal::Rule(R::RulesTakeAway { .. }) => &["ruleset"],
        Refusal::WrongPassword => &["current"],
        Refusal::WrongCode | Refusal::CodeUsed | Refusal::TooManyCodes { .. } => &["otp"],
        _ => &[],
    };
    names.iter().copied().map(str::to_owned).collect()
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        Self::Refusal(refusal)
    }
}

impl From<BadQuantity> for Problem {
    fn from(fault: BadQuantity) -> Self {
        Self::Quantity(fault)
    }
}

impl From<BadName> for Problem {
    fn from(fault: BadName) -> Self {
        Self::Name(fault)
    }
}

impl From<BadPassword> for Problem {
    fn from(fault: BadPassword) -> Self {
        Self::Password(fault)
    }
}

impl From<BadLongText> for Problem {
    fn from(fault: BadLongText) -> Self {
        Self::LongText(fault)
    }
}

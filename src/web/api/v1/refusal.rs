//! Turns refusals and faulty input into the API's errors.

use serde_json::{Map, Value};

use crate::app::{self, Refusal};
use crate::rules::Refusal as Rule;
use crate::rules::groups::GroupRefusal as Group;
use crate::runtime;
use crate::web::form::{Problem, fields_of};
use crate::web::http::error::{Error, Result};
use crate::web::http::failure::Failure;
use crate::web::text::{Text, name_and_fields};

/// With its values. They are the names that its message has, and a test holds them to `docs/programs/errors.md`.
pub fn code(refusal: &Refusal) -> (String, Map<String, Value>) {
    match refusal {
        Refusal::InScript(_, refusal) => code(refusal),
        Refusal::Rule(Rule::Group(refusal)) => {
            let (name, values) = name_and_fields(refusal);
            (format!("group-{name}"), values)
        }
        Refusal::Rule(refusal) => name_and_fields(refusal),
        Refusal::Muted(mute) => {
            ("muted".into(), Map::from_iter([("until".into(), mute.until.to_string().into())]))
        }
        _ => name_and_fields(refusal),
    }
}

/// `sent` is the object that was refused, in which the field to blame is looked for.
pub fn failure(t: &Text, refusal: &Refusal, sent: &Value) -> Failure {
    let (error, values) = code(refusal);
    let own = own_fields_of(refusal).iter().map(|name| (*name).to_owned());
    let field = own.chain(fields_of(refusal)).find(|name| sent.get(name).is_some());
    Failure { error, message: t.refusal(refusal), values, field, index: None }
}

/// Those that the API has and the forms have not.
fn own_fields_of(refusal: &Refusal) -> &'static [&'static str] {
    let Refusal::Rule(refusal) = refusal else { return &[] };
    match refusal {
        Rule::UnknownItem
        | Rule::Requires { .. }
        | Rule::RuledOutBy { .. }
        | Rule::NothingLeftToOrder { .. } => &["item", "ships"],
        Rule::NoShipsGiven | Rule::CannotFly { .. } | Rule::NotEnoughShips { .. } => &["ships"],
        Rule::NoStocksGiven | Rule::NotEnoughStock { .. } | Rule::NoRoomFor { .. } => &["stocks"],
        Rule::OutOfRange { .. } => &["level", "turn_back_percent", "lands", "ships", "stocks"],
        Rule::NoSuchOrder => &["order"],
        Rule::NoSuchFleet | Rule::AlreadyReturning => &["slot"],
        Rule::NoSuchSite | Rule::DenCleared => &["site", "den"],
        Rule::BattleOutOfReach { .. } => &["battle"],
        Rule::ContractClosed => &["closes"],
        Rule::Outdated(_) => &["level"],
        Rule::Group(Group::NoSuchAlliance | Group::OwnAlliance | Group::NoSuchTreaty) => {
            &["alliance"]
        }
        Rule::Group(Group::NoSuchApplication | Group::NoSuchMember | Group::NoSuchBooking) => {
            &["planet"]
        }
        Rule::Group(Group::NoSuchOffer) => &["bot"],
        Rule::Group(Group::NoBotToAsk) => &["to"],
        Rule::Group(Group::NotInGalaxy) => &["target"],
        Rule::NotThisGoal => &["goal"],
        _ => &[],
    }
}

/// For a use case other than a command.
pub fn accepted<T>(t: &Text, result: runtime::Result<T>, sent: &Value) -> Result<T> {
    result.map_err(|error| match error {
        runtime::Error::App(app::Error::Refused(refusal)) => {
            Error::Refused(failure(t, &refusal, sent).into())
        }
        other => other.into(),
    })
}

/// For a field of the right type whose text will not do.
pub fn bad_text(t: &Text, field: &str, problem: impl Into<Problem>) -> Error {
    let (message, field) = (problem.into().worded(t), Some(field.into()));
    Error::Refused(
        Failure { error: "bad-text".into(), message, field, ..Failure::default() }.into(),
    )
}

/// For input that does not fit the description. The `cause` is in English, as the names of the fields are.
pub fn unreadable(t: &Text, field: &str, cause: &str) -> Error {
    let message = t.say("error-bad-input").with("field", field).with("cause", cause).worded();
    let field = Some(field.into());
    Error::Unreadable(
        Failure { error: "bad-input".into(), message, field, ..Failure::default() }.into(),
    )
}

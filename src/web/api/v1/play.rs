//! Sends a program's commands through the gate.

use actix_web::web::{Json, Path};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::command::Command;
use super::endpoint::{Endpoint, post};
use super::input::{self, Body, Program, Query};
use super::refusal::{failure, unreadable};
use super::reply::Answer;
use super::rounds::Progress;
use super::values::Count;
use crate::app::engine::gate::{Intent, Request, Script};
use crate::app::{self, Refusal, RoundId, WriteContext};
use crate::runtime;
use crate::web::http::error::{Error, Result};
use crate::web::http::failure::Failure;

/// Fewer than the posts that an account may send at once.
const MAX_COMMANDS: usize = 50;

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        post(
            "/api/v1/rounds/{id}/commands",
            "send_commands",
            "Send a command, or a list of them. If one is refused, none counts.",
            commands,
        ),
        post(
            "/api/v1/rounds/{id}/ready",
            "ready",
            "Be ready for an arena's next tick. If you are the last, it has run when this answers.",
            ready,
        ),
    ]
}

#[derive(JsonSchema)]
#[schemars(untagged, inline)]
#[expect(dead_code, reason = "it only describes a body, whose commands are read one by one")]
enum Commands {
    One(Box<Command>),
    Several(#[schemars(length(min = 1, max = MAX_COMMANDS))] Vec<Command>),
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Conditions {
    /// From the state that you went by. If the round has been rewound since, this is refused with `rewound`.
    epoch: Option<Count>,
    /// From the same state. If another tick has run since, this is refused with `tick-has-come`.
    tick: Option<Count>,
}

/// The commands are on the disk. The news tells what they did.
#[derive(Serialize, JsonSchema)]
struct Receipt {
    accepted: usize,
}

async fn commands(
    program: Program,
    id: Path<RoundId>,
    Query(conditions): Query<Conditions>,
    body: Body<Commands>,
) -> Answer<Receipt> {
    Ok(Json(Receipt { accepted: submit(&program, *id, conditions, &body.0).await? }))
}

async fn ready(
    program: Program,
    id: Path<RoundId>,
    Query(conditions): Query<Conditions>,
) -> Answer<Progress> {
    submit(&program, *id, conditions, &json!({ "type": "ready" })).await?;
    Ok(Json(Progress::from(&program.site.read(move |app| app.round(*id)).await?)))
}

async fn submit(
    program: &Program,
    id: RoundId,
    conditions: Conditions,
    sent: &Value,
) -> Result<usize> {
    let commands = sent.as_array().map_or(std::slice::from_ref(sent), Vec::as_slice);
    if !(1..=MAX_COMMANDS).contains(&commands.len()) {
        return Err(unreadable(
            &program.t,
            "body",
            &format!("expected 1 to {MAX_COMMANDS} commands"),
        ));
    }
    let at = |position, error| match error {
        Error::Unreadable(it) if sent.is_array() => Error::Unreadable(indexed(it, position)),
        Error::Refused(it) if sent.is_array() => Error::Refused(indexed(it, position)),
        other => other,
    };
    let read = |(position, command)| read(program, command).map_err(|error| at(position, error));
    let intents = commands.iter().enumerate().map(read).collect::<Result<Vec<_>>>()?;
    let may_tick = intents.iter().any(|intent| matches!(intent, Intent::Step { .. }));
    let [epoch, tick] = [conditions.epoch, conditions.tick].map(|count| count.map(|it| it.0));
    let request = Request {
        intent: Intent::Script(Script { account: program.account.id, tick, intents }),
        context: WriteContext { epoch, ..program.post(commands.len(), sent)? },
    };
    let refusal = match program.site.writer.submit(id, request).await {
        Ok(_) if may_tick => {
            program.site.writer.hurry(id).await;
            return Ok(commands.len());
        }
        Ok(_) => return Ok(commands.len()),
        Err(runtime::Error::App(app::Error::Refused(refusal))) => refusal,
        Err(error) => return Err(error.into()),
    };
    // Its words name things as the ruleset does.
    let t = program.t.with_rules(&program.site.read(move |app| app.rules(id)).await?);
    Err(match refusal {
        Refusal::InScript(position, refusal) => {
            at(position, Error::Refused(failure(&t, &refusal, &commands[position]).into()))
        }
        refusal => Error::Refused(failure(&t, &refusal, &json!({ "tick": tick })).into()),
    })
}

fn indexed(mut failure: Box<Failure>, position: usize) -> Box<Failure> {
    failure.index = Some(position);
    failure
}

fn read(program: &Program, command: &Value) -> Result<Intent> {
    let t = &program.t;
    let mut fields =
        command.as_object().cloned().ok_or_else(|| unreadable(t, "body", "expected an object"))?;
    let Some(Value::String(kind)) = fields.shift_remove("type") else {
        return Err(unreadable(t, "type", "expected the name of a command"));
    };
    input::read::<Command>(t, json!({ kind: fields }), 1)?.intent(program.account.id, t)
}

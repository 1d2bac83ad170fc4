//! `tickworld round`. These work beside a running server, which notices within a second.

mod create;
mod repair;
mod show;

use std::path::PathBuf;

use anyhow::Context;
use clap::Subcommand;

use super::flags::{from_zero_to, switch, up_to};
use super::output::{say, with_progress};
use super::settings::Settings;
use super::{ruleset, schedule};
use crate::app::accounts::registration::MAX_INVITED;
use crate::app::accounts::token::Token;
use crate::app::engine::gate::{Control, Intent, Request};
use crate::app::rounds::deletion::Deletion;
use crate::app::{self, App, AuditEntry, Refusal, RoundId, WriteContext};
use crate::rules::engine::world::MAX_TICKS;
use crate::rules::{self, Phase, Tick};
use crate::web::links;

#[derive(Subcommand)]
pub enum Command {
    /// Create a round, and print its id
    Create(Box<create::Arguments>),
    /// List the public rounds
    List {
        #[arg(long)]
        json: bool,
    },
    /// Show a round's state and digest
    Show {
        id: i64,
        #[arg(long)]
        json: bool,
    },
    /// Run extra ticks now, also on a paused round
    Tick {
        id: i64,
        #[arg(long, default_value = "1", value_name = "N", value_parser = up_to::<MAX_TICKS>)]
        count: Tick,
    },
    /// Start a round that is waiting
    Start { id: i64 },
    /// Stop a round's clock
    Pause { id: i64 },
    /// Let a paused round go on
    Resume { id: i64 },
    /// Change when a round ticks
    Reschedule {
        id: i64,
        #[arg(long, value_name = "CRON")]
        schedule: String,
        /// [default: the round's present zone]
        #[arg(long, value_name = "ZONE")]
        timezone: Option<String>,
    },
    /// Add ticks to a round
    Extend {
        id: i64,
        #[arg(long, value_name = "N", value_parser = up_to::<MAX_TICKS>)]
        ticks: Tick,
    },
    /// Print the ruleset that a round is played under, or change it and tell the players
    Rules {
        id: i64,
        #[arg(long, value_name = "NAME|FILE")]
        set: Option<PathBuf>,
        /// Shown to the players with the list of changes
        #[arg(long, default_value = "", value_name = "TEXT", requires = "set")]
        note: String,
    },
    /// Have a round like this one open when it has ended
    Repeat {
        id: i64,
        /// When that round starts, in this one's time zone
        #[arg(
            long,
            value_name = "CRON",
            required_unless_present = "never",
            conflicts_with = "never"
        )]
        at: Option<String>,
        #[arg(long)]
        never: bool,
    },
    /// Say whether players' own programs may play in a round
    Programs {
        id: i64,
        #[arg(value_name = "on|off", value_parser = switch, action = clap::ArgAction::Set)]
        admits: bool,
    },
    /// End a round now
    End { id: i64 },
    /// Delete a round that has yet to start, or has ended
    Delete {
        id: i64,
        /// Also if it was played, and so has results
        #[arg(long)]
        with_results: bool,
    },
    /// Print a link with which people join a round
    Invite {
        id: i64,
        #[arg(long, default_value = "1", value_name = "N", value_parser = up_to::<MAX_INVITED>)]
        uses: i64,
    },
    /// Replay a round's journal, and compare the result with what is stored
    Verify { id: i64 },
    /// Take a round back to just after a tick, and pause it
    Rewind {
        id: i64,
        #[arg(long, value_name = "N", value_parser = from_zero_to::<MAX_TICKS>)]
        to_tick: Tick,
        /// Replay all of its journal, for a round that is damaged or does not verify
        #[arg(long)]
        from_start: bool,
    },
    /// Change what a planet has, and tell its player
    Correct(repair::Corrections),
}

pub fn run(command: Command, settings: &Settings) -> anyhow::Result<()> {
    let app = || settings.open_app();
    match command {
        Command::Create(arguments) => create::run(*arguments, settings),
        Command::List { json } => show::all(&app()?, json),
        Command::Show { id, json } => show::one(&app()?, RoundId(id), json),
        Command::Tick { id, count } => tick(&app()?, RoundId(id), count),
        Command::Start { id } => control(&app()?, id, Control::Start),
        Command::Pause { id } => control(&app()?, id, Control::Pause),
        Command::Resume { id } => control(&app()?, id, Control::Resume),
        Command::Extend { id, ticks } => control(&app()?, id, Control::Extend(ticks)),
        Command::End { id } => control(&app()?, id, Control::End),
        Command::Delete { id, with_results } => {
            let deletion = if with_results { Deletion::WithResults } else { Deletion::IfUnplayed };
            app()?.delete_round(RoundId(id), deletion, &context("delete", Some(id), ""))?;
            Ok(say!("Round {id} is deleted.")?)
        }
        Command::Reschedule { id, schedule: cron, timezone } => {
            let app = app()?;
            let zone = timezone.unwrap_or(app.round(RoundId(id))?.timing.zone);
            control(&app, id, Control::Reschedule(schedule::parse(&cron, &zone)?.into()))
        }
        Command::Invite { id, uses } => {
            let (id, code) = (RoundId(id), Token::generate()?);
            app()?.invite(id, &code, uses, &context("invite", Some(id.0), &uses))?;
            Ok(say!("{}{}", settings.base_url(settings.listen), links::invitation(id, &code))?)
        }
        Command::Rules { id, set: None, .. } => {
            Ok(say!("{}", app()?.ruleset_of(RoundId(id))?.trim_end())?)
        }
        Command::Rules { id, set: Some(name_or_file), note } => {
            let (ruleset, app) = (ruleset::find(&name_or_file)?, app()?);
            app.change_rules(
                RoundId(id),
                &ruleset,
                &note,
                &context("rules", Some(id), &ruleset.rules.name),
            )?;
            show::summary(&app, RoundId(id))
        }
        Command::Repeat { id, at, .. } => {
            let app = app()?;
            app.set_repeats(
                RoundId(id),
                at.as_deref(),
                &context("repeat", Some(id), at.as_deref().unwrap_or_default()),
            )?;
            show::summary(&app, RoundId(id))
        }
        Command::Programs { id, admits } => {
            let (app, detail) = (app()?, if admits { "on" } else { "off" });
            app.admit_programs(RoundId(id), admits, &context("programs", Some(id), detail))?;
            show::summary(&app, RoundId(id))
        }
        Command::Verify { id } => repair::verify(&app()?, RoundId(id)),
        Command::Rewind { id, to_tick, from_start } => {
            repair::rewind(&app()?, RoundId(id), to_tick, from_start)
        }
        Command::Correct(corrections) => repair::correct(&app()?, corrections),
    }
}

/// For the audit log.
fn context(action: &str, round: Option<i64>, detail: &(impl ToString + ?Sized)) -> WriteContext {
    AuditEntry {
        action: action.into(),
        round_id: round.map(RoundId),
        detail: detail.to_string(),
        ..AuditEntry::default()
    }
    .into()
}

fn control(app: &App, id: i64, control: Control) -> anyhow::Result<()> {
    let (action, detail) = match &control {
        Control::Start => ("start", String::new()),
        Control::Pause => ("pause", String::new()),
        Control::Resume => ("resume", String::new()),
        Control::End => ("end", String::new()),
        Control::Extend(ticks) => ("extend", ticks.to_string()),
        Control::Reschedule(schedule) => {
            ("reschedule", format!("{} {}", schedule.cron(), schedule.zone_name()))
        }
    };
    app.submit(
        RoundId(id),
        Request { intent: Intent::Control(control), context: context(action, Some(id), &detail) },
    )?;
    show::summary(app, RoundId(id))
}

fn tick(app: &App, id: RoundId, count: Tick) -> anyhow::Result<()> {
    const ENDED: Refusal = Refusal::Rule(rules::Refusal::WrongPhase(Phase::Ended));
    with_progress("Ticking", |progress| {
        for done in 0..count {
            let context = if done == 0 {
                context("tick", Some(id.0), &count)
            } else {
                WriteContext::default()
            };
            match app.tick_now(id, &context) {
                Err(app::Error::Refused(ENDED)) if done > 0 => break,
                result => result.with_context(|| format!("round {id} did not tick"))?,
            };
            progress(done + 1, count);
        }
        anyhow::Ok(())
    })?;
    show::summary(app, id)
}

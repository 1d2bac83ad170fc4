//! The command line: one module a subcommand.

mod account;
mod bench;
mod flags;
mod output;
mod round;
mod ruleset;
mod schedule;
mod serve;
mod settings;
mod simulate;
mod text_file;

use std::io::{ErrorKind, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

use self::settings::Settings;
use crate::app;
use crate::web::text::Text;

/// A multiplayer browser strategy game that runs on cron ticks. Without a subcommand, it serves.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// A SQLite file, or a postgres:// URL [default: tickworld.db]
    #[arg(long, global = true, value_name = "PATH|URL")]
    database: Option<String>,
    /// A settings file [default: tickworld.toml or config/tickworld.toml, if there is one]
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    /// The address and port to serve on [default: 127.0.0.1:8080]
    #[arg(long, global = true, value_name = "ADDRESS")]
    listen: Option<String>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the server
    Serve,
    /// Create, inspect and steer rounds
    #[command(subcommand)]
    Round(round::Command),
    /// Help a player with their account
    #[command(subcommand)]
    Account(account::Command),
    /// Try out a cron schedule
    #[command(subcommand)]
    Schedule(schedule::Command),
    /// Export and check rulesets
    #[command(subcommand)]
    Ruleset(ruleset::Command),
    /// Play whole rounds of bots without waiting, and report how the ruleset played
    Simulate(simulate::Arguments),
    /// Measure the engine
    #[command(subcommand)]
    Bench(bench::Command),
}

pub fn run() -> ExitCode {
    let Err(error) = dispatch(Arguments::parse()) else { return ExitCode::SUCCESS };
    // As when the output goes to `head`.
    if error
        .downcast_ref::<std::io::Error>()
        .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    let causes: Vec<String> = error.chain().map(worded).collect();
    eprintln!("error: {}", causes.join(": "));
    ExitCode::FAILURE
}

fn dispatch(arguments: Arguments) -> anyhow::Result<()> {
    let flags = [("database", arguments.database), ("listen", arguments.listen)];
    let settings = Settings::load(arguments.config, &flags)?;
    start_log(settings.log);
    match arguments.command.unwrap_or(Command::Serve) {
        Command::Serve => serve::run(&settings),
        Command::Round(command) => round::run(command, &settings),
        Command::Account(command) => account::run(command, &settings),
        Command::Schedule(command) => schedule::run(command),
        Command::Ruleset(command) => ruleset::run(command),
        Command::Simulate(arguments) => simulate::run(arguments, &settings),
        Command::Bench(command) => bench::run(&command, &settings),
    }
}

/// The libraries get a word in only when something is wrong.
fn start_log(level: LevelFilter) {
    let targets =
        Targets::new().with_target("tickworld", level).with_default(level.min(LevelFilter::WARN));
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal());
    tracing_subscriber::registry().with(lines.with_target(false)).with(targets).init();
}

fn worded(cause: &(dyn std::error::Error + 'static)) -> String {
    match cause.downcast_ref() {
        Some(app::Error::Refused(refusal)) => Text::english().refusal(refusal),
        _ => cause.to_string(),
    }
}

//! The command line: one module a subcommand.

mod account;
mod arena;
mod backup;
pub mod bench;
mod certificates;
mod doctor;
mod flags;
mod folder;
mod locale;
mod manuals;
mod output;
mod round;
mod ruleset;
mod schedule;
mod serve;
mod settings;
mod simulate;
mod text_file;
mod theme;

use std::io::{ErrorKind, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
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
    /// Copy the whole database into one file, also beside a running server
    Backup {
        file: PathBuf,
        /// Replace the file if it exists
        #[arg(long)]
        force: bool,
    },
    /// Check a backup, and put it in the place of the database. Stop the server first
    Restore {
        file: PathBuf,
        /// Restore it even if a planet or an alliance in it cannot be read
        #[arg(long)]
        force: bool,
    },
    /// Copy everything from SQLite to an empty PostgreSQL database, or back. Stop the server first
    MoveTo {
        #[arg(value_name = "URL|PATH")]
        target: String,
    },
    /// Look for what is wrong with the settings, database, disk, ticks and backups
    Doctor {
        #[arg(long)]
        json: bool,
    },
    /// Ask the running server whether it is well, and fail if it is not
    Health,
    /// Try out a cron schedule
    #[command(subcommand)]
    Schedule(schedule::Command),
    /// Export and check rulesets
    #[command(subcommand)]
    Ruleset(ruleset::Command),
    /// Start a translation, and check one
    #[command(subcommand)]
    Locale(locale::Command),
    /// Start a theme, and check one
    #[command(subcommand)]
    Theme(theme::Command),
    /// Serve an arena, in which your own programs play against each other and the built-in bots
    Arena(arena::Arguments),
    /// Play whole rounds of bots without waiting, and report how the ruleset played
    Simulate(simulate::Arguments),
    /// Measure the engine
    #[command(subcommand)]
    Bench(bench::Command),
    /// Print the completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Write the manual pages into a folder
    Manpages { folder: PathBuf },
}

pub fn run() -> ExitCode {
    let Err(error) = delivery(Arguments::parse()) else { return ExitCode::SUCCESS };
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

fn delivery(arguments: Arguments) -> anyhow::Result<()> {
    let variables = ["TICKWORLD_DATABASE", "TICKWORLD_DATABASE_FILE"].map(std::env::var_os);
    let names_database = arguments.database.is_some() || variables.iter().any(Option::is_some);
    let flags = [("database", arguments.database), ("listen", arguments.listen)];
    let settings = Settings::load(arguments.config, &flags)?;
    start_log(&settings);
    match arguments.command.unwrap_or(Command::Serve) {
        Command::Serve => {
            theme::install(&settings)?;
            locale::install(&settings)?;
            serve::run(&settings)
        }
        Command::Theme(command) => theme::run(command),
        Command::Locale(command) => locale::run(command, &settings),
        Command::Round(command) => round::run(command, &settings),
        Command::Account(command) => account::run(command, &settings),
        Command::Schedule(command) => schedule::run(command),
        Command::Ruleset(command) => theme::install(&settings).and_then(|()| ruleset::run(command)),
        Command::Arena(arguments) => arena::run(arguments, settings, names_database),
        Command::Simulate(arguments) => simulate::run(arguments, &settings),
        Command::Bench(command) => bench::run(&command, &settings),
        Command::Backup { file, force } => backup::write(&file, force, &settings),
        Command::Restore { file, force } => backup::restore(&file, force, &settings),
        Command::MoveTo { target } => backup::move_to(&target, &settings),
        Command::Doctor { json } => doctor::run(json, &settings),
        Command::Health => doctor::ask_server(&settings),
        Command::Completions { shell } => manuals::completions(shell, Arguments::command()),
        Command::Manpages { folder } => manuals::pages(&folder, Arguments::command()),
    }
}

/// The libraries get a word in only when something is wrong.
fn start_log(settings: &Settings) {
    let level = settings.log;
    let targets =
        Targets::new().with_target("tickworld", level).with_default(level.min(LevelFilter::WARN));
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal());
    let lines = lines.with_target(false);
    let lines = if settings.logs_json {
        lines.with_ansi(false).json().flatten_event(true).boxed()
    } else {
        lines.boxed()
    };
    tracing_subscriber::registry().with(lines).with(targets).init();
}

fn worded(cause: &(dyn std::error::Error + 'static)) -> String {
    match cause.downcast_ref() {
        Some(app::Error::Refused(refusal)) => Text::english().refusal(refusal),
        _ => cause.to_string(),
    }
}

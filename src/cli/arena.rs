//! `tickworld arena`: a server with one arena, for trying programs on one's own machine.

use std::sync::Arc;

use serde_json::json;

use super::flags::{from_zero_to, lineup, preset, up_to};
use super::output::say;
use super::settings::Settings;
use super::{schedule, serve};
use crate::app::Location;
use crate::app::bots::Lineup;
use crate::app::games::arena::StagedArena;
use crate::app::games::opening::{MAX_EXTRA_BOTS, MAX_SEATS, NewGame};
use crate::app::input::name::Name;
use crate::app::rulesets::presets::Preset;
use crate::rules::Tick;
use crate::rules::engine::world::MAX_TICKS;
use crate::rules::values::dice::Seed;

/// The rate limits stay, so that programs meet their headers, but none holds a game up.
const RATE_FACTOR: u32 = 1_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// How many programs play. Each gets a token
    #[arg(long, value_name = "N", value_parser = up_to::<MAX_SEATS>)]
    seats: i64,
    /// How many built-in bots they play against
    #[arg(long, default_value_t = 0, value_name = "N", value_parser = from_zero_to::<MAX_EXTRA_BOTS>)]
    bots: i64,
    /// easy, fair, hard, master or mixed
    #[arg(long, default_value = "mixed", value_name = "STRENGTH", value_parser = lineup)]
    bot_strength: Lineup,
    /// Supplies the ruleset, the length and the deadlines
    #[arg(long, default_value = "speed", value_name = "NAME", value_parser = preset)]
    preset: Preset,
    /// [default: the preset's]
    #[arg(long, value_name = "N", value_parser = up_to::<MAX_TICKS>)]
    ticks: Option<Tick>,
    /// When it ticks although a seat is not ready [default: the preset's]
    #[arg(long, value_name = "CRON")]
    schedule: Option<String>,
    /// That of every seat [default: the ruleset's first]
    #[arg(long, value_name = "KEY")]
    faction: Option<String>,
    /// [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print one line with the url, the round and the tokens
    #[arg(long)]
    json: bool,
}

/// Unless `keeps_database`, the settings' database is left alone, and the arena's is gone when it stops.
pub fn run(
    arguments: Arguments,
    mut settings: Settings,
    keeps_database: bool,
) -> anyhow::Result<()> {
    let Arguments { seats, bots, bot_strength, preset, .. } = arguments;
    let name = Name::parse_title("Arena").map_err(|fault| anyhow::anyhow!("{fault:?}"))?;
    let game = NewGame {
        schedule: schedule::parse(arguments.schedule.as_deref().unwrap_or(preset.cron), "UTC")?,
        ticks: arguments.ticks.unwrap_or(preset.ticks),
        faction: arguments.faction,
        ..NewGame::arena(name, preset, seats, bots, bot_strength)?
    };
    let listener = serve::listen(&settings)?;
    let folder = tempfile::Builder::new().prefix("tickworld-arena-").tempdir()?;
    if !keeps_database {
        settings.move_to(Location::Sqlite(folder.path().join("arena.db")));
    }
    (settings.site.public_url, settings.site.rate_factor) = (None, RATE_FACTOR);
    settings.https = None;
    let app = Arc::new(settings.open_app()?);
    let StagedArena { round, seats, password } =
        app.stage_arena(&game, arguments.seed.map(Seed))?;
    serve::until_stopped(app, listener, &settings, |url| {
        if arguments.json {
            let tokens: Vec<_> = seats.iter().map(|(_, token)| token.as_bearer()).collect();
            return say!("{}", json!({ "url": url, "round": round.0, "tokens": tokens }));
        }
        say!("The arena is round {round} at {url}")?;
        for (name, token) in &seats {
            say!("{}: {}", name.as_str(), token.as_bearer())?;
        }
        say!("To see a seat's own pages, log in with its name and the password {password}")
    })
}

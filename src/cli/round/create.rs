//! `tickworld round create`

use std::path::PathBuf;

use jiff::Timestamp;

use crate::app::bots::Lineup;
use crate::app::input::name::Name;
use crate::app::rounds::{DEFAULT_CATCH_UP, MAX_CATCH_UP, NewRound, Opening};
use crate::app::rulesets::presets::{self, Preset};
use crate::cli::flags::{bot_count, lineup, preset, title, up_to};
use crate::cli::output::say;
use crate::cli::settings::Settings;
use crate::cli::{ruleset, schedule};
use crate::rules::Tick;
use crate::rules::engine::world::MAX_TICKS;
use crate::rules::groups::galaxy::Placement;
use crate::rules::values::dice::Seed;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, value_parser = title)]
    name: Name,
    /// Supplies schedule, length and ruleset: classic, speed, evenings, league or daily
    #[arg(long, value_name = "NAME", value_parser = preset)]
    preset: Option<Preset>,
    /// Five fields, six with the seconds first, or @hourly
    #[arg(long, value_name = "CRON", required_unless_present = "preset")]
    schedule: Option<String>,
    /// An IANA name such as Europe/Berlin
    #[arg(long, default_value = "UTC", value_name = "ZONE")]
    timezone: String,
    /// When to start, such as 2027-03-27T18:00:00+01:00 [default: at once]
    #[arg(long, value_name = "INSTANT", conflicts_with = "lobby")]
    start: Option<Timestamp>,
    /// Let players join, and wait for `round start`
    #[arg(long)]
    lobby: bool,
    /// The round's length [default: the preset's, or 1176]
    #[arg(long, value_name = "N", value_parser = up_to::<MAX_TICKS>)]
    ticks: Option<Tick>,
    /// The most missed ticks to make up after an outage
    #[arg(long, default_value_t = CatchUp(Some(DEFAULT_CATCH_UP)), value_name = "N|all", value_parser = catch_up)]
    catch_up: CatchUp,
    /// [default: the preset's, or classic]
    #[arg(long, value_name = "NAME|FILE")]
    ruleset: Option<PathBuf>,
    /// A twist of the ruleset, or `random`. Give it at most twice
    #[arg(long = "twist", value_name = "KEY|random", value_delimiter = ',')]
    twists: Vec<String>,
    /// They join first
    #[arg(long, default_value_t = 0, value_name = "N", value_parser = bot_count)]
    bots: i64,
    /// easy, fair, hard, master or mixed
    #[arg(long, default_value = "mixed", value_name = "STRENGTH", value_parser = lineup)]
    bot_strength: Lineup,
    /// Where people are put: mixed among the bots, together against them, or rivals, one to a galaxy
    #[arg(long, default_value = "mixed", value_name = "HOW", value_parser = placement)]
    placement: Placement,
    /// Start at the next instant of this schedule, and open a round like it whenever one has ended
    #[arg(long, value_name = "CRON")]
    repeat: Option<String>,
    /// [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Let only people with a link from `round invite` join
    #[arg(long)]
    invite_only: bool,
    /// Let players' own programs play, through the API
    #[arg(long)]
    programs: bool,
}

#[derive(Clone)]
struct CatchUp(Option<i64>);

impl std::fmt::Display for CatchUp {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0.map_or("all".into(), |limit| limit.to_string()))
    }
}

pub fn run(arguments: Arguments, settings: &Settings) -> anyhow::Result<()> {
    let (preset, zone) = (arguments.preset.unwrap_or(presets::CLASSIC), &arguments.timezone);
    let schedule = schedule::parse(arguments.schedule.as_deref().unwrap_or(preset.cron), zone)?;
    let repeats = arguments.repeat.map(|cron| schedule::parse(&cron, zone)).transpose()?;
    let ruleset = ruleset::find(&arguments.ruleset.unwrap_or(preset.name.into()))?;
    let new = NewRound {
        name: arguments.name,
        schedule,
        opening: match arguments.start {
            Some(instant) => Opening::At(instant.into()),
            None if arguments.lobby => Opening::Lobby,
            None => Opening::Now,
        },
        ticks: arguments.ticks.unwrap_or(preset.ticks),
        catch_up: arguments.catch_up.0,
        ruleset: ruleset::twisted(ruleset, &arguments.twists)?,
        seed: arguments.seed.map(Seed),
        invite_only: arguments.invite_only,
        admits_programs: arguments.programs,
        bots: arguments.bots,
        lineup: arguments.bot_strength,
        placement: arguments.placement,
        repeats,
        owner: None,
        follows: None,
        game: None,
    };
    Ok(say!(
        "{}",
        settings
            .open_app()?
            .create_round(&new, &super::context("create", None, new.name.as_str()))?
    )?)
}

fn catch_up(typed: &str) -> Result<CatchUp, String> {
    Ok(CatchUp(if typed.eq_ignore_ascii_case("all") {
        None
    } else {
        Some(up_to::<MAX_CATCH_UP>(typed)?)
    }))
}

fn placement(typed: &str) -> Result<Placement, &'static str> {
    Placement::ALL
        .into_iter()
        .find(|placement| placement.key().eq_ignore_ascii_case(typed))
        .ok_or("it is mixed, together or rivals")
}

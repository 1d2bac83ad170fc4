//! `tickworld bench`

mod client;
mod export;
mod load;
mod pages;
pub mod paths;
mod player;
mod replay;
mod rounds;
mod server;
mod tick;
mod times;
mod waiting;

use std::time::Duration;

use anyhow::ensure;
use clap::Subcommand;

use super::flags::{bot_count, up_to};
use super::output::{say, with_progress};
use super::settings::Settings;
use crate::app::bench::{Load, MAX_PLANETS, MAX_PLAYED};

const MAX_TICKS: i64 = 300;

#[derive(Subcommand)]
pub enum Command {
    /// Add a late round full of made-up planets to the database, and print its id
    Seed(World),
    /// Time the ticks of such a round against the floor, in scratch space beside the database
    Tick {
        #[command(flatten)]
        world: World,
        #[arg(long, default_value_t = 20, value_name = "N", value_parser = up_to::<MAX_TICKS>)]
        ticks: i64,
        /// Have bots play all the planets for so many ticks first, in place of the made-up round
        #[arg(long, value_name = "TICKS", value_parser = up_to::<876>, conflicts_with_all = ["busy", "peace", "resting", "bots"])]
        played: Option<i64>,
        #[arg(long)]
        json: bool,
    },
    /// Start a server of its own on such a round, and see how many pages and commands it takes
    Load {
        #[command(flatten)]
        world: World,
        #[command(flatten)]
        crowd: load::Crowd,
        #[arg(long)]
        json: bool,
    },
    /// Start a server of its own with many rounds, and see how long one round's players wait for the others
    Rounds {
        #[command(flatten)]
        sizes: rounds::Sizes,
        #[arg(long)]
        json: bool,
    },
    /// Have bots play a round in scratch space, and time its verification and two rewinds
    Replay {
        #[command(flatten)]
        size: replay::Size,
        #[arg(long)]
        json: bool,
    },
    /// Start a server of its own, and see how much memory five downloads of a large account take
    Export {
        /// How many posts of the greatest length the account has written
        #[arg(long, default_value_t = 8_640, value_name = "N", value_parser = up_to::<50_000>)]
        posts: i64,
        #[arg(long)]
        json: bool,
    },
    /// Start a server of its own, and see what programs cost that wait for a tick
    Waiting {
        #[arg(long, default_value_t = 1_000, value_name = "N", value_parser = up_to::<2_000>)]
        programs: i64,
        #[arg(long)]
        json: bool,
    },
    /// Time each page of such a round against the same page of one with 1,000 planets
    Pages {
        #[command(flatten)]
        world: World,
        /// How often each page is fetched from each round
        #[arg(long, default_value_t = 300, value_name = "N", value_parser = up_to::<10_000>)]
        times: i64,
        #[arg(long)]
        json: bool,
    },
}

#[derive(Clone, Copy, clap::Args)]
pub struct World {
    #[arg(long, value_name = "N", value_parser = up_to::<MAX_PLANETS>)]
    planets: i64,
    /// The share of the planets that complete an order in each tick
    #[arg(long, default_value_t = Load::USUAL_BUSY_PERCENT, value_name = "PERCENT", value_parser = up_to::<10>)]
    busy: i64,
    /// Leave out all ships, alliances and trades, and measure the economy alone
    #[arg(long)]
    peace: bool,
    /// The share of the planets that are abandoned, with full stores and nothing to do
    #[arg(long, value_name = "PERCENT", value_parser = up_to::<99>)]
    resting: Option<i64>,
    /// How many of the planets are played by bots
    #[arg(long, default_value_t = 0, value_name = "N", value_parser = bot_count)]
    bots: i64,
}

impl From<World> for Load {
    fn from(world: World) -> Self {
        Self {
            planets: world.planets,
            busy_percent: world.busy,
            has_war: !world.peace,
            resting_percent: world.resting.unwrap_or(0),
            bots: world.bots,
        }
    }
}

pub fn run(command: &Command, settings: &Settings) -> anyhow::Result<()> {
    let location = &settings.database;
    match *command {
        Command::Seed(world) => {
            let app = settings.open_app()?;
            let id =
                with_progress("Seeding", |progress| app.seed_late_round(world.into(), progress))?;
            Ok(say!("{id}")?)
        }
        Command::Tick { world, ticks, played, json } => {
            ensure!(
                played.is_none() || world.planets <= MAX_PLAYED,
                "bots can play at most {MAX_PLAYED} planets"
            );
            tick::run(location, world.into(), played, ticks, json)
        }
        Command::Load { world, crowd, json } => load::run(location, world.into(), crowd, json),
        Command::Rounds { sizes, json } => rounds::run(location, sizes, json),
        Command::Replay { size, json } => replay::run(location, size, json),
        Command::Export { posts, json } => export::run(location, posts, json),
        Command::Waiting { programs, json } => waiting::run(location, programs, json),
        Command::Pages { world, times, json } => pages::run(location, world.into(), times, json),
    }
}

fn milliseconds(time: Duration) -> f64 {
    (time.as_secs_f64() * 1e6).round() / 1e3
}

/// To two places.
fn ratio(part: f64, whole: f64) -> f64 {
    (part / whole * 100.0).round() / 100.0
}

/// The most resident memory that a process has had. Only Linux tells.
fn peak_mb(process: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"))?;
    Some((peak.trim().parse::<u64>().ok()? * 1_024).div_ceil(1_000_000))
}

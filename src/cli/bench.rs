//! `tickworld bench`

use std::time::Duration;

use clap::Subcommand;
use indexmap::IndexMap;
use serde::Serialize;

use super::flags::{bot_count, up_to};
use super::output::{say, with_progress};
use super::settings::Settings;
use crate::app::Location;
use crate::app::bench::{self, Load, MOST_PLANETS, Sample};

const MOST_TICKS: i64 = 300;

#[derive(Subcommand)]
pub enum Command {
    /// Add a late round full of made-up planets to the database, and print its id
    Seed(World),
    /// Time the ticks of such a round against the floor, in scratch space beside the database
    Tick {
        #[command(flatten)]
        world: World,
        #[arg(long, default_value_t = 20, value_name = "N", value_parser = up_to::<MOST_TICKS>)]
        ticks: i64,
        #[arg(long)]
        json: bool,
    },
}

#[derive(Clone, Copy, clap::Args)]
pub struct World {
    #[arg(long, value_name = "N", value_parser = up_to::<MOST_PLANETS>)]
    planets: i64,
    /// The share of the planets that complete an order in each tick
    #[arg(long, default_value_t = Load::USUAL_BUSY_PERCENT, value_name = "PERCENT", value_parser = up_to::<10>)]
    busy: i64,
    /// Leave out all ships, alliances and trades, and measure the economy alone
    #[arg(long)]
    peace: bool,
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
            bots: world.bots,
        }
    }
}

/// Means, not medians: SQLite folds its log into the file during some commits only, and that counts.
#[derive(Serialize)]
struct Report {
    database: &'static str,
    planets: i64,
    ticks: i64,
    /// Planets a tick that SQL moved along their plans.
    planned: usize,
    /// Planets a tick that the rules stepped.
    stepped: usize,
    battles: usize,
    trades: usize,
    phases_ms: IndexMap<String, f64>,
    tick_ms: f64,
    slowest_tick_ms: f64,
    floor_ms: f64,
    floors: f64,
    /// The bots' turn after each tick, which is not part of it.
    bots_ms: f64,
    slowest_bots_ms: f64,
    bot_commands: usize,
}

pub fn run(command: &Command, settings: &Settings) -> anyhow::Result<()> {
    match *command {
        Command::Seed(world) => {
            let app = settings.open_app()?;
            say!(
                "{}",
                with_progress("Seeding", |progress| app.seed_late_round(world.into(), progress))?
            )?;
        }
        Command::Tick { world, ticks, json } => {
            let location = &settings.database;
            let samples = with_progress("Measuring", |progress| {
                bench::run_ticks(location, world.into(), ticks, progress)
            })?;
            let report = Report::new(location, world.planets, ticks, &samples);
            if json { say!("{}", serde_json::to_string(&report)?)? } else { report.print()? }
        }
    }
    Ok(())
}

impl Report {
    fn new(location: &Location, planets: i64, ticks: i64, samples: &[Sample]) -> Self {
        let count = u32::try_from(samples.len()).unwrap_or(u32::MAX);
        let mean_ms = |time: &dyn Fn(&Sample) -> Duration| {
            milliseconds(samples.iter().map(time).sum::<Duration>() / count)
        };
        let mean =
            |count: fn(&Sample) -> usize| samples.iter().map(count).sum::<usize>() / samples.len();
        let phases = samples.iter().take(1).flat_map(|first| first.phases.iter().enumerate());
        let (tick_ms, floor_ms) = (mean_ms(&|sample| sample.tick), mean_ms(&|sample| sample.floor));
        Self {
            database: if matches!(location, Location::Sqlite(_)) { "sqlite" } else { "postgres" },
            planets,
            ticks,
            planned: mean(|sample| sample.planned),
            stepped: mean(|sample| sample.stepped),
            battles: mean(|sample| sample.battles),
            trades: mean(|sample| sample.trades),
            phases_ms: phases
                .map(|(at, (name, _))| (name.clone(), mean_ms(&|sample| sample.phases[at].1)))
                .collect(),
            tick_ms,
            slowest_tick_ms: milliseconds(
                samples.iter().map(|sample| sample.tick).max().unwrap_or_default(),
            ),
            floor_ms,
            bots_ms: mean_ms(&|sample| sample.bots),
            slowest_bots_ms: milliseconds(
                samples.iter().map(|sample| sample.bots).max().unwrap_or_default(),
            ),
            bot_commands: mean(|sample| sample.bot_commands),
            floors: (tick_ms / floor_ms * 100.0).round() / 100.0,
        }
    }

    fn print(&self) -> std::io::Result<()> {
        say!("{} planets on {}, mean of {} ticks", self.planets, self.database, self.ticks)?;
        let Self { planned, stepped, battles, trades, .. } = self;
        say!(
            "In each, SQL moves {planned} planets, the rules step {stepped}, {trades} orders trade, and {battles} battles are fought\n"
        )?;
        let totals = [
            ("tick", self.tick_ms),
            ("slowest tick", self.slowest_tick_ms),
            ("floor", self.floor_ms),
        ];
        for (name, ms) in self.phases_ms.iter().map(|(name, ms)| (name.as_str(), *ms)).chain(totals)
        {
            say!("{name:<13}{ms:>9.1} ms{:>7.2} floors", ms / self.floor_ms)?;
        }
        if self.bot_commands > 0 {
            let Self { bots_ms, slowest_bots_ms, bot_commands, .. } = self;
            say!(
                "\nThen the bots give {bot_commands} commands in {bots_ms:.1} ms, at most {slowest_bots_ms:.1} ms"
            )?;
        }
        Ok(())
    }
}

fn milliseconds(time: Duration) -> f64 {
    (time.as_secs_f64() * 1e6).round() / 1e3
}

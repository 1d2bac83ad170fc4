//! `tickworld bench tick`

use std::time::Duration;

use indexmap::IndexMap;
use serde::Serialize;

use super::{milliseconds, ratio};
use crate::app::Location;
use crate::app::bench::{self, Load, Sample};
use crate::cli::output::{say, with_progress};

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
    floors_with_bots: f64,
    /// For each planet and each tick that bots have played beforehand, on SQLite.
    disk_bytes: Option<u64>,
    /// The most memory that the process has held, seeding included.
    peak_mb: Option<u64>,
}

pub fn run(
    location: &Location,
    load: Load,
    played: Option<i64>,
    ticks: i64,
    json: bool,
) -> anyhow::Result<()> {
    let samples = with_progress("Measuring", |progress| {
        bench::run_ticks(location, load, played, ticks, progress)
    })?;
    let report = Report::new(location, load.planets, played, ticks, &samples);
    Ok(if json { say!("{}", serde_json::to_string(&report)?) } else { report.print() }?)
}

impl Report {
    fn new(
        location: &Location,
        planets: i64,
        played: Option<i64>,
        ticks: i64,
        samples: &[Sample],
    ) -> Self {
        let count = u32::try_from(samples.len()).unwrap_or(u32::MAX);
        let mean_ms = |time: &dyn Fn(&Sample) -> Duration| {
            milliseconds(samples.iter().map(time).sum::<Duration>() / count)
        };
        let mean =
            |count: fn(&Sample) -> usize| samples.iter().map(count).sum::<usize>() / samples.len();
        let phases = samples.iter().take(1).flat_map(|first| first.phases.iter().enumerate());
        let (tick_ms, floor_ms) = (mean_ms(&|sample| sample.tick), mean_ms(&|sample| sample.floor));
        let bots_ms = mean_ms(&|sample| sample.bots);
        Self {
            database: location.kind(),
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
            bots_ms,
            floors_with_bots: ratio(tick_ms + bots_ms, floor_ms),
            slowest_bots_ms: milliseconds(
                samples.iter().map(|sample| sample.bots).max().unwrap_or_default(),
            ),
            bot_commands: mean(|sample| sample.bot_commands),
            disk_bytes: played
                .zip(samples[0].file_bytes)
                .map(|(age, bytes)| bytes / (planets * age).unsigned_abs()),
            floors: ratio(tick_ms, floor_ms),
            peak_mb: super::peak_mb(std::process::id()),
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
        if let Some(peak) = self.peak_mb {
            say!("{:<13}{peak:>9} MB", "peak memory")?;
        }
        if let Some(bytes) = self.disk_bytes {
            say!("{:<13}{bytes:>9} bytes for each planet and tick", "disk")?;
        }
        if self.bot_commands > 0 {
            let Self { bots_ms, slowest_bots_ms, bot_commands, floors_with_bots, .. } = self;
            say!(
                "\nThen the bots give {bot_commands} commands in {bots_ms:.1} ms, at most {slowest_bots_ms:.1} ms. With the tick, that is {floors_with_bots:.0} floors."
            )?;
        }
        Ok(())
    }
}

//! `tickworld bench replay`

use serde::Serialize;

use super::{milliseconds, ratio};
use crate::app::Location;
use crate::app::bench::{self, TICKS_REWOUND};
use crate::cli::flags::{bot_count, up_to};
use crate::cli::output::{say, with_progress};

#[derive(Clone, Copy, clap::Args)]
pub struct Size {
    #[arg(long, default_value_t = 3_000, value_name = "N", value_parser = bot_count)]
    bots: i64,
    /// For how many ticks they play
    #[arg(long, default_value_t = 288, value_name = "N", value_parser = up_to::<876>)]
    ticks: i64,
}

#[derive(Serialize)]
struct Report {
    database: &'static str,
    play_ms: f64,
    verify_ms: f64,
    verify_percent: f64,
    rewinds: [Rewind; 2],
}

#[derive(Serialize)]
struct Rewind {
    from_tick: i64,
    ms: f64,
}

pub fn run(location: &Location, Size { bots, ticks }: Size, json: bool) -> anyhow::Result<()> {
    let times =
        with_progress("Measuring", |progress| bench::run_replays(location, bots, ticks, progress))?;
    let [play_ms, verify_ms] = [times.play, times.verify].map(milliseconds);
    let report = Report {
        database: location.kind(),
        play_ms,
        verify_ms,
        verify_percent: ratio(100.0 * verify_ms, play_ms).round(),
        rewinds: times
            .rewinds
            .map(|(from_tick, time)| Rewind { from_tick, ms: milliseconds(time) }),
    };
    Ok(if json { say!("{}", serde_json::to_string(&report)?) } else { report.print() }?)
}

impl Report {
    fn print(&self) -> std::io::Result<()> {
        let Self { database, play_ms, verify_ms, verify_percent, rewinds } = self;
        say!(
            "On {database}, playing takes {play_ms:.0} ms, and verifying {verify_ms:.0} ms: {verify_percent}%."
        )?;
        rewinds.iter().try_for_each(|Rewind { from_tick, ms }| {
            say!("A rewind by {TICKS_REWOUND} ticks from tick {from_tick} takes {ms:.0} ms.")
        })
    }
}

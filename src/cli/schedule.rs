//! `tickworld schedule`

use anyhow::Context;
use clap::Subcommand;
use jiff::Timestamp;

use super::output::say;
use crate::app::ticks::cron::{BadSchedule, Schedule};
use crate::app::{self, Clock, SystemClock, WallTime};

#[derive(Subcommand)]
pub enum Command {
    /// Print the instants at which a schedule ticks, in UTC
    Preview {
        /// Five fields, six with the seconds first, or @hourly
        cron: String,
        #[arg(long, default_value = "UTC", value_name = "ZONE")]
        timezone: String,
        /// Such as 2027-03-28T00:00:00Z [default: now]
        #[arg(long, value_name = "INSTANT")]
        from: Option<Timestamp>,
        #[arg(long, default_value_t = 10, value_name = "N")]
        count: usize,
    },
}

pub fn run(Command::Preview { cron, timezone, from, count }: Command) -> anyhow::Result<()> {
    let from = from.map_or_else(|| SystemClock.now(), WallTime::from);
    for instant in parse(&cron, &timezone)?.after(from).take(count) {
        say!("{instant}")?;
    }
    Ok(())
}

pub fn parse(cron: &str, zone: &str) -> anyhow::Result<Schedule> {
    Schedule::parse(cron, zone).or_else(|fault| {
        let culprit = match fault {
            BadSchedule::Zone(_) => format!("--timezone `{zone}`"),
            _ => format!("schedule `{cron}`"),
        };
        Err(app::Error::from(fault)).context(culprit)
    })
}

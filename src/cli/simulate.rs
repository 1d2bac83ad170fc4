//! `tickworld simulate`

use std::path::PathBuf;

use anyhow::Context;

use super::flags::{lineup, preset, up_to};
use super::output::{say, with_progress};
use super::ruleset;
use super::settings::Settings;
use crate::app::Progress;
use crate::app::bots::{Lineup, MAX_BOTS};
use crate::app::rulesets::presets::Preset;
use crate::app::simulation::{Ladder, Simulation, Tournament};
use crate::rules::Tick;
use crate::rules::engine::world::MAX_TICKS;
use crate::web::simulation::{Findings, Table};
use crate::web::text::Text;

const MAX_ROUNDS: i64 = 1_000;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, default_value_t = 45, value_name = "N", value_parser = up_to::<MAX_BOTS>)]
    bots: i64,
    /// easy, fair, hard, master or mixed
    #[arg(long, default_value = "mixed", value_name = "STRENGTH", value_parser = lineup, conflicts_with_all = ["compare_rhythms", "tournament", "ladder"])]
    bot_strength: Lineup,
    /// Supplies schedule, length and ruleset
    #[arg(long, default_value = "classic", value_name = "NAME", value_parser = preset)]
    preset: Preset,
    /// [default: the preset's]
    #[arg(long, value_name = "N", value_parser = up_to::<MAX_TICKS>)]
    ticks: Option<Tick>,
    /// [default: the preset's]
    #[arg(long, value_name = "NAME|FILE")]
    ruleset: Option<PathBuf>,
    /// A twist of the ruleset, or `random`. Give it at most twice
    #[arg(long = "twist", value_name = "KEY|random", value_delimiter = ',')]
    twists: Vec<String>,
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
    /// Play this many rounds, with seeds that count up, and report on all together
    #[arg(long, default_value_t = 1, value_name = "N", value_parser = up_to::<MAX_ROUNDS>)]
    rounds: i64,
    #[command(flatten)]
    study: Study,
    #[arg(long)]
    json: bool,
    /// Also write the report, with charts, to this file
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

/// In place of an ordinary round.
#[derive(clap::Args)]
struct Study {
    /// Field pairs of equal bots, of which one looks in on every tick and the other twice a day
    #[arg(long)]
    compare_rhythms: bool,
    /// Field strategies with one trick beside thoughtful ones, and measure the balance. Give --rounds 20
    #[arg(long, conflicts_with_all = ["bots", "compare_rhythms", "html"])]
    tournament: bool,
    /// Field each strength against the one below, and measure the bots' politics. Give --rounds 20
    #[arg(long, conflicts_with_all = ["bots", "compare_rhythms", "html", "tournament"])]
    ladder: bool,
}

pub fn run(arguments: Arguments, settings: &Settings) -> anyhow::Result<()> {
    let Arguments { bots, preset, seed, rounds, study, .. } = arguments;
    let ruleset = ruleset::find(&arguments.ruleset.unwrap_or(preset.name.into()))?;
    let simulation = Simulation {
        preset,
        ruleset: ruleset::twisted(ruleset, &arguments.twists)?,
        ticks: arguments.ticks.unwrap_or(preset.ticks),
        bots,
        lineup: if study.compare_rhythms { Lineup::Rhythms } else { arguments.bot_strength },
        first_seed: seed,
        rounds: rounds.unsigned_abs(),
        has_setback: false,
    };
    let t = Text::english().with_rules(&simulation.ruleset.rules);
    if study.tournament {
        let play = |progress: Progress| Tournament::play(&simulation, &settings.database, progress);
        let tournament = with_progress("Playing", play)?;
        if arguments.json {
            return Ok(say!("{}", serde_json::to_string(&tournament)?)?);
        }
        return Ok(print(&Table::of_tournament(&t, &tournament))?);
    }
    if study.ladder {
        let play = |progress: Progress| Ladder::play(&simulation, &settings.database, progress);
        let ladder = with_progress("Playing", play)?;
        if arguments.json {
            return Ok(say!("{}", serde_json::to_string(&ladder)?)?);
        }
        return Ok(print(&Table::of_ladder(&t, &ladder))?);
    }
    // Opened first, so that a bad path does not cost a whole run.
    if let Some(path) = &arguments.html {
        let opened = std::fs::File::options().create(true).append(true).open(path);
        opened.with_context(|| format!("cannot write {}", path.display()))?;
    }
    let report = with_progress("Playing", |progress| simulation.run(&settings.database, progress))?;
    if let Some(path) = arguments.html {
        std::fs::write(path, Findings::new(&t, &report).page()?)?;
    }
    if arguments.json {
        return Ok(say!("{}", serde_json::to_string(&report)?)?);
    }
    let findings = Findings::new(&t, &report);
    say!("{}", findings.summary.join("\n"))?;
    Ok(print(&findings.tables)?)
}

fn print(tables: &[Table]) -> std::io::Result<()> {
    for Table { title, rows } in tables {
        say!("\n{title}")?;
        let width =
            |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
        for row in rows {
            let cells = row.iter().enumerate().map(|(column, cell)| match column {
                0 => format!("{cell:<0$}", width(column)),
                _ => format!("{cell:>0$}", width(column)),
            });
            say!("  {}", cells.collect::<Vec<_>>().join("  "))?;
        }
    }
    Ok(())
}

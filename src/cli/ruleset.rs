//! `tickworld ruleset`

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};
use clap::Subcommand;

use super::output::say;
use super::text_file;
use crate::app::rulesets::{Checked, STOCK, stock_text};

#[derive(Subcommand)]
pub enum Command {
    /// Print a stock ruleset, to start your own from
    Export { name: String },
    /// Report everything that is wrong with a ruleset file
    Check { file: PathBuf },
}

pub fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Export { name } => {
            let toml = stock_text(&name)
                .with_context(|| format!("there is no ruleset `{name}`: {}", stock_names()))?;
            say!("{}", toml.trim_end())?;
        }
        Command::Check { file } => {
            let rules = read(&file)?.rules;
            let (factions, structures) = (rules.factions.len(), rules.structures.len());
            let (name, technologies) = (&rules.name, rules.technologies.len());
            say!(
                "{name} is sound: {factions} factions, {structures} structures, {technologies} technologies"
            )?;
        }
    }
    Ok(())
}

/// A stock ruleset by its name, or else a file.
pub fn find(name_or_file: &Path) -> anyhow::Result<Checked> {
    match name_or_file.to_str().and_then(Checked::stock) {
        Some(stock) => Ok(stock),
        None if name_or_file.exists() => read(name_or_file),
        None => {
            bail!("`{}` is neither a file nor a ruleset: {}", name_or_file.display(), stock_names())
        }
    }
}

fn read(file: &Path) -> anyhow::Result<Checked> {
    Checked::parse(&text_file::read(file)?).map_err(|faults| {
        let lines: Vec<_> =
            faults.iter().map(|fault| format!("{}: {fault}", file.display())).collect();
        anyhow!(lines.join("\nerror: "))
    })
}

fn stock_names() -> String {
    format!("the stock rulesets are {}", STOCK.map(|(name, _)| name).join(", "))
}

//! `tickworld ruleset`

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};
use clap::Subcommand;

use super::flags::preset_names;
use super::output::say;
use super::text_file;
use crate::app::rulesets::{CheckedRuleset, presets};
use crate::web::text::Text;

#[derive(Subcommand)]
pub enum Command {
    /// Print a stock ruleset, to start your own from
    Export {
        name: String,
        /// Also print all that it takes from the ruleset that it extends
        #[arg(long)]
        full: bool,
    },
    /// Report everything that is wrong with a ruleset file
    Check { file: PathBuf },
}

pub fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Export { name, full } => {
            let preset = presets::find(&name)
                .with_context(|| format!("there is no ruleset `{name}`: {}", stock_names()))?;
            let whole = CheckedRuleset::of(preset)?;
            say!("{}", if full { whole.toml() } else { preset.toml }.trim_end())?;
        }
        Command::Check { file } => {
            let checked = read(&file)?;
            say!("{}", Text::english().ruleset_summary(&checked))?;
            for (key, fault) in checked.unfit_twists() {
                say!("No round can take the twist `{key}`: {fault}")?;
            }
        }
    }
    Ok(())
}

/// Each of `twists` is a key, or `random` for one that each round draws.
pub fn twisted(ruleset: CheckedRuleset, twists: &[String]) -> anyhow::Result<CheckedRuleset> {
    let keys = twists.iter().map(|key| key.trim().to_lowercase());
    let (drawn, chosen): (Vec<_>, Vec<_>) = keys.partition(|key| key == "random");
    ruleset.with_twists(chosen, drawn.len()).map_err(|faults| {
        anyhow!(
            "--twist: {}",
            faults.iter().map(ToString::to_string).collect::<Vec<_>>().join("; ")
        )
    })
}

/// A stock ruleset by its name, or else a file.
pub fn find(name_or_file: &Path) -> anyhow::Result<CheckedRuleset> {
    match name_or_file.to_str().and_then(presets::find) {
        Some(preset) => Ok(CheckedRuleset::of(preset)?),
        None if name_or_file.exists() => read(name_or_file).inspect(|checked| {
            if checked.outdated_by.is_some() {
                tracing::warn!("{}", Text::english().ruleset_summary(checked));
            }
        }),
        None => {
            bail!("`{}` is neither a file nor a ruleset: {}", name_or_file.display(), stock_names())
        }
    }
}

/// The path of a file that is extended starts from the folder of the file that names it.
fn read(file: &Path) -> anyhow::Result<CheckedRuleset> {
    let extended = || {
        let mut last = file.to_owned();
        move |name: &str| {
            last.set_file_name(name);
            text_file::read(&last).map_err(|error| format!("{error:#}, and {}", stock_names()))
        }
    };
    CheckedRuleset::parse_with(&text_file::read(file)?, extended).map_err(|faults| {
        let lines: Vec<_> =
            faults.iter().map(|fault| format!("{}: {fault}", file.display())).collect();
        anyhow!(lines.join("\nerror: "))
    })
}

fn stock_names() -> String {
    format!("the stock rulesets are {}", preset_names())
}

//! `tickworld account`

use clap::Subcommand;

use super::output::say;
use super::settings::Settings;
use crate::web::links;

#[derive(Subcommand)]
pub enum Command {
    /// Print a one-time link with which an account sets a new password
    ResetLink { name: String },
}

pub fn run(Command::ResetLink { name }: Command, settings: &Settings) -> anyhow::Result<()> {
    let link = settings.open_app()?.issue_reset_link(&name, None)?;
    Ok(say!("{}{}", settings.base_url(settings.listen), links::reset(&link))?)
}

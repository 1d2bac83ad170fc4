//! `tickworld account`

use anyhow::Context;
use clap::Subcommand;

use super::output::say;
use super::settings::Settings;
use crate::app::Role;
use crate::web::links;

#[derive(Subcommand)]
pub enum Command {
    /// Print a one-time link with which an account sets a new password
    ResetLink { name: String },
    /// Print a one-time link that creates the admin, as long as there is none
    SetupLink,
    /// Make an account an admin, a moderator or a player
    Role {
        name: String,
        #[arg(value_parser = role)]
        role: Role,
    },
}

pub fn run(command: Command, settings: &Settings) -> anyhow::Result<()> {
    let (app, base_url) = (settings.open_app()?, settings.base_url(settings.listen));
    match command {
        Command::ResetLink { name } => {
            say!("{base_url}{}", links::reset(&app.issue_reset_link(&name, None)?))?;
        }
        Command::SetupLink => {
            let link = app
                .issue_setup_link()?
                .context("there is an admin already. `account role NAME admin` makes another")?;
            say!("{base_url}{}", links::setup(&link))?;
        }
        Command::Role { name, role } => {
            say!("{} has the role {}.", app.set_role(&name, role)?.name, role.key())?;
        }
    }
    Ok(())
}

fn role(typed: &str) -> Result<Role, String> {
    Role::ALL
        .into_iter()
        .find(|role| role.key().eq_ignore_ascii_case(typed))
        .ok_or_else(|| format!("the roles are {}", Role::ALL.map(Role::key).join(", ")))
}

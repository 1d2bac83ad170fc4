//! `tickworld account`

use anyhow::{Context, ensure};
use clap::Subcommand;

use super::flags::up_to;
use super::output::say;
use super::settings::Settings;
use crate::app::accounts::registration::MAX_INVITED;
use crate::app::accounts::token::Token;
use crate::app::{self, AuditEntry, Refusal, Role};
use crate::web::links;

#[derive(Subcommand)]
pub enum Command {
    /// Print a one-time link with which an account sets a new password
    ResetLink { name: String },
    /// Turn off the two-factor login of an account that has lost its app and its recovery codes
    ResetTwoFactor { name: String },
    /// Print a one-time link that creates the admin, as long as there is none
    SetupLink,
    /// Print a link with which people register, where that takes an invitation or approval
    Invite {
        /// How many people may use it
        #[arg(long, default_value = "1", value_name = "N", value_parser = up_to::<MAX_INVITED>)]
        uses: i64,
    },
    /// Let in an account that waits for approval
    Approve { name: String },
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
        Command::ResetTwoFactor { name } => {
            say!("{} needs no code to log in.", app.reset_two_factor(&name)?.name)?;
        }
        Command::SetupLink => {
            let link = app
                .issue_setup_link()?
                .context("there is an admin already. `account role NAME admin` makes another")?;
            say!("{base_url}{}", links::setup(&link))?;
        }
        Command::Invite { uses } => {
            ensure!(
                !settings.site.registration.is_closed(),
                "registration is closed, also to those who are invited"
            );
            let code = Token::generate()?;
            let (action, detail) = ("invite-to-register".into(), uses.to_string());
            let audit_entry = AuditEntry { action, detail, ..AuditEntry::default() };
            app.invite_to_register(&code, uses, &audit_entry.into())?;
            say!("{base_url}{}", links::registration(&code))?;
        }
        Command::Approve { name } => {
            let account =
                app.account_named(&name)?.ok_or(app::Error::from(Refusal::NoSuchAccount))?;
            app.approve(account.id, None)?;
            say!("{} may play.", account.name)?;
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

//! What moderators and admins do about reports and accounts. Each measure is logged in its own transaction.

pub mod cases;
pub mod directory;

pub(super) mod hints;

mod bans;

use std::time::Duration;

use super::input::long_text::LongText;
use super::input::name::{Name, name_skeleton};
use super::rounds::joining::new_ruler;
use super::{
    Account, AccountId, App, AuditEntry, Error, Housemate, Mute, Refusal, Result, Role, Round,
    RoundId, Window, WriteContext,
};
use crate::rules::PlanetNumber;
pub use crate::store::moderation::audit::AuditLogRow;
use crate::store::moderation::{audit, reports};
use crate::store::planets::rulers::{self, Ruler};
use crate::store::{self, Connection, accounts};

pub enum ModerationAction {
    Mute(Duration, LongText),
    Unmute,
    /// Freezes its planets in the rounds that still go on.
    Ban(LongText),
    Unban,
    Rename(Name),
    RenamePlanet {
        round: RoundId,
        planet: Name,
        ruler: Name,
    },
    /// For admins only.
    Appoint(Role),
}

/// What the staff see of an account.
pub struct AccountRecord {
    pub account: Account,
    pub planets: Vec<(Round, Ruler)>,
    pub household: Vec<Housemate>,
    pub record: Vec<AuditLogRow>,
}

impl Account {
    /// Nobody acts on themselves or on an equal, so only the command line takes an admin's role away.
    pub fn outranks(&self, other: &Self) -> bool {
        self.role > other.role
    }

    /// Whether it may see and deal with reports about an account, and take down its posts.
    pub(super) fn judges(&self, connection: &mut Connection, other: AccountId) -> Result<bool> {
        Ok(!self.beyond_reach(connection)?.contains(&other))
    }

    /// Those whom a member of the staff does not judge. A moderator judges none of the staff. An admin judges
    /// all others, and themselves only while there is no second admin.
    pub(super) fn beyond_reach(&self, connection: &mut Connection) -> Result<Vec<AccountId>> {
        let admins = accounts::with_role(connection, Role::Admin)?;
        Ok(match self.role {
            Role::Admin if admins.len() > 1 => vec![self.id],
            Role::Admin => Vec::new(),
            _ => [admins, accounts::with_role(connection, Role::Moderator)?].concat(),
        })
    }
}

impl App {
    pub fn moderate(
        &self,
        staff: &Account,
        subject: AccountId,
        measure: &ModerationAction,
        context: &WriteContext,
    ) -> Result<()> {
        self.database.write(|connection| {
            let mut account = accounts::lock(connection, subject)?.ok_or(Error::NotFound)?;
            let take = |connection: &mut Connection| {
                if !staff.outranks(&account)
                    || (matches!(measure, ModerationAction::Appoint(_))
                        && staff.role != Role::Admin)
                {
                    return Err(Error::Forbidden);
                }
                let (action, detail) = self.take_measure(connection, &mut account, measure)?;
                self.save_status(connection, &account)?;
                let round_id = if let ModerationAction::RenamePlanet { round, .. } = measure {
                    Some(*round)
                } else {
                    None
                };
                let audit_entry = AuditEntry {
                    actor: Some(staff.id),
                    action: action.into(),
                    round_id,
                    subject: Some(subject),
                    detail,
                };
                audit::add(connection, &audit_entry, self.now())?;
                Ok(subject.0)
            };
            context.once(connection, self.now(), take).map(drop)
        })
    }

    /// Returns the action and the detail for the log.
    fn take_measure(
        &self,
        connection: &mut Connection,
        account: &mut Account,
        measure: &ModerationAction,
    ) -> Result<(&'static str, String)> {
        Ok(match measure {
            ModerationAction::Mute(duration, reason) => {
                let until = self.now() + *duration;
                account.mute = Some(Mute { until, reason: reason.as_str().into() });
                ("mute", format!("{until}: {}", reason.as_str()))
            }
            ModerationAction::Unmute => {
                account.mute = None;
                ("unmute", String::new())
            }
            ModerationAction::Ban(reason) => {
                (account.role, account.ban_reason) = (Role::Player, Some(reason.as_str().into()));
                ("ban", reason.as_str().into())
            }
            ModerationAction::Unban => {
                account.ban_reason = None;
                ("unban", String::new())
            }
            ModerationAction::Rename(name) => {
                if !accounts::rename(connection, account.id, name.as_str(), &name.skeletons())? {
                    return Err(Refusal::AccountNameTaken.into());
                }
                // After a second change, the name that the owner knows is still the first.
                if !account.is_renamed {
                    let former = name_skeleton(&account.name);
                    accounts::set_former_skeleton(connection, account.id, Some(&former))?;
                }
                ("rename", format!("{} → {}", account.name, name.as_str()))
            }
            ModerationAction::RenamePlanet { round, planet, ruler } => {
                self.with_round_in(connection, *round, |engine| {
                    let old = rulers::find(engine.connection, *round, account.id)?
                        .ok_or(Error::NotFound)?;
                    rulers::delete(engine.connection, *round, old.planet)?;
                    engine.name_planet(new_ruler(old.planet, Some(account.id), planet, ruler))?;
                    if old.is_program {
                        engine.label_as_program(account.id)?;
                    }
                    store::rankings::standings::revise(engine.connection, *round)?;
                    Ok((
                        "rename",
                        format!(
                            "{} / {} → {} / {}",
                            old.planet_name,
                            old.ruler_name,
                            planet.as_str(),
                            ruler.as_str()
                        ),
                    ))
                })?
            }
            ModerationAction::Appoint(role) => {
                account.appoint(*role);
                ("appoint", role.key().into())
            }
        })
    }

    /// A report that someone else has just closed is left at that.
    pub fn close_report(&self, staff: &Account, id: i64, removes_post: bool) -> Result<()> {
        self.database.write(|connection| {
            let Some(report) = reports::take(connection, id)? else { return Ok(()) };
            if !staff.judges(connection, report.subject)? {
                return Err(Error::Forbidden);
            }
            let post = report.post.filter(|_| removes_post);
            if let Some(post) = post {
                store::messages::posts::delete(connection, post)?;
            }
            let action = if post.is_some() { "remove" } else { "close" }.into();
            let audit_entry = AuditEntry {
                actor: Some(staff.id),
                action,
                round_id: None,
                subject: Some(report.subject),
                detail: report.excerpt,
            };
            Ok(audit::add(connection, &audit_entry, self.now())?)
        })
    }

    pub fn audit_log(&self, staff: &Account, window: Window) -> Result<Vec<AuditLogRow>> {
        self.database.read(|connection| {
            let hidden = staff.beyond_reach(connection)?;
            Ok(audit::latest(connection, None, &hidden, window)?)
        })
    }

    pub fn account_record(
        &self,
        staff: &Account,
        id: AccountId,
        record: Window,
    ) -> Result<AccountRecord> {
        self.database.read(|connection| {
            let account = accounts::find(connection, id)?.ok_or(Error::NotFound)?;
            let mut planets = Vec::new();
            for (round, ruler) in rulers::of_account(connection, id)?.into_iter().rev() {
                planets.extend(
                    store::rounds::find(connection, round)?
                        .filter(|round| !round.is_practice())
                        .map(|round| (round, ruler)),
                );
            }
            let hidden = staff.beyond_reach(connection)?;
            Ok(AccountRecord {
                account,
                planets,
                household: store::moderation::households::of(connection, id)?,
                record: audit::latest(connection, Some(id), &hidden, record)?,
            })
        })
    }

    pub fn account_of_planet(&self, round: RoundId, planet: PlanetNumber) -> Result<AccountId> {
        let ruler =
            self.database.read(|connection| rulers::of_planet(connection, round, planet))?;
        ruler.and_then(|(_, account)| account).ok_or(Error::NotFound)
    }
}

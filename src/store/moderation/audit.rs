//! The log of what admins and moderators have done.

use diesel::prelude::*;

use crate::store::database::schema::{accounts, audit, rounds};
use crate::store::{AccountId, Connection, Result, RoundId, WallTime, Window};

#[derive(Clone, Debug, Default, Queryable, Selectable, Insertable)]
#[diesel(table_name = audit, treat_none_as_default_value = false)]
pub struct AuditEntry {
    /// `None` for the command line.
    pub actor: Option<AccountId>,
    pub action: String,
    pub round_id: Option<RoundId>,
    pub subject: Option<AccountId>,
    pub detail: String,
}

/// The names are missing for accounts and rounds that have been deleted.
#[derive(Debug, Queryable)]
pub struct AuditLogRow {
    pub audit_entry: AuditEntry,
    pub created_at: WallTime,
    pub actor_name: Option<String>,
    pub subject_name: Option<String>,
    pub round_name: Option<String>,
    pub round_zone: Option<String>,
}

pub fn add(connection: &mut Connection, audit_entry: &AuditEntry, now: WallTime) -> Result<()> {
    let audit_entry =
        AuditEntry { detail: audit_entry.detail.replace('\0', ""), ..audit_entry.clone() };
    diesel::insert_into(audit::table)
        .values((audit::created_at.eq(now), &audit_entry))
        .execute(connection)?;
    Ok(())
}

/// The actions that can end a report, and then quote it.
const ON_REPORTS: [&str; 2] = ["close", "remove"];

/// Newest first: all entries, or those about one account. What became of reports about the `hidden` is left out.
pub fn latest(
    connection: &mut Connection,
    subject: Option<AccountId>,
    hidden: &[AccountId],
    window: Window,
) -> Result<Vec<AuditLogRow>> {
    let (actors, subjects) = diesel::alias!(accounts as actors, accounts as subjects);
    let mut entries = audit::table
        .left_join(actors.on(audit::actor.eq(actors.field(accounts::id).nullable())))
        .left_join(subjects.on(audit::subject.eq(subjects.field(accounts::id).nullable())))
        .left_join(rounds::table.on(audit::round_id.eq(rounds::id.nullable())))
        .select((
            AuditEntry::as_select(),
            audit::created_at,
            actors.field(accounts::name).nullable(),
            subjects.field(accounts::name).nullable(),
            rounds::name.nullable(),
            rounds::zone.nullable(),
        ))
        .into_boxed();
    if let Some(subject) = subject {
        entries = entries.filter(audit::subject.eq(subject));
    }
    for account in hidden {
        let is_about_another = audit::subject.is_null().or(audit::subject.ne(*account));
        entries = entries.filter(is_about_another.or(audit::action.ne_all(ON_REPORTS)));
    }
    Ok(entries
        .order(audit::id.desc())
        .limit(window.limit)
        .offset(window.offset)
        .load(connection)?)
}

/// What was done stays. The details may hold the account's names and words.
pub fn erase(connection: &mut Connection, subject: AccountId) -> Result<()> {
    diesel::update(audit::table.filter(audit::subject.eq(subject)))
        .set(audit::detail.eq(""))
        .execute(connection)?;
    Ok(())
}

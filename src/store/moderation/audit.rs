//! The log of what admins and moderators have done.

use diesel::prelude::*;
use diesel::sql_types::{BigInt, Nullable, Text};

use crate::store::database::schema::audit;
use crate::store::database::statement::Statement;
use crate::store::{AccountId, Connection, Result, RoundId, WallTime, Window};

#[derive(Clone, Debug, Default, Queryable, Insertable)]
#[diesel(table_name = audit, treat_none_as_default_value = false)]
pub struct AuditEntry {
    /// `None` for the command line.
    pub actor: Option<AccountId>,
    pub action: String,
    pub round_id: Option<RoundId>,
    pub subject: Option<AccountId>,
    pub detail: String,
}

/// The names are missing for accounts that have been deleted.
#[derive(Debug, Queryable)]
pub struct AuditLogRow {
    pub audit_entry: AuditEntry,
    pub created_at: WallTime,
    pub actor_name: Option<String>,
    pub subject_name: Option<String>,
}

pub fn add(connection: &mut Connection, audit_entry: &AuditEntry, now: WallTime) -> Result<()> {
    let audit_entry =
        AuditEntry { detail: audit_entry.detail.replace('\0', ""), ..audit_entry.clone() };
    diesel::insert_into(audit::table)
        .values((audit::created_at.eq(now), &audit_entry))
        .execute(connection)?;
    Ok(())
}

/// Newest first: all entries, or those about one account.
pub fn latest(
    connection: &mut Connection,
    subject: Option<AccountId>,
    window: Window,
) -> Result<Vec<AuditLogRow>> {
    type AuditEntry = (Nullable<BigInt>, Text, Nullable<BigInt>, Nullable<BigInt>, Text);
    let sql =
        "SELECT e.actor, e.action, e.round_id, e.subject, e.detail, e.created_at, a.name, s.name
        FROM audit AS e
        LEFT JOIN accounts AS a ON a.id = e.actor
        LEFT JOIN accounts AS s ON s.id = e.subject
        WHERE $subject = 0 OR e.subject = $subject
        ORDER BY e.id DESC LIMIT $limit OFFSET $offset";
    Statement::<(AuditEntry, BigInt, Nullable<Text>, Nullable<Text>)>::new(sql)
        .integer("subject", subject.map_or(0, |id| id.0))
        .window(window)
        .load(connection)
}

/// What was done stays. The details may hold the account's names and words.
pub fn erase(connection: &mut Connection, subject: AccountId) -> Result<()> {
    diesel::update(audit::table.filter(audit::subject.eq(subject)))
        .set(audit::detail.eq(""))
        .execute(connection)?;
    Ok(())
}

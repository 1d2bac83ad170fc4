//! What waits for a moderator.

use diesel::prelude::*;

use crate::store::database::schema::{accounts, reports};
use crate::store::{AccountId, Connection, Result, WallTime, Window};

#[derive(Clone, Debug, Queryable, Selectable, Insertable)]
#[diesel(table_name = reports, treat_none_as_default_value = false)]
pub struct Report {
    /// `post`, `name`, or `letter` for one to the staff.
    pub kind: String,
    pub reporter: AccountId,
    pub subject: AccountId,
    pub post: Option<i64>,
    pub excerpt: String,
    pub reason: String,
    pub created_at: WallTime,
}

#[derive(Debug, Queryable)]
pub struct OpenReport {
    pub id: i64,
    pub report: Report,
    pub reporter_name: String,
    pub subject_name: String,
}

pub fn add(connection: &mut Connection, report: &Report) -> Result<()> {
    diesel::insert_into(reports::table).values(report).execute(connection)?;
    Ok(())
}

/// Oldest first, without those about the `hidden`.
pub fn queue(
    connection: &mut Connection,
    hidden: &[AccountId],
    window: Window,
) -> Result<Vec<OpenReport>> {
    let reporters = diesel::alias!(accounts as reporters);
    Ok(reports::table
        .inner_join(accounts::table.on(accounts::id.eq(reports::subject)))
        .inner_join(reporters.on(reporters.field(accounts::id).eq(reports::reporter)))
        .filter(reports::subject.ne_all(hidden))
        .order(reports::id)
        .limit(window.limit)
        .offset(window.offset)
        .select((reports::id, Report::as_select(), reporters.field(accounts::name), accounts::name))
        .load(connection)?)
}

pub fn count(connection: &mut Connection, hidden: &[AccountId]) -> Result<i64> {
    Ok(reports::table.filter(reports::subject.ne_all(hidden)).count().get_result(connection)?)
}

pub fn by(connection: &mut Connection, reporter: AccountId) -> Result<Vec<Report>> {
    Ok(reports::table
        .filter(reports::reporter.eq(reporter))
        .order(reports::id)
        .select(Report::as_select())
        .load(connection)?)
}

/// Of two moderators who close a report at once, only one gets it.
pub fn take(connection: &mut Connection, id: i64) -> Result<Option<Report>> {
    let report =
        reports::table.find(id).select(Report::as_select()).get_result(connection).optional()?;
    let deleted = diesel::delete(reports::table.find(id)).execute(connection)?;
    Ok(report.filter(|_| deleted > 0))
}

/// Closes an account's letters to the staff.
pub fn close_letters(connection: &mut Connection, from: AccountId) -> Result<()> {
    diesel::delete(
        reports::table.filter(reports::reporter.eq(from)).filter(reports::kind.eq("letter")),
    )
    .execute(connection)?;
    Ok(())
}

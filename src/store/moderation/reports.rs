//! What waits for a moderator.

use diesel::prelude::*;
use diesel::sql_types::{BigInt, Nullable, Text};

use crate::store::accounts::Role;
use crate::store::database::schema::reports;
use crate::store::database::statement::Statement;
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

/// Oldest first. Only an admin sees those about the staff.
pub fn queue(connection: &mut Connection, viewer: Role, window: Window) -> Result<Vec<OpenReport>> {
    type Report = (Text, BigInt, BigInt, Nullable<BigInt>, Text, Text, BigInt);
    let sql = "SELECT r.id, r.kind, r.reporter, r.subject, r.post, r.excerpt, r.reason, r.created_at, a.name, s.name
        FROM reports AS r JOIN accounts AS a ON a.id = r.reporter JOIN accounts AS s ON s.id = r.subject
        WHERE $viewer = 'admin' OR s.role = 'player'
        ORDER BY r.id LIMIT $limit OFFSET $offset";
    Statement::<(BigInt, Report, Text, Text)>::new(sql)
        .text("viewer", viewer.key())
        .window(window)
        .load(connection)
}

pub fn count(connection: &mut Connection, viewer: Role) -> Result<i64> {
    let sql = "SELECT COUNT(*) FROM reports AS r JOIN accounts AS s ON s.id = r.subject
        WHERE $viewer = 'admin' OR s.role = 'player'";
    Ok(Statement::<BigInt>::new(sql)
        .text("viewer", viewer.key())
        .load(connection)?
        .pop()
        .unwrap_or(0))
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

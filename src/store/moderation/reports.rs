//! What waits for a moderator.

use diesel::dsl::AsExprOf;
use diesel::prelude::*;
use diesel::sql_types::Bool;

use crate::store::accounts::Role;
use crate::store::database::connection::on_either;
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

/// Each with the account that it is about. Only an admin sees those about the staff.
#[diesel::dsl::auto_type(no_type_alias)]
fn visible_to(viewer: Role) -> _ {
    let is_admin: AsExprOf<bool, Bool> = (viewer == Role::Admin).into_sql::<Bool>();
    let player: &'static str = Role::Player.key();
    reports::table
        .inner_join(accounts::table.on(accounts::id.eq(reports::subject)))
        .filter(accounts::role.eq(player).or(is_admin))
}

/// Oldest first.
pub fn queue(connection: &mut Connection, viewer: Role, window: Window) -> Result<Vec<OpenReport>> {
    let reporters = diesel::alias!(accounts as reporters);
    Ok(visible_to(viewer)
        .inner_join(reporters.on(reporters.field(accounts::id).eq(reports::reporter)))
        .order(reports::id)
        .limit(window.limit)
        .offset(window.offset)
        .select((reports::id, Report::as_select(), reporters.field(accounts::name), accounts::name))
        .load(connection)?)
}

pub fn count(connection: &mut Connection, viewer: Role) -> Result<i64> {
    Ok(on_either!(connection, |inner| visible_to(viewer).count().get_result(inner))?)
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

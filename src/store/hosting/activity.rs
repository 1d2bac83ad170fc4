//! The days on which accounts have been here. A day is the time of its midnight in UTC.

use diesel::dsl::{count, count_star};
use diesel::prelude::*;
use diesel::sql_types::{BigInt, Bool};

use crate::rules::PlanetNumber;
use crate::store::database::connection::on_either;
use crate::store::database::schema::active_days;
use crate::store::database::statement::Statement;
use crate::store::{AccountId, Connection, Result, RoundId, WallTime};

#[derive(Queryable)]
pub struct Newcomer {
    pub first_day: WallTime,
    pub was_back_next_day: bool,
    pub last_day: WallTime,
}

pub fn note(connection: &mut Connection, account: AccountId, day: WallTime) -> Result<()> {
    let insert = diesel::insert_into(active_days::table)
        .values((active_days::account_id.eq(account), active_days::day.eq(day)))
        .on_conflict_do_nothing();
    on_either!(connection, |inner| insert.execute(inner))?;
    Ok(())
}

pub fn days_of(connection: &mut Connection, account: AccountId) -> Result<Vec<WallTime>> {
    let own = active_days::table.filter(active_days::account_id.eq(account));
    Ok(own.order(active_days::day).select(active_days::day).load(connection)?)
}

/// Without the days on which nobody came.
pub fn count_by_day(connection: &mut Connection, since: WallTime) -> Result<Vec<(WallTime, i64)>> {
    let days = active_days::table.filter(active_days::day.ge(since)).group_by(active_days::day);
    Ok(days.select((active_days::day, count_star())).load(connection)?)
}

pub fn count_accounts(connection: &mut Connection, since: WallTime) -> Result<i64> {
    let accounts = active_days::table
        .filter(active_days::day.ge(since))
        .select(count(active_days::account_id).aggregate_distinct());
    Ok(on_either!(connection, |inner| accounts.get_result(inner))?)
}

/// This and the next have subqueries that would be much harder to read in Diesel.
pub fn newcomers(connection: &mut Connection, since: WallTime) -> Result<Vec<Newcomer>> {
    Statement::<(BigInt, Bool, BigInt)>::new(include_str!("sql/newcomers.sql"))
        .integer("since", since.0)
        .integer("day_ms", 86_400_000)
        .load(connection)
}

/// The planets of the last people to have joined, each with whether its player has been here `since`.
pub fn latest_rulers(
    connection: &mut Connection,
    round: RoundId,
    since: WallTime,
    limit: i64,
) -> Result<Vec<(PlanetNumber, bool)>> {
    Statement::<(BigInt, Bool)>::new(include_str!("sql/latest_rulers.sql"))
        .integer("round", round.0)
        .integer("since", since.0)
        .integer("limit", limit)
        .load(connection)
}

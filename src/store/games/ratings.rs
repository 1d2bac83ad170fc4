//! How each person has finished each rated game, and their rating after it.

use diesel::prelude::*;
use diesel::sql_types::{BigInt, Text};

use crate::store::database::schema::{ratings, rounds};
use crate::store::database::statement::Statement;
use crate::store::{AccountId, Connection, Result, RoundId, Window};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Queryable, Selectable, Insertable)]
#[diesel(table_name = ratings, treat_none_as_default_value = false)]
pub struct Outcome {
    /// Until it is deleted.
    pub account_id: Option<AccountId>,
    /// Those of one side are rated as a team.
    pub side: i64,
    /// Of the side. Equal ones have drawn.
    pub place: i64,
    /// Which of the two ladders it counts for.
    pub is_arena: bool,
    /// The fixed rating of a built-in bot.
    pub bot_mean: Option<i64>,
}

/// In thousandths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Queryable, Selectable, Insertable)]
#[diesel(table_name = ratings, treat_none_as_default_value = false)]
pub struct Rating {
    pub mean: i64,
    pub deviation: i64,
}

#[derive(Debug, Queryable)]
pub struct RatedGame {
    pub round: RoundId,
    pub name: String,
    pub place: i64,
    pub is_arena: bool,
    /// After it.
    pub rating: Rating,
}

#[derive(Debug, Queryable)]
pub struct Rung {
    pub account: AccountId,
    pub name: String,
    pub games: i64,
    pub wins: i64,
    pub rating: Rating,
}

/// Each rating builds on the one before, so games are rated one at a time. SQLite has one writer anyway.
pub fn lock(connection: &mut Connection) -> Result<()> {
    if let Connection::Postgres(postgres) = connection {
        diesel::sql_query("LOCK TABLE ratings IN SHARE ROW EXCLUSIVE MODE").execute(postgres)?;
    }
    Ok(())
}

pub fn add(
    connection: &mut Connection,
    round: RoundId,
    outcome: Outcome,
    rating: Rating,
) -> Result<()> {
    diesel::insert_into(ratings::table)
        .values((ratings::round_id.eq(round), outcome, rating))
        .execute(connection)?;
    Ok(())
}

pub fn latest(
    connection: &mut Connection,
    account: AccountId,
    is_arena: bool,
) -> Result<Option<Rating>> {
    let own = ratings::table.filter(ratings::account_id.eq(account)).order(ratings::id.desc());
    Ok(own
        .filter(ratings::is_arena.eq(is_arena))
        .select(Rating::as_select())
        .first(connection)
        .optional()?)
}

/// Takes out a game and all that were rated after it, and gives their outcomes in order.
pub fn take_from(connection: &mut Connection, round: RoundId) -> Result<Vec<(RoundId, Outcome)>> {
    let own = ratings::table.filter(ratings::round_id.eq(round));
    let first: Option<i64> = own.select(diesel::dsl::min(ratings::id)).get_result(connection)?;
    let later = ratings::table.filter(ratings::id.ge(first.unwrap_or(i64::MAX)));
    let outcomes = later
        .order(ratings::id)
        .select((ratings::round_id, Outcome::as_select()))
        .load(connection)?;
    diesel::delete(later).execute(connection)?;
    Ok(outcomes)
}

/// Oldest first.
pub fn history(connection: &mut Connection, account: AccountId) -> Result<Vec<RatedGame>> {
    Ok(ratings::table
        .inner_join(rounds::table.on(rounds::id.eq(ratings::round_id)))
        .filter(ratings::account_id.eq(account))
        .order(ratings::id)
        .select((
            rounds::id,
            rounds::name,
            ratings::place,
            ratings::is_arena,
            (ratings::mean, ratings::deviation),
        ))
        .load(connection)?)
}

/// Best first, without the banned.
pub fn ladder(connection: &mut Connection, is_arena: bool, window: Window) -> Result<Vec<Rung>> {
    Statement::<(BigInt, Text, BigInt, BigInt, (BigInt, BigInt))>::new(include_str!(
        "sql/ladder.sql"
    ))
    .integer("is_arena", is_arena.into())
    .integer("limit", window.limit)
    .integer("offset", window.offset)
    .load(connection)
}

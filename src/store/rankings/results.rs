//! How rounds have ended: each planet's final place, and the awards.

use diesel::prelude::*;
use diesel::sql_types::{BigInt, Bool, Nullable, Text};

use crate::rules::PlanetNumber;
use crate::rules::rankings::award::Award;
use crate::store::database::encoding::from_key;
use crate::store::database::schema::awards;
use crate::store::database::statement::Statement;
use crate::store::{AccountId, Connection, Result, RoundId};

#[derive(Clone, Debug, Queryable)]
pub struct Finisher {
    pub planet: PlanetNumber,
    pub rank: i64,
    pub score: i64,
    pub size: i64,
    pub planet_name: Option<String>,
    pub account: Option<AccountId>,
    pub account_name: Option<String>,
    pub is_bot: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct AwardWinner {
    pub award: Award,
    pub planet: PlanetNumber,
    pub merit: i64,
}

/// One round of an account's past.
#[derive(Debug, Queryable)]
pub struct Finish {
    pub round: RoundId,
    pub round_name: String,
    pub planets: i64,
    pub planet: PlanetNumber,
    pub planet_name: String,
    pub rank: i64,
    pub score: i64,
    /// Whether its alliance won with a wonder.
    pub is_victor: bool,
}

#[derive(Debug, Queryable)]
pub struct Champion {
    pub account: AccountId,
    pub name: String,
    pub wins: i64,
    pub awards: i64,
}

/// Each is a planet with its rank, score and size.
pub fn add(
    connection: &mut Connection,
    round: RoundId,
    places: &[(PlanetNumber, i64, i64, i64)],
) -> Result<()> {
    let sql = "INSERT INTO results (round_id, planet, rank, score, size)
        SELECT $round, CAST(value ->> 0 AS BIGINT), CAST(value ->> 1 AS BIGINT),
               CAST(value ->> 2 AS BIGINT), CAST(value ->> 3 AS BIGINT)
        FROM json_rows($places)";
    Statement::new(sql).integer("round", round.0).rows("places", places)?.execute(connection)?;
    Ok(())
}

pub fn add_winner(connection: &mut Connection, round: RoundId, winner: AwardWinner) -> Result<()> {
    let AwardWinner { award, planet, merit } = winner;
    let values = (
        awards::round_id.eq(round),
        awards::award.eq(award.key()),
        awards::planet.eq(planet),
        awards::merit.eq(merit),
    );
    diesel::insert_into(awards::table).values(values).execute(connection)?;
    Ok(())
}

/// In the order of [`Award::ALL`].
pub fn award_winners(connection: &mut Connection, round: RoundId) -> Result<Vec<AwardWinner>> {
    let own = awards::table.filter(awards::round_id.eq(round));
    let rows: Vec<(String, PlanetNumber, i64)> =
        own.select((awards::award, awards::planet, awards::merit)).load(connection)?;
    let winner = |(award, planet, merit): (String, _, _)| {
        Ok(AwardWinner { award: from_key("an award", &award)?, planet, merit })
    };
    let mut award_winners = rows.into_iter().map(winner).collect::<Result<Vec<_>>>()?;
    award_winners.sort_by_key(|winner| winner.award);
    Ok(award_winners)
}

/// The first `top`, and after them the others that have an award.
pub fn finishers(connection: &mut Connection, round: RoundId, top: i64) -> Result<Vec<Finisher>> {
    type Columns =
        (BigInt, BigInt, BigInt, BigInt, Nullable<Text>, Nullable<BigInt>, Nullable<Text>, Bool);
    Statement::<Columns>::new(include_str!("sql/load_finishers.sql"))
        .integer("round", round.0)
        .integer("top", top)
        .load(connection)
}

pub fn career(connection: &mut Connection, account: AccountId) -> Result<Vec<Finish>> {
    type Columns = (BigInt, Text, BigInt, BigInt, Text, BigInt, BigInt, Bool);
    Statement::<Columns>::new(include_str!("sql/load_career.sql"))
        .integer("account", account.0)
        .load(connection)
}

pub fn champions(connection: &mut Connection, count: i64) -> Result<Vec<Champion>> {
    Statement::<(BigInt, Text, BigInt, BigInt)>::new(include_str!("sql/load_champions.sql"))
        .integer("count", count)
        .load(connection)
}

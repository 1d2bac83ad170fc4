//! What has gone from one planet to another, added up.

use diesel::sql_types::{BigInt, Text};

use super::statement::Statement;
use super::{Connection, Result, RoundId};
use crate::rules::stat::LIMIT;
use crate::rules::together::aid::Favour;

pub fn add(connection: &mut Connection, round: RoundId, favours: &[Favour]) -> Result<()> {
    if favours.is_empty() {
        return Ok(());
    }
    let rows: Vec<_> = favours
        .iter()
        .map(|favour| (favour.kind, favour.giver, favour.taker, favour.points.min(LIMIT)))
        .collect();
    Statement::new(include_str!("sql/add_favours.sql"))
        .integer("round", round.0)
        .rows("favours", &rows)?
        .execute(connection)?;
    Ok(())
}

/// From a replay's round into one that has none.
pub fn copy(
    from: &mut Connection,
    theirs: RoundId,
    to: &mut Connection,
    ours: RoundId,
) -> Result<()> {
    let sql = "SELECT kind, giver, taker, times, points FROM favours WHERE round_id = $round";
    let rows: Vec<(String, i64, i64, i64, i64)> =
        Statement::<(Text, BigInt, BigInt, BigInt, BigInt)>::new(sql)
            .integer("round", theirs.0)
            .load(from)?;
    let sql = "INSERT INTO favours (round_id, kind, giver, taker, times, points)
        SELECT $round, value ->> 0, CAST(value ->> 1 AS BIGINT), CAST(value ->> 2 AS BIGINT),
            CAST(value ->> 3 AS BIGINT), CAST(value ->> 4 AS BIGINT)
        FROM json_rows($rows)";
    Statement::new(sql).integer("round", ours.0).rows("rows", &rows)?.execute(to).map(drop)
}

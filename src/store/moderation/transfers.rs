//! What has gone from one planet to another, added up.

use diesel::prelude::*;

use crate::rules::groups::aid::Transfer;
use crate::rules::planets::stat::LIMIT;
use crate::store::database::schema::favours;
use crate::store::database::statement::Statement;
use crate::store::{Connection, Result, RoundId};

pub fn add(connection: &mut Connection, round: RoundId, transfers: &[Transfer]) -> Result<()> {
    if transfers.is_empty() {
        return Ok(());
    }
    let rows: Vec<_> = transfers
        .iter()
        .map(|transfer| (transfer.kind, transfer.giver, transfer.taker, transfer.points.min(LIMIT)))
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
    let rows: Vec<(String, i64, i64, i64, i64)> = favours::table
        .filter(favours::round_id.eq(theirs))
        .select((favours::kind, favours::giver, favours::taker, favours::times, favours::points))
        .load(from)?;
    let sql = "INSERT INTO favours (round_id, kind, giver, taker, times, points)
        SELECT $round, value ->> 0, CAST(value ->> 1 AS BIGINT), CAST(value ->> 2 AS BIGINT),
            CAST(value ->> 3 AS BIGINT), CAST(value ->> 4 AS BIGINT)
        FROM json_rows($rows)";
    Statement::new(sql).integer("round", ours.0).rows("rows", &rows)?.execute(to).map(drop)
}

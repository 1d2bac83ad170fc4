//! What has gone from one planet to another, added up.

use diesel::prelude::*;

use crate::rules::groups::aid::Transfer;
use crate::rules::planets::stat::LIMIT;
use crate::store::database::schema::{base_favours, favours};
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

/// Its kind, giver and taker, how often it was done, and for how many points in all.
type Total = (String, i64, i64, i64, i64);

pub fn totals(connection: &mut Connection, round: RoundId) -> Result<Vec<Total>> {
    Ok(favours::table
        .filter(favours::round_id.eq(round))
        .select((favours::kind, favours::giver, favours::taker, favours::times, favours::points))
        .load(connection)?)
}

/// As they were in the snapshot after a journal entry.
pub fn totals_at(connection: &mut Connection, round: RoundId, entry: i64) -> Result<Vec<Total>> {
    use base_favours as b;
    let kept = b::table.filter(b::round_id.eq(round)).filter(b::sequence.eq(entry));
    Ok(kept.select((b::kind, b::giver, b::taker, b::times, b::points)).load(connection)?)
}

/// For a round that has none.
pub fn restore(connection: &mut Connection, round: RoundId, totals: &[Total]) -> Result<()> {
    let sql = "INSERT INTO favours (round_id, kind, giver, taker, times, points)
        SELECT $round, value ->> 0, CAST(value ->> 1 AS BIGINT), CAST(value ->> 2 AS BIGINT),
            CAST(value ->> 3 AS BIGINT), CAST(value ->> 4 AS BIGINT)
        FROM json_rows($rows)";
    Statement::new(sql)
        .integer("round", round.0)
        .rows("rows", totals)?
        .execute(connection)
        .map(drop)
}

//! What has gone from one planet to another, added up.

use diesel::sql_types::{BigInt, Bool, Text};

use super::households::Pairing;
use super::statement::Statement;
use super::{Connection, Result, RoundId};
use crate::rules::stat::LIMIT;
use crate::rules::together::aid::{Favour, FavourKind};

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

/// The pairs of accounts in rounds that still go on, between which a kind of favour has gone one way
/// at least `times`, and less than a fifth as much has come back. The largest first.
pub fn one_way(
    connection: &mut Connection,
    kind: FavourKind,
    times: i64,
    limit: i64,
) -> Result<Vec<Pairing>> {
    Statement::<(BigInt, Text, BigInt, Text, Bool, BigInt, Text)>::new(include_str!(
        "sql/one_way_favours.sql"
    ))
    .text("kind", kind.key())
    .integer("times", times)
    .integer("limit", limit)
    .load(connection)
}

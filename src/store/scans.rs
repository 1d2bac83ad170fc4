//! What probes have sent back.

use diesel::prelude::*;

use super::rounds::Round;
use super::schema::scans;
use super::statement::Statement;
use super::values::from_json;
use super::{Connection, Result, RoundId};
use crate::rules::PlanetNumber;
use crate::rules::war::scan::Scan;

pub fn add(connection: &mut Connection, round: &Round, scans: &[Scan]) -> Result<()> {
    if scans.is_empty() {
        return Ok(());
    }
    let rows: Vec<_> = scans.iter().map(|scan| (scan.owner, scan.number, scan)).collect();
    Statement::new(include_str!("sql/add_scans.sql"))
        .integer("round", round.id.0)
        .text("ruleset", &round.ruleset_hash)
        .rows("scans", &rows)?
        .execute(connection)?;
    Ok(())
}

/// A planet's scans from `number` backwards, each with the hash of the ruleset that it was made under.
pub fn up_to(
    connection: &mut Connection,
    round: RoundId,
    owner: PlanetNumber,
    number: i64,
    count: i64,
) -> Result<Vec<(Scan, String)>> {
    let rows: Vec<(String, String)> = scans::table
        .filter(scans::round_id.eq(round))
        .filter(scans::owner.eq(owner))
        .filter(scans::number.le(number))
        .order(scans::number.desc())
        .limit(count)
        .select((scans::content, scans::ruleset_hash))
        .load(connection)?;
    rows.into_iter().map(|(content, hash)| Ok((from_json("a scan", &content)?, hash))).collect()
}

pub fn erase(connection: &mut Connection, round: RoundId, owner: PlanetNumber) -> Result<()> {
    let own = scans::table.filter(scans::round_id.eq(round)).filter(scans::owner.eq(owner));
    diesel::delete(own).execute(connection)?;
    Ok(())
}

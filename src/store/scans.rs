//! What probes have sent back.

use diesel::prelude::*;
use diesel::sql_types::{Nullable, Text};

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

/// Those of `keys` that exist and were made under the round's present rules, newest first.
pub fn load(
    connection: &mut Connection,
    round: &Round,
    keys: &[(PlanetNumber, i64)],
) -> Result<Vec<Scan>> {
    let rows: Vec<Option<String>> =
        Statement::<Nullable<Text>>::new(include_str!("sql/load_scans.sql"))
            .integer("round", round.id.0)
            .text("ruleset", &round.ruleset_hash)
            .rows("keys", keys)?
            .load(connection)?;
    let scans = rows.iter().flatten().map(|content| from_json("a scan", content));
    let mut scans: Vec<Scan> = scans.collect::<Result<_>>()?;
    scans.sort_by_key(|scan| -scan.number);
    Ok(scans)
}

pub fn erase(connection: &mut Connection, round: RoundId, owner: PlanetNumber) -> Result<()> {
    let own = scans::table.filter(scans::round_id.eq(round)).filter(scans::owner.eq(owner));
    diesel::delete(own).execute(connection)?;
    Ok(())
}

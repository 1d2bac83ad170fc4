//! What probes have sent back.

use diesel::prelude::*;
use diesel::sql_types::{Nullable, Text};

use crate::rules::PlanetNumber;
use crate::rules::groups::AllianceNumber;
use crate::rules::war::scan::Scan;
use crate::store::database::schema::scans;
use crate::store::database::statement::Statement;
use crate::store::formats::{Kind, Stored, from_json, versioned};
use crate::store::rounds::Round;
use crate::store::{Connection, Result, RoundId, Window};

impl Stored for Scan {
    const KIND: Kind = Kind::Scan;
}

pub fn add(connection: &mut Connection, round: &Round, scans: &[Scan]) -> Result<()> {
    if scans.is_empty() {
        return Ok(());
    }
    let rows: Vec<_> = scans
        .iter()
        .map(|scan| (scan.owner, scan.number, scan.alliance, scan.target, versioned(scan)))
        .collect();
    Statement::new(include_str!("sql/add_scans.sql"))
        .integer("round", round.id.0)
        .text("ruleset", &round.ruleset_hash)
        .integer("sequence", round.world.sequence)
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
    rows.into_iter().map(decode).collect()
}

/// A planet's scans of one other, newest first.
pub fn of_target(
    connection: &mut Connection,
    round: RoundId,
    owner: PlanetNumber,
    target: PlanetNumber,
    count: i64,
) -> Result<Vec<(Scan, String)>> {
    let rows: Vec<(String, String)> = scans::table
        .filter(scans::round_id.eq(round))
        .filter(scans::owner.eq(owner))
        .filter(scans::target.eq(target))
        .order(scans::number.desc())
        .limit(count)
        .select((scans::content, scans::ruleset_hash))
        .load(connection)?;
    rows.into_iter().map(decode).collect()
}

/// What an alliance's members have scanned, newest first: all of it, or that of one target.
pub fn of_alliance(
    connection: &mut Connection,
    round: RoundId,
    alliance: AllianceNumber,
    target: Option<PlanetNumber>,
    window: Window,
) -> Result<Vec<(Scan, String)>> {
    let (min, max) = target.map_or((0, i64::MAX), |target| (target.0, target.0));
    let rows: Vec<(String, String)> = scans::table
        .filter(scans::round_id.eq(round))
        .filter(scans::alliance.eq(alliance))
        .filter(scans::target.between(min, max))
        .order((scans::sequence.desc(), scans::owner, scans::number.desc()))
        .limit(window.limit)
        .offset(window.offset)
        .select((scans::content, scans::ruleset_hash))
        .load(connection)?;
    rows.into_iter().map(decode).collect()
}

fn decode((content, hash): (String, String)) -> Result<(Scan, String)> {
    Ok((from_json(&content)?, hash))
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
    let scans = rows.iter().flatten().map(|content| from_json(content));
    let mut scans: Vec<Scan> = scans.collect::<Result<_>>()?;
    scans.sort_by_key(|scan| -scan.number);
    Ok(scans)
}

/// Each owner's scans up to a number.
pub fn erase_up_to(
    connection: &mut Connection,
    round: RoundId,
    last: &[(PlanetNumber, i64)],
) -> Result<()> {
    if !last.is_empty() {
        Statement::new(include_str!("sql/erase_scans.sql"))
            .integer("round", round.0)
            .rows("last", last)?
            .execute(connection)?;
    }
    Ok(())
}

pub fn erase(connection: &mut Connection, round: RoundId, owner: PlanetNumber) -> Result<()> {
    let own = scans::table.filter(scans::round_id.eq(round)).filter(scans::owner.eq(owner));
    diesel::delete(own).execute(connection)?;
    Ok(())
}

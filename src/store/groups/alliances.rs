//! Alliances, each as one JSON value, and the table that says which planets are in them.

use diesel::prelude::*;
use diesel::sql_types::{Nullable, Text};

use crate::rules::PlanetNumber;
use crate::rules::groups::{Alliance, AllianceNumber};
use crate::store::database::schema::alliances;
use crate::store::database::statement::Statement;
use crate::store::formats::{Kind, Stored, from_json, versioned};
use crate::store::{Connection, Result, RoundId};

impl Stored for Alliance {
    const KIND: Kind = Kind::Alliance;
}

/// Deletes those that have no members.
pub fn save(connection: &mut Connection, round: RoundId, changed: &[Alliance]) -> Result<()> {
    if changed.is_empty() {
        return Ok(());
    }
    let numbers: Vec<_> = changed.iter().map(|alliance| alliance.number).collect();
    for forget in [
        "DELETE FROM members WHERE round_id = $round AND alliance IN (SELECT CAST(value AS BIGINT) FROM json_rows($numbers))",
        "DELETE FROM alliances WHERE round_id = $round AND alliance IN (SELECT CAST(value AS BIGINT) FROM json_rows($numbers))",
    ] {
        Statement::new(forget)
            .integer("round", round.0)
            .rows("numbers", &numbers)?
            .execute(connection)?;
    }
    let living = || changed.iter().filter(|alliance| !alliance.members.is_empty());
    let rows: Vec<_> =
        living().map(|alliance| (alliance.number, alliance.host, versioned(alliance))).collect();
    let add = "INSERT INTO alliances (round_id, alliance, host, content)
        SELECT $round, CAST(value ->> 0 AS BIGINT), CAST(value ->> 1 AS BIGINT), value ->> 2
        FROM json_rows($alliances)";
    Statement::new(add).integer("round", round.0).rows("alliances", &rows)?.execute(connection)?;
    let rows: Vec<_> = living()
        .flat_map(|alliance| alliance.planets().map(|planet| (planet, alliance.number)))
        .collect();
    let add = "INSERT INTO members (id, round_id, alliance)
        SELECT $first + CAST(value ->> 0 AS BIGINT), $round, CAST(value ->> 1 AS BIGINT)
        FROM json_rows($members)";
    Statement::new(add).planets_of(round).rows("members", &rows)?.execute(connection)?;
    Ok(())
}

/// Those of `numbers` that exist.
pub fn load(
    connection: &mut Connection,
    round: RoundId,
    numbers: &[AllianceNumber],
) -> Result<Vec<Alliance>> {
    let sql = "SELECT (
            SELECT content FROM alliances WHERE round_id = $round AND alliance = CAST(value AS BIGINT)
        ) FROM json_rows($numbers)";
    let rows: Vec<Option<String>> = Statement::<Nullable<Text>>::new(sql)
        .integer("round", round.0)
        .rows("numbers", numbers)?
        .load(connection)?;
    rows.iter().flatten().map(|content| from_json(content)).collect()
}

pub fn find(
    connection: &mut Connection,
    round: RoundId,
    number: AllianceNumber,
) -> Result<Option<Alliance>> {
    Ok(load(connection, round, &[number])?.pop())
}

/// Oldest first.
pub fn numbers(connection: &mut Connection, round: RoundId) -> Result<Vec<AllianceNumber>> {
    let all = alliances::table.filter(alliances::round_id.eq(round)).order(alliances::alliance);
    Ok(all.select(alliances::alliance).load(connection)?)
}

/// Those that were founded after a journal entry, oldest first.
pub fn founded_after(
    connection: &mut Connection,
    round: RoundId,
    entry: i64,
    count: i64,
) -> Result<Vec<AllianceNumber>> {
    let later = alliances::table
        .filter(alliances::round_id.eq(round))
        .filter(alliances::alliance.gt(entry));
    Ok(later
        .order(alliances::alliance)
        .limit(count)
        .select(alliances::alliance)
        .load(connection)?)
}

/// The planets on which wonders stand.
pub fn hosts(connection: &mut Connection, round: RoundId) -> Result<Vec<PlanetNumber>> {
    let with_wonders = alliances::table
        .filter(alliances::round_id.eq(round))
        .filter(alliances::host.is_not_null());
    Ok(with_wonders
        .order(alliances::host)
        .select(alliances::host.assume_not_null())
        .load(connection)?)
}

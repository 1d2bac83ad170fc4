//! Snapshots of a whole world, from which replay starts.

use diesel::prelude::*;
use serde::{Deserialize, Serialize};

use crate::rules::groups::Alliance;
use crate::rules::{Planet, World};
use crate::store::database::encoding::{from_json, to_json};
use crate::store::database::schema::{base_parts, bases};
use crate::store::{Connection, Result, RoundId};

pub struct Snapshot {
    pub rules_version: i64,
    pub ruleset_hash: String,
    pub world: World,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SnapshotPart {
    Planets(Vec<Planet>),
    /// After the planets.
    Alliances(Vec<Alliance>),
}

/// In the place of the one before, which nothing would read again.
pub fn replace(connection: &mut Connection, round: RoundId, snapshot: &Snapshot) -> Result<()> {
    delete(connection, round)?;
    diesel::insert_into(bases::table)
        .values((
            bases::round_id.eq(round),
            bases::sequence.eq(snapshot.world.sequence),
            bases::rules_version.eq(snapshot.rules_version),
            bases::ruleset_hash.eq(&snapshot.ruleset_hash),
            bases::world.eq(to_json(&snapshot.world)?),
        ))
        .execute(connection)?;
    Ok(())
}

pub fn delete(connection: &mut Connection, round: RoundId) -> Result<()> {
    diesel::delete(bases::table.filter(bases::round_id.eq(round))).execute(connection)?;
    Ok(())
}

/// `None` once an old round has lost its record.
pub fn latest(connection: &mut Connection, round: RoundId) -> Result<Option<Snapshot>> {
    let row: Option<(i64, String, String)> = bases::table
        .filter(bases::round_id.eq(round))
        .order(bases::sequence.desc())
        .select((bases::rules_version, bases::ruleset_hash, bases::world))
        .first(connection)
        .optional()?;
    row.map(|(rules_version, ruleset_hash, world)| {
        Ok(Snapshot { rules_version, ruleset_hash, world: from_json("a base", &world)? })
    })
    .transpose()
}

/// The rounds whose snapshots were written under another version of the rules, with that version.
pub fn under_other_rules(connection: &mut Connection, version: i64) -> Result<Vec<(RoundId, i64)>> {
    Ok(bases::table
        .filter(bases::rules_version.ne(version))
        .select((bases::round_id, bases::rules_version))
        .load(connection)?)
}

/// Parts are numbered from 0, without gaps.
pub fn insert_part(
    connection: &mut Connection,
    round: RoundId,
    snapshot: &Snapshot,
    number: i64,
    part: &SnapshotPart,
) -> Result<()> {
    diesel::insert_into(base_parts::table)
        .values((
            base_parts::round_id.eq(round),
            base_parts::sequence.eq(snapshot.world.sequence),
            base_parts::part.eq(number),
            base_parts::content.eq(to_json(part)?),
        ))
        .execute(connection)?;
    Ok(())
}

pub fn part(
    connection: &mut Connection,
    round: RoundId,
    snapshot: &Snapshot,
    number: i64,
) -> Result<Option<SnapshotPart>> {
    let part = base_parts::table.find((round, snapshot.world.sequence, number));
    let content: Option<String> =
        part.select(base_parts::content).get_result(connection).optional()?;
    content.map(|content| from_json("a part of a base", &content)).transpose()
}

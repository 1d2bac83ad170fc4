//! Snapshots of a whole world, from which replay starts. A round gets one when it opens, and one at each
//! upgrade of the rules.

use diesel::prelude::*;
use serde::{Deserialize, Serialize};

use crate::rules::groups::Alliance;
use crate::rules::rankings::census::Census;
use crate::rules::{Phase, Planet, World};
use crate::store::database::schema::{base_parts, bases, rounds};
use crate::store::formats::{Kind, Stored, from_json, to_json};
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
    Census(Census),
}

impl Stored for World {
    const KIND: Kind = Kind::World;
}

impl Stored for SnapshotPart {
    const KIND: Kind = Kind::SnapshotPart;
}

/// A round keeps one for each version of the rules, and one for each journal entry.
pub fn insert(connection: &mut Connection, round: RoundId, snapshot: &Snapshot) -> Result<()> {
    let same = bases::rules_version
        .eq(snapshot.rules_version)
        .or(bases::sequence.eq(snapshot.world.sequence));
    diesel::delete(bases::table.filter(bases::round_id.eq(round)).filter(same))
        .execute(connection)?;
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

/// Oldest first. An old round that has lost its record has none.
pub fn all(connection: &mut Connection, round: RoundId) -> Result<Vec<Snapshot>> {
    let rows: Vec<(i64, String, String)> = bases::table
        .filter(bases::round_id.eq(round))
        .order(bases::sequence)
        .select((bases::rules_version, bases::ruleset_hash, bases::world))
        .load(connection)?;
    let snapshot = |(rules_version, ruleset_hash, world): (_, _, String)| {
        Ok(Snapshot { rules_version, ruleset_hash, world: from_json(&world)? })
    };
    rows.into_iter().map(snapshot).collect()
}

/// Of all rounds.
pub fn newest_rules_version(connection: &mut Connection) -> Result<Option<i64>> {
    Ok(bases::table.select(diesel::dsl::max(bases::rules_version)).get_result(connection)?)
}

/// The rounds that go on and have no snapshot under this version of the rules, unless that upgrade has failed.
pub fn rounds_to_upgrade(connection: &mut Connection, version: i64) -> Result<Vec<RoundId>> {
    let current = bases::table.filter(bases::rules_version.eq(version)).select(bases::round_id);
    Ok(rounds::table
        .filter(rounds::phase.ne(Phase::Ended.key()))
        .filter(rounds::failed_upgrade.is_null().or(rounds::failed_upgrade.ne(version)))
        .filter(rounds::id.ne_all(current))
        .order(rounds::id)
        .select(rounds::id)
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
    content.map(|content| from_json(&content)).transpose()
}

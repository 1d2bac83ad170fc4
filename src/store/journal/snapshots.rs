//! Snapshots of a whole world, from which replay starts. A round gets one when it opens and one at each
//! upgrade of the rules, which last. It also keeps two recent ones.

use diesel::prelude::*;
use serde::{Deserialize, Serialize};

use crate::rules::groups::Alliance;
use crate::rules::rankings::census::Census;
use crate::rules::{Phase, Planet, PlanetNumber, Ruleset, World};
use crate::store::database::schema::{base_parts, base_planets, bases, rounds};
use crate::store::database::statement::Statement;
use crate::store::formats::{Kind, Stored, from_json, to_json};
use crate::store::{Connection, Result, RoundId, planets};

pub struct Snapshot {
    pub rules_version: i64,
    pub ruleset_hash: String,
    pub world: World,
    pub is_recent: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SnapshotPart {
    /// Only in snapshots of format 1.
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

/// Copies the round's planets and favours as they are. A lasting snapshot replaces any other of its rules or its journal
/// entry, and the recent ones. A recent one replaces all but the newest of those.
pub fn insert(connection: &mut Connection, round: RoundId, snapshot: &Snapshot) -> Result<()> {
    let Snapshot { rules_version, ruleset_hash, world, is_recent } = snapshot;
    let own = bases::table.filter(bases::round_id.eq(round));
    if *is_recent {
        let recent = own.filter(bases::is_recent.eq(1));
        let newest: Option<i64> =
            recent.select(diesel::dsl::max(bases::sequence)).get_result(connection)?;
        diesel::delete(recent.filter(bases::sequence.lt(newest.unwrap_or(0))))
            .execute(connection)?;
    } else {
        let same = bases::rules_version.eq(rules_version).or(bases::sequence.eq(world.sequence));
        diesel::delete(own.filter(same.or(bases::is_recent.eq(1)))).execute(connection)?;
    }
    diesel::insert_into(bases::table)
        .values((
            bases::round_id.eq(round),
            bases::sequence.eq(world.sequence),
            bases::rules_version.eq(rules_version),
            bases::ruleset_hash.eq(ruleset_hash),
            bases::world.eq(to_json(world)?),
            bases::is_recent.eq(i64::from(*is_recent)),
        ))
        .execute(connection)?;
    for copy in [include_str!("sql/keep_planets.sql"), include_str!("sql/keep_favours.sql")] {
        Statement::new(copy)
            .planets_of(round)
            .integer("sequence", world.sequence)
            .execute(connection)?;
    }
    Ok(())
}

/// Oldest first. An old round that has lost its record has none.
pub fn lasting(connection: &mut Connection, round: RoundId) -> Result<Vec<Snapshot>> {
    load(connection, round, false)
}

/// Oldest first.
pub fn recent(connection: &mut Connection, round: RoundId) -> Result<Vec<Snapshot>> {
    load(connection, round, true)
}

fn load(connection: &mut Connection, round: RoundId, is_recent: bool) -> Result<Vec<Snapshot>> {
    let rows: Vec<(i64, String, String)> = bases::table
        .filter(bases::round_id.eq(round))
        .filter(bases::is_recent.eq(i64::from(is_recent)))
        .order(bases::sequence)
        .select((bases::rules_version, bases::ruleset_hash, bases::world))
        .load(connection)?;
    let snapshot = |(rules_version, ruleset_hash, world): (_, _, String)| {
        Ok(Snapshot { rules_version, ruleset_hash, world: from_json(&world)?, is_recent })
    };
    rows.into_iter().map(snapshot).collect()
}

/// The next batch of a snapshot's planets, by their numbers. It is empty once there are no more.
pub fn planets_after(
    connection: &mut Connection,
    round: RoundId,
    snapshot: &Snapshot,
    after: PlanetNumber,
    rules: &Ruleset,
) -> Result<Vec<Planet>> {
    use base_planets as b;
    let rows: Vec<planets::Row> = b::table
        .filter(b::round_id.eq(round))
        .filter(b::sequence.eq(snapshot.world.sequence))
        .filter(b::planet.gt(after))
        .order(b::planet)
        .limit(planets::BATCH.try_into().unwrap_or(1))
        .select((
            b::planet,
            b::cluster,
            b::galaxy,
            b::slot,
            b::faction,
            b::holdings,
            b::ore,
            b::crystal,
            b::supplies,
            b::alloy,
        ))
        .load(connection)?;
    rows.into_iter().map(|row| row.into_planet(rules)).collect()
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

//! The ranking after a round's latest tick, as one compact value.
//!
//! Each planet takes 16 bytes, best first: its number (4), points (8) and size (4), little-endian.

use diesel::prelude::*;
use diesel::sql_types::BigInt;
use sha2::{Digest, Sha256};

use super::rounds::Round;
use super::schema::standings;
use super::statement::Statement;
use super::{Connection, Error, Result, RoundId};
use crate::rules::standings::Standing;
use crate::rules::{PlanetNumber, Tick, World};

const WIDTH: usize = 16;
/// More than the asteroids that any ruleset lets a planet have.
const SIZES: i64 = 1 << 24;

#[derive(Debug, Default)]
pub struct Snapshot {
    pub tick: Tick,
    /// Planets with a higher number were founded since.
    pub planets_founded: i64,
    pub ranking: Vec<Standing>,
}

/// Every planet's standing as it is now, in no order.
pub fn scan(connection: &mut Connection, round: &Round) -> Result<Vec<Standing>> {
    let mut standings = Vec::with_capacity(round.world.planets.try_into().unwrap_or_default());
    Statement::<(BigInt, BigInt)>::new(include_str!("sql/scan_standings.sql"))
        .planets_of(round.id)
        .integer("sizes", SIZES)
        .each(connection, |(packed, points): (i64, i64)| {
            standings.push(Standing {
                planet: PlanetNumber(packed / SIZES),
                points,
                size: packed % SIZES,
            });
        })?;
    Ok(standings)
}

/// Replaces the round's snapshot, and returns a hash of the ranking.
pub fn save(
    connection: &mut Connection,
    round: RoundId,
    world: &World,
    ranking: &[Standing],
) -> Result<String> {
    let bytes = encode(ranking).map_err(|error| Error::damaged("a planet's size", error))?;
    let values = (
        standings::sequence.eq(world.sequence),
        standings::tick.eq(world.tick()),
        standings::planets_founded.eq(world.planets_founded),
        standings::ranking.eq(&bytes),
    );
    if diesel::update(standings::table.find(round)).set(values).execute(connection)? == 0 {
        let insert =
            diesel::insert_into(standings::table).values((standings::round_id.eq(round), values));
        insert.execute(connection)?;
    }
    Ok(hex::encode(Sha256::digest(&bytes)))
}

/// The journal entry that the snapshot belongs to. It changes whenever the snapshot does.
pub fn sequence(connection: &mut Connection, round: RoundId) -> Result<Option<i64>> {
    Ok(standings::table
        .find(round)
        .select(standings::sequence)
        .get_result(connection)
        .optional()?)
}

pub fn load(connection: &mut Connection, round: RoundId) -> Result<Snapshot> {
    let columns = (standings::tick, standings::planets_founded, standings::ranking);
    let row: Option<(Tick, i64, Vec<u8>)> =
        standings::table.find(round).select(columns).get_result(connection).optional()?;
    let (tick, planets_founded, bytes) = row.unwrap_or_default();
    Ok(Snapshot {
        tick,
        planets_founded,
        ranking: bytes.as_chunks().0.iter().map(decode).collect(),
    })
}

fn encode(ranking: &[Standing]) -> std::result::Result<Vec<u8>, std::num::TryFromIntError> {
    let mut bytes = Vec::with_capacity(ranking.len() * WIDTH);
    for standing in ranking {
        bytes.extend_from_slice(&u32::try_from(standing.planet.0)?.to_le_bytes());
        bytes.extend_from_slice(&standing.points.to_le_bytes());
        bytes.extend_from_slice(&u32::try_from(standing.size)?.to_le_bytes());
    }
    Ok(bytes)
}

fn decode(bytes: &[u8; WIDTH]) -> Standing {
    let [n0, n1, n2, n3, points @ .., s0, s1, s2, s3] = *bytes;
    Standing {
        planet: PlanetNumber(u32::from_le_bytes([n0, n1, n2, n3]).into()),
        points: i64::from_le_bytes(points),
        size: u32::from_le_bytes([s0, s1, s2, s3]).into(),
    }
}

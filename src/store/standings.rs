//! The ranking after a round's latest tick, as one compact value.
//!
//! It is a list of [`Row`]s in the postcard format, best first: about six bytes a planet.

use diesel::prelude::*;
use diesel::sql_types::BigInt;
use sha2::{Digest, Sha256};

use super::rounds::Round;
use super::schema::standings;
use super::statement::Statement;
use super::values::{from_bytes, to_bytes};
use super::{Connection, Result, RoundId};
use crate::rules::standings::Standing;
use crate::rules::{PlanetNumber, Tick, World};

/// A planet, its points less those of the planet above it, and its size.
type Row = (PlanetNumber, i64, i64);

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
    let bytes = encode(ranking)?;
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
    let Some((tick, planets_founded, bytes)) = row else { return Ok(Snapshot::default()) };
    let ranking = decode(&bytes)?;
    Ok(Snapshot { tick, planets_founded, ranking })
}

fn encode(ranking: &[Standing]) -> Result<Vec<u8>> {
    let mut above = 0;
    let row = |standing: &Standing| -> Row {
        (
            standing.planet,
            standing.points - std::mem::replace(&mut above, standing.points),
            standing.size,
        )
    };
    to_bytes(&ranking.iter().map(row).collect::<Vec<_>>())
}

fn decode(bytes: &[u8]) -> Result<Vec<Standing>> {
    let mut points = 0_i64;
    let standing = |(planet, difference, size): Row| {
        points = points.saturating_add(difference);
        Standing { planet, points, size }
    };
    Ok(from_bytes::<Vec<Row>>("standings", bytes)?.into_iter().map(standing).collect())
}

//! The ranking after a round's latest tick, as one compact value.
//!
//! It is a list of [`Row`]s in the postcard format, best first: about six bytes a planet.

use diesel::prelude::*;
use diesel::sql_types::BigInt;
use sha2::{Digest, Sha256};

use crate::rules::groups::galaxy::OUTSKIRTS;
use crate::rules::groups::{AllianceNumber, Group};
use crate::rules::rankings::standings::Standing;
use crate::rules::{PlanetNumber, Tick, World};
use crate::store::database::connection::on_either;
use crate::store::database::schema::standings;
use crate::store::database::statement::Statement;
use crate::store::formats::{Kind, Stored, append_bytes, from_bytes, to_bytes};
use crate::store::rounds::Round;
use crate::store::{Connection, Result, RoundId};

/// A planet, its points less those of the planet above it, and its size.
type Row = (PlanetNumber, i64, i64);
pub type Rows = Vec<Row>;

impl Stored for Rows {
    const KIND: Kind = Kind::Standings;
}

/// More than the asteroids of a planet, or the galaxies of a cluster, under any ruleset.
const PACKING: i64 = 1 << 24;

#[derive(Debug, Default)]
pub struct StoredStandings {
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
        .integer("sizes", PACKING)
        .each(connection, |(packed, points): (i64, i64)| {
            standings.push(Standing {
                planet: PlanetNumber(packed / PACKING),
                points,
                size: packed % PACKING,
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
        let insert = diesel::insert_into(standings::table).values((
            standings::round_id.eq(round),
            standings::revision.eq(0),
            values,
        ));
        insert.execute(connection)?;
    }
    // Without the format's number, so that a replay meets the checkpoints of earlier releases.
    Ok(hex::encode(Sha256::digest(&bytes[1..])))
}

/// The journal entry that the snapshot belongs to, and the revision of the round's names since.
pub fn version(connection: &mut Connection, round: RoundId) -> Result<(i64, i64)> {
    let version = standings::table.find(round).select((standings::sequence, standings::revision));
    Ok(on_either!(connection, |inner| version.get_result(inner)).optional()?.unwrap_or_default())
}

pub fn revise(connection: &mut Connection, round: RoundId) -> Result<()> {
    diesel::update(standings::table.find(round))
        .set(standings::revision.eq(standings::revision + 1))
        .execute(connection)?;
    Ok(())
}

/// Where each planet belongs now, and its experience. It is kept small, since a round can have a million.
pub struct Affiliations(Vec<Option<Affiliation>>);

#[derive(Clone, Copy)]
struct Affiliation {
    /// Its cluster and galaxy, packed.
    place: i64,
    /// Or 0.
    alliance: i64,
    experience: i64,
}

impl Affiliations {
    /// Its galaxy and its alliance, and its experience. The outskirts have no galaxies.
    pub fn of(&self, planet: PlanetNumber) -> Option<([Option<Group>; 2], i64)> {
        let Affiliation { place, alliance, experience } =
            (*self.0.get(usize::try_from(planet.0).ok()?)?)?;
        let (cluster, galaxy) = (place / PACKING, place % PACKING);
        let galaxy = (cluster != OUTSKIRTS).then_some(Group::Galaxy { cluster, galaxy });
        Some((
            [galaxy, (alliance > 0).then_some(Group::Alliance(AllianceNumber(alliance)))],
            experience,
        ))
    }
}

pub fn affiliations(connection: &mut Connection, round: RoundId) -> Result<Affiliations> {
    // Two scans cost less than one with a join.
    let places = "SELECT planet, cluster * $packing + galaxy, experience
        FROM planets WHERE id BETWEEN $first AND $last";
    let members = "SELECT id - $first, alliance FROM members WHERE id BETWEEN $first AND $last";
    let (mut planets, position) = (Vec::new(), |planet: i64| usize::try_from(planet).unwrap_or(0));
    Statement::<(BigInt, BigInt, BigInt)>::new(places)
        .planets_of(round)
        .integer("packing", PACKING)
        .each(connection, |(planet, place, experience)| {
            planets.resize(planets.len().max(position(planet) + 1), None);
            planets[position(planet)] = Some(Affiliation { place, alliance: 0, experience });
        })?;
    Statement::<(BigInt, BigInt)>::new(members).planets_of(round).each(
        connection,
        |(planet, alliance)| {
            if let Some(Some(affiliation)) = planets.get_mut(position(planet)) {
                affiliation.alliance = alliance;
            }
        },
    )?;
    Ok(Affiliations(planets))
}

pub fn load(connection: &mut Connection, round: RoundId) -> Result<StoredStandings> {
    let columns = (standings::tick, standings::planets_founded, standings::ranking);
    let row: Option<(Tick, i64, Vec<u8>)> =
        standings::table.find(round).select(columns).get_result(connection).optional()?;
    let Some((tick, planets_founded, bytes)) = row else { return Ok(StoredStandings::default()) };
    let ranking = decode(&bytes)?;
    Ok(StoredStandings { tick, planets_founded, ranking })
}

fn encode(ranking: &[Standing]) -> Result<Vec<u8>> {
    let (mut bytes, mut above) = (to_bytes(&ranking.len())?, 0);
    for Standing { planet, points, size } in ranking {
        append_bytes::<Row>(&mut bytes, &(*planet, points - above, *size))?;
        above = *points;
    }
    Ok(bytes)
}

fn decode(bytes: &[u8]) -> Result<Vec<Standing>> {
    let mut points = 0_i64;
    let standing = |(planet, difference, size): Row| {
        points = points.saturating_add(difference);
        Standing { planet, points, size }
    };
    Ok(from_bytes::<Rows>(bytes)?.into_iter().map(standing).collect())
}

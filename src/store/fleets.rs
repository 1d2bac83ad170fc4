//! Finds fleets by where they are bound. The fleets themselves are stored with their owners.

use std::ops::RangeInclusive;

use diesel::sql_types::BigInt;
use serde::Serialize;

use super::statement::Statement;
use super::{Connection, Result, RoundId};
use crate::rules::war::fleet::{Fleet, State};
use crate::rules::{Coordinates, Planet, PlanetNumber, Tick};

/// The attacks that are on their way to one planet.
#[derive(Clone, Copy, Debug, diesel::Queryable)]
pub struct Incoming {
    pub target: PlanetNumber,
    pub fleets: i64,
    pub first_lands: Tick,
}

/// Makes the table match the fleets of `planets`.
pub(super) fn index(connection: &mut Connection, round: RoundId, planets: &[Planet]) -> Result<()> {
    let forget = "DELETE FROM fleets
        WHERE owner IN (SELECT $first + CAST(value AS BIGINT) FROM json_rows($owners))";
    let owners: Vec<_> = planets.iter().map(|planet| planet.number).collect();
    Statement::new(forget).planets_of(round).rows("owners", &owners)?.execute(connection)?;

    let rows = planets
        .iter()
        .flat_map(|planet| planet.fleets.iter().filter_map(|fleet| row(planet, fleet)));
    let rows: Vec<_> = rows.collect();
    if !rows.is_empty() {
        Statement::new(include_str!("sql/add_fleets.sql"))
            .planets_of(round)
            .rows("fleets", &rows)?
            .execute(connection)?;
    }
    Ok(())
}

/// A fleet on its way home concerns nobody else, unless it will be a reserve again.
fn row(owner: &Planet, fleet: &Fleet) -> Option<impl Serialize + use<>> {
    let flight = fleet.flight.filter(|flight| !matches!(flight.state, State::Returning { .. }));
    let Coordinates { cluster, galaxy, .. } = flight.map_or(owner.coordinates, |flight| flight.to);
    let target = flight.map(|flight| flight.target);
    let attacks_at = flight.filter(|flight| flight.mission.is_hostile()).map(|flight| flight.lands);
    let is_under_way = i64::from(!fleet.is_at_home());
    (flight.is_some() || fleet.is_reserve).then_some((
        owner.number,
        fleet.slot,
        target,
        cluster,
        galaxy,
        attacks_at,
        is_under_way,
    ))
}

/// The owners of the fleets that are bound for any of `targets`, or guard them. One may be listed twice.
pub fn bound_for(
    connection: &mut Connection,
    round: RoundId,
    targets: &[PlanetNumber],
) -> Result<Vec<PlanetNumber>> {
    let sql = "SELECT owner - $first FROM fleets
        WHERE target IN (SELECT $first + CAST(value AS BIGINT) FROM json_rows($targets))";
    Statement::<BigInt>::new(sql).planets_of(round).rows("targets", targets)?.load(connection)
}

/// The targets of the attacks that land within `ticks`, each with the planets that could send a reserve.
pub fn calls_for_help(
    connection: &mut Connection,
    round: RoundId,
    ticks: RangeInclusive<Tick>,
) -> Result<Vec<(PlanetNumber, PlanetNumber)>> {
    Statement::<(BigInt, BigInt)>::new(include_str!("sql/calls_for_help.sql"))
        .planets_of(round)
        .integer("from", *ticks.start())
        .integer("to", *ticks.end())
        .load(connection)
}

/// For each planet under attack in the galaxy of `home`.
pub fn incoming(
    connection: &mut Connection,
    round: RoundId,
    home: Coordinates,
) -> Result<Vec<Incoming>> {
    Statement::<(BigInt, BigInt, BigInt)>::new(include_str!("sql/count_incoming.sql"))
        .integer("round", round.0)
        .integer("cluster", home.cluster)
        .integer("galaxy", home.galaxy)
        .load(connection)
}

/// Each planet that an attack is on its way to, with its cluster and galaxy.
pub fn under_attack(
    connection: &mut Connection,
    round: RoundId,
) -> Result<Vec<(PlanetNumber, i64, i64)>> {
    let sql = "SELECT target - $first, cluster, galaxy FROM fleets
        WHERE owner BETWEEN $first AND $last AND attacks_at IS NOT NULL AND is_under_way = 1";
    Statement::<(BigInt, BigInt, BigInt)>::new(sql).planets_of(round).load(connection)
}

//! Finds fleets by where they are bound. The fleets themselves are stored with their owners.

use std::ops::RangeInclusive;

use diesel::sql_types::{BigInt, Nullable};
use serde::Serialize;

use crate::rules::groups::Group;
use crate::rules::war::fleet::{Fleet, State};
use crate::rules::{Coordinates, Planet, PlanetNumber, Tick};
use crate::store::database::statement::Statement;
use crate::store::{Connection, Result, RoundId, Writes};

/// The attacks that are on their way to one planet.
#[derive(Clone, Copy, Debug)]
pub struct Incoming {
    pub target: PlanetNumber,
    pub fleets: i64,
    pub first_lands: Tick,
}

/// Makes the table match the fleets of `planets`.
pub(in crate::store) fn index(round: RoundId, planets: &[Planet]) -> Result<Writes> {
    let (mut owners, mut rows) = (Vec::with_capacity(planets.len()), Vec::new());
    for planet in planets {
        let mut slots = Vec::new();
        for fleet in &planet.fleets {
            if let Some(row) = row(planet, fleet) {
                slots.push(fleet.slot.to_string());
                rows.push(row);
            }
        }
        owners.push((planet.number, slots));
    }
    let forget = Statement::new(include_str!("sql/forget_fleets.sql"));
    let forget = Writes::from(forget.planets_of(round).rows("owners", &owners)?);
    if rows.is_empty() {
        return Ok(forget);
    }
    let save = Statement::new(include_str!("sql/save_fleets.sql"));
    Ok(forget.and(save.planets_of(round).rows("fleets", &rows)?))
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

/// The targets of the attacks that land within the ticks for a galaxy or for an alliance, each with the
/// planets there that could send a reserve.
pub fn calls_for_help(
    connection: &mut Connection,
    round: RoundId,
    [ticks, ally_ticks]: [RangeInclusive<Tick>; 2],
) -> Result<Vec<(PlanetNumber, PlanetNumber)>> {
    Statement::<(BigInt, BigInt)>::new(include_str!("sql/calls_for_help.sql"))
        .planets_of(round)
        .integer("from", *ticks.start())
        .integer("to", *ticks.end())
        .integer("ally_from", *ally_ticks.start())
        .integer("ally_to", *ally_ticks.end())
        .load(connection)
}

/// For each planet under attack among the friends of `planet`.
pub fn incoming(
    connection: &mut Connection,
    round: RoundId,
    planet: &Planet,
) -> Result<Vec<Incoming>> {
    /// Its target and landing, and its fleet's owner and slot.
    type Attack = (PlanetNumber, Tick, i64, i64);
    let mut attacks: Vec<Attack> = Statement::<(BigInt, BigInt, BigInt, BigInt)>::new(
        include_str!("sql/incoming_attacks.sql"),
    )
    .planets_of(round)
    .integer("cluster", planet.coordinates.cluster)
    .integer("galaxy", planet.coordinates.galaxy)
    .integer("alliance", planet.ties.alliance.map_or(0, |number| number.0))
    .load(connection)?;
    attacks.sort_unstable();
    attacks.dedup();
    let sum = |same: &[Attack]| Incoming {
        target: same[0].0,
        fleets: same.iter().map(|_| 1).sum(),
        first_lands: same[0].1,
    };
    Ok(attacks.chunk_by(|one, other| one.0 == other.0).map(sum).collect())
}

/// Each planet that an attack is on its way to, once for each of its groups.
pub fn under_attack(
    connection: &mut Connection,
    round: RoundId,
) -> Result<Vec<(PlanetNumber, Group)>> {
    let sql = "SELECT target - $first, cluster, galaxy, (SELECT alliance FROM members WHERE id = target)
        FROM fleets WHERE owner BETWEEN $first AND $last AND attacks_at IS NOT NULL AND is_under_way = 1";
    let mut attacked = Vec::new();
    Statement::<(BigInt, BigInt, BigInt, Nullable<BigInt>)>::new(sql).planets_of(round).each(
        connection,
        |(planet, cluster, galaxy, alliance): (_, _, _, Option<_>)| {
            attacked.push((planet, Group::Galaxy { cluster, galaxy }));
            attacked.extend(alliance.map(|number| (planet, Group::Alliance(number))));
        },
    )?;
    Ok(attacked)
}

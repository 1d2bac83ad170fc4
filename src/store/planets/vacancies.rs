//! The free places in a round's galaxies.

use diesel::prelude::*;

use crate::rules::groups::galaxy::OUTSKIRTS;
use crate::rules::{Coordinates, Ruleset};
use crate::store::database::schema::vacancies;
use crate::store::database::statement::Statement;
use crate::store::{Connection, Result, RoundId};

/// A place in the outskirts is not given out again, and a spare one only to friends.
pub fn add(
    connection: &mut Connection,
    round: RoundId,
    mut left: Vec<Coordinates>,
    rules: &Ruleset,
) -> Result<()> {
    left.retain(|place| place.cluster != OUTSKIRTS && place.slot <= rules.galaxies.planets);
    add_free(connection, round, &left)
}

/// Adds those of `seats` that no planet is in.
pub fn add_free(connection: &mut Connection, round: RoundId, seats: &[Coordinates]) -> Result<()> {
    let sql = "INSERT INTO vacancies (round_id, cluster, galaxy, slot)
        SELECT $round, s.cluster, s.galaxy, s.slot FROM (
            SELECT CAST(value ->> 0 AS BIGINT) AS cluster, CAST(value ->> 1 AS BIGINT) AS galaxy,
                CAST(value ->> 2 AS BIGINT) AS slot
            FROM json_rows($seats)
        ) AS s
        WHERE NOT EXISTS (
            SELECT 1 FROM planets AS p
            WHERE p.round_id = $round AND p.cluster = s.cluster AND p.galaxy = s.galaxy AND p.slot = s.slot
        )
        ON CONFLICT DO NOTHING";
    let seats: Vec<_> = seats.iter().map(|seat| (seat.cluster, seat.galaxy, seat.slot)).collect();
    Statement::new(sql)
        .integer("round", round.0)
        .rows("seats", &seats)?
        .execute(connection)
        .map(drop)
}

pub fn take_first(connection: &mut Connection, round: RoundId) -> Result<Option<Coordinates>> {
    let place = (vacancies::cluster, vacancies::galaxy, vacancies::slot);
    let first = vacancies::table
        .filter(vacancies::round_id.eq(round))
        .order(place)
        .select(place)
        .first(connection);
    let Some((cluster, galaxy, slot)) = first.optional()? else { return Ok(None) };
    diesel::delete(vacancies::table.find((round, cluster, galaxy, slot))).execute(connection)?;
    Ok(Some(Coordinates { cluster, galaxy, slot }))
}

//! Takes back what a round has written since a point in its journal.

use diesel::sql_types::BigInt;

use crate::rules::{PlanetNumber, World};
use crate::store::database::statement::Statement;
use crate::store::rounds::Round;
use crate::store::{Connection, Result, RoundId};

const STATEMENTS: &str = include_str!("sql/rewind.sql");

/// Leaves the round without planets and alliances, and with no record of anything after `world`.
pub fn clear(connection: &mut Connection, round: &Round, world: &World) -> Result<()> {
    for sql in STATEMENTS.split_terminator(";\n") {
        Statement::new(sql)
            .planets_of(round.id)
            .integer("epoch", round.timing.epoch)
            .integer("sequence", world.sequence)
            .integer("tick", world.tick())
            .integer("founded", world.planets_founded)
            .execute(connection)?;
    }
    Ok(())
}

/// The planets whose accounts have been deleted or banned.
pub fn abandoned(connection: &mut Connection, round: RoundId) -> Result<Vec<PlanetNumber>> {
    let sql = "SELECT p.planet FROM planets AS p
        LEFT JOIN rulers AS r ON r.round_id = p.round_id AND r.planet = p.planet
        LEFT JOIN accounts AS a ON a.id = r.account_id
        WHERE p.id BETWEEN $first AND $last AND (r.planet IS NULL OR a.ban_reason IS NOT NULL) ORDER BY p.id";
    Statement::<BigInt>::new(sql).planets_of(round).load(connection)
}

//! The planets that are to start in one alliance, as their players were in the round before.

use diesel::prelude::*;

use crate::rules::PlanetNumber;
use crate::rules::groups::AllianceNumber;
use crate::store::database::connection::on_either;
use crate::store::database::schema::enlistments;
use crate::store::{Connection, Result, RoundId};

pub fn add(
    connection: &mut Connection,
    round: RoundId,
    planet: PlanetNumber,
    former: AllianceNumber,
) -> Result<()> {
    let row = (
        enlistments::round_id.eq(round),
        enlistments::planet.eq(planet),
        enlistments::alliance.eq(former),
    );
    let insert = diesel::insert_into(enlistments::table).values(row).on_conflict_do_nothing();
    on_either!(connection, |inner| insert.execute(inner))?;
    Ok(())
}

/// By their former alliances, and then in the order in which they joined.
pub fn all(
    connection: &mut Connection,
    round: RoundId,
) -> Result<Vec<(AllianceNumber, PlanetNumber)>> {
    let columns = (enlistments::alliance, enlistments::planet);
    let own = enlistments::table.filter(enlistments::round_id.eq(round));
    Ok(own.order(columns).select(columns).load(connection)?)
}

//! Battle reports.

use diesel::prelude::*;

use crate::rules::war::battle::Report;
use crate::rules::{PlanetNumber, Tick};
use crate::store::database::schema::battles;
use crate::store::database::statement::Statement;
use crate::store::formats::{Kind, Stored, from_bytes, to_bytes};
use crate::store::rounds::Round;
use crate::store::{Connection, Result, RoundId};

impl Stored for Report {
    const KIND: Kind = Kind::Battle;
}

/// Files the battles of the tick that the round has just run.
pub fn add(connection: &mut Connection, round: &Round, reports: &[Report]) -> Result<()> {
    if reports.is_empty() {
        return Ok(());
    }
    let row = |report: &Report| Ok((report.host, hex::encode(to_bytes(report)?)));
    Statement::new(include_str!("sql/add_battles.sql"))
        .integer("round", round.id.0)
        .integer("tick", round.world.tick())
        .text("ruleset", &round.ruleset_hash)
        .rows("battles", &reports.iter().map(row).collect::<Result<Vec<_>>>()?)?
        .execute(connection)?;
    Ok(())
}

/// With the hash of the ruleset under which it was fought.
pub fn find(
    connection: &mut Connection,
    round: RoundId,
    tick: Tick,
    host: PlanetNumber,
) -> Result<Option<(Report, String)>> {
    let battle =
        battles::table.find((round, tick, host)).select((battles::report, battles::ruleset_hash));
    let row: Option<(Vec<u8>, String)> = battle.get_result(connection).optional()?;
    let Some((bytes, ruleset_hash)) = row else { return Ok(None) };
    Ok(Some((from_bytes(&bytes)?, ruleset_hash)))
}

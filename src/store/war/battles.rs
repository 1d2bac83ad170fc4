//! Battle reports, in the postcard format. As with holdings, a released format never changes.

use std::borrow::Cow;

use diesel::prelude::*;
use serde::{Deserialize, Serialize};

use crate::rules::war::battle::Report;
use crate::rules::{PlanetNumber, Tick};
use crate::store::database::encoding::{from_bytes, to_bytes};
use crate::store::database::schema::battles;
use crate::store::database::statement::Statement;
use crate::store::rounds::Round;
use crate::store::{Connection, Result, RoundId};

#[derive(Serialize, Deserialize)]
enum Stored<'a> {
    V1(Cow<'a, Report>),
}

/// Files the battles of the tick that the round has just run.
pub fn add(connection: &mut Connection, round: &Round, reports: &[Report]) -> Result<()> {
    if reports.is_empty() {
        return Ok(());
    }
    let row = |report: &Report| Ok((report.host, hex::encode(encode(report)?)));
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
    let Stored::V1(report) = from_bytes("a battle report", &bytes)?;
    Ok(Some((report.into_owned(), ruleset_hash)))
}

fn encode(report: &Report) -> Result<Vec<u8>> {
    to_bytes(&Stored::V1(Cow::Borrowed(report)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::fixture::{Skirmish, ships};

    /// The stored types belong to `rules`, where a new field would silently change the format.
    #[test]
    fn the_format_stays_as_it_is() {
        let mut war = Skirmish::new(3);
        war.attack(3, 1, "1 dart");
        war.run_to(13);
        let report = &war.battles[0];
        assert_eq!(report.parties[1].ships, ships("1 dart"));
        let expected = [
            ("variant", "00"),
            ("host, its coordinates, tick, dodged", "02 020202 1a 00"),
            ("engagement", "0102 00 00 00 00"),
            ("razed, parties", "00 02"),
            ("host", "02 020202 00 01 00 00 00 000000 00000000 00"),
            ("attacker", "06 020402 0102 00 0102 00 00 000000 00000000 00"),
        ];
        assert_eq!(
            hex::encode(encode(report).unwrap()),
            expected.map(|(_, hex)| hex).concat().replace(' ', "")
        );
    }
}

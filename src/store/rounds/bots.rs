//! Which bot plays which planet. The caller says what a bot is: anything that is three words.

use diesel::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::rules::PlanetNumber;
use crate::store::database::schema::bots;
use crate::store::database::statement::Statement;
use crate::store::database::values::from_key;
use crate::store::{Connection, Result, RoundId};

/// Each is a planet, a personality, a strength and a rhythm.
pub fn add(
    connection: &mut Connection,
    round: RoundId,
    bots: &[(PlanetNumber, impl Serialize, impl Serialize, impl Serialize)],
) -> Result<()> {
    let sql = "INSERT INTO bots (round_id, planet, personality, strength, rhythm)
        SELECT $round, CAST(value ->> 0 AS BIGINT), value ->> 1, value ->> 2, value ->> 3 FROM json_rows($bots)";
    Statement::new(sql).integer("round", round.0).rows("bots", bots)?.execute(connection)?;
    Ok(())
}

/// All by planet, or `only` one.
pub fn load<P: DeserializeOwned, S: DeserializeOwned, R: DeserializeOwned>(
    connection: &mut Connection,
    round: RoundId,
    only: Option<PlanetNumber>,
) -> Result<Vec<(PlanetNumber, P, S, R)>> {
    let [first, last] = [0, i64::MAX].map(|bound| only.unwrap_or(PlanetNumber(bound)));
    let rows: Vec<(PlanetNumber, String, String, String)> = bots::table
        .filter(bots::round_id.eq(round))
        .filter(bots::planet.between(first, last))
        .order(bots::planet)
        .select((bots::planet, bots::personality, bots::strength, bots::rhythm))
        .load(connection)?;
    let what = "a bot";
    rows.iter()
        .map(|(planet, personality, strength, rhythm)| {
            Ok((
                *planet,
                from_key(what, personality)?,
                from_key(what, strength)?,
                from_key(what, rhythm)?,
            ))
        })
        .collect()
}

pub fn delete(connection: &mut Connection, round: RoundId, planet: PlanetNumber) -> Result<()> {
    diesel::delete(bots::table.find((round, planet))).execute(connection)?;
    Ok(())
}

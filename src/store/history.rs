//! Samples of the standings, for charts.
//!
//! A row holds one tick's samples of a block of neighbouring subjects, in the postcard format. So a
//! tick writes few rows, and a chart reads small ones.

use std::collections::BTreeMap;

use diesel::prelude::*;
use serde::{Deserialize, Serialize};

use super::schema::history;
use super::statement::Statement;
use super::values::{from_bytes, to_bytes};
use super::{Connection, Result, RoundId};
use crate::rules::together::Circle;
use crate::rules::{PlanetNumber, Tick};

const BLOCK: i64 = 256;
/// More than the galaxies that any ruleset puts into a cluster.
const GALAXIES: i64 = 1_024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Planet(PlanetNumber),
    Circle(Circle),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sample {
    pub rank: i64,
    pub score: i64,
    pub size: i64,
}

impl Subject {
    fn key(self) -> (&'static str, i64) {
        match self {
            Self::Planet(number) => ("planet", number.0),
            Self::Circle(Circle::Alliance(number)) => ("alliance", number.0),
            Self::Circle(Circle::Galaxy { cluster, galaxy }) => {
                ("galaxy", cluster * GALAXIES + galaxy)
            }
        }
    }
}

/// A tick that has been sampled keeps its first samples.
pub fn add(
    connection: &mut Connection,
    round: RoundId,
    tick: Tick,
    samples: impl Iterator<Item = (Subject, Sample)>,
) -> Result<()> {
    let mut blocks: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (subject, sample) in samples {
        let (kind, key) = subject.key();
        blocks.entry((key / BLOCK, kind)).or_default().push((key % BLOCK, sample));
    }
    let rows = blocks
        .iter()
        .map(|((block, kind), samples)| Ok((kind, block, hex::encode(to_bytes(samples)?))));
    let sql = "INSERT INTO history (round_id, kind, block, tick, samples)
        SELECT $round, value ->> 0, CAST(value ->> 1 AS BIGINT), $tick, unhex(value ->> 2)
        FROM json_rows($blocks) WHERE true ON CONFLICT DO NOTHING";
    Statement::new(sql)
        .integer("round", round.0)
        .integer("tick", tick)
        .rows("blocks", &rows.collect::<Result<Vec<_>>>()?)?
        .execute(connection)?;
    Ok(())
}

/// Keeps only the samples of every `interval`th tick.
pub fn thin_out(connection: &mut Connection, round: RoundId, interval: Tick) -> Result<()> {
    let sql = "DELETE FROM history WHERE round_id = $round AND tick % $interval <> 0";
    Statement::new(sql)
        .integer("round", round.0)
        .integer("interval", interval)
        .execute(connection)?;
    Ok(())
}

/// Oldest first.
pub fn of(
    connection: &mut Connection,
    round: RoundId,
    subject: Subject,
) -> Result<Vec<(Tick, Sample)>> {
    let (kind, key) = subject.key();
    let block = history::table
        .filter(history::round_id.eq(round))
        .filter(history::kind.eq(kind))
        .filter(history::block.eq(key / BLOCK));
    let mut found = Vec::new();
    for (tick, bytes) in block
        .order(history::tick)
        .select((history::tick, history::samples))
        .load::<(Tick, Vec<u8>)>(connection)?
    {
        let samples: Vec<(i64, Sample)> = from_bytes("history", &bytes)?;
        found.extend(
            samples
                .into_iter()
                .find(|(within, _)| *within == key % BLOCK)
                .map(|(_, sample)| (tick, sample)),
        );
    }
    Ok(found)
}

//! Samples of the standings, for charts and the time-lapse.
//!
//! A row holds one tick's samples of a block of neighbouring subjects, in the postcard format. So a
//! tick writes few rows, and a chart reads small ones. One more row holds the tick's [`Leaders`].

use std::collections::{BTreeMap, BTreeSet};

use diesel::prelude::*;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::rules::groups::Group;
use crate::rules::{PlanetNumber, Tick};
use crate::store::database::schema::history;
use crate::store::database::statement::Statement;
use crate::store::formats::{Kind, Stored, append_bytes, from_bytes, to_bytes};
use crate::store::{Connection, Result, RoundId};

const BLOCK: i64 = 256;
const BLOCKS_AT_ONCE: usize = 500;
/// More than the galaxies that any ruleset puts into a cluster.
const GALAXIES: i64 = 1_024;
const PLANET: &str = "planet";
const LEADERS: &str = "leaders";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Planet(PlanetNumber),
    Group(Group),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sample {
    pub rank: i64,
    pub score: i64,
    pub size: i64,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Leaders {
    /// The journal entry that took the sample.
    pub sequence: i64,
    /// Best first.
    pub scores: Vec<(PlanetNumber, i64)>,
}

/// Each subject's place in its block, with its sample.
pub type Block = Vec<(i64, Sample)>;

impl Stored for Block {
    const KIND: Kind = Kind::Samples;
}

impl Stored for Leaders {
    const KIND: Kind = Kind::Leaders;
}

impl Subject {
    fn key(self) -> (&'static str, i64) {
        match self {
            Self::Planet(number) => (PLANET, number.0),
            Self::Group(Group::Alliance(number)) => ("alliance", number.0),
            Self::Group(Group::Galaxy { cluster, galaxy }) => {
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
    leaders: &Leaders,
) -> Result<()> {
    // Each block is encoded as it fills, which takes a quarter of the memory.
    let mut blocks: FxHashMap<_, (usize, Vec<u8>)> = FxHashMap::default();
    for (subject, sample) in samples {
        let (kind, key) = subject.key();
        let (count, bytes) = blocks.entry((key / BLOCK, kind)).or_default();
        *count += 1;
        append_bytes(bytes, &(key % BLOCK, sample))?;
    }
    let mut rows = vec![(LEADERS, 0, hex::encode(to_bytes(leaders)?))];
    for ((block, kind), (count, bytes)) in BTreeMap::from_iter(blocks) {
        rows.push((kind, block, hex::encode([to_bytes(&count)?, bytes].concat())));
    }
    let sql = "INSERT INTO history (round_id, kind, block, tick, samples)
        SELECT $round, value ->> 0, CAST(value ->> 1 AS BIGINT), $tick, unhex(value ->> 2)
        FROM json_rows($blocks) WHERE true ON CONFLICT DO NOTHING";
    for rows in rows.chunks(BLOCKS_AT_ONCE) {
        Statement::new(sql)
            .integer("round", round.0)
            .integer("tick", tick)
            .rows("blocks", rows)?
            .execute(connection)?;
    }
    Ok(())
}

/// Keeps only the samples of every `interval`th tick.
pub fn thin_out(connection: &mut Connection, round: RoundId, interval: Tick) -> Result<()> {
    let rounded_down = history::tick / interval * interval;
    let own = history::table.filter(history::round_id.eq(round));
    diesel::delete(own.filter(history::tick.ne(rounded_down))).execute(connection)?;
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
        let samples: Block = from_bytes(&bytes)?;
        found.extend(
            samples
                .into_iter()
                .find(|(within, _)| *within == key % BLOCK)
                .map(|(_, sample)| (tick, sample)),
        );
    }
    Ok(found)
}

/// Of every sampled tick, oldest first.
pub fn leaders(connection: &mut Connection, round: RoundId) -> Result<Vec<(Tick, Leaders)>> {
    let rows: Vec<(Tick, Vec<u8>)> = history::table
        .filter(history::round_id.eq(round))
        .filter(history::kind.eq(LEADERS))
        .order(history::tick)
        .select((history::tick, history::samples))
        .load(connection)?;
    rows.into_iter().map(|(tick, bytes)| Ok((tick, from_bytes(&bytes)?))).collect()
}

/// The samples at one tick of `planets`, and of the others in their blocks.
pub fn around(
    connection: &mut Connection,
    round: RoundId,
    tick: Tick,
    planets: &[PlanetNumber],
) -> Result<BTreeMap<PlanetNumber, Sample>> {
    let blocks: BTreeSet<i64> = planets.iter().map(|planet| planet.0 / BLOCK).collect();
    let mut found = BTreeMap::new();
    for block in blocks {
        let row: Option<Vec<u8>> = history::table
            .filter(history::round_id.eq(round))
            .filter(history::kind.eq(PLANET))
            .filter(history::block.eq(block))
            .filter(history::tick.eq(tick))
            .select(history::samples)
            .get_result(connection)
            .optional()?;
        let Some(bytes) = row else { continue };
        for (within, sample) in from_bytes::<Block>(&bytes)? {
            found.insert(PlanetNumber(block * BLOCK + within), sample);
        }
    }
    Ok(found)
}

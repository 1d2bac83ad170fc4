//! Every command and tick of a round, in order.

pub mod rewind;
pub mod snapshots;

use std::io::{self, Write};

use diesel::prelude::*;
use flate2::Compression;
use flate2::bufread::DeflateDecoder;
use flate2::write::DeflateEncoder;

use super::database::connection::on_either;
use super::database::schema::journal;
use super::database::statement::Statement;
use super::formats::{Kind, Stored, from_json, to_json};
use super::{Connection, Error, Result, RoundId, Writes};
use crate::rules::{Command, Moment, World};

const ENTRIES_AT_ONCE: i64 = 2_000;

pub struct Entry {
    pub sequence: i64,
    pub moment: Moment,
    pub command: Command,
}

impl Entry {
    pub fn is_bots(&self) -> bool {
        matches!(self.command, Command::Play { is_bot: true, .. })
    }
}

impl Stored for Command {
    const KIND: Kind = Kind::Command;
}

/// Records the command that led to `world`.
pub fn addition(round: RoundId, world: &World, command: &Command) -> Result<Writes> {
    let sql = "INSERT INTO journal (round_id, sequence, moment, command) VALUES ($round, $sequence, $moment, $command)";
    let statement = Statement::new(sql)
        .integer("round", round.0)
        .integer("sequence", world.sequence)
        .integer("moment", world.moment.0)
        .text("command", &to_json(command)?);
    Ok(statement.into())
}

/// Records commands that follow each other at one moment. They make one row, since they are so alike that they
/// pack into a small part of their size.
pub fn append_turn(connection: &mut Connection, round: RoundId, entries: &[Entry]) -> Result<()> {
    let [earlier @ .., last] = entries else { return Ok(()) };
    let mut packer = DeflateEncoder::new(Vec::new(), Compression::new(3));
    for entry in earlier {
        writeln!(packer, "{}", to_json(&entry.command)?).map_err(Error::unwritable)?;
    }
    let insert = diesel::insert_into(journal::table).values((
        journal::round_id.eq(round),
        journal::sequence.eq(last.sequence),
        journal::moment.eq(last.moment),
        journal::command.eq(to_json(&last.command)?),
        journal::earlier.eq(packer.finish().map_err(Error::unwritable)?),
    ));
    on_either!(connection, |inner| insert.execute(inner))?;
    Ok(())
}

/// Some of the entries that follow `sequence`; none once there are no more.
pub fn after(connection: &mut Connection, round: RoundId, sequence: i64) -> Result<Vec<Entry>> {
    let later =
        journal::table.filter(journal::round_id.eq(round)).filter(journal::sequence.gt(sequence));
    let first =
        later.select(diesel::dsl::min(journal::sequence)).get_result::<Option<i64>>(connection)?;
    let rows: Vec<(i64, Moment, String, Option<Vec<u8>>)> = later
        .filter(journal::sequence.lt(first.unwrap_or(0) + ENTRIES_AT_ONCE))
        .order(journal::sequence)
        .select((journal::sequence, journal::moment, journal::command, journal::earlier))
        .load(connection)?;
    let mut entries = Vec::new();
    for (last, moment, command, earlier) in rows {
        let earlier = earlier.map(|packed| io::read_to_string(DeflateDecoder::new(&packed[..])));
        let earlier =
            earlier.transpose().map_err(|error| Error::damaged("a turn of the bots", error))?;
        let commands: Vec<_> =
            earlier.iter().flat_map(|text| text.lines()).chain([&*command]).collect();
        let first = last + 1 - i64::try_from(commands.len()).unwrap_or(0);
        for (sequence, command) in (first..).zip(commands).filter(|(its, _)| *its > sequence) {
            entries.push(Entry { sequence, moment, command: from_json(command)? });
        }
    }
    Ok(entries)
}

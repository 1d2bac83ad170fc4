//! Every command and tick of a round, in order.

pub mod rewind;
pub mod snapshots;

use diesel::prelude::*;

use super::database::connection::on_either;
use super::database::schema::journal;
use super::database::statement::Statement;
use super::formats::{Kind, Stored, from_json, to_json, versioned};
use super::{Connection, Result, RoundId};
use crate::rules::{Command, Moment, World};

pub struct Entry {
    pub sequence: i64,
    pub moment: Moment,
    pub command: Command,
}

impl Stored for Command {
    const KIND: Kind = Kind::Command;
}

/// Records the command that led to `world`.
pub fn append(
    connection: &mut Connection,
    round: RoundId,
    world: &World,
    command: &Command,
) -> Result<()> {
    let insert = diesel::insert_into(journal::table).values((
        journal::round_id.eq(round),
        journal::sequence.eq(world.sequence),
        journal::moment.eq(world.moment),
        journal::command.eq(to_json(command)?),
    ));
    on_either!(connection, |inner| insert.execute(inner))?;
    Ok(())
}

pub fn append_all(connection: &mut Connection, round: RoundId, entries: &[Entry]) -> Result<()> {
    let sql = "INSERT INTO journal (round_id, sequence, moment, command)
        SELECT $round, CAST(value ->> 0 AS BIGINT), CAST(value ->> 1 AS BIGINT), value ->> 2 FROM json_rows($entries)";
    let rows: Vec<_> = entries
        .iter()
        .map(|entry| (entry.sequence, entry.moment, versioned(&entry.command)))
        .collect();
    Statement::new(sql).integer("round", round.0).rows("entries", &rows)?.execute(connection)?;
    Ok(())
}

/// Some of the entries that follow `sequence`; none once there are no more.
pub fn after(connection: &mut Connection, round: RoundId, sequence: i64) -> Result<Vec<Entry>> {
    let rows: Vec<(i64, Moment, String)> = journal::table
        .filter(journal::round_id.eq(round))
        .filter(journal::sequence.gt(sequence))
        .order(journal::sequence)
        .limit(1_000)
        .select((journal::sequence, journal::moment, journal::command))
        .load(connection)?;
    let entry = |(sequence, moment, command): (_, _, String)| {
        Ok(Entry { sequence, moment, command: from_json(&command)? })
    };
    rows.into_iter().map(entry).collect()
}

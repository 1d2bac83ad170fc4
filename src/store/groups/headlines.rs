//! A round's chronicle.

use std::ops::RangeInclusive;

use diesel::prelude::*;
use diesel::sql_types::{BigInt, Text};

use crate::rules::{Headline, Tick};
use crate::store::database::schema::headlines;
use crate::store::database::statement::Statement;
use crate::store::formats::{Kind, Stored, from_json, versioned};
use crate::store::rounds::Round;
use crate::store::{Connection, Result, RoundId, Window};

impl Stored for Headline {
    const KIND: Kind = Kind::AllianceEvent;
}

/// Files them under the round's last journal entry.
pub fn add(connection: &mut Connection, round: &Round, events: &[Headline]) -> Result<()> {
    if events.is_empty() {
        return Ok(());
    }
    let row = |(position, event): (i64, _)| {
        (position, versioned(event), i64::from(Headline::is_major(event)))
    };
    let sql = "INSERT INTO headlines (round_id, sequence, position, tick, affair, is_major)
        SELECT $round, $sequence, CAST(value ->> 0 AS BIGINT), $tick, value ->> 1, CAST(value ->> 2 AS BIGINT)
        FROM json_rows($headlines)";
    Statement::new(sql)
        .integer("round", round.id.0)
        .integer("sequence", round.world.sequence)
        .integer("tick", round.world.tick())
        .rows("headlines", &(0..).zip(events).map(row).collect::<Vec<_>>())?
        .execute(connection)?;
    Ok(())
}

/// Those of the journal's `entries`, newest first.
pub fn among(
    connection: &mut Connection,
    round: RoundId,
    entries: RangeInclusive<i64>,
    window: Window,
) -> Result<Vec<(Tick, Headline)>> {
    let rows: Vec<(Tick, String)> = headlines::table
        .filter(headlines::round_id.eq(round))
        .filter(headlines::sequence.between(entries.start(), entries.end()))
        .order((headlines::sequence.desc(), headlines::position.desc()))
        .limit(window.limit)
        .offset(window.offset)
        .select((headlines::tick, headlines::affair))
        .load(connection)?;
    rows.into_iter().map(|(tick, event)| Ok((tick, from_json(&event)?))).collect()
}

/// The latest that are [major](Headline::is_major), newest first.
pub fn major(
    connection: &mut Connection,
    round: RoundId,
    count: i64,
) -> Result<Vec<(Tick, Headline)>> {
    let sql = "SELECT tick, affair FROM headlines WHERE round_id = $round AND is_major = 1
        ORDER BY sequence DESC, position DESC LIMIT $count";
    let rows: Vec<(Tick, String)> = Statement::<(BigInt, Text)>::new(sql)
        .integer("round", round.0)
        .integer("count", count)
        .load(connection)?;
    rows.into_iter().map(|(tick, event)| Ok((tick, from_json(&event)?))).collect()
}

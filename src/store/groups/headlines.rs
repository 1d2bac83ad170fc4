//! A round's chronicle.

use std::ops::RangeInclusive;

use diesel::prelude::*;

use crate::rules::Tick;
use crate::rules::groups::AllianceEvent;
use crate::store::database::schema::headlines;
use crate::store::formats::{Kind, Stored, from_json, to_json};
use crate::store::rounds::Round;
use crate::store::{Connection, Result, RoundId, Window};

impl Stored for AllianceEvent {
    const KIND: Kind = Kind::AllianceEvent;
}

/// Files them under the round's last journal entry.
pub fn add(connection: &mut Connection, round: &Round, events: &[AllianceEvent]) -> Result<()> {
    for (position, event) in (0_i64..).zip(events) {
        let values = (
            headlines::round_id.eq(round.id),
            headlines::sequence.eq(round.world.sequence),
            headlines::position.eq(position),
            headlines::tick.eq(round.world.tick()),
            headlines::affair.eq(to_json(event)?),
        );
        diesel::insert_into(headlines::table).values(values).execute(connection)?;
    }
    Ok(())
}

/// Those of the journal's `entries`, newest first.
pub fn among(
    connection: &mut Connection,
    round: RoundId,
    entries: RangeInclusive<i64>,
    window: Window,
) -> Result<Vec<(Tick, AllianceEvent)>> {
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

//! One row for each tick that has run. Its key is what makes a tick apply only once.

use std::time::Duration;

use diesel::prelude::*;

use crate::rules::Tick;
use crate::store::database::schema::ledger;
use crate::store::formats::{Kind, Stored, from_json, to_json};
use crate::store::{Connection, Result, RoundId, WallTime};

/// The microseconds of each phase, in order.
pub type Phases = Vec<(String, u64)>;

#[derive(Clone, Debug)]
pub struct TickRecord {
    pub tick: Tick,
    pub sequence: i64,
    /// `None` for a tick that an admin ran.
    pub scheduled_at: Option<WallTime>,
    pub started_at: WallTime,
    pub phases: Phases,
    pub checkpoint: String,
}

impl Stored for Phases {
    const KIND: Kind = Kind::Phases;
}

impl TickRecord {
    pub fn lateness(&self) -> Option<Duration> {
        Some(self.started_at.since(self.scheduled_at?))
    }

    /// Without the commit, which comes after this record is written.
    pub fn duration(&self) -> Duration {
        Duration::from_micros(self.phases.iter().map(|(_, micros)| micros).sum())
    }
}

#[derive(Queryable, Selectable, Insertable)]
#[diesel(table_name = ledger, treat_none_as_default_value = false)]
struct Row {
    tick: Tick,
    sequence: i64,
    scheduled_at: Option<WallTime>,
    started_at: WallTime,
    phases: String,
    checkpoint: String,
}

impl Row {
    fn into_record(self) -> Result<TickRecord> {
        let Self { tick, sequence, scheduled_at, started_at, phases, checkpoint } = self;
        let phases = from_json(&phases)?;
        Ok(TickRecord { tick, sequence, scheduled_at, started_at, phases, checkpoint })
    }
}

pub fn insert(connection: &mut Connection, round: RoundId, record: TickRecord) -> Result<()> {
    let TickRecord { tick, sequence, scheduled_at, started_at, phases, checkpoint } = record;
    let row =
        Row { tick, sequence, scheduled_at, started_at, phases: to_json(&phases)?, checkpoint };
    diesel::insert_into(ledger::table)
        .values((ledger::round_id.eq(round), row))
        .execute(connection)?;
    Ok(())
}

pub fn find(connection: &mut Connection, round: RoundId, tick: Tick) -> Result<Option<TickRecord>> {
    let row = ledger::table.find((round, tick)).select(Row::as_select()).get_result(connection);
    row.optional()?.map(Row::into_record).transpose()
}

/// Newest first.
pub fn latest(connection: &mut Connection, round: RoundId, count: i64) -> Result<Vec<TickRecord>> {
    let newest = ledger::table.filter(ledger::round_id.eq(round)).order(ledger::tick.desc());
    let rows = newest.limit(count).select(Row::as_select()).load(connection)?;
    rows.into_iter().map(Row::into_record).collect()
}

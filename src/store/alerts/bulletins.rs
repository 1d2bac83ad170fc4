//! How far the community's webhook has been told of each round.

use diesel::dsl::exists;
use diesel::prelude::*;

use crate::rules::Phase;
use crate::store::database::connection::on_either;
use crate::store::database::schema::{bulletins, rounds};
use crate::store::database::values::from_key;
use crate::store::rounds::lists::is_hosted;
use crate::store::{Connection, Result, RoundId, WallTime};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Told {
    /// `None` until it has heard of the round.
    pub phase: Option<Phase>,
    /// The last journal entry.
    pub sequence: i64,
}

/// The host's rounds that go on, and those whose end it has yet to hear of.
pub fn open_rounds(connection: &mut Connection) -> Result<Vec<RoundId>> {
    let ended = Phase::Ended.key();
    let own = bulletins::table.filter(bulletins::round_id.eq(rounds::id));
    let is_untold = exists(own.filter(bulletins::phase.is_null().or(bulletins::phase.ne(ended))));
    let open = rounds::table.filter(is_hosted()).filter(rounds::phase.ne(ended).or(is_untold));
    Ok(open.order(rounds::id).select(rounds::id).load(connection)?)
}

/// With the time before which no server may tell it more.
pub fn find(connection: &mut Connection, round: RoundId) -> Result<Option<(Told, WallTime)>> {
    let columns = (bulletins::phase, bulletins::sequence, bulletins::due_at);
    let row: Option<(Option<String>, i64, WallTime)> =
        bulletins::table.find(round).select(columns).get_result(connection).optional()?;
    let Some((phase, sequence, due_at)) = row else { return Ok(None) };
    let phase = phase.map(|key| from_key("a phase", &key)).transpose()?;
    Ok(Some((Told { phase, sequence }, due_at)))
}

pub fn save(
    connection: &mut Connection,
    round: RoundId,
    told: Told,
    due_at: WallTime,
) -> Result<()> {
    let values = (
        bulletins::phase.eq(told.phase.map(Phase::key)),
        bulletins::sequence.eq(told.sequence),
        bulletins::due_at.eq(due_at),
    );
    let upsert = diesel::insert_into(bulletins::table)
        .values((bulletins::round_id.eq(round), values))
        .on_conflict(bulletins::round_id)
        .do_update()
        .set(values);
    on_either!(connection, |inner| upsert.execute(inner))?;
    Ok(())
}

//! Takes back what a round has written since a point in its journal.

use diesel::prelude::*;
use diesel::sql_types::BigInt;

use crate::rules::groups::AllianceNumber;
use crate::rules::{PlanetNumber, World};
use crate::store::database::schema::{
    accounts, alerts, alliances, awards, bases, battles, favours, headlines, history, incidents,
    journal, ledger, news, planets, prices, results, rule_changes, rulers, scans, undone,
    vacancies,
};
use crate::store::groups::profiles;
use crate::store::planets::news::TICKS_PER_ERA;
use crate::store::rounds::Round;
use crate::store::{Connection, Result, RoundId};

/// Leaves the round without planets and alliances, and with no record of anything after `world`.
pub fn clear(connection: &mut Connection, round: &Round, world: &World) -> Result<()> {
    /// The round's rows of a table: all, or those that meet a condition.
    macro_rules! delete {
        ($table:ident $(, $condition:expr)?) => {
            let rows = $table::table.filter($table::round_id.eq(round.id))$(.filter($condition))?;
            diesel::delete(rows).execute(connection)?;
        };
    }
    let (sequence, tick) = (world.sequence, world.tick());

    keep_undone(connection, round, sequence)?;
    delete!(journal, journal::sequence.gt(sequence));
    delete!(bases, bases::sequence.gt(sequence));
    delete!(ledger, ledger::tick.gt(tick));

    // The world, and what follows from it. Economies, fleets, orders and members go with their planets.
    delete!(planets);
    delete!(alliances);
    delete!(vacancies);
    delete!(favours);
    delete!(results);
    delete!(awards);

    // What people read. Posts and mail stay.
    delete!(news, news::era.ge(tick / TICKS_PER_ERA).and(news::sequence.gt(sequence)));
    delete!(scans, scans::sequence.gt(sequence));
    delete!(headlines, headlines::sequence.gt(sequence));
    delete!(rule_changes, rule_changes::sequence.gt(sequence));
    delete!(battles, battles::tick.gt(tick));
    delete!(prices, prices::tick.gt(tick));
    delete!(history, history::tick.gt(tick));
    delete!(incidents, incidents::tick.gt(tick));
    delete!(alerts, alerts::released_at.is_null());

    // The names of the planets and alliances that were founded later are free again.
    delete!(rulers, rulers::planet.gt(world.planets_founded));
    profiles::delete_alliances_after(connection, round.id, AllianceNumber(sequence))
}

/// Copies the journal's entries after `sequence` to where an admin can still find them.
fn keep_undone(connection: &mut Connection, round: &Round, sequence: i64) -> Result<()> {
    let epoch = round.timing.epoch.into_sql::<BigInt>();
    journal::table
        .filter(journal::round_id.eq(round.id))
        .filter(journal::sequence.gt(sequence))
        .select((
            journal::round_id,
            journal::sequence,
            journal::moment,
            journal::command,
            epoch,
            journal::earlier,
        ))
        .insert_into(undone::table)
        .into_columns((
            undone::round_id,
            undone::sequence,
            undone::moment,
            undone::command,
            undone::epoch,
            undone::earlier,
        ))
        .execute(connection)?;
    Ok(())
}

/// The planets whose accounts have been deleted.
pub fn abandoned(connection: &mut Connection, round: RoundId) -> Result<Vec<PlanetNumber>> {
    let ruler = rulers::round_id.eq(planets::round_id).and(rulers::planet.eq(planets::planet));
    Ok(planets::table
        .left_join(rulers::table.on(ruler))
        .filter(planets::round_id.eq(round))
        .filter(rulers::planet.is_null())
        .order(planets::planet)
        .select(planets::planet)
        .load(connection)?)
}

/// The planets whose accounts are banned.
pub fn banned(connection: &mut Connection, round: RoundId) -> Result<Vec<PlanetNumber>> {
    Ok(rulers::table
        .inner_join(accounts::table.on(rulers::account_id.eq(accounts::id.nullable())))
        .filter(rulers::round_id.eq(round))
        .filter(accounts::ban_reason.is_not_null())
        .select(rulers::planet)
        .load(connection)?)
}

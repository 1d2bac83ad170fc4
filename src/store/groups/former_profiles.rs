//! What the profiles of groups were before their players changed them, so that a rewind can bring them back.

use std::collections::BTreeMap;

use diesel::prelude::*;

use super::profiles::GroupProfile;
use crate::rules::groups::Group;
use crate::store::database::connection::on_either;
use crate::store::database::schema::former_profiles;
use crate::store::rounds::Round;
use crate::store::{AccountId, Connection, Result, RoundId};

/// Only the first change after each journal entry counts. A group that had no profile has an empty name.
pub fn keep(
    connection: &mut Connection,
    round: &Round,
    group: Group,
    former: &GroupProfile,
) -> Result<()> {
    let values = (
        former_profiles::round_id.eq(round.id),
        former_profiles::sequence.eq(round.world.sequence),
        former_profiles::circle.eq(group.to_string()),
        former_profiles::name.eq(&former.name),
        former_profiles::about.eq(&former.about),
        former_profiles::written_by.eq(former.written_by),
    );
    let insert =
        diesel::insert_into(former_profiles::table).values(values).on_conflict_do_nothing();
    on_either!(connection, |inner| insert.execute(inner))?;
    Ok(())
}

/// Takes out the changes since a journal entry. Gives what each changed profile was then, by its group's key.
pub fn take_since(
    connection: &mut Connection,
    round: RoundId,
    sequence: i64,
) -> Result<BTreeMap<String, GroupProfile>> {
    let later = former_profiles::table
        .filter(former_profiles::round_id.eq(round))
        .filter(former_profiles::sequence.ge(sequence));
    let profile = (former_profiles::name, former_profiles::about, former_profiles::written_by);
    let newest_first: Vec<(String, GroupProfile)> = later
        .order(former_profiles::sequence.desc())
        .select((former_profiles::circle, profile))
        .load(connection)?;
    diesel::delete(later).execute(connection)?;
    Ok(newest_first.into_iter().collect())
}

pub fn forget(connection: &mut Connection, round: RoundId, group: Group) -> Result<()> {
    let own = former_profiles::table
        .filter(former_profiles::round_id.eq(round))
        .filter(former_profiles::circle.eq(group.to_string()));
    diesel::delete(own).execute(connection)?;
    Ok(())
}

pub fn erase(connection: &mut Connection, account: AccountId) -> Result<()> {
    diesel::update(former_profiles::table.filter(former_profiles::written_by.eq(account)))
        .set(former_profiles::about.eq(""))
        .execute(connection)?;
    Ok(())
}

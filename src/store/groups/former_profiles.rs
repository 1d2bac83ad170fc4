//! What the profiles of groups were before their players changed them, so that a rewind can bring them back.

use std::collections::BTreeMap;

use diesel::prelude::*;

use super::profiles::GroupProfile;
use crate::rules::groups::Group;
use crate::store::database::connection::on_either;
use crate::store::database::schema::former_banners;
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
        former_banners::round_id.eq(round.id),
        former_banners::sequence.eq(round.world.sequence),
        former_banners::circle.eq(group.to_string()),
        former_banners::name.eq(&former.name),
        former_banners::about.eq(&former.about),
        former_banners::written_by.eq(former.written_by),
    );
    let insert = diesel::insert_into(former_banners::table).values(values).on_conflict_do_nothing();
    on_either!(connection, |inner| insert.execute(inner))?;
    Ok(())
}

/// Takes out the changes since a journal entry. Gives what each changed profile was then, by its group's key.
pub fn take_since(
    connection: &mut Connection,
    round: RoundId,
    sequence: i64,
) -> Result<BTreeMap<String, GroupProfile>> {
    let later = former_banners::table
        .filter(former_banners::round_id.eq(round))
        .filter(former_banners::sequence.ge(sequence));
    let profile = (former_banners::name, former_banners::about, former_banners::written_by);
    let newest_first: Vec<(String, GroupProfile)> = later
        .order(former_banners::sequence.desc())
        .select((former_banners::circle, profile))
        .load(connection)?;
    diesel::delete(later).execute(connection)?;
    Ok(newest_first.into_iter().collect())
}

pub fn forget(connection: &mut Connection, round: RoundId, group: Group) -> Result<()> {
    let own = former_banners::table
        .filter(former_banners::round_id.eq(round))
        .filter(former_banners::circle.eq(group.to_string()));
    diesel::delete(own).execute(connection)?;
    Ok(())
}

pub fn erase(connection: &mut Connection, account: AccountId) -> Result<()> {
    diesel::update(former_banners::table.filter(former_banners::written_by.eq(account)))
        .set(former_banners::about.eq(""))
        .execute(connection)?;
    Ok(())
}

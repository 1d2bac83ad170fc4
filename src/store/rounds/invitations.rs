//! Codes that let people into a closed round. As with sessions, only a code's hash is stored.

use diesel::prelude::*;

use crate::store::database::connection::on_either;
use crate::store::database::schema::invitations;
use crate::store::{Connection, Result, RoundId, WallTime};

#[derive(Clone, Debug, Queryable, Selectable, Insertable)]
#[diesel(table_name = invitations, treat_none_as_default_value = false)]
pub struct Invitation {
    pub code_hash: String,
    pub round_id: RoundId,
    pub uses_left: i64,
    pub expires_at: WallTime,
}

pub fn insert(connection: &mut Connection, invitation: &Invitation) -> Result<()> {
    let insert =
        diesel::insert_into(invitations::table).values(invitation).on_conflict_do_nothing();
    on_either!(connection, |inner| insert.execute(inner))?;
    Ok(())
}

/// Those that can still be used, newest first.
pub fn open(connection: &mut Connection, round: RoundId, now: WallTime) -> Result<Vec<Invitation>> {
    Ok(invitations::table
        .filter(invitations::round_id.eq(round))
        .filter(invitations::uses_left.gt(0))
        .filter(invitations::expires_at.gt(now))
        .order((invitations::expires_at.desc(), invitations::code_hash))
        .select(Invitation::as_select())
        .load(connection)?)
}

/// `None` if no round has this invitation.
pub fn uses_left(connection: &mut Connection, code_hash: &str) -> Result<Option<i64>> {
    let uses_left = invitations::table.find(code_hash).select(invitations::uses_left);
    Ok(uses_left.get_result(connection).optional()?)
}

/// Uses an invitation once. Returns whether it was good for that.
pub fn redeem(
    connection: &mut Connection,
    round: RoundId,
    code_hash: &str,
    now: WallTime,
) -> Result<bool> {
    let usable = invitations::table
        .find(code_hash)
        .filter(invitations::round_id.eq(round))
        .filter(invitations::uses_left.gt(0))
        .filter(invitations::expires_at.gt(now));
    let one_less = invitations::uses_left.eq(invitations::uses_left - 1);
    Ok(diesel::update(usable).set(one_less).execute(connection)? > 0)
}

pub fn delete(connection: &mut Connection, round: RoundId, code_hash: &str) -> Result<()> {
    let invitation = invitations::table.find(code_hash).filter(invitations::round_id.eq(round));
    diesel::delete(invitation).execute(connection)?;
    Ok(())
}

//! Codes that let people into a closed round. They are stored as they are, so that an admin can
//! copy a link again: one opens no account, and shows nothing that is not public.

use diesel::prelude::*;

use crate::store::database::schema::invitations;
use crate::store::{Connection, Result, RoundId, WallTime};

#[derive(Clone, Debug, Queryable, Selectable, Insertable)]
#[diesel(table_name = invitations)]
pub struct Invitation {
    pub code: String,
    pub round_id: RoundId,
    pub uses_left: i64,
    pub expires_at: WallTime,
}

pub fn insert(connection: &mut Connection, invitation: &Invitation) -> Result<()> {
    diesel::insert_into(invitations::table).values(invitation).execute(connection)?;
    Ok(())
}

/// Those that can still be used, newest first.
pub fn open(connection: &mut Connection, round: RoundId, now: WallTime) -> Result<Vec<Invitation>> {
    Ok(invitations::table
        .filter(invitations::round_id.eq(round))
        .filter(invitations::uses_left.gt(0))
        .filter(invitations::expires_at.gt(now))
        .order((invitations::expires_at.desc(), invitations::code))
        .select(Invitation::as_select())
        .load(connection)?)
}

/// Uses an invitation once. Returns whether it was good for that.
pub fn redeem(
    connection: &mut Connection,
    round: RoundId,
    code: &str,
    now: WallTime,
) -> Result<bool> {
    let usable = invitations::table
        .find(code)
        .filter(invitations::round_id.eq(round))
        .filter(invitations::uses_left.gt(0))
        .filter(invitations::expires_at.gt(now));
    let one_less = invitations::uses_left.eq(invitations::uses_left - 1);
    Ok(diesel::update(usable).set(one_less).execute(connection)? > 0)
}

pub fn delete(connection: &mut Connection, round: RoundId, code: &str) -> Result<()> {
    let invitation = invitations::table.find(code).filter(invitations::round_id.eq(round));
    diesel::delete(invitation).execute(connection)?;
    Ok(())
}

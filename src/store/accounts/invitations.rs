//! Codes that let people register. As with sessions, only a code's hash is stored.

use diesel::prelude::*;

use crate::store::database::connection::on_either;
use crate::store::database::schema::account_invitations::dsl::{
    account_invitations, code_hash, expires_at, uses_left,
};
use crate::store::{Connection, Result, WallTime};

#[derive(Queryable, Selectable, Insertable)]
#[diesel(table_name = crate::store::database::schema::account_invitations)]
#[diesel(treat_none_as_default_value = false)]
pub struct AccountInvitation {
    pub code_hash: String,
    pub uses_left: i64,
    pub expires_at: WallTime,
}

pub fn insert(connection: &mut Connection, invitation: &AccountInvitation) -> Result<()> {
    let insert =
        diesel::insert_into(account_invitations).values(invitation).on_conflict_do_nothing();
    on_either!(connection, |inner| insert.execute(inner))?;
    Ok(())
}

/// Those that can still be used, newest first.
pub fn open(connection: &mut Connection, now: WallTime) -> Result<Vec<AccountInvitation>> {
    let open = account_invitations.filter(uses_left.gt(0)).filter(expires_at.gt(now));
    let newest_first = open.order((expires_at.desc(), code_hash));
    Ok(newest_first.select(AccountInvitation::as_select()).load(connection)?)
}

/// Uses an invitation once. Returns whether it was good for that.
pub fn redeem(connection: &mut Connection, hash: &str, now: WallTime) -> Result<bool> {
    let usable = account_invitations.find(hash).filter(uses_left.gt(0)).filter(expires_at.gt(now));
    Ok(diesel::update(usable).set(uses_left.eq(uses_left - 1)).execute(connection)? > 0)
}

pub fn delete(connection: &mut Connection, hash: &str) -> Result<()> {
    diesel::delete(account_invitations.find(hash)).execute(connection)?;
    Ok(())
}

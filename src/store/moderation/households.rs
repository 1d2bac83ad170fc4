//! Who has said that they live with whom. It is a household once both have.

use diesel::dsl::exists;
use diesel::prelude::*;

use crate::store::database::connection::on_either;
use crate::store::database::schema::{accounts, households};
use crate::store::{AccountId, Connection, Result};

#[derive(Debug, Queryable, serde::Serialize)]
pub struct Housemate {
    pub account: AccountId,
    pub name: String,
    pub is_mutual: bool,
}

pub fn declare(connection: &mut Connection, account: AccountId, other: AccountId) -> Result<()> {
    let insert = diesel::insert_into(households::table)
        .values((households::account_id.eq(account), households::other.eq(other)))
        .on_conflict_do_nothing();
    on_either!(connection, |inner| insert.execute(inner))?;
    Ok(())
}

pub fn retract(connection: &mut Connection, account: AccountId, other: AccountId) -> Result<()> {
    diesel::delete(households::table.find((account, other))).execute(connection)?;
    Ok(())
}

pub fn of(connection: &mut Connection, account: AccountId) -> Result<Vec<Housemate>> {
    let theirs = diesel::alias!(households as theirs);
    let answer = theirs
        .filter(theirs.field(households::account_id).eq(accounts::id))
        .filter(theirs.field(households::other).eq(account));
    Ok(households::table
        .inner_join(accounts::table.on(accounts::id.eq(households::other)))
        .filter(households::account_id.eq(account))
        .order(accounts::id)
        .select((accounts::id, accounts::name, exists(answer)))
        .load(connection)?)
}

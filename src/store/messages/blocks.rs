//! Whom each account does not want to hear from.

use diesel::prelude::*;

use crate::store::database::connection::on_either;
use crate::store::database::schema::blocks;
use crate::store::{AccountId, Connection, Result};

pub fn add(
    connection: &mut Connection,
    account: AccountId,
    blocked: AccountId,
    label: &str,
) -> Result<()> {
    let values =
        (blocks::account_id.eq(account), blocks::blocked.eq(blocked), blocks::label.eq(label));
    let insert = diesel::insert_into(blocks::table).values(values).on_conflict_do_nothing();
    on_either!(connection, |inner| insert.execute(inner))?;
    Ok(())
}

pub fn exists(connection: &mut Connection, account: AccountId, blocked: AccountId) -> Result<bool> {
    let block =
        blocks::table.filter(blocks::account_id.eq(account)).filter(blocks::blocked.eq(blocked));
    Ok(block.count().get_result::<i64>(connection)? > 0)
}

/// Each by its own id and its label, so that the list gives away no account.
pub fn of(connection: &mut Connection, account: AccountId) -> Result<Vec<(i64, String)>> {
    Ok(blocks::table
        .filter(blocks::account_id.eq(account))
        .order(blocks::id)
        .select((blocks::id, blocks::label))
        .load(connection)?)
}

pub fn lift(connection: &mut Connection, account: AccountId, id: i64) -> Result<()> {
    diesel::delete(blocks::table.find(id).filter(blocks::account_id.eq(account)))
        .execute(connection)?;
    Ok(())
}

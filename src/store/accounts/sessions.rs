//! Who is logged in. Only a token's hash is stored, so a copy of the database logs nobody in.

use diesel::prelude::*;

use super::Account;
use crate::store::database::connection::on_either;
use crate::store::database::schema::{accounts as accounts_table, sessions};
use crate::store::{AccountId, Connection, Result, WallTime, accounts};

pub fn insert(
    connection: &mut Connection,
    token_hash: &str,
    account: AccountId,
    expires_at: WallTime,
) -> Result<()> {
    diesel::insert_into(sessions::table)
        .values((
            sessions::token_hash.eq(token_hash),
            sessions::account_id.eq(account),
            sessions::expires_at.eq(expires_at),
        ))
        .execute(connection)?;
    Ok(())
}

pub fn account(
    connection: &mut Connection,
    token_hash: &str,
    now: WallTime,
) -> Result<Option<Account>> {
    let session = sessions::table
        .inner_join(accounts_table::table.on(accounts_table::id.eq(sessions::account_id)))
        .filter(sessions::token_hash.eq(token_hash))
        .filter(sessions::expires_at.gt(now));
    let row = on_either!(connection, |inner| session
        .select(accounts::Row::as_select())
        .get_result(inner));
    row.optional()?.map(accounts::Row::into_account).transpose()
}

pub fn delete(connection: &mut Connection, token_hash: &str) -> Result<()> {
    diesel::delete(sessions::table.find(token_hash)).execute(connection)?;
    Ok(())
}

pub fn delete_all_of(connection: &mut Connection, account: AccountId) -> Result<()> {
    diesel::delete(sessions::table.filter(sessions::account_id.eq(account))).execute(connection)?;
    Ok(())
}

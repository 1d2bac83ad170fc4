//! Keyed hashes of the networks that accounts use. No address itself is stored.

use diesel::prelude::*;

use crate::store::database::connection::on_either;
use crate::store::database::schema::addresses;
use crate::store::{AccountId, Connection, Result, WallTime};

pub fn note(
    connection: &mut Connection,
    account: AccountId,
    hash: &str,
    now: WallTime,
) -> Result<()> {
    let upsert = diesel::insert_into(addresses::table)
        .values((
            addresses::account_id.eq(account),
            addresses::hash.eq(hash),
            addresses::seen_at.eq(now),
        ))
        .on_conflict((addresses::account_id, addresses::hash))
        .do_update()
        .set(addresses::seen_at.eq(now));
    on_either!(connection, |inner| upsert.execute(inner))?;
    Ok(())
}

pub fn has_used(connection: &mut Connection, account: AccountId, hash: &str) -> Result<bool> {
    Ok(addresses::table.find((account, hash)).count().get_result::<i64>(connection)? > 0)
}

pub fn of(connection: &mut Connection, account: AccountId) -> Result<Vec<(String, WallTime)>> {
    Ok(addresses::table
        .filter(addresses::account_id.eq(account))
        .select((addresses::hash, addresses::seen_at))
        .load(connection)?)
}

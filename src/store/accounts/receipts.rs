//! Accepted posts of the forms that begin or end a session, or use up a link.

use diesel::prelude::*;

use crate::store::database::connection::on_either;
use crate::store::database::schema::receipts;
use crate::store::{AccountId, Connection, Result, WallTime};

#[derive(Queryable, Selectable)]
#[diesel(table_name = receipts)]
pub struct Receipt {
    /// Whom the post has logged in.
    pub account_id: Option<AccountId>,
}

pub fn insert(
    connection: &mut Connection,
    fingerprint: &str,
    account: Option<AccountId>,
    expires_at: WallTime,
) -> Result<()> {
    let values = (receipts::account_id.eq(account), receipts::expires_at.eq(expires_at));
    let upsert = diesel::insert_into(receipts::table)
        .values((receipts::fingerprint.eq(fingerprint), values))
        .on_conflict(receipts::fingerprint)
        .do_update()
        .set(values);
    on_either!(connection, |inner| upsert.execute(inner))?;
    Ok(())
}

pub fn find(
    connection: &mut Connection,
    fingerprint: &str,
    now: WallTime,
) -> Result<Option<Receipt>> {
    let live = receipts::table.find(fingerprint).filter(receipts::expires_at.gt(now));
    Ok(live.select(Receipt::as_select()).get_result(connection).optional()?)
}

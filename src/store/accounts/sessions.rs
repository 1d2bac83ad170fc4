//! Who is logged in. Only a token's hash is stored, so a copy of the database logs nobody in.

use diesel::dsl::{exists, not};
use diesel::prelude::*;

use super::Account;
use crate::store::database::connection::on_either;
use crate::store::database::schema::{accounts as accounts_table, posts, read_marks, sessions};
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

/// Also says whether it may have something unread, in its mail or on `board`. Mostly that spares the counting.
pub fn account(
    connection: &mut Connection,
    token_hash: &str,
    now: WallTime,
    board: &str,
) -> Result<Option<(Account, bool)>> {
    let marks = read_marks::table.filter(read_marks::account_id.eq(sessions::account_id));
    let has_mail =
        exists(marks.filter(read_marks::last_post.gt(read_marks::read_up_to.nullable())));
    let posts = posts::table.filter(posts::board.eq(board));
    let newest = posts.select(diesel::dsl::max(posts::id)).single_value();
    let mark = marks.filter(read_marks::board.eq(board));
    let is_read = exists(mark.filter(read_marks::read_up_to.nullable().ge(newest)));
    let session = sessions::table
        .inner_join(accounts_table::table.on(accounts_table::id.eq(sessions::account_id)))
        .filter(sessions::token_hash.eq(token_hash))
        .filter(sessions::expires_at.gt(now));
    let has_news = has_mail.or(exists(posts).and(not(is_read)));
    let row: Option<(accounts::Row, bool)> = on_either!(connection, |inner| session
        .select((accounts::Row::as_select(), has_news))
        .get_result(inner))
    .optional()?;
    row.map(|(row, has_news)| Ok((row.into_account()?, has_news))).transpose()
}

pub fn delete(connection: &mut Connection, token_hash: &str) -> Result<()> {
    diesel::delete(sessions::table.find(token_hash)).execute(connection)?;
    Ok(())
}

pub fn delete_all_of(connection: &mut Connection, account: AccountId) -> Result<()> {
    diesel::delete(sessions::table.filter(sessions::account_id.eq(account))).execute(connection)?;
    Ok(())
}

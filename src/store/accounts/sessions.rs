//! Who is logged in. Only a token's hash is stored, so a copy of the database logs nobody in.

use diesel::dsl::{exists, not};
use diesel::prelude::*;

use super::Account;
use crate::store::database::connection::on_either;
use crate::store::database::schema::{accounts as accounts_table, posts, read_marks, sessions};
use crate::store::{AccountId, Connection, Result, WallTime, accounts};

#[derive(Queryable, Selectable, Insertable, AsChangeset)]
#[diesel(table_name = sessions, primary_key(token_hash), treat_none_as_default_value = false)]
pub struct Session {
    pub token_hash: String,
    pub account_id: AccountId,
    pub expires_at: WallTime,
    /// Until it has the second factor's code, it logs nobody in.
    pub awaits_code: bool,
    /// When its owner last proved who they are.
    pub confirmed_at: WallTime,
    pub browser: Option<String>,
}

pub fn insert(connection: &mut Connection, session: &Session) -> Result<()> {
    diesel::insert_into(sessions::table).values(session).execute(connection)?;
    Ok(())
}

pub fn save(connection: &mut Connection, session: &Session) -> Result<()> {
    diesel::update(sessions::table.find(&session.token_hash)).set(session).execute(connection)?;
    Ok(())
}

pub fn find(
    connection: &mut Connection,
    token_hash: &str,
    now: WallTime,
) -> Result<Option<Session>> {
    let live = sessions::table.find(token_hash).filter(sessions::expires_at.gt(now));
    Ok(live.select(Session::as_select()).get_result(connection).optional()?)
}

/// Those that log it in, newest first.
pub fn of(connection: &mut Connection, account: AccountId, now: WallTime) -> Result<Vec<Session>> {
    Ok(sessions::table
        .filter(sessions::account_id.eq(account))
        .filter(sessions::expires_at.gt(now))
        .filter(sessions::awaits_code.eq(false))
        .order((sessions::expires_at.desc(), sessions::token_hash))
        .select(Session::as_select())
        .load(connection)?)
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
        .filter(sessions::awaits_code.eq(false))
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

/// All of the account's, or all but one.
pub fn delete_all_of(
    connection: &mut Connection,
    account: AccountId,
    kept_hash: Option<&str>,
) -> Result<()> {
    let all = sessions::table.filter(sessions::account_id.eq(account));
    let others = all.filter(sessions::token_hash.ne(kept_hash.unwrap_or_default()));
    diesel::delete(others).execute(connection)?;
    Ok(())
}

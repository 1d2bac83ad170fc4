//! Posts, on boards and in mail. A board is known here only by its key.

use diesel::dsl::{case_when, exists, not};
use diesel::prelude::*;
use diesel::sql_types::Bool;

use crate::rules::PlanetNumber;
use crate::store::accounts::Role;
use crate::store::database::connection::on_either;
use crate::store::database::schema::{accounts, blocks, posts, rulers};
use crate::store::planets::rulers::is_program;
use crate::store::{AccountId, Connection, Result, RoundId, WallTime, Window};

#[derive(Clone, Debug, Queryable, Selectable, Insertable)]
#[diesel(table_name = posts, treat_none_as_default_value = false)]
pub struct Post {
    pub board: String,
    pub round_id: Option<RoundId>,
    pub author: AccountId,
    pub planet: Option<PlanetNumber>,
    pub body: String,
    pub created_at: WallTime,
}

/// A post as one reader sees it.
#[derive(Clone, Debug, Queryable)]
pub struct PostView {
    pub id: i64,
    pub author: AccountId,
    pub planet: Option<PlanetNumber>,
    /// `None` once its planet has left the round.
    pub name: Option<String>,
    pub is_from_staff: bool,
    /// Whether a program has played its author's planet.
    pub is_program: bool,
    pub body: String,
    pub created_at: WallTime,
    /// Whether the reader has blocked its author.
    pub is_blocked: bool,
}

/// What becomes of the posts of those whom this reader has blocked.
#[derive(Clone, Copy)]
pub enum Blocked {
    Hidden(Option<AccountId>),
    Shown(Option<AccountId>),
}

pub fn add(connection: &mut Connection, post: &Post) -> Result<i64> {
    Ok(diesel::insert_into(posts::table)
        .values(post)
        .returning(posts::id)
        .get_result(connection)?)
}

pub fn find(connection: &mut Connection, id: i64) -> Result<Option<Post>> {
    Ok(posts::table.find(id).select(Post::as_select()).get_result(connection).optional()?)
}

pub fn count_after(connection: &mut Connection, board: &str, id: i64) -> Result<i64> {
    let later = posts::table.filter(posts::board.eq(board)).filter(posts::id.gt(id));
    Ok(later.count().get_result(connection)?)
}

/// From the post `from` backwards.
pub fn on(
    connection: &mut Connection,
    board: &str,
    blocked: Blocked,
    from: i64,
    window: Window,
) -> Result<Vec<PostView>> {
    // A post by a ruler never shows its account. Only what the staff write under their own names is marked
    // as theirs, and that cannot be blocked.
    let shows_account = posts::planet.is_null();
    let name = case_when(shows_account, accounts::name.nullable())
        .otherwise(rulers::ruler_name.nullable());
    let is_from_staff = shows_account.and(accounts::role.ne(Role::Player.key()));
    let (Blocked::Hidden(reader) | Blocked::Shown(reader)) = blocked;
    let shows_blocked = matches!(blocked, Blocked::Shown(_)).into_sql::<Bool>();
    let block = blocks::table
        .filter(blocks::account_id.nullable().eq(reader))
        .filter(blocks::blocked.eq(posts::author))
        .filter(blocks::round_id.nullable().eq(posts::round_id));
    let is_blocked = not(shows_account).and(exists(block));
    let ruler = posts::round_id
        .eq(rulers::round_id.nullable())
        .and(posts::planet.eq(rulers::planet.nullable()));
    let shown = posts::table
        .inner_join(accounts::table.on(accounts::id.eq(posts::author)))
        .left_join(rulers::table.on(ruler))
        .filter(posts::board.eq(board))
        .filter(posts::id.le(from))
        .filter(shows_blocked.or(not(is_blocked)))
        .order(posts::id.desc())
        .limit(window.limit)
        .offset(window.offset)
        .select((
            posts::id,
            posts::author,
            posts::planet,
            name,
            is_from_staff,
            is_program(),
            posts::body,
            posts::created_at,
            is_blocked,
        ));
    Ok(on_either!(connection, |inner| shown.load(inner))?)
}

/// The next `count` of an author's posts after the post `after`, each with its id.
pub fn by(
    connection: &mut Connection,
    author: AccountId,
    after: i64,
    count: i64,
) -> Result<Vec<(i64, Post)>> {
    let later = posts::table.filter(posts::author.eq(author)).filter(posts::id.gt(after));
    Ok(later
        .order(posts::id)
        .limit(count)
        .select((posts::id, Post::as_select()))
        .load(connection)?)
}

pub fn delete(connection: &mut Connection, id: i64) -> Result<()> {
    diesel::delete(posts::table.find(id)).execute(connection)?;
    Ok(())
}

/// For a conversation with the staff, which holds their answers too.
pub fn clear(connection: &mut Connection, board: &str) -> Result<()> {
    diesel::delete(posts::table.filter(posts::board.eq(board))).execute(connection)?;
    Ok(())
}

//! Posts, on boards and in mail. A board is known here only by its key.

use diesel::prelude::*;
use diesel::sql_types::{BigInt, Bool, Nullable, Text};

use crate::rules::PlanetNumber;
use crate::store::database::schema::posts;
use crate::store::database::statement::Statement;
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
    pub body: String,
    pub created_at: WallTime,
}

pub fn add(connection: &mut Connection, post: &Post) -> Result<i64> {
    Ok(diesel::insert_into(posts::table)
        .values(post)
        .returning(posts::id)
        .get_result(connection)?)
}

/// From the post `from` backwards, without those of whom the reader has blocked.
pub fn on(
    connection: &mut Connection,
    board: &str,
    reader: Option<AccountId>,
    from: i64,
    window: Window,
) -> Result<Vec<PostView>> {
    Statement::<(BigInt, BigInt, Nullable<BigInt>, Nullable<Text>, Bool, Text, BigInt)>::new(
        include_str!("sql/load_posts.sql"),
    )
    .text("board", board)
    .integer("reader", reader.map_or(0, |id| id.0))
    .integer("from", from)
    .window(window)
    .load(connection)
}

pub fn by(connection: &mut Connection, author: AccountId) -> Result<Vec<Post>> {
    Ok(posts::table
        .filter(posts::author.eq(author))
        .order(posts::id)
        .select(Post::as_select())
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

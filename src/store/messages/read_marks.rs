//! How far each account has read each board, and which boards are its mail.

use diesel::prelude::*;
use diesel::sql_types::BigInt;

use crate::rules::PlanetNumber;
use crate::store::database::connection::on_either;
use crate::store::database::schema::{posts, read_marks, rounds, rulers};
use crate::store::database::statement::Statement;
use crate::store::{AccountId, Connection, Result, RoundId, WallTime, Window};

/// Unread posts are counted up to this.
pub const MAX_UNREAD: i64 = 99;
/// They are counted among a board's newest posts, or a blocked author could make every page slow.
const POSTS_SEARCHED: i64 = 200;

#[derive(Debug, Queryable)]
pub struct Conversation {
    pub board: String,
    /// These four are missing from the conversation with the staff.
    pub round: Option<RoundId>,
    pub round_name: Option<String>,
    pub partner: Option<PlanetNumber>,
    pub partner_name: Option<String>,
    pub last_at: Option<WallTime>,
}

/// A mark never moves back.
pub fn mark(
    connection: &mut Connection,
    account: AccountId,
    board: &str,
    round: Option<RoundId>,
    post: i64,
) -> Result<()> {
    open(connection, account, board, round)?;
    let behind = read_marks::table.find((account, board)).filter(read_marks::read_up_to.lt(post));
    diesel::update(behind).set(read_marks::read_up_to.eq(post)).execute(connection)?;
    Ok(())
}

/// Puts a conversation at the top of an account's mail.
pub fn deliver(
    connection: &mut Connection,
    account: AccountId,
    board: &str,
    round: Option<RoundId>,
    partner: Option<PlanetNumber>,
    post: i64,
) -> Result<()> {
    open(connection, account, board, round)?;
    let latest = (read_marks::last_post.eq(post), read_marks::partner.eq(partner));
    diesel::update(read_marks::table.find((account, board))).set(latest).execute(connection)?;
    Ok(())
}

fn open(
    connection: &mut Connection,
    account: AccountId,
    board: &str,
    round: Option<RoundId>,
) -> Result<()> {
    let values = (
        read_marks::account_id.eq(account),
        read_marks::board.eq(board),
        read_marks::round_id.eq(round),
        read_marks::read_up_to.eq(0),
    );
    let insert = diesel::insert_into(read_marks::table).values(values).on_conflict_do_nothing();
    on_either!(connection, |inner| insert.execute(inner))?;
    Ok(())
}

pub fn read_up_to(connection: &mut Connection, account: AccountId, board: &str) -> Result<i64> {
    let mark = read_marks::table.find((account, board)).select(read_marks::read_up_to);
    Ok(mark.get_result(connection).optional()?.unwrap_or(0))
}

/// In the order of `boards`.
pub fn unread(
    connection: &mut Connection,
    account: AccountId,
    boards: &[String],
) -> Result<Vec<i64>> {
    let boards: Vec<_> = boards.iter().map(|board| [board]).collect();
    Statement::<BigInt>::new(include_str!("sql/count_unread.sql"))
        .integer("account", account.0)
        .integer("max", MAX_UNREAD)
        .integer("searched", POSTS_SEARCHED)
        .rows("boards", &boards)?
        .load(connection)
}

/// The boards of the conversations that have gone on since they were last read.
pub fn with_new_posts(connection: &mut Connection, account: AccountId) -> Result<Vec<String>> {
    let own = read_marks::table.filter(read_marks::account_id.eq(account));
    let with_new_posts = own
        .filter(read_marks::last_post.gt(read_marks::read_up_to.nullable()))
        .select(read_marks::board)
        .limit(MAX_UNREAD);
    Ok(on_either!(connection, |inner| with_new_posts.load(inner))?)
}

/// The latest first.
pub fn conversations(
    connection: &mut Connection,
    account: AccountId,
    window: Window,
) -> Result<Vec<Conversation>> {
    let partner = read_marks::round_id
        .eq(rulers::round_id.nullable())
        .and(read_marks::partner.eq(rulers::planet.nullable()));
    Ok(read_marks::table
        .left_join(rounds::table.on(read_marks::round_id.eq(rounds::id.nullable())))
        .left_join(rulers::table.on(partner))
        .left_join(posts::table.on(read_marks::last_post.eq(posts::id.nullable())))
        .filter(read_marks::account_id.eq(account))
        .filter(read_marks::last_post.is_not_null())
        .order(read_marks::last_post.desc())
        .limit(window.limit)
        .offset(window.offset)
        .select((
            read_marks::board,
            read_marks::round_id,
            rounds::name.nullable(),
            read_marks::partner,
            rulers::ruler_name.nullable(),
            posts::created_at.nullable(),
        ))
        .load(connection)?)
}

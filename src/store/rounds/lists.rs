//! The lists of rounds. None tells of a private game, except to its players and the admins.

use diesel::dsl::{auto_type, exists, not};
use diesel::prelude::*;
use diesel::sql_types::Bool;

use super::{Round, Row};
use crate::rules::Phase;
use crate::store::database::schema::{games, rounds, rulers};
use crate::store::{AccountId, Connection, Result, RoundId, Window};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    /// They see private games too, but no practice rounds.
    Admins,
}

#[auto_type(no_type_alias)]
pub(in crate::store) fn is_public() -> _ {
    not(exists(games::table.filter(games::round_id.eq(rounds::id)).filter(games::is_private)))
}

/// The index on `owner` lets a join begin at the rounds, and not at all their planets.
#[auto_type(no_type_alias)]
pub(in crate::store) fn is_hosted() -> _ {
    rounds::owner.is_null().and(not(exists(games::table.filter(games::round_id.eq(rounds::id)))))
}

#[auto_type(no_type_alias)]
fn is_played_by(visitor: Option<AccountId>) -> _ {
    exists(
        rulers::table
            .filter(rulers::round_id.eq(rounds::id))
            .filter(rulers::account_id.eq(visitor)),
    )
}

fn decode(rows: Vec<Row>) -> Result<Vec<Round>> {
    rows.into_iter().map(Row::into_round).collect()
}

/// For whoever may see them already.
pub fn among(connection: &mut Connection, ids: &[RoundId]) -> Result<Vec<Round>> {
    decode(rounds::table.filter(rounds::id.eq_any(ids)).select(Row::as_select()).load(connection)?)
}

/// The public ones and the visitor's own, newest first.
pub fn open_to(connection: &mut Connection, visitor: Option<AccountId>) -> Result<Vec<Round>> {
    let open = rounds::table.filter(is_public().or(is_played_by(visitor)));
    decode(open.order(rounds::id.desc()).select(Row::as_select()).load(connection)?)
}

/// Those that go on come before those that have ended, and then the host's before the players'.
pub fn by_phase(
    connection: &mut Connection,
    audience: Audience,
    window: Window,
) -> Result<Vec<Round>> {
    let order = (rounds::phase.eq(Phase::Ended.key()), is_hosted().desc(), rounds::id.desc());
    let is_for_admins = (audience == Audience::Admins).into_sql::<Bool>();
    let shown = is_public().or(is_for_admins.and(rounds::owner.is_null()));
    let sorted = rounds::table.filter(shown).order(order);
    decode(
        sorted
            .limit(window.limit)
            .offset(window.offset)
            .select(Row::as_select())
            .load(connection)?,
    )
}

/// The visitor's own, the host's and the public lobbies, newest first. Of those that have ended, only the last `past`.
pub fn of_interest(
    connection: &mut Connection,
    visitor: Option<AccountId>,
    past: i64,
) -> Result<Vec<Round>> {
    let is_lobby = is_public().and(rounds::phase.eq(Phase::Upcoming.key()));
    let all = rounds::table
        .filter(is_played_by(visitor).or(is_hosted()).or(is_lobby))
        .order(rounds::id.desc())
        .select(Row::as_select());
    let mut rows = all.filter(rounds::phase.ne(Phase::Ended.key())).load(connection)?;
    rows.extend(all.filter(rounds::phase.eq(Phase::Ended.key())).limit(past).load(connection)?);
    decode(rows)
}

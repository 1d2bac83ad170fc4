//! What a player has chosen for the game that they opened.

pub mod ratings;
pub mod seats;

use diesel::dsl::{exists, not};
use diesel::prelude::*;

use super::database::schema::{self, games, rounds};
use super::{AccountId, Connection, Result, RoundId, WallTime};
use crate::rules::{Moment, Phase};

#[derive(Clone, Debug, Queryable, Selectable, Insertable)]
#[diesel(table_name = games, treat_none_as_default_value = false)]
pub struct Terms {
    /// Until the account is deleted.
    pub creator: Option<AccountId>,
    pub is_private: bool,
    pub seats: i64,
    /// 0 if everyone plays for themselves.
    pub teams: i64,
    /// Beside those that fill seats.
    pub bots: i64,
    /// Without it, the bots are of all strengths.
    pub strength: Option<String>,
}

/// The games that count against the host's limits. Practice has limits of its own.
pub struct Counts {
    pub unfinished: i64,
    pub own_unfinished: i64,
    pub own_recent: i64,
}

pub fn insert(connection: &mut Connection, round: RoundId, terms: &Terms) -> Result<()> {
    diesel::insert_into(games::table)
        .values((games::round_id.eq(round), terms))
        .execute(connection)?;
    Ok(())
}

pub fn terms(connection: &mut Connection, round: RoundId) -> Result<Terms> {
    Ok(games::table.find(round).select(Terms::as_select()).get_result(connection)?)
}

pub fn terms_of(connection: &mut Connection, rounds: &[RoundId]) -> Result<Vec<(RoundId, Terms)>> {
    if rounds.is_empty() {
        return Ok(Vec::new());
    }
    let wanted = games::table.filter(games::round_id.eq_any(rounds));
    Ok(wanted.select((games::round_id, Terms::as_select())).load(connection)?)
}

/// Recent ones were opened `since` then.
pub fn count(connection: &mut Connection, creator: AccountId, since: WallTime) -> Result<Counts> {
    let all = games::table
        .inner_join(rounds::table.on(rounds::id.eq(games::round_id)))
        .filter(rounds::owner.is_null());
    let (own, goes_on) =
        (all.filter(games::creator.eq(creator)), rounds::phase.ne(Phase::Ended.key()));
    Ok(Counts {
        unfinished: all.filter(goes_on).count().get_result(connection)?,
        own_unfinished: own.filter(goes_on).count().get_result(connection)?,
        own_recent: own.filter(rounds::created_at.ge(since)).count().get_result(connection)?,
    })
}

/// Deletes the games without a result in which nobody has been seen since one of two times: one for lobbies and those that
/// were called off, and one for those under way.
pub fn delete_abandoned(
    connection: &mut Connection,
    [unplayed, under_way]: [WallTime; 2],
) -> Result<()> {
    use schema::seats;
    let is_unseen = |since: WallTime| {
        let own = seats::table.filter(seats::round_id.eq(rounds::id));
        not(exists(own.filter(seats::seen_at.ge(since)))).and(rounds::created_at.lt(since))
    };
    let is_under_way = rounds::phase.eq_any([Phase::Running.key(), Phase::Paused.key()]);
    let is_unplayed = not(is_under_way.clone()).and(rounds::moment.lt(Moment::of_tick(1)));
    let is_abandoned =
        is_unplayed.and(is_unseen(unplayed)).or(is_under_way.and(is_unseen(under_way)));
    let all = games::table.inner_join(rounds::table.on(rounds::id.eq(games::round_id)));
    let ids: Vec<RoundId> = all
        .filter(rounds::owner.is_null())
        .filter(is_abandoned)
        .select(rounds::id)
        .load(connection)?;
    diesel::delete(rounds::table.filter(rounds::id.eq_any(ids))).execute(connection)?;
    Ok(())
}

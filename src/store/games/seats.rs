//! The people of a game: who is still playing, who is ready, and what they have voted for.

use diesel::prelude::*;
use serde::Deserialize;

use crate::rules::{PlanetNumber, Tick};
use crate::store::database::schema::{accounts, seats};
use crate::store::database::values::from_key;
use crate::store::{AccountId, Connection, Result, RoundId, WallTime};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    Playing,
    /// A bot stands in until the player takes the planet back.
    Away,
    /// The same, for so long that they count as having left.
    Absent,
    /// A bot has it for good.
    Conceded,
    /// From the lobby, and may not come back.
    Removed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Motion {
    Pause,
    End,
}

#[derive(Clone, Copy, Debug)]
pub struct Seat {
    /// Until it is deleted.
    pub account: Option<AccountId>,
    pub planet: PlanetNumber,
    /// The number of its team, or one of its own. It is also the number of its galaxy.
    pub side: i64,
    pub presence: Presence,
    pub ready_for: Option<Tick>,
    pub vote: Option<Motion>,
    pub seen_at: WallTime,
    /// The last tick before that, or -1 if they have not been seen since the start.
    pub seen_tick: Tick,
    /// From its account.
    pub is_banned: bool,
}

impl Presence {
    pub fn key(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Away => "away",
            Self::Absent => "absent",
            Self::Conceded => "conceded",
            Self::Removed => "removed",
        }
    }
}

impl Motion {
    pub const ALL: [Self; 2] = [Self::Pause, Self::End];

    pub fn key(self) -> &'static str {
        match self {
            Self::Pause => "pause",
            Self::End => "end",
        }
    }
}

/// In the order in which they joined.
pub fn all(connection: &mut Connection, round: RoundId) -> Result<Vec<Seat>> {
    type Row = (
        Option<AccountId>,
        PlanetNumber,
        i64,
        String,
        Option<Tick>,
        Option<String>,
        WallTime,
        Tick,
        bool,
    );
    let rows: Vec<Row> = seats::table
        .left_join(accounts::table.on(accounts::id.nullable().eq(seats::account_id)))
        .filter(seats::round_id.eq(round))
        .order(seats::planet)
        .select((
            seats::account_id,
            seats::planet,
            seats::side,
            seats::presence,
            seats::ready_for,
            seats::vote,
            seats::seen_at,
            seats::seen_tick,
            accounts::ban_reason.nullable().is_not_null(),
        ))
        .load(connection)?;
    let seat =
        |(account, planet, side, presence, ready_for, vote, seen_at, seen_tick, is_banned): Row| {
            let presence = from_key("a seat", &presence)?;
            let vote = vote.map(|vote| from_key("a vote", &vote)).transpose()?;
            Ok(Seat {
                account,
                planet,
                side,
                presence,
                ready_for,
                vote,
                seen_at,
                seen_tick,
                is_banned,
            })
        };
    rows.into_iter().map(seat).collect()
}

pub fn save(connection: &mut Connection, round: RoundId, seat: &Seat) -> Result<()> {
    let state = (
        seats::presence.eq(seat.presence.key()),
        seats::ready_for.eq(seat.ready_for),
        seats::vote.eq(seat.vote.map(Motion::key)),
        seats::seen_at.eq(seat.seen_at),
        seats::seen_tick.eq(seat.seen_tick),
    );
    if diesel::update(seats::table.find((round, seat.planet))).set(state).execute(connection)? == 0
    {
        let place = (
            seats::round_id.eq(round),
            seats::account_id.eq(seat.account),
            seats::planet.eq(seat.planet),
            seats::side.eq(seat.side),
        );
        diesel::insert_into(seats::table).values((place, state)).execute(connection)?;
    }
    Ok(())
}

pub fn delete(connection: &mut Connection, round: RoundId, planet: PlanetNumber) -> Result<()> {
    diesel::delete(seats::table.find((round, planet))).execute(connection)?;
    Ok(())
}

/// Whether the account has or had a planet in one of these games.
pub fn is_in_any(
    connection: &mut Connection,
    account: AccountId,
    rounds: &[RoundId],
) -> Result<bool> {
    let own =
        seats::table.filter(seats::account_id.eq(account)).filter(seats::round_id.eq_any(rounds));
    let kept = own.filter(seats::presence.ne(Presence::Removed.key()));
    Ok(kept.count().get_result::<i64>(connection)? > 0)
}

/// The games that an account plays itself, each with the tick that it is ready for.
pub fn played_by(
    connection: &mut Connection,
    account: AccountId,
) -> Result<Vec<(RoundId, Option<Tick>)>> {
    let own = seats::table.filter(seats::account_id.eq(account));
    let played = own.filter(seats::presence.eq(Presence::Playing.key()));
    Ok(played.select((seats::round_id, seats::ready_for)).load(connection)?)
}

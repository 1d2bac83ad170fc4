//! Who sits in a game, and whom it waits for.

use crate::app::{AccountId, Refusal, Result, Round};
use crate::rules::Tick;
pub use crate::store::games::Terms;
use crate::store::games::seats::{self, Motion};
pub use crate::store::games::seats::{Presence, Seat};
use crate::store::{Connection, games};

pub struct Table {
    pub terms: Terms,
    /// In the order in which they joined.
    pub seats: Vec<Seat>,
    pub(super) removed: Vec<AccountId>,
}

impl Seat {
    /// Only these are waited for, and vote.
    pub fn is_active(&self) -> bool {
        self.presence == Presence::Playing && !self.is_banned
    }

    /// That loses the game, whatever becomes of the planet.
    pub fn has_left(&self) -> bool {
        self.is_banned || !matches!(self.presence, Presence::Playing | Presence::Away)
    }

    pub fn is_ready_for(&self, tick: Tick) -> bool {
        self.ready_for == Some(tick)
    }
}

impl Table {
    /// A round of the host's has none.
    pub(in crate::app) fn of(connection: &mut Connection, round: &Round) -> Result<Option<Self>> {
        if !round.is_game() {
            return Ok(None);
        }
        let (removed, seats): (Vec<_>, _) = seats::all(connection, round.id)?
            .into_iter()
            .partition(|seat| seat.presence == Presence::Removed);
        let removed = removed.iter().filter_map(|seat| seat.account).collect();
        Ok(Some(Self { terms: games::terms(connection, round.id)?, seats, removed }))
    }

    pub fn seat_of(&self, account: AccountId) -> Option<Seat> {
        self.seats.iter().copied().find(|seat| seat.account == Some(account))
    }

    /// Whoever has been in the lobby for longest runs it.
    pub fn organiser(&self) -> Option<AccountId> {
        self.active().next()?.account
    }

    pub fn active(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(|seat| seat.is_active())
    }

    pub fn awaited(&self, tick: Tick) -> usize {
        self.active().filter(|seat| !seat.is_ready_for(tick)).count()
    }

    pub fn votes(&self, motion: Motion) -> usize {
        self.active().filter(|seat| seat.vote == Some(motion)).count()
    }

    pub(super) fn agrees_to(&self, motion: Motion) -> bool {
        self.organiser().is_some() && self.votes(motion) == self.active().count()
    }

    /// Teams, or single players.
    pub fn sides(&self) -> i64 {
        if self.terms.teams > 0 { self.terms.teams } else { self.terms.seats }
    }

    pub fn free_on(&self, side: i64) -> i64 {
        self.terms.seats / self.sides() - count(self.seats.iter().filter(|seat| seat.side == side))
    }

    pub fn free(&self) -> i64 {
        (1..=self.sides()).map(|side| self.free_on(side)).sum()
    }

    /// The `team` that a newcomer asks for, or else the side with the most room.
    pub(super) fn side_for(&self, team: Option<i64>) -> std::result::Result<i64, Refusal> {
        let emptiest = (1..=self.sides()).rev().max_by_key(|side| self.free_on(*side));
        match team.filter(|_| self.terms.teams > 0).or(emptiest) {
            _ if self.free() == 0 => Err(Refusal::GameFull),
            Some(side) if (1..=self.sides()).contains(&side) => {
                if self.free_on(side) > 0 {
                    Ok(side)
                } else {
                    Err(Refusal::TeamFull)
                }
            }
            _ => Err(Refusal::NoSuchTeam),
        }
    }

    pub fn has_removed(&self, account: AccountId) -> bool {
        self.removed.contains(&account)
    }
}

pub(super) fn count(items: impl Iterator) -> i64 {
    items.count().try_into().unwrap_or(i64::MAX)
}

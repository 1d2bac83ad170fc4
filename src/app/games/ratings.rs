//! Rates the people of a public game by the Weng-Lin method.

use std::collections::BTreeMap;

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use super::table::{Seat, count};
use crate::app::engine::Engine;
use crate::app::{App, Result, RoundId, WallTime, Window};
use crate::rules::rankings::standings::Standing;
use crate::store::games::ratings::{self, Outcome};
pub use crate::store::games::ratings::{RatedGame, Rating, Rung};
use crate::store::rounds::Kind;
use crate::store::{Connection, planets};

/// A rating counts as provisional until it rests on so many games.
pub const SETTLED_AFTER: i64 = 5;

impl Rating {
    /// As it is shown. Everyone starts at 1,500.
    pub fn points(self) -> i64 {
        500 + self.mean / 25
    }
}

impl Default for Rating {
    fn default() -> Self {
        WengLinRating::new().into()
    }
}

impl From<WengLinRating> for Rating {
    #[expect(clippy::as_conversions, clippy::cast_possible_truncation, reason = "both are small")]
    fn from(rating: WengLinRating) -> Self {
        let [mean, deviation] =
            [rating.rating, rating.uncertainty].map(|it| (it * 1e3).round() as i64);
        Self { mean, deviation }
    }
}

impl From<Rating> for WengLinRating {
    fn from(Rating { mean, deviation }: Rating) -> Self {
        let [rating, uncertainty] =
            [mean, deviation].map(|it| f64::from(i32::try_from(it).unwrap_or(0)) / 1e3);
        Self { rating, uncertainty }
    }
}

impl App {
    pub fn ladder(&self, window: Window) -> Result<Vec<Rung>> {
        Ok(self.database.read(|connection| ratings::ladder(connection, window))?)
    }
}

/// From worst to best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    LeftAt(WallTime),
    Finished { has_wonder: bool, points: i64 },
}

/// Whoever has left loses alone, whatever becomes of their team.
fn side_of(seat: &Seat) -> i64 {
    if seat.has_left() { -seat.planet.0 } else { seat.side }
}

impl Engine<'_> {
    /// As a game ends. It takes people on two sides. Whoever has not been seen since the start may not know of the
    /// game at all, and is left out.
    pub(in crate::app) fn rate_game(&mut self, ranking: &[Standing]) -> Result<()> {
        if self.round.kind != Kind::PublicGame {
            return Ok(());
        }
        let (id, victor, mut seats) = (self.round.id, self.round.world.victor, self.table()?.seats);
        seats.retain(|seat| seat.seen_tick >= 0);
        if seats.iter().all(|seat| seat.side == seats[0].side) {
            return Ok(());
        }
        let mut merits = BTreeMap::new();
        for seat in &seats {
            let merit = if seat.has_left() {
                Merit::LeftAt(seat.seen_at)
            } else {
                // A side is its galaxy, with the bots that fill its seats.
                let members = planets::in_galaxies(self.connection, id, 1, seat.side..=seat.side)?;
                let points = ranking
                    .iter()
                    .filter(|it| members.contains(&it.planet))
                    .map(|it| it.points)
                    .sum();
                let members = planets::load(
                    self.connection,
                    id,
                    victor.map_or(&[], |_| &members),
                    self.rules,
                )?;
                Merit::Finished {
                    has_wonder: members.iter().any(|it| it.ties.alliance == victor),
                    points,
                }
            };
            merits.insert(side_of(seat), merit);
        }
        let outcome = |seat: &Seat| {
            let side = side_of(seat);
            // Sides that are level share the worse place, so a draw is no win.
            let place = count(merits.values().filter(|other| **other >= merits[&side]));
            Outcome { account_id: seat.account, side, place }
        };
        ratings::lock(self.connection)?;
        rate(self.connection, id, seats.iter().map(outcome).collect())
    }

    /// Rates all later games again, as if this one had never ended.
    pub(in crate::app) fn take_rating_back(&mut self) -> Result<()> {
        ratings::lock(self.connection)?;
        let mut later = ratings::take_from(self.connection, self.round.id)?;
        later.retain(|(round, _)| *round != self.round.id);
        for game in later.chunk_by(|one, next| one.0 == next.0) {
            rate(self.connection, game[0].0, game.iter().map(|(_, outcome)| *outcome).collect())?;
        }
        Ok(())
    }
}

fn rate(connection: &mut Connection, round: RoundId, mut outcomes: Vec<Outcome>) -> Result<()> {
    outcomes.sort_by_key(|outcome| outcome.side);
    let mut sides = Vec::new();
    for side in outcomes.chunk_by(|one, next| one.side == next.side) {
        let mut before = Vec::new();
        for outcome in side {
            let latest = outcome.account_id.map(|account| ratings::latest(connection, account));
            before.push(WengLinRating::from(latest.transpose()?.flatten().unwrap_or_default()));
        }
        sides.push((before, MultiTeamOutcome::new(side[0].place.try_into().unwrap_or(1))));
    }
    let sides: Vec<_> = sides.iter().map(|(before, place)| (&before[..], *place)).collect();
    let after = weng_lin_multi_team(&sides, &WengLinConfig::new()).into_iter().flatten();
    outcomes.into_iter().zip(after).try_for_each(|(outcome, after)| {
        Ok(ratings::add(connection, round, outcome, after.into())?)
    })
}

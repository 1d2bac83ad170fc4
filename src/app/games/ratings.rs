//! Rates the players of a public game by the Weng-Lin method. Arenas have a ladder of their own.

use std::collections::BTreeMap;

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use super::table::{Seat, count};
use crate::app::engine::Engine;
use crate::app::{App, Result, RoundId, WallTime, Window, bots};
use crate::bots::Strength;
use crate::rules::PlanetNumber;
use crate::rules::rankings::standings::Standing;
use crate::store::games::ratings::{self, Outcome};
pub use crate::store::games::ratings::{RatedGame, Rating, Rung};
use crate::store::rounds::Kind;
use crate::store::{Connection, planets};

/// A rating counts as provisional until it rests on so many games.
pub const SETTLED_AFTER: i64 = 5;
/// That of a settled player.
const BOT_DEVIATION: i64 = 3_000;

impl Rating {
    /// As it is shown. Everyone starts at 1,500.
    pub fn points(self) -> i64 {
        500 + self.mean / 25
    }
}

/// A built-in bot's, which gives an arena's ladder its scale: 1,300 points for an easy one, and 200 more for each step.
fn mean_of(strength: Strength) -> i64 {
    match strength {
        Strength::Easy => 20_000,
        Strength::Fair => 25_000,
        Strength::Hard => 30_000,
        Strength::Master => 35_000,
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ladder {
    People,
    Arenas,
}

impl App {
    pub fn ladder(&self, ladder: Ladder, window: Window) -> Result<Vec<Rung>> {
        let is_arena = ladder == Ladder::Arenas;
        Ok(self.database.read(|connection| ratings::ladder(connection, is_arena, window))?)
    }
}

/// From worst to best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    LeftAt(WallTime),
    Finished {
        has_wonder: bool,
        points: i64,
    },
    /// A built-in bot, in an arena that its programs have cut short. They would otherwise stop whenever they lead.
    PlayedOn,
}

/// Whoever has left loses alone, whatever becomes of their team.
fn side_of(seat: &Seat) -> i64 {
    if seat.has_left() { -seat.planet.0 } else { seat.side }
}

impl Engine<'_> {
    /// As a game ends. It takes people on two sides, or in an arena one against bots. Whoever has not been seen since
    /// the start may not know of the game at all, and is left out.
    pub(in crate::app) fn rate_game(&mut self, ranking: &[Standing]) -> Result<()> {
        if self.round.kind != Kind::PublicGame {
            return Ok(());
        }
        let (id, is_arena, seats) = (self.round.id, self.round.is_arena(), self.table()?.seats);
        let (mut merits, mut outcomes, mut seated) = (BTreeMap::new(), Vec::new(), Vec::new());
        let outcome =
            |account_id, side, bot_mean| Outcome { account_id, side, place: 0, is_arena, bot_mean };
        for seat in &seats {
            // A side is its galaxy, with the bots that fill its seats.
            let members = planets::in_galaxies(self.connection, id, 1, seat.side..=seat.side)?;
            if seat.seen_tick >= 0 {
                let merit = if seat.has_left() {
                    Merit::LeftAt(seat.seen_at)
                } else {
                    self.merit(&members, ranking)?
                };
                merits.insert(side_of(seat), merit);
                outcomes.push(outcome(seat.account, side_of(seat), None));
            }
            seated.extend(members);
        }
        if is_arena && !outcomes.is_empty() {
            let mut bots = bots::load(self.connection, id)?;
            bots.retain(|(planet, _)| !seated.contains(planet));
            let world = self.round.world;
            let is_complete = world.tick() == world.last_tick || world.victor.is_some();
            for (planet, _) in &bots {
                let merit =
                    if is_complete { self.merit(&[*planet], ranking)? } else { Merit::PlayedOn };
                merits.insert(-planet.0, merit);
            }
            // The middle one stands for all of its strength. Or beating many easy bots would outrank a master.
            bots.sort_by_key(|(planet, bot)| (mean_of(bot.strength), &merits[&-planet.0]));
            for peers in bots.chunk_by(|(_, one), (_, next)| one.strength == next.strength) {
                let (planet, bot) = peers[peers.len() / 2];
                outcomes.push(outcome(None, -planet.0, Some(mean_of(bot.strength))));
            }
        }
        if merits.len() < 2 {
            return Ok(());
        }
        for outcome in &mut outcomes {
            // Sides that are level share the worse place, so a draw is no win.
            outcome.place = count(merits.values().filter(|other| **other >= merits[&outcome.side]));
        }
        ratings::lock(self.connection)?;
        rate(self.connection, id, outcomes)
    }

    fn merit(&mut self, members: &[PlanetNumber], ranking: &[Standing]) -> Result<Merit> {
        let own = ranking.iter().filter(|standing| members.contains(&standing.planet));
        let victor = self.round.world.victor;
        let members = planets::load(
            self.connection,
            self.round.id,
            victor.map_or(&[], |_| members),
            self.rules,
        )?;
        Ok(Merit::Finished {
            has_wonder: members.iter().any(|planet| planet.ties.alliance == victor),
            points: own.map(|standing| standing.points).sum(),
        })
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
            let latest = outcome
                .account_id
                .map(|account| ratings::latest(connection, account, outcome.is_arena));
            let fixed = outcome.bot_mean.map(|mean| Rating { mean, deviation: BOT_DEVIATION });
            before.push(WengLinRating::from(
                latest.transpose()?.flatten().or(fixed).unwrap_or_default(),
            ));
        }
        sides.push((before, MultiTeamOutcome::new(side[0].place.try_into().unwrap_or(1))));
    }
    let sides: Vec<_> = sides.iter().map(|(before, place)| (&before[..], *place)).collect();
    let after = weng_lin_multi_team(&sides, &WengLinConfig::new()).into_iter().flatten();
    outcomes.into_iter().zip(after).try_for_each(|(outcome, after)| {
        Ok(ratings::add(connection, round, outcome, after.into())?)
    })
}

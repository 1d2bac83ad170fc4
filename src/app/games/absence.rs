//! Keeps a game going when one of its people is gone, with a bot in their place.

use super::step::Motion;
use super::table::{Presence, Seat, count};
use crate::app::engine::Engine;
use crate::app::{AccountId, Result, WallTime, bots};
use crate::bots::{Bot, Personality, Rhythm, Strength};
use crate::rules::alerts::AlertEvent;
use crate::rules::{Phase, PlanetNumber, Tick};
use crate::store;
use crate::store::games::seats;

/// After so many deadlines in a row without a sign of life, a player counts as absent.
pub const MAX_MISSED: Tick = 3;
/// It defends and helps its friends, and is too weak to be worth leaving the planet to.
const STAND_IN: Bot =
    Bot { personality: Personality::Turtle, strength: Strength::Fair, rhythm: Rhythm::EveryTick };

impl Engine<'_> {
    fn has_people_to_wait_for(&self) -> bool {
        let is_under_way = matches!(self.round.world.phase, Phase::Running | Phase::Paused);
        is_under_way && self.round.is_game() && !self.round.is_practice()
    }

    /// After each tick. It tells the players, and hands the planets of those who stay away to bots.
    pub(in crate::app) fn call_players(&mut self, now: WallTime) -> Result<()> {
        if !self.has_people_to_wait_for() {
            return Ok(());
        }
        let (id, tick, table, mut alerts) =
            (self.round.id, self.round.world.tick(), self.table()?, Vec::new());
        for mut seat in table.active().copied() {
            if tick - (seat.seen_tick + 1) >= MAX_MISSED {
                self.set_presence(&mut seat, Presence::Absent)?;
                seats::save(self.connection, id, &seat)?;
                alerts.push((seat.planet, AlertEvent::HandedOver));
            } else {
                alerts.push((seat.planet, AlertEvent::YourMove { tick: tick + 1 }));
            }
        }
        store::alerts::raise(self.connection, id, &alerts)?;
        self.follow_table(false, now)
    }

    /// Those who have stepped away become absent by the clock, since the others can run the ticks as fast as they like.
    pub(super) fn note_absences(&mut self, now: WallTime) -> Result<()> {
        let schedule = self.round.schedule()?;
        for seat in self.table()?.seats.into_iter().filter(|seat| seat.presence == Presence::Away) {
            let deadlines = schedule.after(seat.seen_at).zip(0..=MAX_MISSED);
            if count(deadlines.filter(|(deadline, _)| *deadline <= now)) > MAX_MISSED {
                seats::save(
                    self.connection,
                    self.round.id,
                    &Seat { presence: Presence::Absent, ..seat },
                )?;
            }
        }
        Ok(())
    }

    /// A program that has missed its deadlines has its planet back with its next command.
    pub(in crate::app) fn welcome_back(&mut self, account: AccountId) -> Result<()> {
        let seat = self.table()?.seat_of(account).filter(|seat| seat.presence == Presence::Absent);
        let Some(mut seat) = seat else { return Ok(()) };
        self.set_presence(&mut seat, Presence::Playing)?;
        Ok(seats::save(self.connection, self.round.id, &seat)?)
    }

    /// The caller saves the seat.
    pub(super) fn set_presence(&mut self, seat: &mut Seat, presence: Presence) -> Result<()> {
        let id = self.round.id;
        store::rounds::bots::delete(self.connection, id, seat.planet)?;
        if presence != Presence::Playing {
            bots::save(self.connection, id, &[(seat.planet, STAND_IN)])?;
            (seat.ready_for, seat.vote) = (None, None);
        }
        seat.presence = presence;
        Ok(store::rankings::standings::revise(self.connection, id)?)
    }

    /// Takes out the planet of an account that is being deleted. In a game under way, that concedes it.
    pub(in crate::app) fn withdraw(
        &mut self,
        account: AccountId,
        planet: PlanetNumber,
        now: WallTime,
    ) -> Result<()> {
        if self.round.is_game() && self.round.world.phase == Phase::Upcoming {
            let (table, seat) = self.seat_of(account)?;
            return self.leave_lobby(&table, seat, now);
        }
        self.abandon(planet, now)?;
        if !self.has_people_to_wait_for() {
            return Ok(());
        }
        let (table, seat) = self.seat_of(account)?;
        seats::save(
            self.connection,
            self.round.id,
            &Seat { presence: Presence::Conceded, ..seat },
        )?;
        self.follow_table(table.agrees_to(Motion::Pause), now)
    }

    /// Once a ban has begun, the game may have been waiting for nobody else.
    pub(in crate::app) fn stop_waiting_for_banned(&mut self, now: WallTime) -> Result<()> {
        if self.has_people_to_wait_for() { self.follow_table(false, now) } else { Ok(()) }
    }

    /// The planets of those who have left a game.
    pub(in crate::app) fn forfeited(&mut self) -> Result<Vec<PlanetNumber>> {
        let seats = if self.round.is_game() { self.table()?.seats } else { Vec::new() };
        Ok(seats.iter().filter(|seat| seat.has_left()).map(|seat| seat.planet).collect())
    }
}

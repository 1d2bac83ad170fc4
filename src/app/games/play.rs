//! What moves a game on: its people's readiness and their votes.

use super::step::{Motion, Step};
use super::table::{Presence, Seat, Table};
use crate::app::engine::Engine;
use crate::app::engine::gate::Control;
use crate::app::{AccountId, Error, Refusal, Result, WallTime};
use crate::rules::war::launch::Launch;
use crate::rules::{self, Phase};
use crate::store::games::seats;
use crate::store::planets;

impl Engine<'_> {
    pub(super) fn table(&mut self) -> Result<Table> {
        Table::of(self.connection, self.round)?.ok_or(Error::NotFound)
    }

    pub(super) fn seat_of(&mut self, account: AccountId) -> Result<(Table, Seat)> {
        if !self.round.is_open_to(self.connection, Some(account))? {
            return Err(Error::NoSuchRound(self.round.id));
        }
        let table = self.table()?;
        let seat = table.seat_of(account).ok_or(Refusal::NotJoined)?;
        Ok((table, seat))
    }

    /// Before each command of a game's player. An attack takes its target's Ready back, or whoever is ready last would
    /// give a tick less of warning. That would stall an arena, whose programs sleep once they are ready.
    pub(in crate::app) fn note_command(
        &mut self,
        account: AccountId,
        launch: Option<&Launch>,
        now: WallTime,
    ) -> Result<()> {
        let (table, seat) = self.seat_of(account)?;
        seat.check_playing()?;
        if let Some(attack) = launch.filter(|it| it.mission.is_hostile() && it.at_tick.is_none())
            && !self.round.is_arena()
        {
            let there = planets::in_area(self.connection, self.round.id, attack.target.into())?;
            for target in table.seats.iter().filter(|it| there.contains(&it.planet)) {
                seats::save(self.connection, self.round.id, &Seat { ready_for: None, ..*target })?;
            }
        }
        self.save_seen(seat, now)
    }

    pub(in crate::app) fn take_step(
        &mut self,
        account: AccountId,
        step: Step,
        now: WallTime,
    ) -> Result<()> {
        let (table, mut seat) = self.seat_of(account)?;
        if self.round.is_practice() && !matches!(step, Step::Ready(_)) {
            return Err(Error::NotFound);
        }
        let is_paused_by_them = table.agrees_to(Motion::Pause);
        self.check_step(&seat, step, is_paused_by_them)?;
        match step {
            Step::Lobby(step) => return self.take_lobby_step(&table, seat, step, now),
            Step::Ready(_) => seat.ready_for = Some(self.round.world.tick() + 1),
            Step::NotReady => seat.ready_for = None,
            Step::Vote(motion) => seat.vote = motion,
            Step::HandOver => self.set_presence(&mut seat, Presence::Away)?,
            Step::TakeBack => self.set_presence(&mut seat, Presence::Playing)?,
            Step::Concede => self.set_presence(&mut seat, Presence::Conceded)?,
        }
        self.save_seen(seat, now)?;
        self.follow_table(is_paused_by_them, now)
    }

    fn check_step(&self, seat: &Seat, step: Step, is_paused_by_them: bool) -> Result<()> {
        let world = self.round.world;
        let wrong_phase = Refusal::Rule(rules::Refusal::WrongPhase(world.phase));
        Err(Error::Refused(match (step, world.phase) {
            (Step::Lobby(_), _) => return Ok(()),
            (_, Phase::Upcoming | Phase::Ended) => wrong_phase,
            // They could otherwise agree to an admin's pause, and then end it.
            (Step::Vote(Some(Motion::Pause)), Phase::Paused) if !is_paused_by_them => wrong_phase,
            (Step::Ready(Some(tick)), _) if tick != world.tick() + 1 => Refusal::TickHasCome,
            (Step::TakeBack | Step::Concede, _) if seat.presence != Presence::Conceded => {
                return Ok(());
            }
            _ => return Ok(seat.check_playing()?),
        }))
    }

    /// Does what the people who still play have agreed on.
    pub(super) fn follow_table(&mut self, was_paused_by_them: bool, now: WallTime) -> Result<()> {
        self.note_absences(now)?;
        let (table, phase) = (self.table()?, self.round.world.phase);
        let any = |presence| table.seats.iter().any(|seat| seat.presence == presence);
        let have_all_conceded = table.seats.iter().all(|seat| seat.presence == Presence::Conceded);
        // Nobody is voted out of a game for having stepped away.
        if have_all_conceded || (table.agrees_to(Motion::End) && !any(Presence::Away)) {
            return self.control(&Control::End, now);
        }
        match (phase, table.agrees_to(Motion::Pause)) {
            (Phase::Running, true) => self.control(&Control::Pause, now)?,
            (Phase::Paused, false) if was_paused_by_them => self.control(&Control::Resume, now)?,
            _ => {}
        }
        // The tick itself is left to the scheduler, which runs it once, however it has fallen due.
        let are_ready =
            table.active().next().is_some() && table.awaited(self.round.world.tick() + 1) == 0;
        if are_ready && self.round.world.phase == Phase::Running && !self.round.is_due(now) {
            self.round.timing.due_at = Some(now);
        }
        Ok(())
    }

    /// An admin's start brings the game's bots. Their pause or resume does away with all votes.
    pub(in crate::app) fn control_game(&mut self, control: &Control, now: WallTime) -> Result<()> {
        let table = self.table()?;
        match control {
            Control::Start => self.start_game(&table, false, now),
            Control::Pause | Control::Resume => {
                self.control(control, now).and_then(|()| self.reset_seats())
            }
            _ => self.control(control, now),
        }
    }

    /// After a rewind, nobody is ready for a tick that has been undone.
    pub(in crate::app) fn reset_seats(&mut self) -> Result<()> {
        let (id, tick) = (self.round.id, self.round.world.tick());
        for seat in seats::all(self.connection, id)? {
            let reset =
                Seat { ready_for: None, vote: None, seen_tick: seat.seen_tick.min(tick), ..seat };
            seats::save(self.connection, id, &reset)?;
        }
        Ok(())
    }

    fn save_seen(&mut self, seat: Seat, seen_at: WallTime) -> Result<()> {
        let seen = Seat { seen_at, seen_tick: self.round.world.tick(), ..seat };
        Ok(seats::save(self.connection, self.round.id, &seen)?)
    }
}

impl Seat {
    fn check_playing(&self) -> std::result::Result<(), Refusal> {
        match self.presence {
            Presence::Playing => Ok(()),
            Presence::Away | Presence::Absent => Err(Refusal::HandedOver),
            Presence::Conceded | Presence::Removed => Err(Refusal::Conceded),
        }
    }
}

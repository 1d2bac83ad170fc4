//! Who comes into a game and who leaves it before the start, and where they and the bots are placed.

use super::step::LobbyStep;
use super::table::{Presence, Seat, Table, count};
use crate::app::bots::Lineup;
use crate::app::engine::Engine;
use crate::app::engine::gate::Control;
use crate::app::{AccountId, Refusal, Result, WallTime};
use crate::rules::values::coordinates::Area;
use crate::rules::{Coordinates, Phase, PlanetNumber};
use crate::store::games::seats;
use crate::store::planets;

impl Engine<'_> {
    /// The place of a newcomer, in the galaxy of their side.
    pub(in crate::app) fn place_at(
        &mut self,
        table: &Table,
        account: AccountId,
        team: Option<i64>,
    ) -> Result<Coordinates> {
        self.check_in_lobby()?;
        if table.has_removed(account) {
            return Err(Refusal::RemovedFromGame.into());
        }
        self.free_slot(table.side_for(team)?)
    }

    /// For the planet that was founded last. A lobby that is full then starts.
    pub(in crate::app) fn take_seat(
        &mut self,
        account: AccountId,
        side: i64,
        now: WallTime,
    ) -> Result<()> {
        let seat = Seat {
            account: Some(account),
            planet: PlanetNumber(self.round.world.planets_founded),
            side,
            presence: Presence::Playing,
            ready_for: None,
            vote: None,
            seen_at: now,
            seen_tick: -1,
            is_banned: false,
        };
        seats::save(self.connection, self.round.id, &seat)?;
        let table = self.table()?;
        if table.free() == 0 && self.round.world.phase == Phase::Upcoming {
            self.start_game(&table, false, now)?;
        }
        Ok(())
    }

    pub(super) fn take_lobby_step(
        &mut self,
        table: &Table,
        seat: Seat,
        step: LobbyStep,
        now: WallTime,
    ) -> Result<()> {
        self.check_in_lobby()?;
        match step {
            LobbyStep::Leave => self.leave_lobby(table, seat, now),
            _ if table.organiser() != seat.account => Err(Refusal::NotTheOrganiser.into()),
            LobbyStep::Remove(planet) => self.remove_from_lobby(table, planet, now),
            LobbyStep::Start { fills_seats } => self.start_game(table, fills_seats, now),
        }
    }

    /// The last to leave calls the game off.
    pub(super) fn leave_lobby(&mut self, table: &Table, seat: Seat, now: WallTime) -> Result<()> {
        self.abandon(seat.planet, now)?;
        seats::delete(self.connection, self.round.id, seat.planet)?;
        if table.seats.len() == 1 { self.control(&Control::End, now) } else { Ok(()) }
    }

    fn remove_from_lobby(
        &mut self,
        table: &Table,
        planet: PlanetNumber,
        now: WallTime,
    ) -> Result<()> {
        let other =
            table.seats.iter().find(|it| it.planet == planet && it.account != table.organiser());
        let seat = *other.ok_or(Refusal::NoSuchRuler)?;
        self.abandon(planet, now)?;
        Ok(seats::save(
            self.connection,
            self.round.id,
            &Seat { presence: Presence::Removed, ..seat },
        )?)
    }

    /// The further bots share the galaxies that belong to no side.
    pub(super) fn start_game(
        &mut self,
        table: &Table,
        fills_seats: bool,
        now: WallTime,
    ) -> Result<()> {
        self.check_in_lobby()?;
        let sides = 1..=table.sides();
        let free = sides.clone().flat_map(|side| (0..table.free_on(side)).map(move |_| side));
        let spare = (table.sides() + 1..=self.rules.galaxies.per_cluster).cycle();
        let further = spare.zip(0..table.terms.bots).map(|(galaxy, _)| galaxy);
        let galaxies: Vec<_> = free.filter(|_| fills_seats).chain(further).collect();
        let is_one_side = table.seats.iter().all(|seat| seat.side == table.seats[0].side);
        // A program may be tried out alone.
        if is_one_side && galaxies.is_empty() && !self.round.is_arena() {
            return Err(Refusal::NoOpponent.into());
        }
        let lineup = Lineup::of_strength(table.terms.strength.as_deref());
        self.round.about.bots = count(galaxies.iter());
        self.place_bots(galaxies, lineup, Self::free_slot)?;
        self.control(&Control::Start, now)?;
        self.run_bots().map(drop)
    }

    fn free_slot(&mut self, galaxy: i64) -> Result<Coordinates> {
        let mut place = Coordinates { cluster: 1, galaxy, slot: 1 };
        while !planets::in_area(self.connection, self.round.id, Area::from(place))?.is_empty() {
            place.slot += 1;
        }
        Ok(place)
    }

    fn check_in_lobby(&self) -> Result<()> {
        self.round.world.check_not_ended()?;
        if self.round.world.phase == Phase::Upcoming {
            Ok(())
        } else {
            Err(Refusal::GameHasStarted.into())
        }
    }
}

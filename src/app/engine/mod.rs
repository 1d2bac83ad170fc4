//! Applies journal entries to a round's world. Live play and replay both go through here, so
//! nothing in here may read a clock, a schedule or an account.

mod tick;

use std::slice;

pub use self::tick::TickReport;
use super::{Error, Refusal, Result, Round};
use crate::rules::action::Occasion;
use crate::rules::{Command, Event, Moment, Planet, PlanetNumber, Ruleset, standings};
use crate::store::{self, Connection};

/// A locked round inside its transaction. The caller saves `round` before it commits.
pub struct Engine<'a> {
    pub connection: &'a mut Connection,
    pub round: &'a mut Round,
    pub rules: &'a Ruleset,
}

impl Engine<'_> {
    /// Checks the phase, decides, writes and journals. After an error the caller must roll back.
    pub fn apply(&mut self, command: &Command, moment: Moment) -> Result<()> {
        self.begin(command, moment)?;
        let world = self.round.world;
        match command {
            Command::Tick => return Err(Error::internal("a tick is not an ordinary command")),
            Command::Join { faction } => {
                let number = PlanetNumber(world.planets_founded);
                let planet = Planet::found(number, faction, world.moment, self.rules)?;
                self.save(&planet, vec![Event::Founded { coordinates: planet.coordinates }])?;
            }
            Command::Play { planet, action } => {
                let planet =
                    store::planets::find(self.connection, self.round.id, *planet, self.rules)?;
                let occasion =
                    Occasion { moment: world.moment, seed: world.seed, sequence: world.sequence };
                let (planet, events) =
                    action.apply(planet.ok_or(Refusal::NotJoined)?, occasion, self.rules)?;
                self.save(&planet, events)?;
            }
            Command::Leave { planet } => {
                if !store::planets::delete(self.connection, self.round.id, *planet)? {
                    return Err(Refusal::NotJoined.into());
                }
            }
            Command::End => drop(self.rank()?),
            Command::Start
            | Command::Pause
            | Command::Resume
            | Command::Reschedule { .. }
            | Command::Extend { .. } => {}
        }
        self.journal(command)
    }

    /// Stores the standings as they are now, and returns their hash.
    pub fn rank(&mut self) -> Result<String> {
        let mut ranking = store::standings::scan(self.connection, self.round)?;
        standings::rank(&mut ranking);
        Ok(store::standings::save(self.connection, self.round.id, &self.round.world, &ranking)?)
    }

    fn begin(&mut self, command: &Command, moment: Moment) -> Result<()> {
        self.round.world = self.round.world.after(command, moment)?;
        Ok(())
    }

    fn journal(&mut self, command: &Command) -> Result<()> {
        Ok(store::journal::append(self.connection, self.round.id, &self.round.world, command)?)
    }

    fn save(&mut self, planet: &Planet, events: Vec<Event>) -> Result<()> {
        self.save_all(slice::from_ref(planet), &[(planet.number, events)])
    }

    fn save_all(&mut self, planets: &[Planet], news: &[(PlanetNumber, Vec<Event>)]) -> Result<()> {
        let Round { id, world, .. } = &*self.round;
        store::planets::save(self.connection, *id, planets, world.tick(), self.rules)?;
        Ok(store::news::add(self.connection, *id, world, news)?)
    }
}

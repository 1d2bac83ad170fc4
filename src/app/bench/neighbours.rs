//! Further rounds beside a benchmark's own, which compete with it for the writer.

use super::{BenchRound, Person};
use crate::app::bots::Lineup;
use crate::app::engine::gate::JoinRequest;
use crate::app::input::name::Name;
use crate::app::{Account, Error, Result, RoundId, WriteContext};
use crate::rules::Tick;
use crate::store;

impl BenchRound {
    pub fn add_round(&self, bots: i64, ticks: Tick) -> Result<RoundId> {
        let id = self.app.open_for_bots(bots)?;
        self.app.play_on(id, ticks, &mut |_, _| {}).map(|()| id)
    }

    pub fn add_round_for<'a>(&self, people: impl Iterator<Item = &'a Person>) -> Result<RoundId> {
        let id = self.add_round(0, 0)?;
        let application = |person: &Person| {
            let name = Name::parse(&person.name).map_err(Error::own_name)?;
            Ok(JoinRequest::new(self.account(person)?.id, name))
        };
        let applications = people.map(application).collect::<Result<Vec<_>>>()?;
        self.app.with_round(id, |engine| {
            applications.iter().try_for_each(|application| engine.join(application, self.app.now()))
        })?;
        Ok(id)
    }

    pub fn add_practice(&self, owner: &Person) -> Result<RoundId> {
        self.app.start_practice(
            &self.account(owner)?,
            "Practice",
            None,
            Lineup::Mixed,
            &WriteContext::default(),
        )
    }

    /// All in the same instant.
    pub fn make_due(&self, rounds: &[RoundId]) -> Result<()> {
        self.app.database.write(|connection| {
            rounds.iter().try_for_each(|id| {
                self.app.with_round_in(connection, *id, |engine| {
                    engine.round.timing.due_at = Some(self.app.now());
                    Ok(())
                })
            })
        })
    }

    /// Whether it has had its tick, and its bots their turn.
    pub fn has_caught_up(&self, id: RoundId) -> Result<bool> {
        let round = self.app.round(id)?;
        Ok(!round.is_due(self.app.now()) && !round.owes_bots())
    }

    /// By how many milliseconds its last tick began late.
    pub fn lateness_ms(&self, id: RoundId) -> Result<i64> {
        let last = self
            .app
            .database
            .read(|connection| store::ticks::ledger::latest(connection, id, 1))?
            .pop();
        last.and_then(|tick| Some(tick.started_at.0 - tick.scheduled_at?.0)).ok_or(Error::NotFound)
    }

    pub(super) fn account(&self, person: &Person) -> Result<Account> {
        self.app.account_named(&person.name)?.ok_or(Error::NotFound)
    }
}

//! The snapshot of a round from which its journal is replayed.

use super::engine::Engine;
use super::{App, Refusal, Result, Round, RoundId};
use crate::rules;
use crate::store::bases::{self, Base, Part};
use crate::store::{Connection, alliances, planets};

pub(super) fn base_of(connection: &mut Connection, id: RoundId) -> Result<Base> {
    Ok(bases::latest(connection, id)?.ok_or(Refusal::RecordCleared)?)
}

impl App {
    /// A journal cannot be replayed under other rules than it was written under. So after a release that
    /// changes them, and before any command, each round's record starts again from its present state.
    pub(super) fn renew_bases(&self) -> Result<()> {
        let outdated = self
            .database
            .read(|connection| bases::under_other_rules(connection, rules::VERSION))?;
        for (id, _) in outdated {
            self.with_round(id, |engine: &mut Engine| Engine::renew_base(engine))?;
        }
        Ok(())
    }

    #[cfg(test)]
    pub fn rebase(&self, id: RoundId) {
        self.with_round(id, |engine: &mut Engine| Engine::write_base(engine)).unwrap();
    }
}

impl Engine<'_> {
    /// Stores the whole world as it is, so that replay can start from here.
    pub(super) fn write_base(&mut self) -> Result<()> {
        let Round { id, world, ruleset_hash, .. } = self.round.clone();
        let base = Base { rules_version: rules::VERSION, ruleset_hash, world };
        bases::replace(self.connection, id, &base)?;
        let mut parts = 0..;
        let mut write = |connection: &mut Connection, part| {
            bases::insert_part(connection, id, &base, parts.next().unwrap_or_default(), &part)
        };
        for numbers in planets::numbers(self.connection, id)?.chunks(planets::BATCH) {
            let part = Part::Planets(planets::load(self.connection, id, numbers, self.rules)?);
            write(self.connection, part)?;
        }
        for numbers in alliances::numbers(self.connection, id)?.chunks(planets::BATCH) {
            let part = Part::Alliances(alliances::load(self.connection, id, numbers)?);
            write(self.connection, part)?;
        }
        Ok(())
    }

    fn renew_base(&mut self) -> Result<()> {
        let round = self.round.id;
        // Another process may have been quicker.
        if bases::latest(self.connection, round)?
            .is_none_or(|base| base.rules_version == rules::VERSION)
        {
            return Ok(());
        }
        match self.write_base() {
            Err(error) if error.is_damage() => {
                tracing::error!(%round, %error, "it goes on, but cannot be verified or rewound");
                Ok(bases::delete(self.connection, round)?)
            }
            result => result,
        }
    }
}

//! The snapshot of a round from which its journal is replayed.

use crate::app::engine::Engine;
use crate::app::{App, Refusal, Result, Round, RoundId};
use crate::rules;
use crate::store::groups::alliances;
use crate::store::journal::snapshots::{self, Snapshot, SnapshotPart};
use crate::store::{Connection, planets};

pub(super) fn snapshot_of(connection: &mut Connection, id: RoundId) -> Result<Snapshot> {
    Ok(snapshots::latest(connection, id)?.ok_or(Refusal::RecordCleared)?)
}

impl App {
    /// A journal cannot be replayed under other rules than it was written under. So after a release that
    /// changes them, and before any command, each round's record starts again from its present state.
    pub(in crate::app) fn renew_snapshots(&self) -> Result<()> {
        let outdated = self
            .database
            .read(|connection| snapshots::under_other_rules(connection, rules::VERSION))?;
        for (id, _) in outdated {
            self.with_round(id, |engine: &mut Engine| Engine::renew_snapshot(engine))?;
        }
        Ok(())
    }

    #[cfg(test)]
    pub fn take_snapshot(&self, id: RoundId) {
        self.with_round(id, |engine: &mut Engine| Engine::write_snapshot(engine)).unwrap();
    }
}

impl Engine<'_> {
    /// Stores the whole world as it is, so that replay can start from here.
    pub(in crate::app) fn write_snapshot(&mut self) -> Result<()> {
        let Round { id, world, ruleset_hash, .. } = self.round.clone();
        let snapshot = Snapshot { rules_version: rules::VERSION, ruleset_hash, world };
        snapshots::replace(self.connection, id, &snapshot)?;
        let mut parts = 0..;
        let mut write = |connection: &mut Connection, part| {
            snapshots::insert_part(
                connection,
                id,
                &snapshot,
                parts.next().unwrap_or_default(),
                &part,
            )
        };
        for numbers in planets::numbers(self.connection, id)?.chunks(planets::BATCH) {
            let part =
                SnapshotPart::Planets(planets::load(self.connection, id, numbers, self.rules)?);
            write(self.connection, part)?;
        }
        for numbers in alliances::numbers(self.connection, id)?.chunks(planets::BATCH) {
            let part = SnapshotPart::Alliances(alliances::load(self.connection, id, numbers)?);
            write(self.connection, part)?;
        }
        Ok(())
    }

    fn renew_snapshot(&mut self) -> Result<()> {
        let round = self.round.id;
        // Another process may have been quicker.
        if snapshots::latest(self.connection, round)?
            .is_none_or(|snapshot| snapshot.rules_version == rules::VERSION)
        {
            return Ok(());
        }
        match self.write_snapshot() {
            Err(error) if error.is_damage() => {
                tracing::error!(%round, %error, "it goes on, but cannot be verified or rewound");
                Ok(snapshots::delete(self.connection, round)?)
            }
            result => result,
        }
    }
}

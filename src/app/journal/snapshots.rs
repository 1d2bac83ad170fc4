//! The snapshots of a round, from which its journal is replayed.

use crate::app::engine::Engine;
use crate::app::{Refusal, Result, Round, RoundId};
use crate::rules::rankings::census::Census;
use crate::rules::{self, Phase, Tick};
use crate::store::groups::alliances;
use crate::store::journal::snapshots::{self, Snapshot, SnapshotPart};
use crate::store::rankings::census;
use crate::store::{Connection, planets};

/// With two recent snapshots, a rewind of up to so many ticks replays at most twice as many, however old the round is.
const TICKS_BETWEEN: Tick = 24;

/// The lasting ones, oldest first, and at least one. Only the last can be of this release's rules.
pub(super) fn snapshots_of(connection: &mut Connection, id: RoundId) -> Result<Vec<Snapshot>> {
    let all = snapshots::lasting(connection, id)?;
    if all.is_empty() { Err(Refusal::RecordCleared.into()) } else { Ok(all) }
}

impl Snapshot {
    /// Whether the journal after it was written under this release's rules, and so must replay exactly.
    pub(super) fn is_current(&self) -> bool {
        self.rules_version == rules::VERSION
    }
}

impl Engine<'_> {
    /// Stores the whole world as it is, so that replay can start from here.
    pub(in crate::app) fn write_snapshot(&mut self) -> Result<()> {
        self.store_world(false)
    }

    /// After each tick. A practice round cannot be rewound. A tick goes on without it, since it only saves time.
    pub(in crate::app) fn renew_recent_snapshot(&mut self) -> Result<()> {
        let (id, round) = (self.round.id, &self.round);
        if round.world.tick() % TICKS_BETWEEN != 0
            || round.world.phase == Phase::Ended
            || round.is_practice()
        {
            return Ok(());
        }
        match self.attempt(|engine| engine.store_world(true))? {
            Err(error) if error.is_damage() => {
                tracing::warn!(round = %id, %error, "no recent snapshot was taken");
            }
            result => result?,
        }
        Ok(())
    }

    fn store_world(&mut self, is_recent: bool) -> Result<()> {
        let Round { id, world, ruleset_hash, .. } = self.round.clone();
        let snapshot = Snapshot { rules_version: rules::VERSION, ruleset_hash, world, is_recent };
        snapshots::insert(self.connection, id, &snapshot)?;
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
        for numbers in alliances::numbers(self.connection, id)?.chunks(planets::BATCH) {
            let part = SnapshotPart::Alliances(alliances::load(self.connection, id, numbers)?);
            write(self.connection, part)?;
        }
        let census = census::load(self.connection, id)?;
        if census != Census::default() {
            write(self.connection, SnapshotPart::Census(census))?;
        }
        Ok(())
    }
}

#[cfg(test)]
impl crate::app::App {
    /// Starts the round's record again from the present.
    pub fn take_snapshot(&self, id: RoundId) {
        self.with_round(id, |engine: &mut Engine| Engine::write_snapshot(engine)).unwrap();
    }
}

//! Brings the rounds that go on up to the rules of a new release.

use super::snapshots::snapshots_of;
use crate::app::engine::Engine;
use crate::app::{App, Error, Incident, IncidentKind, Refusal, Result, RoundId, contain_panic};
use crate::rules::{self, Command, Phase, Planet};
use crate::store::journal::{self, snapshots};
use crate::store::{self, planets};

impl App {
    /// Each in a transaction of its own, so one that fails is left as it was and stops no other.
    pub(in crate::app) fn upgrade_rounds(&self) -> Result<()> {
        let outdated =
            |connection: &mut _| snapshots::rounds_to_upgrade(connection, rules::VERSION);
        for id in self.database.read(outdated)? {
            let upgrade = |connection: &mut _| {
                self.with_round_in(connection, id, |engine: &mut Engine| Engine::upgrade(engine))
            };
            match contain_panic(|| self.database.write(upgrade)) {
                Ok(()) => tracing::info!(round = %id, "upgraded"),
                Err(error) if error.is_outage() => return Err(error),
                Err(error) => self.hold_back(id, &error)?,
            }
        }
        Ok(())
    }

    /// Pauses the round and tells the admin why. It reads neither its planets nor its ruleset.
    fn hold_back(&self, id: RoundId, cause: &Error) -> Result<()> {
        tracing::error!(round = %id, %cause, "it cannot be upgraded, and stands still");
        self.database.write(|connection| {
            let Some(before) = store::rounds::lock(connection, id)? else { return Ok(()) };
            let mut round = before.clone();
            if round.world.phase == Phase::Running {
                round.world = round.world.after(&Command::Pause, round.world.moment)?;
                journal::addition(id, &round.world, &Command::Pause)?.run(connection)?;
                round.schedule_from(self.now())?;
            }
            round.timing.failed_upgrade = Some(rules::VERSION);
            let incident = Incident::once(&round, IncidentKind::NotUpgraded, self.now(), cause);
            store::ticks::incidents::record(connection, id, &incident)?;
            Ok(store::rounds::save(connection, &before, &round)?)
        })
    }
}

impl Engine<'_> {
    /// Works out every planet's rates and plan by this release's formulas, and takes a snapshot from which
    /// replay is exact again. Does nothing if another process was quicker.
    pub(super) fn upgrade(&mut self) -> Result<()> {
        let (id, world) = (self.round.id, self.round.world);
        self.round.timing.failed_upgrade = None;
        if snapshots_of(self.connection, id)?.iter().any(snapshots::Snapshot::is_current) {
            return Ok(());
        }
        for numbers in planets::numbers(self.connection, id)?.chunks(planets::BATCH) {
            let mut batch = planets::load(self.connection, id, numbers, self.rules)?;
            for planet in &mut batch {
                let mut updated = planet.clone();
                updated.update_rates(world.moment, self.rules);
                let terms = |planet: &Planet| {
                    [planet.turns, planet.energy].map(|accrual| (accrual.rate, accrual.cap))
                };
                if terms(&updated) != terms(planet) {
                    *planet = updated;
                }
            }
            planets::save(self.connection, id, &batch, world.tick(), self.rules)?;
        }
        self.write_snapshot()
    }

    /// Before the round's clock moves: one whose upgrade has failed is tried again, or stays still.
    pub(in crate::app) fn retry_upgrade(&mut self) -> Result<()> {
        if self.round.timing.failed_upgrade.is_none() {
            return Ok(());
        }
        self.upgrade().map_err(|error| {
            if error.is_damage() {
                Refusal::NotUpgraded { cause: error.to_string() }.into()
            } else {
                error
            }
        })
    }
}

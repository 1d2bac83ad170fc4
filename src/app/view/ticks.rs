//! How the ticks are going.

use super::Reader;
use crate::app::{App, Incident, IncidentKind, Invitation, Result, Round, TickRecord, Window};
use crate::rules::Phase;
pub use crate::store::rounds::lists::Audience;
use crate::store::{self, Connection};

pub struct Status {
    pub round: Round,
    /// Newest first.
    pub ticks: Vec<TickRecord>,
    pub incidents: Vec<Incident>,
}

impl Status {
    /// Whether the next tick has been tried and has failed.
    pub fn is_failing(&self) -> bool {
        let is_pending = |incident: &Incident| incident.tick > self.round.world.tick();
        self.round.world.phase == Phase::Running
            && self
                .incidents
                .iter()
                .any(|incident| incident.kind == IncidentKind::Failed && is_pending(incident))
    }

    pub(in crate::app) fn read(
        connection: &mut Connection,
        round: Round,
        history: i64,
    ) -> Result<Self> {
        let ticks = store::ticks::ledger::latest(connection, round.id, history)?;
        let incidents = store::ticks::incidents::latest(connection, round.id, history)?;
        Ok(Self { round, ticks, incidents })
    }
}

impl App {
    /// Each round with its last tick and last incident. Those that have ended come last.
    pub fn statuses(&self, audience: Audience, window: Window) -> Result<Vec<Status>> {
        self.database.read(|connection| {
            let rounds = store::rounds::lists::by_phase(connection, audience, window)?;
            rounds.into_iter().map(|round| Status::read(connection, round, 1)).collect()
        })
    }

    /// Fails unless the database answers, and tells whether it takes writes.
    pub fn check_database(&self) -> Result<bool> {
        self.database.read(store::rounds::any)?;
        Ok(self.database.takes_writes()?)
    }
}

impl Reader<'_> {
    pub fn status(&mut self, history: i64) -> Result<Status> {
        Status::read(self.connection, self.view.round.clone(), history)
    }

    pub fn invitations(&mut self) -> Result<Vec<Invitation>> {
        Ok(store::rounds::invitations::open(self.connection, self.view.round.id, self.view.now)?)
    }
}

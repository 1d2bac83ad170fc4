//! Deletes a round that is not under way.

use crate::app::engine::Engine;
use crate::app::{App, Error, Refusal, Result, Round, RoundId, WriteContext};
use crate::rules::Phase;
use crate::store;

/// Whether the admin has agreed to lose a round's results.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Deletion {
    IfUnplayed,
    WithResults,
}

impl Round {
    pub fn is_under_way(&self) -> bool {
        matches!(self.world.phase, Phase::Running | Phase::Paused)
    }

    pub fn has_results(&self) -> bool {
        self.world.phase == Phase::Ended && self.world.tick() > 0
    }

    /// Whether it has ended before its first tick, and so has no results.
    pub fn is_called_off(&self) -> bool {
        self.world.phase == Phase::Ended && self.world.tick() == 0
    }
}

impl App {
    /// Its planets, posts and invitations go with it, and a game no longer counts for any rating.
    pub fn delete_round(
        &self,
        id: RoundId,
        deletion: Deletion,
        context: &WriteContext,
    ) -> Result<()> {
        self.database.write(|connection| {
            let round = store::rounds::lock(connection, id)?.filter(|round| !round.is_practice());
            // The audit log has no other way left to name it.
            let mut context = context.clone();
            if let Some((entry, round)) = context.audit_entry.as_mut().zip(round.as_ref()) {
                (entry.round_id, entry.detail) = (None, round.about.name.clone());
            }
            let delete = |connection: &mut _| {
                let mut round = round.ok_or(Error::NoSuchRound(id))?;
                if round.is_under_way() {
                    return Err(Refusal::RoundIsUnderWay.into());
                }
                if round.has_results() && deletion != Deletion::WithResults {
                    return Err(Refusal::RoundWasPlayed.into());
                }
                if round.has_results() && round.is_game() {
                    let rules = &self.ruleset(connection, &round.ruleset_hash)?;
                    Engine { connection, round: &mut round, rules }.take_rating_back()?;
                }
                store::rounds::delete(connection, id)?;
                Ok(id.0)
            };
            context.once(connection, self.now(), delete).map(drop)
        })
    }
}

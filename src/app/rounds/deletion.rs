//! Deletes a round that was never played.

use crate::app::{App, Error, Refusal, Result, Round, RoundId, WriteContext};
use crate::rules::Phase;
use crate::store;

impl Round {
    /// Whether it has ended before its first tick, and so has no results.
    pub fn is_called_off(&self) -> bool {
        self.world.phase == Phase::Ended && self.world.tick() == 0
    }
}

impl App {
    /// Its planets, posts and invitations go with it.
    pub fn delete_round(&self, id: RoundId, context: &WriteContext) -> Result<()> {
        self.database.write(|connection| {
            let round = store::rounds::lock(connection, id)?.filter(|round| !round.is_practice());
            // The audit log has no other way left to name it.
            let mut context = context.clone();
            if let Some((entry, round)) = context.audit_entry.as_mut().zip(round.as_ref()) {
                (entry.round_id, entry.detail) = (None, round.about.name.clone());
            }
            let delete = |connection: &mut _| {
                if !round.ok_or(Error::NoSuchRound(id))?.is_called_off() {
                    return Err(Refusal::RoundWasPlayed.into());
                }
                store::rounds::delete(connection, id)?;
                Ok(id.0)
            };
            context.once(connection, self.now(), delete).map(drop)
        })
    }
}

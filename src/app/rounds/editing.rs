//! Changes what a round is called, who can join it and when it starts. Replay reads none of that.

use super::Opening;
use crate::app::engine::Engine;
use crate::app::input::name::Name;
use crate::app::{App, Error, Refusal, Result, RoundId, WriteContext};
use crate::rules::Phase;
use crate::store;

pub struct RoundEdit {
    pub name: Name,
    pub invite_only: bool,
    /// Only for a round that has yet to start.
    pub opening: Option<Opening>,
}

impl App {
    /// For a round of the host's that has not ended. Whoever has joined it stays.
    pub fn edit_round(&self, id: RoundId, edit: &RoundEdit, context: &WriteContext) -> Result<()> {
        self.with_round(id, |Engine { connection, round, .. }| {
            if round.is_game() {
                return Err(Error::NoSuchRound(id));
            }
            let change = |connection: &mut _| {
                round.world.check_not_ended()?;
                if let Some(opening) = edit.opening {
                    if round.world.phase != Phase::Upcoming {
                        return Err(Refusal::RoundHasStarted.into());
                    }
                    let start = opening.time(None, self.now())?;
                    round.schedule()?.next_after(start.unwrap_or(self.now()))?;
                    round.timing.due_at = start;
                }
                round.about.name = edit.name.as_str().into();
                round.about.invite_only = edit.invite_only;
                store::rankings::standings::revise(connection, id)?;
                Ok(id.0)
            };
            context.once(connection, self.now(), change).map(drop)
        })
    }
}

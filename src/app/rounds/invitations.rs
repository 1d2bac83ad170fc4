//! Issues and withdraws invitations to a round.

use std::time::Duration;

use crate::app::accounts::token::Token;
use crate::app::{App, Invitation, Result, RoundId, WriteContext};
use crate::rules;
use crate::store::rounds::invitations;

const GOOD_FOR: Duration = Duration::from_hours(30 * 24);
pub const MAX_INVITED: i64 = 10_000;

impl App {
    /// Makes `code` let `uses` people join.
    pub fn invite(
        &self,
        id: RoundId,
        code: &Token,
        uses: i64,
        context: &WriteContext,
    ) -> Result<()> {
        if !(1..=MAX_INVITED).contains(&uses) {
            return Err(rules::Refusal::OutOfRange { min: 1, max: MAX_INVITED }.into());
        }
        self.with_round(id, |engine| {
            engine.round.world.check_not_ended()?;
            let now = self.now();
            let code_hash = code.hash();
            let invitation =
                Invitation { code_hash, round_id: id, uses_left: uses, expires_at: now + GOOD_FOR };
            context.once(engine.connection, now, |connection| {
                invitations::insert(connection, &invitation)?;
                Ok(uses)
            })?;
            Ok(())
        })
    }

    pub fn withdraw_invitation(
        &self,
        id: RoundId,
        code_hash: &str,
        context: &WriteContext,
    ) -> Result<()> {
        self.with_round(id, |engine| {
            let withdraw = |connection: &mut _| {
                Ok(invitations::delete(connection, id, code_hash).map(|()| 0)?)
            };
            context.once(engine.connection, self.now(), withdraw).map(drop)
        })
    }
}

//! Issues and withdraws invitations to a round.

use crate::app::accounts::registration::{self, AccountInvitation};
use crate::app::accounts::token::Token;
use crate::app::{App, Invitation, Result, RoundId, WriteContext};
use crate::store::accounts;
use crate::store::rounds::invitations;

impl App {
    /// Makes `code` let `uses` people join, and as many register.
    pub fn invite(
        &self,
        id: RoundId,
        code: &Token,
        uses: i64,
        context: &WriteContext,
    ) -> Result<()> {
        self.with_round(id, |engine| {
            engine.round.world.check_not_ended()?;
            let now = self.now();
            context.once(engine.connection, now, |connection| {
                let AccountInvitation { code_hash, uses_left, expires_at } =
                    registration::invite(connection, code, uses, now)?;
                let invitation = Invitation { code_hash, round_id: id, uses_left, expires_at };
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
                accounts::invitations::delete(connection, code_hash)?;
                Ok(invitations::delete(connection, id, code_hash).map(|()| 0)?)
            };
            context.once(engine.connection, self.now(), withdraw).map(drop)
        })
    }
}

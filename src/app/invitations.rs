//! Issues and withdraws invitations to a round.

use std::time::Duration;

use super::token::Token;
use super::{App, Invitation, Result, RoundId, Stamp};
use crate::rules::{self};
use crate::store::invitations;

const GOOD_FOR: Duration = Duration::from_hours(30 * 24);
pub const MOST_INVITED: i64 = 10_000;

impl App {
    /// Makes `code` let `uses` people join.
    pub fn invite(&self, id: RoundId, code: &Token, uses: i64, stamp: &Stamp) -> Result<()> {
        if !(1..=MOST_INVITED).contains(&uses) {
            return Err(rules::Refusal::OutOfRange { least: 1, most: MOST_INVITED }.into());
        }
        self.with_round(id, |engine| {
            engine.round.world.check_not_ended()?;
            let now = self.now();
            let code = code.reveal().to_owned();
            let invitation =
                Invitation { code, round_id: id, uses_left: uses, expires_at: now + GOOD_FOR };
            stamp.once(engine.connection, now, |connection| {
                invitations::insert(connection, &invitation)?;
                Ok(uses)
            })?;
            Ok(())
        })
    }

    pub fn withdraw_invitation(&self, id: RoundId, code: &Token, stamp: &Stamp) -> Result<()> {
        self.database.write(|connection| {
            invitations::delete(connection, id, code.reveal())?;
            stamp.log(connection, self.now())
        })
    }
}

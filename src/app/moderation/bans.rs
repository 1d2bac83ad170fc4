//! Keeps an account's planets frozen for as long as it is banned.

use crate::app::engine::Engine;
use crate::app::{Account, App, Result, WallTime};
use crate::rules::{Command, Phase, PlanetNumber};
use crate::store::planets::{self, rulers};
use crate::store::{Connection, accounts};

impl App {
    /// Writes an account's role, mute and ban. If the ban begins or ends, so does the freeze of its planets.
    pub(in crate::app) fn save_status(
        &self,
        connection: &mut Connection,
        account: &Account,
    ) -> Result<()> {
        let is_banned = account.ban_reason.is_some();
        let before = accounts::find(connection, account.id)?;
        accounts::save_status(connection, account)?;
        if before.is_some_and(|before| before.ban_reason.is_some() != is_banned) {
            for (round, ruler) in rulers::of_account(connection, account.id)? {
                self.with_round_in(connection, round, |engine| {
                    engine.set_frozen(ruler.planet, is_banned, self.now())?;
                    engine.stop_waiting_for_banned(self.now())
                })?;
            }
        }
        Ok(())
    }
}

impl Engine<'_> {
    /// Does nothing if the planet is so already, or the round has ended.
    pub(in crate::app) fn set_frozen(
        &mut self,
        planet: PlanetNumber,
        is_frozen: bool,
        now: WallTime,
    ) -> Result<()> {
        if self.round.world.phase == Phase::Ended {
            return Ok(());
        }
        let found = planets::find(self.connection, self.round.id, planet, self.rules)?;
        if found.is_none_or(|found| found.is_frozen() == is_frozen) {
            return Ok(());
        }
        self.apply_now(
            &if is_frozen { Command::Freeze { planet } } else { Command::Thaw { planet } },
            now,
        )
    }
}

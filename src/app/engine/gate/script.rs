//! What a program sends: commands of one player, which are accepted together or not at all.

use std::cmp::Ordering;

use super::Intent;
use crate::app::engine::Engine;
use crate::app::{AccountId, App, Error, Refusal, Result, RoundId, WallTime};
use crate::rules::{self, Tick};
use crate::store;

#[derive(Clone)]
pub struct Script {
    pub account: AccountId,
    /// The last tick that the program knows of. If another has run since, the commands are refused.
    pub tick: Option<Tick>,
    pub intents: Vec<Intent>,
}

impl App {
    /// For what a program does outside the gate.
    pub fn label_as_program(&self, id: RoundId, account: AccountId) -> Result<()> {
        self.with_round(id, |engine| engine.label_as_program(account))
    }
}

impl Engine<'_> {
    pub(super) fn run_script(&mut self, script: &Script, now: WallTime) -> Result<()> {
        self.check_script(script)?;
        if self.round.is_arena() {
            self.welcome_back(script.account)?;
        }
        let mut is_labelled = false;
        for (position, intent) in script.intents.iter().enumerate() {
            let result = match intent {
                Intent::Play { account, action } => self
                    .play_as(*account, action.clone(), None, now)
                    .map(|ruler| is_labelled = ruler.is_program),
                Intent::Step { .. } if !self.round.is_game() => Err(Refusal::NotAGame.into()),
                _ => self.carry_out(intent, None, now),
            };
            result.map_err(|error| match error {
                Error::Refused(refusal) => Refusal::InScript(position, refusal.into()).into(),
                other => other,
            })?;
        }
        if is_labelled { Ok(()) } else { self.label_as_program(script.account) }
    }

    fn check_script(&mut self, script: &Script) -> Result<()> {
        let round = &*self.round;
        if round.is_private() && !round.is_open_to_player(self.connection, script.account)? {
            let pass = script.intents.first().and_then(|intent| match intent {
                Intent::Join(request) => request.invitation.as_ref(),
                _ => None,
            });
            if !round.is_opened_by(pass)? {
                return Err(Error::NoSuchRound(round.id));
            }
        }
        if !round.admits_programs {
            return Err(Refusal::NoPrograms.into());
        }
        let present = round.world.tick();
        match script.tick.unwrap_or(present).cmp(&present) {
            Ordering::Less => Err(Refusal::TickHasCome.into()),
            Ordering::Equal => Ok(()),
            Ordering::Greater => {
                Err(rules::Refusal::OutOfRange { min: present, max: present }.into())
            }
        }
    }

    pub(in crate::app) fn label_as_program(&mut self, account: AccountId) -> Result<()> {
        if store::planets::rulers::label_as_program(self.connection, self.round.id, account)? {
            store::rankings::standings::revise(self.connection, self.round.id)?;
        }
        Ok(())
    }
}

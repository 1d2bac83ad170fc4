//! Changes the rules of a round that is under way, and keeps what its players are told of that.

use super::engine::Engine;
use super::rulesets::Checked;
use super::{App, Refusal, Result, RoundId, Stamp};
use crate::rules::Command;
use crate::rules::ruleset::layers;
use crate::store;

pub const MOST_NOTE_CHARACTERS: usize = 500;

impl App {
    pub fn change_rules(
        &self,
        id: RoundId,
        ruleset: &Checked,
        note: &str,
        stamp: &Stamp,
    ) -> Result<()> {
        let note: String =
            note.trim().chars().map(|c| if c.is_control() { ' ' } else { c }).collect();
        if note.chars().count() > MOST_NOTE_CHARACTERS {
            return Err(Refusal::NoteTooLong.into());
        }
        self.with_round(id, |Engine { connection, round, rules }| {
            stamp.once(connection, self.now(), |connection| {
                let differences = layers::differences(
                    &store::rulesets::text(connection, &round.ruleset_hash)?,
                    ruleset.toml(),
                );
                if differences.is_empty() {
                    return Err(Refusal::RulesUnchanged.into());
                }
                let command = Command::ChangeRules { ruleset: ruleset.store(connection)? };
                Engine { connection, round, rules }.apply_now(&command, self.now())?;
                round.timing.rules_changed_tick = Some(round.world.tick());
                store::rule_changes::add(connection, round, &note, &differences)?;
                Ok(round.world.sequence)
            })
        })?;
        Ok(())
    }
}

//! Changes the rules of a round that is under way, and keeps what its players are told of that.

use super::CheckedRuleset;
use crate::app::engine::Engine;
use crate::app::{App, Refusal, Result, RoundId, WriteContext};
use crate::rules::Command;
use crate::rules::rulesets::layers;
use crate::store;

pub const MAX_NOTE_CHARACTERS: usize = 500;

impl App {
    pub fn change_rules(
        &self,
        id: RoundId,
        ruleset: &CheckedRuleset,
        note: &str,
        context: &WriteContext,
    ) -> Result<()> {
        let note: String =
            note.trim().chars().map(|c| if c.is_control() { ' ' } else { c }).collect();
        if note.chars().count() > MAX_NOTE_CHARACTERS {
            return Err(Refusal::NoteTooLong.into());
        }
        self.with_round(id, |Engine { connection, round, rules }| {
            context.once(connection, self.now(), |connection| {
                let ruleset = ruleset.keeping(&rules.round_twists).map_err(Refusal::BadRuleset)?;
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
                store::rulesets::changes::add(connection, round, &note, &differences)?;
                Ok(round.world.sequence)
            })
        })?;
        Ok(())
    }
}

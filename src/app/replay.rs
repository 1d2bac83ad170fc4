//! Plays a round again from its base and journal, and compares the result with what is stored.

use std::sync::Arc;

use super::digest::State;
use super::engine::Engine;
use super::rulesets::Checked;
use super::{App, Error, Progress, Result, Round, RoundId};
use crate::rules::{self, Command, Ruleset, Tick};
use crate::store::bases::{self, Base, Part};
use crate::store::journal::{self, Entry};
use crate::store::rounds::About;
use crate::store::{self, Connection, Database, Scratch};

#[derive(Debug, Default)]
pub struct Verdict {
    /// Journal entries replayed, ticks among them.
    pub entries: i64,
    pub ticks: i64,
    /// Of the stored state.
    pub digest: String,
    /// Empty if the round verifies.
    pub faults: Vec<String>,
}

impl App {
    /// Reads one snapshot of the round, so it is safe beside a running server.
    pub fn verify(&self, id: RoundId, progress: Progress) -> Result<Verdict> {
        let scratch = Scratch::temporary()?;
        let replica = Database::open(scratch.location())?;
        self.database.read(|live| {
            let round = store::rounds::find(live, id)?.ok_or(Error::NoSuchRound(id))?;
            let rules = self.ruleset(live, &round.ruleset_hash)?;
            let base = bases::latest(live, id)?;
            replica.write(|connection| {
                let (mut copy, mut copy_rules) = restore(live, &round, &base, connection)?;
                let mut verdict =
                    replay(live, &round, connection, &mut copy, &mut copy_rules, progress)?;

                let mut stored = State { connection: live, round: &round, rules: &rules };
                let mut replayed = State { connection, round: &copy, rules: &copy_rules };
                verdict.digest = stored.digest()?;
                if replayed.digest()? != verdict.digest {
                    let difference = stored.first_difference(&mut replayed)?;
                    verdict.faults.push(difference.unwrap_or("the digests differ".into()));
                }
                Ok(verdict)
            })
        })
    }
}

/// Builds the round as it was at its base, in the replica.
fn restore(
    live: &mut Connection,
    round: &Round,
    base: &Base,
    replica: &mut Connection,
) -> Result<(Round, Arc<Ruleset>)> {
    if base.rules_version != rules::VERSION {
        let (theirs, ours) = (base.rules_version, rules::VERSION);
        return Err(Error::Internal(format!(
            "the round began under rules version {theirs}, not {ours}"
        )));
    }
    let ruleset = Checked::load(live, &base.ruleset_hash)?;
    let hash = ruleset.store(replica)?;
    let copy = store::rounds::insert(
        replica,
        About { owner: None, ..round.about.clone() },
        hash,
        base.world,
        round.timing.clone(),
    )?;
    for number in 0.. {
        match bases::part(live, round.id, base, number)? {
            Some(Part::Planets(planets)) => {
                store::planets::save(
                    replica,
                    copy.id,
                    &planets,
                    base.world.tick(),
                    &ruleset.rules,
                )?;
            }
            Some(Part::Alliances(alliances)) => {
                store::alliances::save(replica, copy.id, &alliances)?;
            }
            None => break,
        }
    }
    Ok((copy, ruleset.rules))
}

fn replay(
    live: &mut Connection,
    round: &Round,
    replica: &mut Connection,
    copy: &mut Round,
    rules: &mut Arc<Ruleset>,
    progress: Progress,
) -> Result<Verdict> {
    let mut verdict = Verdict::default();
    let total = round.world.sequence - copy.world.sequence;
    loop {
        let entries = journal::after(live, round.id, copy.world.sequence)?;
        for entry in &entries {
            let mut next_rules = rules.clone();
            if let Command::ChangeRules { ruleset } = &entry.command {
                let ruleset = Checked::load(live, ruleset)?;
                ruleset.store(replica)?;
                next_rules = ruleset.rules;
            }
            let checkpoint =
                match replay_entry(&mut Engine { connection: replica, round: copy, rules }, entry)?
                {
                    Ok(checkpoint) => checkpoint,
                    Err(fault) => {
                        verdict.faults.push(fault);
                        return Ok(verdict);
                    }
                };
            *rules = next_rules;
            if let Some(checkpoint) = checkpoint {
                verdict.ticks += 1;
                // One wrong tick makes all later ones wrong, so only the first is worth naming.
                if verdict.faults.is_empty() {
                    verdict.faults.extend(check_tick(
                        live,
                        round.id,
                        copy.world.tick(),
                        &checkpoint,
                    )?);
                }
            }
            verdict.entries += 1;
            progress(verdict.entries, total);
        }
        if entries.is_empty() {
            break;
        }
    }
    if verdict.entries != total {
        verdict.faults.push(format!("the journal has {} entries, not {total}", verdict.entries));
    }
    Ok(verdict)
}

/// Gives a tick's checkpoint, or the reason why the replay cannot go on.
fn replay_entry(
    engine: &mut Engine,
    entry: &Entry,
) -> Result<std::result::Result<Option<String>, String>> {
    let expected = engine.round.world.sequence + 1;
    if entry.sequence != expected {
        return Ok(Err(format!("journal entry {expected} is missing")));
    }
    let result = match &entry.command {
        Command::Tick => engine.tick().map(|report| Some(report.checkpoint)),
        command => engine.apply(command, entry.moment).map(|()| None),
    };
    match result {
        Err(Error::Refused(why)) => {
            Ok(Err(format!("journal entry {expected} is refused in the replay: {why:?}")))
        }
        other => other.map(Ok),
    }
}

fn check_tick(
    live: &mut Connection,
    id: RoundId,
    tick: Tick,
    checkpoint: &str,
) -> Result<Option<String>> {
    Ok(match store::ledger::find(live, id, tick)? {
        None => Some(format!("tick {tick} is missing from the ledger")),
        Some(record) if record.checkpoint != checkpoint => {
            Some(format!("the standings first differ from the replay after tick {tick}"))
        }
        Some(_) => None,
    })
}

//! Plays a round again from its snapshot and journal, and compares the result with what is stored.

use std::sync::Arc;

use super::digest::State;
use super::snapshots::snapshots_of;
use crate::app::engine::Engine;
use crate::app::rulesets::CheckedRuleset;
use crate::app::{App, Error, Progress, Refusal, Result, Round, RoundId};
use crate::rules::{Command, Planet, PlanetNumber, Ruleset, Tick};
use crate::store::journal::snapshots::{self, Snapshot, SnapshotPart};
use crate::store::journal::{self, Entry};
use crate::store::moderation::transfers;
use crate::store::rounds::About;
use crate::store::{self, Connection};

#[derive(Debug, Default)]
pub struct Verification {
    /// The last tick before the replay. It is 0 unless this release plays the earlier ticks differently.
    pub from_tick: Tick,
    /// Whether the round has a record from before that, which could not be checked.
    pub is_partial: bool,
    /// Journal entries replayed, ticks among them.
    pub entries: i64,
    pub ticks: i64,
    /// Of the stored state.
    pub digest: String,
    /// Empty if the round verifies.
    pub faults: Vec<String>,
}

/// A round as far as it has been replayed, in a scratch database.
pub(super) struct Replay {
    pub round: Round,
    pub rules: Arc<Ruleset>,
    /// The id of the round that it replays.
    pub original: RoundId,
    /// Whether it starts in a stretch that an earlier release played, and so may well go another way.
    pub is_under_other_rules: bool,
}

/// The reason why a replay cannot go on.
pub(super) type Halt = String;

impl App {
    /// Starts as early as it can. A stretch that was played under an earlier release's rules is vouched for
    /// if this one's give the same round, and is otherwise left out. It only reads, in one transaction, so it
    /// is safe beside a running server.
    pub fn verify(&self, id: RoundId, progress: Progress) -> Result<Verification> {
        self.database.read(|live| {
            let round = store::rounds::find(live, id)?.ok_or(Error::NoSuchRound(id))?;
            let mut difference = None;
            for snapshot in snapshots_of(live, id)? {
                let verification = match self.verify_from(live, &round, &snapshot, progress) {
                    Err(damage) if damage.is_damage() && !snapshot.is_current() => {
                        tracing::warn!(round = %id, %damage, "its record from before an upgrade is damaged");
                        Verification { faults: vec![damage.to_string()], ..Verification::default() }
                    }
                    result => result?,
                };
                match verification.faults.first().filter(|_| !snapshot.is_current()) {
                    Some(fault) => difference = Some(fault.clone()),
                    None => {
                        return Ok(Verification {
                            is_partial: difference.is_some(),
                            ..verification
                        });
                    }
                }
            }
            Err(Refusal::PlayedUnderOtherRules { difference: difference.unwrap_or_default() }
                .into())
        })
    }

    fn verify_from(
        &self,
        live: &mut Connection,
        round: &Round,
        snapshot: &Snapshot,
        progress: Progress,
    ) -> Result<Verification> {
        let (rules, connection) =
            (self.ruleset(live, &round.ruleset_hash)?, &mut store::nameless_database()?);
        let mut replay = Replay::at_snapshot(live, round, snapshot, connection)?;
        let mut verification = replay.run_all(live, round, connection, progress)?;

        let mut stored = State { connection: live, round, rules: &rules };
        let mut replayed = State { connection, round: &replay.round, rules: &replay.rules };
        verification.digest = stored.digest()?;
        if replay.round.world != round.world || replayed.digest()? != verification.digest {
            let difference = stored.first_difference(&mut replayed)?;
            verification.faults.push(difference.unwrap_or("the digests differ".into()));
        }
        Ok(verification)
    }
}

/// What is replayed in one go: a run of the bots' commands, or any one other entry.
pub(super) fn stretches(entries: &[Entry]) -> impl Iterator<Item = &[Entry]> {
    entries.chunk_by(|one, next| {
        one.is_bots()
            && next.is_bots()
            && one.moment == next.moment
            && one.sequence + 1 == next.sequence
    })
}

impl Replay {
    pub fn at_snapshot(
        live: &mut Connection,
        round: &Round,
        snapshot: &Snapshot,
        scratch: &mut Connection,
    ) -> Result<Self> {
        let ruleset = CheckedRuleset::load(live, &snapshot.ruleset_hash)?;
        let hash = ruleset.store(scratch)?;
        let copy = store::rounds::insert(
            scratch,
            About { owner: None, ..round.about.clone() },
            hash,
            snapshot.world,
            round.timing.clone(),
        )?;
        let save = |scratch: &mut Connection, planets: &[Planet]| {
            store::planets::save(scratch, copy.id, planets, snapshot.world.tick(), &ruleset.rules)
        };
        let mut done = PlanetNumber(0);
        while let planets @ [.., last] =
            &snapshots::planets_after(live, round.id, snapshot, done, &ruleset.rules)?[..]
        {
            save(scratch, planets)?;
            done = last.number;
        }
        let favours = transfers::totals_at(live, round.id, snapshot.world.sequence)?;
        transfers::restore(scratch, copy.id, &favours)?;
        for number in 0.. {
            match snapshots::part(live, round.id, snapshot, number)? {
                Some(SnapshotPart::Planets(planets)) => save(scratch, &planets)?,
                Some(SnapshotPart::Alliances(alliances)) => {
                    store::groups::alliances::save(scratch, copy.id, &alliances)?;
                }
                Some(SnapshotPart::Census(census)) => {
                    store::rankings::census::save(scratch, copy.id, &census)?;
                }
                None => break,
            }
        }
        Ok(Self {
            round: copy,
            rules: ruleset.rules,
            original: round.id,
            is_under_other_rules: !snapshot.is_current(),
        })
    }

    /// Some of the entries that it has yet to replay.
    pub fn upcoming(&self, live: &mut Connection) -> Result<Vec<Entry>> {
        Ok(journal::after(live, self.original, self.round.world.sequence)?)
    }

    /// Replays one of the [`stretches`]. Gives the checkpoint, if it is a tick.
    pub fn run(
        &mut self,
        live: &mut Connection,
        scratch: &mut Connection,
        stretch: &[Entry],
    ) -> Result<std::result::Result<Option<String>, Halt>> {
        let entry = &stretch[0];
        let expected = self.round.world.sequence + 1 + entry.command.numbers_skipped();
        if entry.sequence != expected {
            return Ok(Err(format!("journal entry {expected} is missing")));
        }
        let mut next_rules = self.rules.clone();
        if let Command::ChangeRules { ruleset } = &entry.command {
            let ruleset = CheckedRuleset::load(live, ruleset)?;
            ruleset.store(scratch)?;
            next_rules = ruleset.rules;
        }
        let mut engine = Engine { connection: scratch, round: &mut self.round, rules: &self.rules };
        let result = match &entry.command {
            Command::Tick => engine.tick().map(|report| Some(report.checkpoint)),
            _ if entry.is_bots() => engine.replay_bots(stretch).map(|()| None),
            command => engine.apply(command, entry.moment).map(|()| None),
        };
        if let Err(Error::Refused(why)) = result {
            let refused = if entry.is_bots() { self.round.world.sequence + 1 } else { expected };
            return Ok(Err(format!("journal entry {refused} is refused in the replay: {why:?}")));
        }
        self.rules = next_rules;
        result.map(Ok)
    }

    fn run_all(
        &mut self,
        live: &mut Connection,
        round: &Round,
        scratch: &mut Connection,
        progress: Progress,
    ) -> Result<Verification> {
        let mut verification =
            Verification { from_tick: self.round.world.tick(), ..Verification::default() };
        let mut total = round.world.sequence - self.round.world.sequence;
        while let entries @ [_, ..] = &self.upcoming(live)?[..] {
            for stretch in stretches(entries) {
                match self.run(live, scratch, stretch)? {
                    Err(halt) => {
                        verification.faults.push(halt);
                        return Ok(verification);
                    }
                    Ok(Some(checkpoint)) => {
                        verification.ticks += 1;
                        // One wrong tick makes all later ones wrong, so only the first is worth naming.
                        if verification.faults.is_empty() {
                            verification.faults.extend(check_tick(
                                live,
                                round.id,
                                self.round.world.tick(),
                                &checkpoint,
                            )?);
                        }
                    }
                    Ok(None) => {}
                }
                if self.is_under_other_rules && !verification.faults.is_empty() {
                    return Ok(verification);
                }
                verification.entries += i64::try_from(stretch.len()).unwrap_or(i64::MAX);
                total -= stretch[0].command.numbers_skipped();
                progress(verification.entries, total);
            }
        }
        if verification.entries != total {
            verification
                .faults
                .push(format!("the journal has {} entries, not {total}", verification.entries));
        }
        Ok(verification)
    }
}

pub(super) fn check_tick(
    live: &mut Connection,
    id: RoundId,
    tick: Tick,
    checkpoint: &str,
) -> Result<Option<String>> {
    Ok(match store::ticks::ledger::find(live, id, tick)? {
        None => Some(format!("tick {tick} is missing from the ledger")),
        Some(record) if record.checkpoint != checkpoint => {
            Some(format!("the standings first differ from the replay after tick {tick}"))
        }
        Some(_) => None,
    })
}

//! Takes a round back to just after one of its ticks and the bots' turn.
//!
//! The past is replayed in a scratch database, while the round goes on. Then one transaction puts it in
//! the place of the present.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError, TryLockError};

use super::replay::{Replay, check_tick, stretches};
use super::snapshots::snapshots_of;
use crate::app::accounts::token::{Token, random_bytes};
use crate::app::engine::Engine;
use crate::app::{App, Error, Progress, Refusal, Result, Round, RoundId, WallTime, WriteContext};
use crate::rules::values::dice::Seed;
use crate::rules::{self, Command, Phase, PlanetNumber, Tick, World};
use crate::store::groups::alliances;
use crate::store::journal::snapshots::{self, Snapshot};
use crate::store::moderation::transfers;
use crate::store::{self, Connection, planets};

/// A round as it once was.
pub struct Past {
    id: RoundId,
    /// The journal up to then can change only with the epoch.
    epoch: i64,
    replay: Replay,
    have_bots_played: bool,
    scratch: Mutex<Connection>,
}

/// Where a rewind's replay begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A recent snapshot, if there is one. It holds whatever was wrong with the round by then.
    Recent,
    /// The round's start or its upgrade, so that only the journal counts.
    Start,
}

impl App {
    /// Changes nothing.
    pub fn prepare_rewind(
        &self,
        id: RoundId,
        tick: Tick,
        origin: Origin,
        progress: Progress,
    ) -> Result<Past> {
        // Each holds one of the few readers for as long as it takes.
        let _alone = match self.rewinding.try_lock() {
            Err(TryLockError::WouldBlock) => return Err(Refusal::RewindUnderWay.into()),
            guard => guard,
        };
        self.database.read(|live| {
            let (round, lasting) = check_reach(live, id, tick)?;
            let is_usable = |later: &&Snapshot| first_tick_from(later) <= tick;
            let mut from_recent = |live: &mut Connection| {
                let recent = snapshots::recent(live, id)?;
                let snapshot = recent.iter().filter(|it| it.is_current()).rfind(is_usable);
                snapshot
                    .map(|it| Past::replay(live, &round, it, &lasting, tick, progress))
                    .transpose()
            };
            match if origin == Origin::Recent { from_recent(live) } else { Ok(None) } {
                Ok(Some(past)) => return Ok(past),
                Ok(None) => {}
                Err(error) if error.is_outage() => return Err(error),
                // It may have been taken of the very damage that the rewind is to undo.
                Err(error) => tracing::warn!(round = %id, %error, "a recent snapshot is of no use"),
            }
            let snapshot = lasting[1..].iter().rfind(is_usable).unwrap_or(&lasting[0]);
            Past::replay(live, &round, snapshot, &lasting, tick, progress)
        })
    }

    pub fn rewind(&self, past: &Past, context: &WriteContext) -> Result<()> {
        let locked = |Engine { connection, round, .. }: &mut Engine| {
            let now = self.now();
            let rewind = |connection: &mut Connection| {
                context.check_epoch(round)?;
                if round.timing.epoch != past.epoch {
                    return Err(Refusal::Rewound.into());
                }
                snapshots_of(connection, past.id)?;
                Engine { connection, round, rules: &past.replay.rules }.return_to(past, now)?;
                Ok(round.world.sequence)
            };
            context.once(connection, now, rewind).map(drop)
        };
        // Its statements empty whole tables, which is no small step.
        self.database.write(|connection| self.with_round_in(connection, past.id, locked))
    }
}

impl Past {
    fn replay(
        live: &mut Connection,
        round: &Round,
        snapshot: &Snapshot,
        lasting: &[Snapshot],
        tick: Tick,
        progress: Progress,
    ) -> Result<Self> {
        let (mut scratch, from) = (store::nameless_database()?, snapshot.world.tick());
        let mut replay = Replay::at_snapshot(live, round, snapshot, &mut scratch)?;
        let advance = &mut |at| progress(at - from, tick - from);
        // A past that never happened is no place to return to.
        if let Some(max) = replay.run_to_tick(live, &mut scratch, tick, advance)? {
            let upgrade = lasting.iter().find(|other| other.is_current() && !snapshot.is_current());
            return Err(Error::Refused(match upgrade {
                Some(upgrade) => {
                    Refusal::RewindBeforeUpgrade { max, min: first_tick_from(upgrade) }
                }
                None => Refusal::RewindOutOfReach { min: lasting[0].world.tick(), max },
            }));
        }
        let have_bots_played = replay.run_bots_turn(live, &mut scratch)?;
        let (id, epoch) = (round.id, round.timing.epoch);
        Ok(Self { id, epoch, replay, have_bots_played, scratch: scratch.into() })
    }
}

/// Gives the round and its lasting snapshots, if it can go back to `tick`.
pub(super) fn check_reach(
    connection: &mut Connection,
    id: RoundId,
    tick: Tick,
) -> Result<(Round, Vec<Snapshot>)> {
    let round = store::rounds::find(connection, id)?
        .filter(|round| !round.is_practice())
        .ok_or(Error::NoSuchRound(id))?;
    let snapshots = snapshots_of(connection, id)?;
    if round.world.phase == Phase::Upcoming {
        return Err(rules::Refusal::WrongPhase(Phase::Upcoming).into());
    }
    let was_ended_by_tick =
        round.world.tick() >= round.world.last_tick || round.world.victor.is_some();
    let (min, max) = (snapshots[0].world.tick(), round.world.tick() - i64::from(was_ended_by_tick));
    if !(min..=max).contains(&tick) {
        return Err(Refusal::RewindOutOfReach { min, max }.into());
    }
    Ok((round, snapshots))
}

/// The first tick that can be returned to from a later snapshot, which lies between two ticks.
fn first_tick_from(later: &Snapshot) -> Tick {
    later.world.tick() + i64::from(later.world.phase != Phase::Upcoming)
}

impl Replay {
    /// Tick 0 is the start, or the last moment before the end of a round that never started.
    /// If the replay departs from what happened, this gives the last tick before that.
    fn run_to_tick(
        &mut self,
        live: &mut Connection,
        scratch: &mut Connection,
        tick: Tick,
        advance: &mut dyn FnMut(Tick),
    ) -> Result<Option<Tick>> {
        let is_there = |world: World| world.phase != Phase::Upcoming && world.tick() >= tick;
        while !is_there(self.round.world) {
            let entries = self.upcoming(live)?;
            if entries.is_empty() {
                return Err(Error::internal(format_args!("the journal ends before tick {tick}")));
            }
            for stretch in stretches(&entries) {
                let world = self.round.world;
                if is_there(world)
                    || (world.phase == Phase::Upcoming && stretch[0].command == Command::End)
                {
                    return Ok(None);
                }
                let departs = match self.run(live, scratch, stretch)? {
                    Ok(Some(checkpoint)) => {
                        check_tick(live, self.original, world.tick() + 1, &checkpoint)?.is_some()
                    }
                    Ok(None) => false,
                    Err(_) if self.is_under_other_rules => true,
                    Err(halt) => return Err(Error::Internal(halt)),
                };
                if departs {
                    return Ok(Some(world.tick()));
                }
                advance(self.round.world.tick());
            }
        }
        Ok(None)
    }

    /// Returns whether the bots gave any command.
    fn run_bots_turn(&mut self, live: &mut Connection, scratch: &mut Connection) -> Result<bool> {
        let mut have_played = false;
        loop {
            let entries = self.upcoming(live)?;
            // Their turn may open with timers.
            let opening = usize::from(
                !have_played
                    && entries
                        .first()
                        .is_some_and(|entry| matches!(entry.command, Command::Timers { .. })),
            );
            let commands = entries[opening..].iter().take_while(|entry| entry.is_bots()).count();
            if commands == 0 {
                return Ok(have_played);
            }
            for stretch in stretches(&entries[..opening + commands]) {
                match self.run(live, scratch, stretch)? {
                    // Their turn ends at a command that this release would not allow.
                    Err(_) if self.is_under_other_rules => return Ok(true),
                    result => result.map_err(Error::Internal)?,
                };
            }
            have_played = true;
        }
    }
}

impl Engine<'_> {
    /// This engine's rules are those of the past.
    fn return_to(&mut self, past: &Past, now: WallTime) -> Result<()> {
        let (id, present, then) = (self.round.id, self.round.world, past.replay.round.world);
        store::journal::rewind::clear(self.connection, self.round, &then)?;
        self.restore_profiles(then.sequence)?;
        let scratch = &mut past.scratch.lock().unwrap_or_else(PoisonError::into_inner);
        let frozen = self.copy_world(scratch, &past.replay)?;
        self.round.world = then;
        self.round.ruleset_hash.clone_from(&past.replay.round.ruleset_hash);
        self.upgrade()?;

        let timing = &mut self.round.timing;
        (timing.epoch, timing.rewound_to_tick) = (timing.epoch + 1, Some(then.tick()));
        timing.bots_played_tick = past.have_bots_played.then_some(then.tick());
        timing.rules_changed_tick.take_if(|tick| *tick >= then.tick());
        timing.lost_before_tick = timing.lost_before_tick.min(then.tick());

        let (entries_undone, planets_founded) =
            (present.sequence - then.sequence, present.planets_founded);
        let mut seed = present.seed;
        if present.phase == Phase::Ended {
            (seed, self.round.about.seed_salt) =
                (Seed(u64::from_le_bytes(random_bytes()?)), Token::generate()?.reveal().into());
        }
        self.apply(&Command::Rewound { entries_undone, planets_founded, seed }, then.moment)?;
        self.round.schedule_from(now)?;
        if self.round.is_game() {
            self.take_rating_back()?;
            self.reset_seats()?;
        }
        let seats: Vec<_> =
            (1..=planets_founded).map(|planet| self.seat(PlanetNumber(planet))).collect();
        for seats in seats.chunks(planets::BATCH) {
            store::planets::vacancies::add_free(self.connection, id, seats)?;
        }
        for planet in store::journal::rewind::abandoned(self.connection, id)? {
            self.abandon(planet, now)?;
        }
        let banned = BTreeSet::from_iter(store::journal::rewind::banned(self.connection, id)?);
        for planet in banned.symmetric_difference(&frozen) {
            self.set_frozen(*planet, banned.contains(planet), now)?;
        }
        Ok(())
    }

    /// Returns the planets that are frozen in it.
    fn copy_world(
        &mut self,
        scratch: &mut Connection,
        Replay { round: copy, .. }: &Replay,
    ) -> Result<BTreeSet<PlanetNumber>> {
        let (id, mut frozen) = (self.round.id, BTreeSet::new());
        for numbers in planets::numbers(scratch, copy.id)?.chunks(planets::BATCH) {
            let batch = planets::load(scratch, copy.id, numbers, self.rules)?;
            frozen.extend(
                batch.iter().filter(|planet| planet.is_frozen()).map(|planet| planet.number),
            );
            planets::save(self.connection, id, &batch, copy.world.tick(), self.rules)?;
        }
        for numbers in alliances::numbers(scratch, copy.id)?.chunks(planets::BATCH) {
            alliances::save(self.connection, id, &alliances::load(scratch, copy.id, numbers)?)?;
        }
        let census = store::rankings::census::load(scratch, copy.id)?;
        store::rankings::census::save(self.connection, id, &census)?;
        transfers::restore(self.connection, id, &transfers::totals(scratch, copy.id)?)?;
        Ok(frozen)
    }
}

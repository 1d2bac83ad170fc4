//! Runs a tick exactly once: the lock, the tick and its ledger row share one transaction.

use std::time::Instant;

use crate::app::bots::FEW_BOTS;
use crate::app::engine::gate::Control;
use crate::app::engine::{Engine, TickReport};
use crate::app::{
    App, Incident, IncidentKind, Result, RoundId, TickRecord, WallTime, WriteContext,
};
use crate::rules::{Moment, Phase, Tick};
use crate::store;

/// How many things set aside in one tick an incident spells out.
const DETAILS_KEPT: usize = 10;

/// What has become of a round that was advanced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// It has neither started nor ticked.
    Stayed,
    Moved,
    /// It has ticked, and the turn of its many bots is left to [`App::decide_turn`] and [`App::play_turn`].
    AwaitsBots,
}

impl App {
    /// Starts the round or runs its next tick, if that is due. Otherwise it handles the timers that are due.
    /// Any number of processes may call this at once: whoever gets the lock second finds nothing due.
    pub fn advance(&self, id: RoundId) -> Result<Step> {
        // Committed first, so that a tick which keeps failing builds no backlog.
        let started = self.with_round(id, |engine| engine.prepare(self.now()))?;
        let ticked = self.with_round(id, |engine| {
            let (now, began) = (self.now(), Instant::now());
            match engine.round.next_tick_at() {
                Some(due_at) if due_at <= now && !started => {
                    Ok(Some((now.since(due_at), began, engine.run_tick(Some(due_at), now)?)))
                }
                _ => {
                    // A turn of theirs that has failed still comes before the timers.
                    engine.run_bots()?;
                    engine.catch_up_timers(engine.round.moment_at(now)).map(|()| None)
                }
            }
        })?;
        let Some((lateness, began, report)) = ticked else {
            return self.follow_up(id).map(|_| if started { Step::Moved } else { Step::Stayed });
        };
        self.metrics.note_tick(lateness, began.elapsed(), &report.phases);
        self.follow_up_quickly(id)
    }

    /// Runs one extra tick at once, also on a paused round, and returns its number.
    pub fn tick_now(&self, id: RoundId, context: &WriteContext) -> Result<Tick> {
        let tick = self.tick_by_hand(id, 1, context)?;
        self.follow_up(id).map(|_| tick)
    }

    /// The same, for a caller that sees to the turn of many bots.
    pub fn start_extra_tick(&self, id: RoundId, context: &WriteContext) -> Result<Step> {
        self.tick_by_hand(id, 1, context)?;
        self.follow_up_quickly(id)
    }

    /// Stops early at the round's end, and when an attack on its owner comes into sight. The last tick is yet to be followed up.
    pub(in crate::app) fn tick_by_hand(
        &self,
        id: RoundId,
        count: Tick,
        context: &WriteContext,
    ) -> Result<Tick> {
        self.with_round(id, |Engine { connection, round, rules }| {
            let now = self.now();
            context.check_epoch(round)?;
            context.once(connection, now, |connection| {
                let mut engine = Engine { connection, round, rules };
                engine.run_tick(None, now)?;
                for _ in 1..count {
                    let attacks = engine.attacks_on_owner()?;
                    engine.run_bots()?;
                    if engine.round.world.phase == Phase::Ended
                        || engine.attacks_on_owner()? > attacks
                    {
                        break;
                    }
                    engine.run_tick(None, now)?;
                }
                Ok(round.world.tick())
            })
        })
    }

    fn follow_up_quickly(&self, id: RoundId) -> Result<Step> {
        self.with_round(id, |engine| {
            self.open_successor(engine)?;
            if engine.round.owes_bots() && engine.round.about.bots > FEW_BOTS {
                return Ok(Step::AwaitsBots);
            }
            engine.run_bots().map(|_| Step::Moved)
        })
    }

    /// What comes after a tick has committed. If this fails, the next wake-up makes it up.
    /// Returns how many commands the bots gave.
    pub(in crate::app) fn follow_up(&self, id: RoundId) -> Result<usize> {
        self.with_round(id, |engine| {
            self.open_successor(engine)?;
            engine.run_bots()
        })
    }

    /// Notes for the admin and the status page that the round's next tick has failed.
    pub(super) fn record_failure(&self, id: RoundId, detail: &str) -> Result<()> {
        self.database.write(|connection| {
            let Some(round) = store::rounds::find(connection, id)? else { return Ok(()) };
            let incident = Incident::once(&round, IncidentKind::Failed, self.now(), &detail);
            Ok(store::ticks::incidents::record(connection, id, &incident)?)
        })
    }
}

impl Engine<'_> {
    /// Starts a round whose time has come, or trims a running one's backlog. Returns whether it started.
    pub(in crate::app) fn prepare(&mut self, now: WallTime) -> Result<bool> {
        if !self.round.is_due(now) {
            return Ok(false);
        }
        if let Some(starts_at) = self.round.starts_at() {
            if self.wait_for_predecessor(now)? {
                return Ok(false);
            }
            self.control(&Control::Start, starts_at)?;
            return Ok(true);
        }
        if self.round.drop_backlog(now)? {
            let (round, lost) = (self.round.id, self.round.time_lost());
            tracing::warn!(%round, ?lost, "too many ticks were missed, so the round will end later");
        }
        Ok(false)
    }

    pub(in crate::app) fn run_tick(
        &mut self,
        scheduled_at: Option<WallTime>,
        now: WallTime,
    ) -> Result<TickReport> {
        self.retry_upgrade()?;
        self.run_bots()?;
        self.catch_up_timers(Moment::of_tick(self.round.world.tick() + 1))?;
        let report = self.tick()?;
        match scheduled_at {
            // From the scheduled instant, not from now, so that lateness never adds up.
            Some(instant) => self.round.schedule_from(instant)?,
            None if self.round.world.phase == Phase::Running && !self.round.is_game() => {
                self.round.anchor_at(now);
            }
            None => self.round.schedule_from(now)?,
        }

        let (id, tick) = (self.round.id, self.round.world.tick());
        let record = TickRecord {
            tick,
            sequence: self.round.world.sequence,
            scheduled_at,
            started_at: now,
            phases: report.phases.clone(),
            checkpoint: report.checkpoint.clone(),
        };
        tracing::debug!(round = %id, tick, duration = ?record.duration(), "ticked");
        store::ticks::ledger::insert(self.connection, id, record)?;
        self.renew_recent_snapshot()?;
        self.call_players(now)?;

        if !report.set_aside.is_empty() {
            let detail = report.set_aside[..report.set_aside.len().min(DETAILS_KEPT)].join("; ");
            tracing::warn!(round = %id, tick, detail, "a tick set something aside");
            let times = report.set_aside.len().try_into().unwrap_or(i64::MAX);
            let incident =
                Incident { tick, kind: IncidentKind::SetAside, times, last_at: now, detail };
            store::ticks::incidents::record(self.connection, id, &incident)?;
        }
        Ok(report)
    }
}

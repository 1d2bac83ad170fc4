//! Turns wall time into a round's moments, and back.
//! `docs/contributors/time.md` has the whole picture.

use std::rc::Rc;
use std::time::Duration;

use super::cron::Schedule;
use super::cron_cache::CronCache;
use crate::app::{Result, Round, WallTime};
use crate::rules::war::quiet::Hours;
use crate::rules::{Moment, Phase, Ruleset, Tick, scale};

/// Longer than any launch looks ahead in classic, and shorter than the time between two changes of the clocks.
const TICKS_OF_HOURS: u64 = 14 * 24;

impl Round {
    pub fn schedule(&self) -> Result<Schedule> {
        Ok(Schedule::stored(&self.timing.cron, &self.timing.zone)?)
    }

    /// From the next tick on, while the round runs.
    pub fn cron_cache(&self) -> Option<Rc<CronCache>> {
        CronCache::of(&self.timing.cron, &self.timing.zone, self.next_tick_at()?).ok()
    }

    pub fn next_tick_at(&self) -> Option<WallTime> {
        self.timing.due_at.filter(|_| self.world.phase == Phase::Running)
    }

    pub fn starts_at(&self) -> Option<WallTime> {
        self.timing.due_at.filter(|_| self.world.phase == Phase::Upcoming)
    }

    pub fn is_due(&self, now: WallTime) -> bool {
        self.timing.due_at.is_some_and(|due_at| due_at <= now)
    }

    /// By how much missed ticks have put off the round's end.
    pub fn time_lost(&self) -> Duration {
        Duration::from_millis(self.timing.lost_ms.unsigned_abs())
    }

    /// The earliest at which anything can still happen. It is not the tick itself: a launch then would land a tick sooner.
    pub(in crate::app) fn first_moment(&self) -> Moment {
        self.world.moment.max(Moment(Moment::of_tick(self.world.tick()).0 + 1))
    }

    /// The present moment. It never reaches a tick that has not run, and never lies before the
    /// last moment written, whatever the wall clock does.
    pub fn moment_at(&self, now: WallTime) -> Moment {
        // A game's clock stands still between its ticks, so that nobody gains by keeping the others waiting.
        if self.is_game() && self.world.phase == Phase::Running {
            return self.first_moment();
        }
        let Some(due_at) = self.next_tick_at() else { return self.world.moment };
        let next = self.world.tick() + 1;
        if now >= due_at {
            return Moment::just_before(next);
        }
        let (anchor, anchor_at) = (self.timing.anchor_moment, self.timing.anchor_at);
        let moments = Moment::of_tick(next).0 - anchor.0;
        let passed = scale(moments, now.0 - anchor_at.0, (due_at.0 - anchor_at.0).max(1));
        Moment(anchor.0.saturating_add(passed)).clamp(self.world.moment, Moment::just_before(next))
    }

    /// When a future `moment` will be, if the round runs on as scheduled.
    pub fn time_of(&self, moment: Moment) -> Option<WallTime> {
        let moment =
            if self.is_game() { Moment::of_tick(moment.tick_at_or_after()) } else { moment };
        let mut from = (self.timing.anchor_moment, self.timing.anchor_at);
        let mut to = (Moment::of_tick(self.world.tick() + 1), self.next_tick_at()?);
        if moment > to.0 {
            let (cron_cache, tick) = (self.cron_cache()?, moment.tick_at_or_after());
            let at = |tick: Tick| {
                let position = usize::try_from(tick - self.world.tick() - 1).ok()?;
                Some((Moment::of_tick(tick), cron_cache.instant(position)?))
            };
            (from, to) = (at(tick - 1)?, at(tick)?);
        }
        // Counted back from the end, so that it rounds to a time when the moment has come.
        let early = scale(to.1.0 - from.1.0, to.0.0 - moment.0, to.0.0 - from.0.0);
        Some(WallTime(to.1.0 - early))
    }

    pub fn has_quiet_hours(&self, rules: &Ruleset) -> bool {
        self.schedule_with_quiet_hours(rules).is_some()
    }

    fn schedule_with_quiet_hours(&self, rules: &Ruleset) -> Option<Schedule> {
        let could_have = rules.quiet.hours > 0 && !self.is_game();
        if could_have { self.schedule().ok().filter(Schedule::is_hourly) } else { None }
    }

    /// The hours of the day at which the coming ticks run, if the round is running and has quiet hours.
    pub fn hours(&self, rules: &Ruleset) -> Option<Hours> {
        let (next_at, schedule) = (self.next_tick_at()?, self.schedule_with_quiet_hours(rules)?);
        let mut offsets = (self.world.tick() + 1..).zip(0..TICKS_OF_HOURS).map(|(tick, hours)| {
            let time = (next_at + Duration::from_hours(hours)).timestamp();
            (tick, (i64::from(schedule.zone().to_datetime(time).hour()) - tick).rem_euclid(24))
        });
        let (_, offset) = offsets.next()?;
        Some(Hours { offset, change: offsets.find(|(_, later)| *later != offset) })
    }

    /// Ties the last written moment to `time`, and aims at the first scheduled instant after it.
    /// A round that is not running has no next tick, nor has a practice round.
    pub(in crate::app) fn schedule_from(&mut self, time: WallTime) -> Result<()> {
        self.anchor_at(time);
        self.timing.due_at = match self.world.phase {
            Phase::Upcoming => self.timing.due_at,
            Phase::Running if !self.is_game() => Some(self.schedule()?.next_after(time)?),
            Phase::Running if !self.is_practice() => Some(self.deadline_after(time)?),
            Phase::Running | Phase::Paused | Phase::Ended => None,
        };
        Ok(())
    }

    /// A game that ticks or starts between two scheduled instants skips the next, and so has a full interval.
    fn deadline_after(&self, time: WallTime) -> Result<WallTime> {
        let schedule = self.schedule()?;
        let (next, is_scheduled) =
            (schedule.next_after(time)?, schedule.back_from(time).next() == Some(time));
        Ok(if is_scheduled { next } else { schedule.next_after(next)? })
    }

    /// Ties the last written moment to `time`, and keeps the next tick where it is.
    pub(in crate::app) fn anchor_at(&mut self, time: WallTime) {
        self.timing.anchor_moment = self.world.moment;
        self.timing.anchor_at = time;
    }

    /// Gives up the oldest due instants until no more are due than the round may catch up.
    /// No tick number is skipped: the round ends later. Returns whether any were given up.
    pub(super) fn drop_backlog(&mut self, now: WallTime) -> Result<bool> {
        let (Some(due_at), Some(limit)) = (self.next_tick_at(), self.timing.catch_up) else {
            return Ok(false);
        };
        // Searching back from now costs the same after a month's outage as after a minute's.
        let schedule = self.schedule()?;
        let due = schedule.back_from(now).take_while(|instant| *instant >= due_at);
        let mut oldest = due.skip(usize::try_from(limit - 1).unwrap_or(usize::MAX));
        let (Some(first_kept), Some(last_dropped)) = (oldest.next(), oldest.next()) else {
            return Ok(false);
        };
        self.anchor_at(last_dropped);
        self.timing.due_at = Some(first_kept);
        self.timing.lost_ms += first_kept.0 - due_at.0;
        self.timing.lost_before_tick = self.world.tick() + 1;
        Ok(true)
    }
}

//! Plays whole rounds of bots through the real engine, without waiting, to see how a ruleset plays.

mod ladder;
mod measure;
mod observer;
mod report;
mod tournament;

use std::sync::atomic::{AtomicI64, AtomicU64, Ordering::SeqCst};
use std::sync::{Arc, mpsc};
use std::time::Instant;

pub use self::ladder::Ladder;
pub use self::measure::Measure;
use self::observer::{Observer, Run};
pub use self::report::{Cohort, Growth, Report};
pub use self::tournament::Tournament;
use super::bots::Lineup;
use super::rounds::NewRound;
use super::rulesets::CheckedRuleset;
use super::rulesets::presets::Preset;
use super::{App, Clock, Error, Location, Progress, Result, WallTime, WriteContext};
use crate::rules::values::dice::Seed;
use crate::rules::{Phase, Tick};
use crate::store::Scratch;

/// Every simulated round starts at this midnight, so that its quiet hours fall on the same ticks.
const START: WallTime = WallTime(1_799_020_800_000);
/// The scratch database is thrown away, so it need not wait for the disk after each tick.
const TICKS_PER_COMMIT: Tick = 20;

#[derive(Clone)]
pub struct Simulation {
    /// Gives the schedule.
    pub preset: Preset,
    pub ruleset: CheckedRuleset,
    pub ticks: Tick,
    pub bots: i64,
    pub lineup: Lineup,
    /// The rounds have this seed and the ones after it.
    pub first_seed: u64,
    pub rounds: u64,
    /// Whether one planet loses its fleet and a quarter of its asteroids at halfway.
    pub has_setback: bool,
}

struct StoppedClock;

impl Clock for StoppedClock {
    fn now(&self) -> WallTime {
        START
    }

    fn monotonic(&self) -> Instant {
        Instant::now()
    }
}

impl Simulation {
    /// Works in scratch databases beside `location`, a round on each core.
    pub fn run(&self, location: &Location, progress: Progress) -> Result<Report> {
        Ok(Report::new(self, &self.play_all(location, progress)?))
    }

    fn play_all(&self, location: &Location, progress: Progress) -> Result<Vec<Run>> {
        let (next, ticks_done) = (AtomicU64::new(0), AtomicI64::new(0));
        let (tell, news) = mpsc::channel();
        let mut runs = std::thread::scope(|scope| {
            let work = |tell: mpsc::Sender<i64>| {
                let rounds = std::iter::repeat_with(|| next.fetch_add(1, SeqCst))
                    .take_while(|round| *round < self.rounds);
                // Nobody listens only if the caller has panicked.
                let advance =
                    |ticks| tell.send(ticks_done.fetch_add(ticks, SeqCst) + ticks).unwrap_or(());
                rounds
                    .map(|round| self.play(location, self.first_seed.wrapping_add(round), advance))
                    .collect::<Result<Vec<_>>>()
            };
            let cores = std::thread::available_parallelism().map_or(1, usize::from);
            let workers: Vec<_> = std::iter::repeat_n(tell, cores)
                .map(|tell| scope.spawn(move || work(tell)))
                .collect();
            for done in news {
                progress(done, self.ticks.saturating_mul(self.rounds.cast_signed()));
            }
            let joined = workers
                .into_iter()
                .map(|worker| worker.join().unwrap_or(Err(Error::internal("a round panicked"))));
            joined.collect::<Result<Vec<_>>>()
        })?
        .into_iter()
        .flatten()
        .collect::<Vec<_>>();
        runs.sort_by_key(|run| run.seed.wrapping_sub(self.first_seed));
        Ok(runs)
    }

    fn play(&self, location: &Location, seed: u64, advance: impl Fn(Tick)) -> Result<Run> {
        let scratch = Scratch::beside(location)?;
        let app = App::open(scratch.location(), Arc::new(StoppedClock))?;
        let Self { preset, ticks, bots, lineup, .. } = *self;
        let (ruleset, seed) = (self.ruleset.clone(), Seed(seed));
        let id = app.create_round(
            &NewRound {
                ruleset,
                ticks,
                bots,
                lineup,
                seed: Some(seed),
                ..NewRound::of("Simulation", preset)?
            },
            &WriteContext::default(),
        )?;
        let mut observer = app.with_round(id, Observer::new)?;
        for done in (0..ticks).step_by(TICKS_PER_COMMIT.try_into().unwrap_or(1)) {
            let count = TICKS_PER_COMMIT.min(ticks - done);
            app.with_round(id, |engine| {
                for _ in 0..count {
                    // A wonder has won.
                    if engine.round.world.phase == Phase::Ended {
                        break;
                    }
                    let due = engine.round.next_tick_at();
                    let report = engine.run_tick(due, due.unwrap_or(START))?;
                    observer.watch(engine, &report)?;
                    if self.has_setback && engine.round.world.tick() == ticks / 2 {
                        observer.set_one_back(engine)?;
                    }
                }
                Ok(())
            })?;
            advance(count);
        }
        let digest = app.round_with_digest(id)?.1;
        app.with_round(id, |engine| observer.finish(engine, digest))
    }
}

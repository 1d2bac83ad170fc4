//! Decides which rounds to advance, and waits longer and longer to retry one whose tick fails.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

pub use super::run::Step;
use crate::app::bots::Turn;
use crate::app::{App, Result, RoundId, contain_panic};
use crate::store;

const FIRST_WAIT: Duration = Duration::from_secs(1);
const MAX_WAIT: Duration = Duration::from_mins(1);

struct Backoff {
    wait: Duration,
    until: Instant,
}

pub struct Scheduler {
    app: Arc<App>,
    /// Kept in memory, since a failing database is the likeliest reason to need it.
    failing: HashMap<RoundId, Backoff>,
    /// The last one, for what is due.
    has_search_failed: bool,
}

impl Scheduler {
    pub fn new(app: Arc<App>) -> Self {
        Self { app, failing: HashMap::new(), has_search_failed: false }
    }

    /// The rounds with a start, a tick, a timer, their bots or a successor due, apart from those that are waiting out a failure.
    pub fn due(&mut self) -> Result<Vec<RoundId>> {
        let due = contain_panic(|| self.find_due());
        self.has_search_failed = due.is_err();
        due
    }

    fn find_due(&mut self) -> Result<Vec<RoundId>> {
        let mut due = Vec::new();
        self.app.database.read(|connection| -> Result<()> {
            let now = self.app.now();
            for (round, timer) in store::rounds::scheduled(connection)? {
                let has_timer =
                    timer.is_some_and(|timer| round.runs_timers() && timer <= round.moment_at(now));
                if round.is_due(now) || round.owes_bots() || has_timer {
                    due.push(round.id);
                }
            }
            due.extend(store::rounds::to_repeat(connection)?);
            Ok(())
        })?;
        self.failing.retain(|id, _| due.contains(id));
        let now = self.app.clock.monotonic();
        due.retain(|id| self.failing.get(id).is_none_or(|backoff| backoff.until <= now));
        Ok(due)
    }

    pub fn is_a_tick_failing(&self) -> bool {
        self.has_search_failed || !self.failing.is_empty()
    }

    pub fn is_failing(&self, id: RoundId) -> bool {
        self.failing.contains_key(&id)
    }

    pub fn advance(&mut self, id: RoundId) -> Step {
        self.attempt(id, |app| app.advance(id)).unwrap_or(Step::Stayed)
    }

    pub fn play_turn(&mut self, id: RoundId, turn: Option<Turn>) {
        self.attempt(id, |app| app.play_turn(id, turn));
    }

    fn attempt<T>(&mut self, id: RoundId, work: impl FnOnce(&App) -> Result<T>) -> Option<T> {
        let error = match contain_panic(|| work(&self.app)) {
            Ok(result) => {
                self.failing.remove(&id);
                return Some(result);
            }
            Err(error) => error,
        };
        let wait = self.failing.get(&id).map_or(FIRST_WAIT, |last| MAX_WAIT.min(last.wait * 2));
        self.failing.insert(id, Backoff { wait, until: self.app.clock.monotonic() + wait });
        self.app.metrics.tick_failures.inc();
        tracing::error!(round = %id, %error, ?wait, "a tick failed, and will be tried again");
        if let Err(error) = contain_panic(|| self.app.record_failure(id, &error.to_string())) {
            tracing::error!(round = %id, %error, "the failure could not be recorded");
        }
        None
    }
}

//! What the writer's thread shares with those who give it work.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use tokio::sync::Notify;

use super::backlog::Backlog;
use crate::app::App;

/// How the writer was when it last finished something.
#[derive(Clone, Copy)]
pub struct Health {
    pub at: Instant,
    pub is_a_tick_failing: bool,
}

pub struct Shared {
    pub app: Arc<App>,
    health: Mutex<Health>,
    backlog: Mutex<Backlog>,
    /// Set while a `Wake` is in the mailbox, so that it never holds more than one.
    pub is_woken: AtomicBool,
    /// Set by the heartbeat, until the writer has asked the database what is due.
    pub should_look: AtomicBool,
    pub is_stopping: AtomicBool,
    /// Told whenever a round may have ticked.
    pub moved: Notify,
}

impl Shared {
    pub fn new(app: Arc<App>) -> Self {
        let health = Health { at: app.monotonic(), is_a_tick_failing: false }.into();
        let (backlog, is_woken, should_look, is_stopping, moved) = Default::default();
        Self { app, health, backlog, is_woken, should_look, is_stopping, moved }
    }

    pub fn health(&self) -> MutexGuard<'_, Health> {
        self.health.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn with_backlog<T>(&self, work: impl FnOnce(&mut Backlog) -> T) -> T {
        let mut backlog = self.backlog.lock().unwrap_or_else(PoisonError::into_inner);
        let result = work(&mut backlog);
        self.app.metrics.queue_depth.set(backlog.len().try_into().unwrap_or(i64::MAX));
        result
    }
}

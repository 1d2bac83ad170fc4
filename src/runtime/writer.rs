//! The one actor of a process that writes. It runs due ticks, and commits waiting commands in
//! batches, so that many share one wait for the disk.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use actix::{Actor, Addr, Handler, Message, SyncArbiter, SyncContext};
use tokio::sync::oneshot;

use super::{Error, Result};
use crate::app::engine::gate::{Accepted, Request};
use crate::app::ticks::scheduler::Scheduler;
use crate::app::{self, App, RoundId, contain_panic};

/// Beyond this, visitors are told to try again.
pub const MAX_WAITING: usize = 512;
/// It is woken each second. While one tick or write takes longer than this, every round's ticks are late.
const STUCK_AFTER: Duration = Duration::from_secs(15);

type Reply<T> = oneshot::Sender<app::Result<T>>;
type Job = Box<dyn FnOnce(&App) + Send>;

/// All that waits for the writer. It lies outside the actor's mailbox, from which the actor could
/// take only one message at a time.
#[derive(Default)]
struct Backlog {
    commands: BTreeMap<RoundId, Vec<(Request, Reply<Accepted>)>>,
    /// Writes that have a transaction of their own.
    jobs: Vec<Job>,
    length: usize,
}

/// How the writer was when it last finished something.
#[derive(Clone, Copy)]
struct Health {
    at: Instant,
    is_a_tick_failing: bool,
}

struct Shared {
    app: Arc<App>,
    health: Mutex<Health>,
    backlog: Mutex<Backlog>,
    /// Set while a `Wake` is in the mailbox, so that it never holds more than one.
    is_woken: AtomicBool,
    is_stopping: AtomicBool,
}

impl Shared {
    fn health(&self) -> MutexGuard<'_, Health> {
        self.health.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn backlog(&self) -> MutexGuard<'_, Backlog> {
        self.backlog.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Clone)]
pub struct Writer {
    actor: Addr<WriterActor>,
    shared: Arc<Shared>,
}

impl Writer {
    pub fn start(app: Arc<App>) -> Self {
        let health = Health { at: app.monotonic(), is_a_tick_failing: false }.into();
        let (backlog, is_woken, is_stopping) = Default::default();
        let shared = Arc::new(Shared { app: app.clone(), health, backlog, is_woken, is_stopping });
        let for_actor = shared.clone();
        let actor = SyncArbiter::start(1, move || WriterActor {
            app: app.clone(),
            scheduler: Scheduler::new(app.clone()),
            shared: for_actor.clone(),
        });
        Self { actor, shared }
    }

    /// Answers once the command is refused, or durably committed.
    pub async fn submit(&self, round: RoundId, request: Request) -> Result<Accepted> {
        self.ask(|backlog, reply| backlog.commands.entry(round).or_default().push((request, reply)))
            .await
    }

    /// Runs any other use case that writes.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&App) -> app::Result<T> + Send + 'static,
    ) -> Result<T> {
        self.ask(|backlog, reply| {
            backlog.jobs.push(Box::new(move |app| answer(reply, contain_panic(|| work(app)))));
        })
        .await
    }

    /// What is wrong with it, if anything is.
    pub fn problem(&self) -> Option<&'static str> {
        let health = *self.shared.health();
        if self.shared.app.monotonic().saturating_duration_since(health.at) > STUCK_AFTER {
            return Some("the writer has stopped");
        }
        health.is_a_tick_failing.then_some("a tick keeps failing")
    }

    /// Has the writer look for due ticks and waiting work.
    pub fn wake(&self) {
        if !self.shared.is_woken.swap(true, Ordering::SeqCst) {
            self.actor.do_send(Wake);
        }
    }

    /// Starts no more ticks, and returns once the running tick and all waiting work are done.
    pub async fn finish(&self) {
        self.shared.is_stopping.store(true, Ordering::SeqCst);
        if let Err(error) = self.actor.send(Wake).await {
            tracing::error!(%error, "the writer had stopped already");
        }
    }

    async fn ask<T>(&self, enqueue: impl FnOnce(&mut Backlog, Reply<T>)) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        {
            let mut backlog = self.shared.backlog();
            if backlog.length >= MAX_WAITING {
                return Err(Error::Busy);
            }
            backlog.length += 1;
            self.shared.app.metrics.queue_depth.inc();
            enqueue(&mut backlog, reply);
        }
        self.wake();
        Ok(answer.await.map_err(|_| app::Error::internal("the writer has stopped"))??)
    }
}

fn answer<T>(reply: Reply<T>, result: app::Result<T>) {
    // A visitor who has hung up needs no answer.
    drop(reply.send(result));
}

struct WriterActor {
    app: Arc<App>,
    scheduler: Scheduler,
    shared: Arc<Shared>,
}

impl Actor for WriterActor {
    type Context = SyncContext<Self>;
}

struct Wake;

impl Message for Wake {
    type Result = ();
}

impl Handler<Wake> for WriterActor {
    type Result = ();

    fn handle(&mut self, _: Wake, _: &mut Self::Context) {
        self.shared.is_woken.store(false, Ordering::SeqCst);
        while self.take_turns() {}
    }
}

impl WriterActor {
    /// Gives each round one tick if one is due, then one batch. Returns whether any round moved,
    /// since it may then be due again.
    fn take_turns(&mut self) -> bool {
        let mut moved = false;
        // Taken before the ticks, so that no command overtakes a tick that was due when it came.
        let Backlog { commands, jobs, length } = std::mem::take(&mut *self.shared.backlog());
        for round in self.due_rounds() {
            moved |= self.scheduler.advance(round);
            self.note_health();
        }
        self.app.metrics.queue_depth.dec_by(length.try_into().unwrap_or(0));
        for (round, batch) in commands {
            self.commit(round, batch);
        }
        for job in jobs {
            job(&self.app);
        }
        self.note_health();
        moved
    }

    fn note_health(&self) {
        let is_a_tick_failing = self.scheduler.is_a_tick_failing();
        *self.shared.health() = Health { at: self.app.monotonic(), is_a_tick_failing };
    }

    fn due_rounds(&mut self) -> Vec<RoundId> {
        if self.shared.is_stopping.load(Ordering::SeqCst) {
            return Vec::new();
        }
        self.scheduler.due().unwrap_or_else(|error| {
            tracing::error!(%error, "cannot find out which ticks are due");
            Vec::new()
        })
    }

    fn commit(&self, round: RoundId, batch: Vec<(Request, Reply<Accepted>)>) {
        let (requests, replies): (Vec<_>, Vec<_>) = batch.into_iter().unzip();
        let results = contain_panic(|| self.app.submit_batch(round, &requests))
            .unwrap_or_else(|error| vec![Err(error); requests.len()]);
        for (reply, result) in replies.into_iter().zip(results) {
            answer(reply, result);
        }
    }
}

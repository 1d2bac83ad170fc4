//! The one actor of a process that writes. It runs due ticks, and commits waiting commands in
//! batches, so that many share one wait for the disk.

mod actor;
mod backlog;
mod shared;

use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::time::{Duration, Instant};

use actix::Addr;
use tokio::sync::oneshot;

use self::actor::{Wake, WriterActor};
use self::backlog::{Backlog, Job, Reply};
use self::shared::Shared;
use super::{Error, Result};
use crate::app::engine::gate::{Accepted, Request};
use crate::app::ticks::scheduler::Step;
use crate::app::{self, AccountId, App, RoundId, WriteContext, contain_panic};

/// Beyond this, visitors are told to try again.
pub const MAX_WAITING: usize = 512;
/// It is woken each second. While one tick or write takes longer than this, every round's ticks are late.
const STUCK_AFTER: Duration = Duration::from_secs(15);

#[derive(Clone)]
pub struct Writer {
    actor: Addr<WriterActor>,
    shared: Arc<Shared>,
}

impl Writer {
    pub fn start(app: Arc<App>) -> Self {
        let shared = Arc::new(Shared::new(app));
        Self { actor: WriterActor::start(shared.clone()), shared }
    }

    /// Answers once the command is refused, or durably committed.
    pub async fn submit(&self, round: RoundId, request: Request) -> Result<Accepted> {
        self.timed(self.ask(|backlog, reply| backlog.add_command(round, request, reply))).await
    }

    /// Runs any other use case that writes, and is soon done.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&App) -> app::Result<T> + Send + 'static,
    ) -> Result<T> {
        self.timed(self.ask(|backlog, reply| backlog.add_job(job(work, reply)))).await
    }

    /// Runs one that may take long, when no tick is due. The owners of such work take turns.
    pub async fn run_long<T: Send + 'static>(
        &self,
        owner: Option<AccountId>,
        work: impl FnOnce(&App) -> app::Result<T> + Send + 'static,
    ) -> Result<T> {
        self.ask(|backlog, reply| backlog.add_long_job(owner, job(work, reply))).await
    }

    /// Runs an extra tick. A round's many bots play after the answer.
    pub async fn tick(&self, round: RoundId, context: WriteContext) -> Result<()> {
        self.ask(|backlog, reply| {
            let tick = move |app: &App| {
                let step = contain_panic(|| app.start_extra_tick(round, &context));
                let awaits_bots = matches!(step, Ok(Step::AwaitsBots));
                answer(reply, step.map(drop));
                awaits_bots.then_some(round)
            };
            backlog.add_long_job(None, Box::new(tick));
        })
        .await
    }

    /// Runs a game's tick if its last player has just become ready, so that they come back to it. If this fails, the
    /// scheduler runs it a moment later.
    pub async fn hurry(&self, round: RoundId) {
        let advance = move |app: &App| {
            app.round(round)?.is_due(app.now()).then(|| app.advance(round)).transpose()
        };
        match self.run(advance).await {
            Ok(None) => {}
            Ok(Some(_)) => self.shared.moved.notify_one(),
            Err(error) => tracing::debug!(%round, %error, "an early tick is left to the scheduler"),
        }
    }

    /// Returns once a round may have ticked. Only one caller may wait for this.
    pub(super) async fn moved(&self) {
        self.shared.moved.notified().await;
    }

    /// What is wrong with it, if anything is.
    pub fn problem(&self) -> Option<&'static str> {
        let health = *self.shared.health();
        if self.shared.app.monotonic().saturating_duration_since(health.at) > STUCK_AFTER {
            return Some("the writer has stopped");
        }
        health.is_a_tick_failing.then_some("a tick keeps failing")
    }

    /// Has the writer look for what is due.
    pub fn wake(&self) {
        self.shared.should_look.store(true, SeqCst);
        actor::nudge(&self.actor, &self.shared);
    }

    /// Starts no more ticks, and returns once the running tick and all waiting work are done.
    pub async fn finish(&self) {
        self.shared.is_stopping.store(true, SeqCst);
        if let Err(error) = self.actor.send(Wake).await {
            tracing::error!(%error, "the writer had stopped already");
        }
    }

    async fn ask<T>(&self, enqueue: impl FnOnce(&mut Backlog, Reply<T>)) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        self.shared.with_backlog(|backlog| {
            (backlog.len() < MAX_WAITING).then(|| enqueue(backlog, reply)).ok_or(Error::Busy)
        })?;
        actor::nudge(&self.actor, &self.shared);
        Ok(answer.await.map_err(|_| app::Error::internal("the writer has stopped"))??)
    }

    async fn timed<T>(&self, write: impl Future<Output = T>) -> T {
        let asked = Instant::now();
        let result = write.await;
        self.shared.app.metrics.writes.observe(asked.elapsed().as_secs_f64());
        result
    }
}

fn job<T: Send + 'static>(
    work: impl FnOnce(&App) -> app::Result<T> + Send + 'static,
    reply: Reply<T>,
) -> Job {
    Box::new(move |app| {
        answer(reply, contain_panic(|| work(app)));
        None
    })
}

fn answer<T>(reply: Reply<T>, result: app::Result<T>) {
    // A visitor who has hung up needs no answer.
    drop(reply.send(result));
}

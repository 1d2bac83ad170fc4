//! The writer's thread, which shares its time out in short passes, and the thread on which many bots decide.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::time::{Duration, Instant};

use actix::{Actor, Addr, Handler, Message, SyncArbiter, SyncContext};
use indexmap::IndexSet;

use super::answer;
use super::backlog::{Backlog, Job};
use super::shared::{Health, Shared};
use crate::app::engine::gate::Batch;
use crate::app::ticks::scheduler::{Scheduler, Step};
use crate::app::{RoundId, contain_panic};

/// Even while ticks are always due, a long job gets its turn so often.
const PATIENCE: Duration = Duration::from_secs(5);

pub struct WriterActor {
    shared: Arc<Shared>,
    scheduler: Scheduler,
    thinker: Addr<Thinker>,
    /// In the order in which they will be advanced.
    due: IndexSet<RoundId>,
    /// Whether a round has moved since the last look, and so may be due again.
    has_moved: bool,
    /// The rounds whose bots are deciding, and since when.
    thinking: BTreeMap<RoundId, Instant>,
    /// The rounds whose commands wait for a tick or for the bots.
    held: BTreeSet<RoundId>,
    /// Those that have just had them. Their commands go first now, even if the next tick is due too.
    released: BTreeSet<RoundId>,
    /// Since when due rounds have kept the long jobs waiting.
    busy_since: Option<Instant>,
}

impl Actor for WriterActor {
    type Context = SyncContext<Self>;
}

pub struct Wake;

impl Message for Wake {
    type Result = ();
}

pub fn nudge(writer: &Addr<WriterActor>, shared: &Shared) {
    if !shared.is_woken.swap(true, SeqCst) {
        writer.do_send(Wake);
    }
}

impl Handler<Wake> for WriterActor {
    type Result = ();

    fn handle(&mut self, _: Wake, context: &mut Self::Context) {
        self.shared.is_woken.store(false, SeqCst);
        let address = context.address();
        loop {
            if self.pass(&address) {
                continue;
            }
            if self.thinking.is_empty() || !self.shared.is_stopping.load(SeqCst) {
                break;
            }
            std::thread::sleep(Duration::from_millis(10));
        }
    }
}

impl WriterActor {
    pub fn start(shared: Arc<Shared>) -> Addr<Self> {
        let for_thinker = shared.clone();
        let thinker = SyncArbiter::start(1, move || Thinker(for_thinker.clone()));
        SyncArbiter::start(1, move || {
            let (due, has_moved, thinking, held, released) = Default::default();
            let (shared, thinker) = (shared.clone(), thinker.clone());
            let scheduler = Scheduler::new(shared.app.clone());
            Self {
                shared,
                scheduler,
                thinker,
                due,
                has_moved,
                thinking,
                held,
                released,
                busy_since: None,
            }
        })
    }

    /// Advances one round, commits all commands and short jobs, and runs one long job unless a round is due. So
    /// nothing short waits for more than one long thing at a time. Returns whether there may be more to do.
    fn pass(&mut self, address: &Addr<Self>) -> bool {
        self.look();
        for (round, turn) in self.shared.with_backlog(|backlog| std::mem::take(&mut backlog.turns))
        {
            self.scheduler.play_turn(round, turn);
            if let Some(since) = self.thinking.remove(&round) {
                self.shared.app.metrics.bots.observe(since.elapsed().as_secs_f64());
            }
            self.has_moved = true;
            self.release(round);
        }
        if let Some(round) = self.due.shift_remove_index(0) {
            let step = self.scheduler.advance(round);
            self.has_moved |= step != Step::Stayed;
            match step {
                Step::AwaitsBots => self.let_think(round, address),
                Step::Stayed | Step::Moved => self.release(round),
            }
        }
        self.commit_commands();
        let mut jobs: Vec<Job> = self.shared.with_backlog(Backlog::take_jobs);
        let is_idle = self.due.is_empty() && !self.has_moved;
        let now = self.shared.app.monotonic();
        let has_time = is_idle || now >= *self.busy_since.get_or_insert(now) + PATIENCE;
        self.busy_since.take_if(|_| has_time);
        let long_job = has_time.then(|| self.shared.with_backlog(Backlog::take_long_job)).flatten();
        let is_done = is_idle && long_job.is_none();
        let may_have_ticked = self.has_moved || long_job.is_some();
        jobs.extend(long_job);
        for job in jobs {
            if let Some(round) = job(&self.shared.app) {
                self.let_think(round, address);
            }
        }
        if may_have_ticked {
            self.shared.moved.notify_one();
        }
        let is_a_tick_failing = self.scheduler.is_a_tick_failing();
        *self.shared.health() = Health { at: self.shared.app.monotonic(), is_a_tick_failing };
        !is_done
    }

    /// Asks the database what is due, after a heartbeat or once all that it knew of is done.
    fn look(&mut self) {
        let may_have_more = self.due.is_empty() && std::mem::take(&mut self.has_moved);
        if self.shared.is_stopping.load(SeqCst) {
            self.due.clear();
            self.held.retain(|round| self.thinking.contains_key(round));
        } else if self.shared.should_look.swap(false, SeqCst) || may_have_more {
            match self.scheduler.due() {
                Ok(due) => self
                    .due
                    .extend(due.into_iter().filter(|round| !self.thinking.contains_key(round))),
                Err(error) => tracing::error!(%error, "cannot find out which ticks are due"),
            }
        }
    }

    fn let_think(&mut self, round: RoundId, writer: &Addr<Self>) {
        self.due.shift_remove(&round);
        self.held.insert(round);
        self.thinking.entry(round).or_insert_with(Instant::now);
        self.thinker.do_send(Think { round, writer: writer.clone() });
    }

    fn release(&mut self, round: RoundId) {
        if self.held.remove(&round) {
            self.released.insert(round);
        }
    }

    /// No command overtakes a tick that is due, unless that keeps failing.
    fn commit_commands(&mut self) {
        let (released, is_stopping) =
            (std::mem::take(&mut self.released), self.shared.is_stopping.load(SeqCst));
        let (mut batches, mut replies) = (Vec::new(), Vec::<Vec<_>>::new());
        for (round, commands) in
            self.shared.with_backlog(|backlog| backlog.take_commands(&self.held))
        {
            let (requests, theirs) = commands.into_iter().unzip();
            let yields =
                !(is_stopping || released.contains(&round) || self.scheduler.is_failing(round));
            batches.push(Batch { round, requests, yields });
            replies.push(theirs);
        }
        if batches.is_empty() {
            return;
        }
        let verdicts = self.shared.app.submit_batches(&batches);
        for ((Batch { round, requests, .. }, replies), verdicts) in
            batches.into_iter().zip(replies).zip(verdicts)
        {
            if let Some(verdicts) = verdicts {
                replies
                    .into_iter()
                    .zip(verdicts)
                    .for_each(|(reply, verdict)| answer(reply, verdict));
            } else {
                let commands = requests.into_iter().zip(replies).collect();
                self.shared.with_backlog(|backlog| backlog.put_back(round, commands));
                self.bring_forward(round);
            }
        }
    }

    /// A round that somebody waits for goes before those that nobody does. One that has had its tick in this
    /// sweep and is due again goes last, or it could starve the others.
    fn bring_forward(&mut self, round: RoundId) {
        let awaited = self.due.iter().take_while(|other| self.held.contains(other)).count();
        if let (index, false) = self.due.insert_full(round) {
            self.due.move_index(index, awaited);
        }
        self.held.insert(round);
    }
}

struct Thinker(Arc<Shared>);

impl Actor for Thinker {
    type Context = SyncContext<Self>;
}

struct Think {
    round: RoundId,
    writer: Addr<WriterActor>,
}

impl Message for Think {
    type Result = ();
}

impl Handler<Think> for Thinker {
    type Result = ();

    fn handle(&mut self, Think { round, writer }: Think, _: &mut Self::Context) {
        let turn = contain_panic(|| self.0.app.decide_turn(round)).unwrap_or_else(|error| {
            tracing::warn!(%round, %error, "the bots will decide on the writer");
            None
        });
        self.0.with_backlog(|backlog| backlog.turns.push((round, turn)));
        nudge(&writer, &self.0);
    }
}

//! All that waits for the writer. It lies outside the actor's mailbox, from which the actor could take only one
//! message at a time.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use indexmap::IndexMap;
use tokio::sync::oneshot;

use crate::app::bots::Turn;
use crate::app::engine::gate::{Accepted, Request};
use crate::app::{self, AccountId, App, RoundId};

pub type Reply<T> = oneshot::Sender<app::Result<T>>;
pub type Commands = Vec<(Request, Reply<Accepted>)>;
/// A write with a transaction of its own. It gives the round, if it leaves one waiting for its bots.
pub type Job = Box<dyn FnOnce(&App) -> Option<RoundId> + Send>;

#[derive(Default)]
pub struct Backlog {
    commands: BTreeMap<RoundId, Commands>,
    jobs: Vec<Job>,
    /// By whom they are for, in the order in which these get their turns. The server's and the staff's are nobody's.
    long_jobs: IndexMap<Option<AccountId>, VecDeque<Job>>,
    /// What the bots have decided. These take up no places.
    pub turns: Vec<(RoundId, Option<Turn>)>,
    length: usize,
}

impl Backlog {
    pub fn len(&self) -> usize {
        self.length
    }

    pub fn add_command(&mut self, round: RoundId, request: Request, reply: Reply<Accepted>) {
        self.commands.entry(round).or_default().push((request, reply));
        self.length += 1;
    }

    pub fn add_job(&mut self, job: Job) {
        self.jobs.push(job);
        self.length += 1;
    }

    pub fn add_long_job(&mut self, owner: Option<AccountId>, job: Job) {
        self.long_jobs.entry(owner).or_default().push_back(job);
        self.length += 1;
    }

    /// Those of all rounds that are not `held`, in the order of the rounds.
    pub fn take_commands(&mut self, held: &BTreeSet<RoundId>) -> Vec<(RoundId, Commands)> {
        let taken: Vec<_> =
            self.commands.extract_if(.., |round, _| !held.contains(round)).collect();
        self.length -= taken.iter().map(|(_, commands)| commands.len()).sum::<usize>();
        taken
    }

    /// They keep their places before those that have come since.
    pub fn put_back(&mut self, round: RoundId, commands: Commands) {
        self.length += commands.len();
        self.commands.entry(round).or_default().splice(..0, commands);
    }

    pub fn take_jobs(&mut self) -> Vec<Job> {
        self.length -= self.jobs.len();
        std::mem::take(&mut self.jobs)
    }

    /// Whoever has more of them goes to the back of the line.
    pub fn take_long_job(&mut self) -> Option<Job> {
        let (owner, mut jobs) = self.long_jobs.shift_remove_index(0)?;
        let job = jobs.pop_front()?;
        if !jobs.is_empty() {
            self.long_jobs.insert(owner, jobs);
        }
        self.length -= 1;
        Some(job)
    }
}

//! The actor that hashes passwords, one at a time, so that a burst of logins takes one core and
//! one buffer however large it is.

use std::sync::Arc;

use actix::{Actor, Addr, Handler, Message, SyncArbiter, SyncContext};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{Error, Result};
use crate::app::accounts::password::{HashBuffer, Password};
use crate::app::{self, contain_panic};

/// A few seconds of work. A `SyncArbiter`'s mailbox has no limit of its own.
const MAX_WAITING: usize = 256;

#[derive(Clone)]
pub struct Hasher {
    actor: Addr<HasherActor>,
    places: Arc<Semaphore>,
}

impl Hasher {
    pub fn start() -> Self {
        let actor = SyncArbiter::start(1, || HasherActor(HashBuffer::default()));
        Self { actor, places: Arc::new(Semaphore::new(MAX_WAITING)) }
    }

    pub async fn hash(&self, password: Password) -> Result<String> {
        self.run(move |buffer| buffer.hash(&password)).await
    }

    pub async fn verify(&self, password: Password, hash: Option<String>) -> Result<bool> {
        self.run(move |buffer| buffer.verify(&password, hash.as_deref())).await
    }

    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut HashBuffer) -> app::Result<T> + Send + 'static,
    ) -> Result<T> {
        let place = self.places.clone().try_acquire_owned().map_err(|_| Error::Busy)?;
        let reply = self.actor.send(Job { work: Box::new(work), _place: place }).await;
        Ok(reply.map_err(app::Error::internal)??)
    }
}

struct HasherActor(HashBuffer);

impl Actor for HasherActor {
    type Context = SyncContext<Self>;
}

type Work<T> = Box<dyn FnOnce(&mut HashBuffer) -> app::Result<T> + Send>;

struct Job<T> {
    work: Work<T>,
    /// Travels with the job, so that a visitor who hangs up does not free the place early.
    _place: OwnedSemaphorePermit,
}

impl<T: 'static> Message for Job<T> {
    type Result = app::Result<T>;
}

impl<T: 'static> Handler<Job<T>> for HasherActor {
    type Result = app::Result<T>;

    fn handle(&mut self, job: Job<T>, _: &mut Self::Context) -> Self::Result {
        contain_panic(|| (job.work)(&mut self.0))
    }
}

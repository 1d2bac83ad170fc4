//! Tells those who wait for a round that it has moved on. One query serves them all.

use std::collections::BTreeMap;
use std::pin::pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use futures_util::future::select;
use tokio::sync::watch;
use tokio::time::timeout;

use super::Writer;
use crate::app::{self, App, Round, RoundId};

/// This process's ticks are noticed at once. Those of others, and pauses, take up to this long.
const LOOK_EVERY: Duration = Duration::from_secs(1);

type Rounds = BTreeMap<RoundId, watch::Sender<Option<Round>>>;

/// It holds `None` once the server is stopping.
#[derive(Clone)]
pub struct Watcher(Arc<Mutex<Option<Rounds>>>);

impl Watcher {
    pub fn start(app: Arc<App>, writer: Writer) -> Self {
        let watcher = Self(Arc::new(Mutex::new(Some(Rounds::new()))));
        let own = watcher.clone();
        actix::spawn(async move {
            let watching = async {
                loop {
                    drop(timeout(LOOK_EVERY, writer.moved()).await);
                    if let Err(error) = own.look(app.clone()).await {
                        tracing::warn!(%error, "cannot tell those who wait whether a tick has run");
                    }
                }
            };
            select(pin!(watching), pin!(terminated())).await;
            *own.rounds() = None;
        });
        watcher
    }

    /// It closes if the round is deleted, or if the server is told to stop, which would otherwise wait for everyone.
    pub fn subscribe(&self, id: RoundId) -> watch::Receiver<Option<Round>> {
        match &mut *self.rounds() {
            Some(rounds) => rounds.entry(id).or_default().subscribe(),
            None => watch::channel(None).1,
        }
    }

    async fn look(&self, app: Arc<App>) -> app::Result<()> {
        let mut ids = Vec::new();
        if let Some(rounds) = &mut *self.rounds() {
            rounds.retain(|_, sender| !sender.is_closed());
            ids.extend(rounds.keys());
        }
        if ids.is_empty() {
            return Ok(());
        }
        let read = move || (app.rounds_among(&ids), ids);
        let (found, ids) = tokio::task::spawn_blocking(read).await.map_err(app::Error::internal)?;
        let mut found: BTreeMap<_, _> = found?.into_iter().map(|round| (round.id, round)).collect();
        let Some(rounds) = &mut *self.rounds() else { return Ok(()) };
        for id in ids {
            match rounds.get(&id).zip(found.remove(&id)) {
                Some((sender, round)) => publish(sender, round),
                None => drop(rounds.remove(&id)),
            }
        }
        Ok(())
    }

    fn rounds(&self) -> MutexGuard<'_, Option<Rounds>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A mere command wakes nobody.
fn publish(sender: &watch::Sender<Option<Round>>, round: Round) {
    let stage = |it: &Round| (it.world.tick(), it.world.phase, it.timing.epoch, it.owes_bots());
    let new = stage(&round);
    sender.send_if_modified(|known| known.replace(round).is_none_or(|old| stage(&old) != new));
}

/// The other signals end the server at once.
async fn terminated() {
    #[cfg(unix)]
    {
        use tokio::signal::unix::{SignalKind, signal};
        if let Ok(mut signals) = signal(SignalKind::terminate()) {
            signals.recv().await;
            return;
        }
    }
    std::future::pending::<()>().await;
}

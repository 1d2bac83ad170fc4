//! The actor that makes the daily backup and has old rows cleared away. A backup only reads, so it runs
//! on a thread of its own while the game goes on.

use std::sync::Arc;
use std::time::Duration;

use actix::{Actor, Addr, Handler, Message, SyncArbiter, SyncContext};

use super::Writer;
use crate::app::hosting::backups::Backups;
use crate::app::{self, App, contain_panic};

#[derive(Clone)]
pub struct Housekeeper {
    actor: Addr<BackupActor>,
    writer: Writer,
    rounds_kept_for: Option<Duration>,
}

impl Housekeeper {
    pub fn start(
        app: Arc<App>,
        writer: Writer,
        backups: Backups,
        rounds_kept_for: Option<Duration>,
    ) -> Self {
        let actor = SyncArbiter::start(1, move || BackupActor {
            app: app.clone(),
            backups: backups.clone(),
        });
        Self { actor, writer, rounds_kept_for }
    }

    pub async fn work(&self) {
        if let Err(error) = self.actor.send(BackUp).await.map_err(app::Error::internal).flatten() {
            tracing::error!(%error, "the daily backup failed, and will be tried again");
        }
        if let Err(error) = self.writer.run(App::sample_disk).await {
            tracing::warn!(%error, "the disk is not measured until the next housekeeping");
        }
        // In stretches, so that ticks and commands get their turns in between.
        let kept_for = self.rounds_kept_for;
        loop {
            match self.writer.run_long(None, move |app| app.clean_up(kept_for)).await {
                Ok(true) => {}
                Ok(false) => break,
                Err(error) => {
                    break tracing::warn!(%error, "old rows stay until the next housekeeping");
                }
            }
        }
    }
}

struct BackupActor {
    app: Arc<App>,
    backups: Backups,
}

impl Actor for BackupActor {
    type Context = SyncContext<Self>;
}

struct BackUp;

impl Message for BackUp {
    type Result = app::Result<()>;
}

impl Handler<BackUp> for BackupActor {
    type Result = app::Result<()>;

    fn handle(&mut self, _: BackUp, _: &mut Self::Context) -> Self::Result {
        contain_panic(|| self.backups.make_daily(self.app.now()).map(drop))
    }
}

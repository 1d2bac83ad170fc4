//! The cron jobs. They only wake the actors: the database says what is due.
//!
//! Rounds get no jobs of their own, because the scheduler fixes a zone's offset when a job is made,
//! drops firings after a stall, and would have to be told about changes made by other processes.

use std::time::Duration;

use tokio::task::JoinHandle;
use tokio_cron_scheduler::{Job, JobScheduler, JobSchedulerError};

use super::notifier::Notifier;
use super::{Housekeeper, Writer};

const EVERY_SECOND: &str = "* * * * * *";
/// At a second when few rounds tick.
const EVERY_TEN_MINUTES: &str = "30 */10 * * * *";

/// When the wall clock is set back, the jobs stop until it has caught up. This goes on in the meantime.
const SPARE_BEAT: Duration = Duration::from_secs(5);

pub struct Heartbeat {
    scheduler: JobScheduler,
    spare: JoinHandle<()>,
}

impl Heartbeat {
    pub async fn start(
        writer: &Writer,
        notifier: Notifier,
        housekeeper: Housekeeper,
    ) -> Result<Self, JobSchedulerError> {
        let scheduler = JobScheduler::new().await?;

        let writer = writer.clone();
        let wake = move || {
            writer.wake();
            notifier.wake();
        };
        let beat = wake.clone();
        scheduler.add(Job::new(EVERY_SECOND, move |_, _| beat())?).await?;

        let housekeeping = Job::new_async(EVERY_TEN_MINUTES, move |_, _| {
            let housekeeper = housekeeper.clone();
            Box::pin(async move { housekeeper.work().await })
        })?;
        scheduler.add(housekeeping).await?;

        scheduler.start().await?;
        let spare = actix::spawn(async move {
            loop {
                tokio::time::sleep(SPARE_BEAT).await;
                wake();
            }
        });
        Ok(Self { scheduler, spare })
    }

    pub async fn stop(mut self) -> Result<(), JobSchedulerError> {
        self.spare.abort();
        self.scheduler.shutdown().await
    }
}

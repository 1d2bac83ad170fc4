//! The cron jobs. They only wake the actors: the database says what is due.
//!
//! Rounds get no jobs of their own, because the scheduler fixes a zone's offset when a job is made,
//! drops firings after a stall, and would have to be told about changes made by other processes.

use tokio_cron_scheduler::{Job, JobScheduler, JobSchedulerError};

use super::courier::Courier;
use super::{Keeper, Writer};

const EVERY_SECOND: &str = "* * * * * *";
/// At a second when few rounds tick.
const EVERY_TEN_MINUTES: &str = "30 */10 * * * *";

pub struct Heartbeat(JobScheduler);

impl Heartbeat {
    pub async fn start(
        writer: &Writer,
        courier: Courier,
        keeper: Keeper,
    ) -> Result<Self, JobSchedulerError> {
        let scheduler = JobScheduler::new().await?;

        let sleeper = writer.clone();
        scheduler.add(Job::new(EVERY_SECOND, move |_, _| sleeper.wake())?).await?;

        scheduler.add(Job::new(EVERY_SECOND, move |_, _| courier.wake())?).await?;

        let housekeeping = Job::new_async(EVERY_TEN_MINUTES, move |_, _| {
            let keeper = keeper.clone();
            Box::pin(async move { keeper.work().await })
        })?;
        scheduler.add(housekeeping).await?;

        scheduler.start().await?;
        Ok(Self(scheduler))
    }

    pub async fn stop(mut self) -> Result<(), JobSchedulerError> {
        self.0.shutdown().await
    }
}

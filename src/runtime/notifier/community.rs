//! Posts the rounds' public events to the host's own webhook.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use url::Url;

use super::{Notification, Webhooks};
use crate::app::alerts::bulletins::Bulletin;
use crate::app::alerts::delivery::Failure;
use crate::app::alerts::webhook::Format;
use crate::app::{self, App, RoundId, WallTime};

/// What happens within this goes out as one message.
const LOOK_EVERY: Duration = Duration::from_secs(10);

pub struct Community {
    url: Url,
    format: Format,
    word: Box<dyn Fn(&Bulletin) -> Notification + Send + Sync>,
    /// The thread that looks holds it.
    looked_at: Mutex<WallTime>,
    /// Discord bans an address that goes on calling a deleted webhook.
    is_gone: AtomicBool,
}

impl Community {
    pub fn new(
        url: Url,
        format: Format,
        word: impl Fn(&Bulletin) -> Notification + Send + Sync + 'static,
    ) -> Self {
        Self {
            url,
            format,
            word: Box::new(word),
            looked_at: WallTime(0).into(),
            is_gone: false.into(),
        }
    }

    pub(super) fn tell(&self, app: &App, webhooks: &Webhooks) -> app::Result<()> {
        let (Ok(mut looked_at), now) = (self.looked_at.try_lock(), app.now()) else {
            return Ok(());
        };
        if (*looked_at..*looked_at + LOOK_EVERY).contains(&now) {
            return Ok(());
        }
        *looked_at = now;
        let rounds = app.rounds_to_report()?.into_iter();
        for round in rounds.take_while(|_| !self.is_gone.load(Ordering::Relaxed)) {
            if let Err(error) = app::contain_panic(|| self.tell_of(round, app, webhooks)) {
                tracing::warn!(%error, %round, "the community has not heard of a round");
            }
        }
        Ok(())
    }

    fn tell_of(&self, round: RoundId, app: &App, webhooks: &Webhooks) -> app::Result<()> {
        let Some(bulletin) = app.claim_bulletin(round)? else { return Ok(()) };
        let wait = match webhooks.send(&self.url, self.format, &(self.word)(&bulletin), app.now()) {
            Ok(()) => None,
            Err(Failure::Passing { cause, wait }) => {
                tracing::warn!(cause, "community_webhook is tried again later");
                Some(wait.unwrap_or_default())
            }
            Err(Failure::Gone { .. }) => {
                tracing::warn!(
                    "community_webhook does not exist, and is not called until a restart"
                );
                self.is_gone.store(true, Ordering::Relaxed);
                Some(Duration::ZERO)
            }
            Err(Failure::Final { cause } | Failure::MailServer { cause, .. }) => {
                tracing::warn!(cause, "community_webhook has refused a message, which is dropped");
                None
            }
        };
        app.report_bulletin(&bulletin, wait)
    }
}

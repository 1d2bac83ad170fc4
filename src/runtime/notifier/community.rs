//! Posts the rounds' public events to the host's own webhook.

use std::sync::Mutex;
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
}

impl Community {
    pub fn new(
        (url, format): (Url, Format),
        word: impl Fn(&Bulletin) -> Notification + Send + Sync + 'static,
    ) -> Self {
        Self { url, format, word: Box::new(word), looked_at: WallTime(0).into() }
    }

    pub(super) fn tell(&self, app: &App, webhooks: &Webhooks) -> app::Result<()> {
        let (Ok(mut looked_at), now) = (self.looked_at.try_lock(), app.now()) else {
            return Ok(());
        };
        if (*looked_at..*looked_at + LOOK_EVERY).contains(&now) {
            return Ok(());
        }
        *looked_at = now;
        for round in app.rounds_to_report()? {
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
            Err(Failure::Passing { wait, .. }) => Some(wait.unwrap_or_default()),
            Err(
                Failure::Final { cause }
                | Failure::Gone { cause }
                | Failure::MailServer { cause, .. },
            ) => {
                tracing::warn!(cause, "community_webhook has refused a message, which is dropped");
                None
            }
        };
        app.report_bulletin(&bulletin, wait)
    }
}

//! The actor that empties the outbox. It has threads of its own, so a receiver that hangs delays no
//! tick and no command.

mod authorities;
mod community;
mod mail;
mod smtp;
mod webhook;

use std::sync::Arc;
use std::time::Duration;

use actix::{Actor, Addr, Handler, Message, SyncArbiter, SyncContext};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

pub use self::authorities::Authorities;
pub use self::community::Community;
pub use self::mail::{Mailer, parse_address};
pub use self::smtp::Smtp;
pub use self::webhook::Webhooks;
use crate::app::alerts::Alert;
use crate::app::alerts::delivery::{Address, Channel, Delivery, Failure};
use crate::app::{self, App, contain_panic};

/// For each channel, so that a mail server which hangs holds up no webhook.
const THREADS: usize = 3;
const REPORT_TRIES: usize = 20;

/// A message in words, as plain text.
pub struct Notification {
    pub subject: String,
    pub lines: Vec<String>,
    pub link: String,
    /// Only mail has room for it.
    pub footer: String,
    /// A link that stops such mails.
    pub unsubscribe: Option<String>,
    /// For programs.
    pub alerts: Vec<Alert>,
}

pub struct Sender {
    pub app: Arc<App>,
    pub mailer: Option<Mailer>,
    pub webhooks: Webhooks,
    pub community: Option<Community>,
    pub word: Box<dyn Fn(&Delivery) -> Notification + Send + Sync>,
}

impl Sender {
    #[cfg(test)]
    pub fn work(&self) -> app::Result<()> {
        Channel::ALL.into_iter().try_for_each(|channel| self.work_on(channel))
    }

    /// Sends all that is due. New alerts are released in between, so that no backlog holds them up.
    fn work_on(&self, channel: Channel) -> app::Result<()> {
        if let (Channel::Webhook, Some(community)) = (channel, &self.community) {
            community.tell(&self.app, &self.webhooks)?;
        }
        loop {
            while self.app.release_alerts()? {}
            let Some(delivery) = self.app.next_delivery(channel)? else { return Ok(()) };
            let result = contain_panic(|| Ok(self.send(&delivery)))
                .unwrap_or_else(|error| Err(Failure::Final { cause: error.to_string() }));
            self.report(&delivery, &result)?;
        }
    }

    /// A message that is not reported goes out again, so this outwaits a long write.
    fn report(&self, delivery: &Delivery, result: &Result<(), Failure>) -> app::Result<()> {
        for _ in 1..REPORT_TRIES {
            match self.app.report_delivery(delivery, result) {
                Err(error) if error.is_outage() => std::thread::sleep(Duration::from_secs(1)),
                reported => return reported,
            }
        }
        self.app.report_delivery(delivery, result)
    }

    fn send(&self, delivery: &Delivery) -> Result<(), Failure> {
        let notification = (self.word)(delivery);
        match (&delivery.address, &self.mailer) {
            (Address::Mail(to), Some(mailer)) => mailer.send(to, delivery, &notification),
            (Address::Mail(_), None) => {
                Err(Failure::Final { cause: "this server sends no mail".into() })
            }
            (Address::Webhook(url, format), _) => {
                self.webhooks.call(url, *format, &notification, self.app.now())
            }
        }
    }
}

#[derive(Clone)]
pub struct Notifier {
    actor: Addr<NotifierActor>,
    idle_threads: [(Channel, Arc<Semaphore>); 2],
}

impl Notifier {
    pub fn start(sender: Sender) -> Self {
        let sender = Arc::new(sender);
        Self {
            actor: SyncArbiter::start(THREADS * Channel::ALL.len(), move || {
                NotifierActor(sender.clone())
            }),
            idle_threads: Channel::ALL.map(|channel| (channel, Arc::new(Semaphore::new(THREADS)))),
        }
    }

    /// Sets one more thread to work on each channel, if one is idle.
    pub fn wake(&self) {
        for (channel, idle) in &self.idle_threads {
            if let Ok(place) = idle.clone().try_acquire_owned() {
                self.actor.do_send(Wake { channel: *channel, _place: place });
            }
        }
    }
}

struct NotifierActor(Arc<Sender>);

impl Actor for NotifierActor {
    type Context = SyncContext<Self>;
}

struct Wake {
    channel: Channel,
    _place: OwnedSemaphorePermit,
}

impl Message for Wake {
    type Result = ();
}

impl Handler<Wake> for NotifierActor {
    type Result = ();

    fn handle(&mut self, wake: Wake, _: &mut Self::Context) {
        if let Err(error) = contain_panic(|| self.0.work_on(wake.channel)) {
            tracing::error!(%error, "the outbox waits until the next second");
        }
    }
}

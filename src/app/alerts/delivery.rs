//! The outbox as its sender sees it. No transaction is open while anything is being sent.
//!
//! A message is sent at least once: if a process dies between sending and noting it, it goes again.

use std::time::Duration;

use sha2::{Digest, Sha256};

use super::webhook::Format;
use super::{DetailedAlert, change_contact, unsubscribe};
use crate::app::accounts::Purpose;
use crate::app::accounts::token::Token;
use crate::app::{Account, AccountId, App, Result, RoundId, WallTime};
pub use crate::store::alerts::outbox::Channel;
use crate::store::alerts::outbox::{self, OutboxItem, Payload};
use crate::store::alerts::{self, contacts, mail_outages};
use crate::store::{self, Connection};

/// After each failed try. After one more, the message is given up.
const WAITS: [Duration; 4] = [
    Duration::from_mins(1),
    Duration::from_mins(5),
    Duration::from_mins(30),
    Duration::from_hours(2),
];
/// While the mail server takes no mail at all, so that the admin has time to mend that.
const OUTAGE_WAIT: Duration = Duration::from_mins(5);
const KEPT_IN_OUTAGE: Duration = Duration::from_hours(48);
/// Longer than a try can take.
const WEBHOOK_LEASE: Duration = Duration::from_mins(5);
const MAIL_LEASE: Duration = Duration::from_mins(20);
const MAX_ASKED_WAIT: Duration = Duration::from_hours(6);
/// In one transaction, so that the writer is never kept waiting for long.
const RELEASED_AT_ONCE: i64 = 100;

pub struct Delivery {
    id: i64,
    tries: i64,
    created_at: WallTime,
    pub account: Account,
    pub address: Address,
    pub content: Content,
    /// For a mail that the account can do without.
    pub unsubscribe: Option<Token>,
}

impl Delivery {
    /// The same on every try, so that a receiver can tell a message that it already has.
    pub fn key(&self) -> String {
        let (id, account, time) = (self.id, self.account.id.0, self.created_at.0);
        hex::encode(&Sha256::digest(format!("{id} {account} {time}"))[..12])
    }

    /// The tries that count so far, and the wait before the next, if there is one.
    fn next_try(&self, failure: &Failure, now: WallTime) -> Option<(i64, Duration)> {
        match failure {
            Failure::Passing { wait, .. } => {
                let usual = WAITS.get(usize::try_from(self.tries - 1).ok()?)?;
                Some((self.tries, wait.unwrap_or_default().clamp(*usual, MAX_ASKED_WAIT)))
            }
            Failure::MailServer { .. } if now.since(self.created_at) < KEPT_IN_OUTAGE => {
                Some((self.tries - 1, OUTAGE_WAIT))
            }
            _ => None,
        }
    }
}

pub enum Address {
    Mail(String),
    Webhook(String, Format),
}

pub enum Content {
    /// Oldest first.
    Alerts(Vec<DetailedAlert>),
    Test,
    ConfirmEmail(Token),
    ResetPassword(Token),
}

/// Why a message did not arrive. The player reads the cause, so it must hold no secret of the server's.
#[derive(Clone, Debug)]
pub enum Failure {
    /// The receiver may have asked for a wait.
    Passing {
        cause: String,
        wait: Option<Duration>,
    },
    Final {
        cause: String,
    },
    /// The webhook must not be called again.
    Gone {
        cause: String,
    },
    /// It takes no mail for anyone. Only admins read the detail.
    MailServer {
        cause: String,
        detail: String,
    },
}

impl Failure {
    fn cause(&self) -> &str {
        let (Self::Passing { cause, .. }
        | Self::Final { cause }
        | Self::Gone { cause }
        | Self::MailServer { cause, .. }) = self;
        cause
    }
}

impl App {
    /// Moves some due alerts into the outbox, as one message for each player, or holds them through quiet
    /// hours. Returns whether there were any.
    pub fn release_alerts(&self) -> Result<bool> {
        let now = self.now();
        let waiting =
            self.database.read(|connection| alerts::waiting(connection, now, RELEASED_AT_ONCE))?;
        if waiting.is_empty() {
            return Ok(false);
        }
        self.database.write(|connection| {
            for (account, round) in waiting {
                if let Some(until) = self.quiet_until(connection, account, round, now)? {
                    alerts::hold(connection, account, round, until)?;
                    continue;
                }
                let ids = alerts::release(connection, account, round, now)?;
                let Some(first) = ids.iter().min() else { continue };
                let released =
                    alerts::released(connection, account, *first, i64::MAX)?.into_iter().rev();
                let payload = Payload::Alerts(
                    released
                        .map(|(alert, _)| alert)
                        .filter(|alert| ids.contains(&alert.id))
                        .collect(),
                );
                for channel in contacts::find(connection, account)?.channels() {
                    outbox::add(connection, account, channel, &payload, now)?;
                }
            }
            Ok(true)
        })
    }

    /// In quiet hours, the end of the present hour. Looking again each hour is right on the nights when the
    /// clocks change, too.
    fn quiet_until(
        &self,
        connection: &mut Connection,
        account: AccountId,
        id: RoundId,
        now: WallTime,
    ) -> Result<Option<WallTime>> {
        let Some((round, ruler)) = store::rounds::find(connection, id)?
            .zip(store::planets::rulers::find(connection, id, account)?)
        else {
            return Ok(None);
        };
        let rules = self.ruleset(connection, &round.ruleset_hash)?;
        // A planet that cannot be read must not hold up everyone's alerts.
        let planet = store::planets::load_each(connection, id, &[ruler.planet], &rules)?
            .pop()
            .and_then(|(_, planet)| planet.ok());
        let Some(planet) = planet.filter(|_| round.has_quiet_hours(&rules)) else {
            return Ok(None);
        };
        let local = round.schedule()?.zone().to_datetime(now.timestamp());
        let into_quiet =
            (i64::from(local.hour()) - planet.quiet.start_at(round.world.tick())).rem_euclid(24);
        let into_hour = (i64::from(local.minute()) * 60 + i64::from(local.second())) * 1_000
            + i64::from(local.millisecond());
        Ok((into_quiet < rules.quiet.hours)
            .then_some(WallTime(now.0 - into_hour) + Duration::from_hours(1)))
    }

    /// The next message that is due, which no other sender will get until this one has reported.
    pub fn next_delivery(&self, channel: Channel) -> Result<Option<Delivery>> {
        let lease = if channel == Channel::Mail { MAIL_LEASE } else { WEBHOOK_LEASE };
        while let Some(id) =
            self.database.read(|connection| outbox::first_due(connection, channel, self.now()))?
        {
            let claim = |connection: &mut Connection| match outbox::claim(
                connection,
                id,
                self.now(),
                self.now() + lease,
            )? {
                Some(item) => self.unpack(connection, item),
                None => Ok(None),
            };
            if let Some(delivery) = self.database.write(claim)? {
                return Ok(Some(delivery));
            }
        }
        Ok(None)
    }

    /// Drops an item that is no longer wanted or whose address or round is gone, and puts off alerts that quiet hours have caught up with.
    fn unpack(
        &self,
        connection: &mut Connection,
        OutboxItem { id, account, channel, payload, tries, created_at }: OutboxItem,
    ) -> Result<Option<Delivery>> {
        let (owner, contact) =
            (store::accounts::find(connection, account)?, contacts::find(connection, account)?);
        let format = Format::ALL.into_iter().find(|(key, _)| *key == contact.webhook_format);
        let is_optional = matches!(payload, Payload::Alerts(_) | Payload::Test);
        let address = match channel {
            Channel::Mail if is_optional && !contact.mails_alerts => None,
            Channel::Mail => contact.email.map(Address::Mail),
            Channel::Webhook => contact
                .webhook_url
                .zip(format)
                .map(|(url, (_, format))| Address::Webhook(url, format)),
        };
        let Some((owner, address)) = owner.zip(address) else {
            outbox::delete(connection, id)?;
            return Ok(None);
        };
        let content = match payload {
            Payload::Alerts(alerts) => {
                if let Some(alert) = alerts.first()
                    && let Some(until) =
                        self.quiet_until(connection, account, alert.round, self.now())?
                {
                    outbox::put_off(connection, id, tries - 1, until)?;
                    return Ok(None);
                }
                let detailed =
                    alerts.into_iter().map(|alert| DetailedAlert::of(self, connection, alert));
                let alerts: Vec<_> =
                    detailed.filter_map(Result::transpose).collect::<Result<_>>()?;
                if alerts.is_empty() {
                    outbox::delete(connection, id)?;
                    return Ok(None);
                }
                Content::Alerts(alerts)
            }
            Payload::Test => Content::Test,
            Payload::ConfirmEmail => {
                Content::ConfirmEmail(self.issue_link(connection, Purpose::ConfirmEmail(account))?)
            }
            Payload::ResetPassword => Content::ResetPassword(
                self.issue_link(connection, Purpose::ResetPassword(account))?,
            ),
        };
        let unsubscribe = match &address {
            Address::Mail(to) if is_optional => Some(unsubscribe::link(connection, account, to)?),
            _ => None,
        };
        Ok(Some(Delivery { id, tries, created_at, account: owner, address, content, unsubscribe }))
    }

    /// A failure is shown to the player at once, and until a later try succeeds.
    pub fn report_delivery(
        &self,
        delivery: &Delivery,
        result: &std::result::Result<(), Failure>,
    ) -> Result<()> {
        let (account, failure, now) = (delivery.account.id, result.as_ref().err(), self.now());
        self.database.write(|connection| {
            // A try during an outage is not counted, so `tries` does not tell whether one has failed before.
            if failure.is_some()
                || delivery.tries > 1
                || now.since(delivery.created_at) >= OUTAGE_WAIT
            {
                change_contact(connection, account, |_, contact| {
                    contact.last_failure = failure.map(|failure| failure.cause().to_owned());
                    if let (Some(Failure::Gone { .. }), Address::Webhook(url, _)) =
                        (failure, &delivery.address)
                    {
                        contact.webhook_url.take_if(|present| present == url);
                    }
                    Ok(())
                })?;
            }
            match (failure, &delivery.address) {
                (Some(Failure::MailServer { detail, .. }), _) => {
                    mail_outages::note(connection, detail, now)?;
                }
                (None, Address::Mail(_)) => mail_outages::end(connection)?,
                _ => {}
            }
            Ok(match failure.and_then(|failure| delivery.next_try(failure, now)) {
                Some((tries, wait)) => outbox::put_off(connection, delivery.id, tries, now + wait),
                None => outbox::delete(connection, delivery.id),
            }?)
        })
    }
}

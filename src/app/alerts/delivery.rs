//! The outbox as its sender sees it. No transaction is open while anything is being sent.
//!
//! A message is sent at least once: if a process dies between sending and noting it, it goes again.

use std::time::Duration;

use super::webhook::Format;
use super::{DetailedAlert, change_contact};
use crate::app::accounts::Purpose;
use crate::app::accounts::token::Token;
use crate::app::{Account, AccountId, App, Result, RoundId, WallTime};
pub use crate::store::alerts::outbox::Channel;
use crate::store::alerts::outbox::{self, OutboxItem, Payload};
use crate::store::alerts::{self, contacts};
use crate::store::{self, Connection};

/// After each failed try. After one more, the message is given up.
const WAITS: [Duration; 4] = [
    Duration::from_mins(1),
    Duration::from_mins(5),
    Duration::from_mins(30),
    Duration::from_hours(2),
];
/// Much longer than a try can take.
const LEASE: Duration = Duration::from_mins(5);
const MAX_ASKED_WAIT: Duration = Duration::from_hours(6);
/// In one transaction, so that the writer is never kept waiting for long.
const RELEASED_AT_ONCE: i64 = 100;

pub struct Delivery {
    id: i64,
    tries: i64,
    pub account: Account,
    pub address: Address,
    pub content: Content,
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
        while let Some(id) =
            self.database.read(|connection| outbox::first_due(connection, channel, self.now()))?
        {
            let claim = |connection: &mut Connection| match outbox::claim(
                connection,
                id,
                self.now(),
                self.now() + LEASE,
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

    /// Drops an item whose address or round is gone, and puts off alerts that quiet hours have caught up with.
    fn unpack(
        &self,
        connection: &mut Connection,
        OutboxItem { id, account, channel, payload, tries }: OutboxItem,
    ) -> Result<Option<Delivery>> {
        let (owner, contact) =
            (store::accounts::find(connection, account)?, contacts::find(connection, account)?);
        let format = Format::ALL.into_iter().find(|(key, _)| *key == contact.webhook_format);
        let address = match channel {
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
                let detailed = alerts.into_iter().map(|alert| DetailedAlert::of(connection, alert));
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
        Ok(Some(Delivery { id, tries, account: owner, address, content }))
    }

    /// A failure is shown to the player at once, and until a later try succeeds.
    pub fn report_delivery(
        &self,
        delivery: &Delivery,
        result: std::result::Result<(), Failure>,
    ) -> Result<()> {
        let usual_wait =
            usize::try_from(delivery.tries - 1).ok().and_then(|failed| WAITS.get(failed));
        self.database.write(|connection| {
            let account = delivery.account.id;
            if result.is_err() || delivery.tries > 1 {
                change_contact(connection, account, |_, contact| {
                    contact.last_failure = match &result {
                        Err(Failure::Passing { cause, .. } | Failure::Final { cause }) => {
                            Some(cause.clone())
                        }
                        Ok(()) => None,
                    };
                    Ok(())
                })?;
            }
            if let (Err(Failure::Passing { wait, .. }), Some(usual)) = (result, usual_wait) {
                let wait = wait.unwrap_or_default().clamp(*usual, MAX_ASKED_WAIT);
                return Ok(outbox::put_off(
                    connection,
                    delivery.id,
                    delivery.tries,
                    self.now() + wait,
                )?);
            }
            Ok(outbox::delete(connection, delivery.id)?)
        })
    }
}

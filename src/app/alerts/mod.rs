//! An account's choice of alerts, and its addresses for them.

pub mod bulletins;
pub mod delivery;
pub mod webhook;

mod details;
mod unsubscribe;

use std::time::Duration;

pub use self::details::DetailedAlert;
use super::accounts::receipt::Receipt;
use super::accounts::token::Token;
use super::accounts::{Purpose, lock_unchanged};
use super::{Account, AccountId, App, Error, Refusal, Result, WallTime};
use crate::store::Connection;
use crate::store::accounts::{self, links};
pub use crate::store::alerts::Alert;
pub use crate::store::alerts::contacts::Contact;
pub use crate::store::alerts::mail_outages::MailOutage;
use crate::store::alerts::outbox::{self, Channel, Payload};
use crate::store::alerts::{self, contacts, mail_outages};

/// For the feed.
pub const KEPT_FOR: Duration = Duration::from_hours(14 * 24);
const FEED_LENGTH: i64 = 50;

pub enum Setting {
    /// Each is one of [`AlertEvent::KINDS`](crate::rules::alerts::AlertEvent::KINDS).
    Kinds(Vec<&'static str>),
    MailsAlerts(bool),
    /// An address that has passed the check, and the key of a format.
    Webhook(Option<(String, String)>),
    /// The token of a new link, which ends the old one.
    Feed(Option<Token>),
    /// Sends a message to each address.
    Test,
}

impl Contact {
    pub fn has_confirmed(&self, address: &str) -> bool {
        self.is_confirmed && self.has(address)
    }

    /// No mail server tells capitals from small letters.
    fn has(&self, address: &str) -> bool {
        self.email.as_ref().is_some_and(|own| own.eq_ignore_ascii_case(address))
    }

    /// Whether an alert would get anywhere.
    pub fn is_reachable(&self) -> bool {
        self.channels().next().is_some() || self.feed_hash.is_some()
    }

    pub(super) fn channels(&self) -> impl Iterator<Item = Channel> + use<> {
        let mail = (self.is_confirmed && self.mails_alerts).then_some(Channel::Mail);
        mail.into_iter().chain(self.webhook_url.is_some().then_some(Channel::Webhook))
    }
}

impl App {
    /// With the kinds that it has chosen.
    pub fn contact(&self, account: AccountId) -> Result<(Contact, Vec<String>)> {
        self.database.read(|connection| {
            Ok((contacts::find(connection, account)?, contacts::choices(connection, account)?))
        })
    }

    pub fn mail_outage(&self) -> Result<Option<MailOutage>> {
        Ok(self.database.read(mail_outages::find)?)
    }

    /// Whether a test message has yet to arrive.
    pub fn is_testing(&self, account: AccountId) -> Result<bool> {
        Ok(self.database.read(|connection| outbox::holds(connection, account, &Payload::Test))?)
    }

    /// In order, and all or none.
    pub fn set_alerts(&self, account: AccountId, settings: Vec<Setting>) -> Result<()> {
        self.database.write(|connection| {
            change_contact(connection, account, |connection, contact| {
                let set = |setting| self.set_alert(connection, account, contact, setting);
                settings.into_iter().try_for_each(set)
            })
        })
    }

    fn set_alert(
        &self,
        connection: &mut Connection,
        account: AccountId,
        contact: &mut Contact,
        setting: Setting,
    ) -> Result<()> {
        match setting {
            Setting::Kinds(kinds) => contacts::choose(connection, account, &kinds)?,
            Setting::MailsAlerts(on) => contact.mails_alerts = on,
            Setting::Webhook(hook) => {
                let (url, format) = hook.unzip();
                if url != contact.webhook_url {
                    (contact.webhook_url, contact.last_failure) = (url, None);
                    outbox::clear(connection, account, Channel::Webhook)?;
                }
                contact.webhook_format = format.unwrap_or_default();
            }
            Setting::Feed(token) => contact.feed_hash = token.map(|token| token.hash()),
            Setting::Test => {
                contact.channels().next().ok_or(Refusal::NoAddress)?;
                contact.last_failure = None;
                outbox::drop_alike(connection, account, &Payload::Test)?;
                for channel in contact.channels() {
                    outbox::add(connection, account, channel, &Payload::Test, self.now())?;
                }
            }
        }
        Ok(())
    }

    /// Nothing but the link that confirms it goes to a new address. Links that went to the old one end.
    /// The same address again stays confirmed, or else gets one more link.
    pub fn set_email(&self, verified: &Account, email: Option<String>) -> Result<()> {
        let account = verified.id;
        self.database.write(|connection| {
            lock_unchanged(connection, verified, Refusal::WrongPassword)?;
            change_contact(connection, account, |connection, contact| {
                if !email.as_ref().is_some_and(|address| contact.has(address)) {
                    links::revoke(connection, Purpose::ConfirmEmail(account))?;
                    links::revoke(connection, Purpose::ResetPassword(account))?;
                    (contact.email, contact.is_confirmed, contact.mails_alerts) =
                        (email, false, true);
                }
                if contact.is_confirmed {
                    return Ok(());
                }
                contact.last_failure = None;
                outbox::clear(connection, account, Channel::Mail)?;
                if contact.email.is_some() {
                    outbox::add(
                        connection,
                        account,
                        Channel::Mail,
                        &Payload::ConfirmEmail,
                        self.now(),
                    )?;
                }
                Ok(())
            })
        })
    }

    pub fn confirm_email(&self, link: &Token, receipt: &Receipt) -> Result<()> {
        self.database.write(|connection| {
            let Purpose::ConfirmEmail(account) = self.use_link(connection, link)? else {
                return Err(Refusal::LinkSpent.into());
            };
            self.keep_receipt(connection, receipt, None)?;
            change_contact(connection, account, |_, contact| {
                contact.is_confirmed = true;
                Ok(())
            })
        })
    }

    /// Does nothing without a confirmed address, and does not say so.
    pub fn mail_reset_link(&self, account: AccountId) -> Result<()> {
        self.database.write(|connection| {
            if contacts::find(connection, account)?.is_confirmed {
                outbox::add(
                    connection,
                    account,
                    Channel::Mail,
                    &Payload::ResetPassword,
                    self.now(),
                )?;
            }
            Ok(())
        })
    }

    /// The account, and its latest alerts with when each was released.
    pub fn feed(&self, token: &Token) -> Result<(Account, Vec<(DetailedAlert, WallTime)>)> {
        self.database.read(|connection| {
            let id = contacts::owner_of_feed(connection, &token.hash())?.ok_or(Error::NotFound)?;
            let mut entries = Vec::new();
            for (alert, time) in alerts::released(connection, id, 0, FEED_LENGTH)? {
                entries
                    .extend(DetailedAlert::of(self, connection, alert)?.map(|alert| (alert, time)));
            }
            Ok((
                accounts::find(connection, id)?
                    .filter(|account| account.ban_reason.is_none())
                    .ok_or(Error::NotFound)?,
                entries,
            ))
        })
    }
}

pub(super) fn change_contact(
    connection: &mut Connection,
    account: AccountId,
    change: impl FnOnce(&mut Connection, &mut Contact) -> Result<()>,
) -> Result<()> {
    if accounts::lock(connection, account)?.is_some() {
        let mut contact = contacts::find(connection, account)?;
        change(connection, &mut contact)?;
        contacts::save(connection, account, &contact)?;
    }
    Ok(())
}

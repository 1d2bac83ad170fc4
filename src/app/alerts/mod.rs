//! An account's choice of alerts, and its addresses for them.

pub mod delivery;
pub mod webhook;

use std::time::Duration;

use super::accounts::token::Token;
use super::accounts::{Purpose, lock_unchanged};
use super::{Account, AccountId, App, Error, Refusal, Result, WallTime};
use crate::store::Connection;
use crate::store::accounts::{self, links};
pub use crate::store::alerts::Alert;
pub use crate::store::alerts::contacts::Contact;
use crate::store::alerts::outbox::{self, Channel, Payload};
use crate::store::alerts::{self, contacts};

/// For the feed.
pub const KEPT_FOR: Duration = Duration::from_hours(14 * 24);
const FEED_LENGTH: i64 = 50;

pub enum Setting {
    /// Each is one of [`AlertEvent::KINDS`](crate::rules::alerts::AlertEvent::KINDS).
    Kinds(Vec<&'static str>),
    MailsAlerts(bool),
    /// An address that has passed the check, and the key of a format.
    Webhook(Option<(String, String)>),
    /// Switching it on makes a new link, which ends the old one.
    Feed(bool),
    /// Sends a message to each address.
    Test,
}

impl Contact {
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

    pub fn set_alerts(&self, account: AccountId, setting: Setting) -> Result<()> {
        self.database.write(|connection| {
            change_contact(connection, account, |connection, contact| {
                match setting {
                    Setting::Kinds(kinds) => contacts::choose(connection, account, &kinds)?,
                    Setting::MailsAlerts(on) => contact.mails_alerts = on,
                    Setting::Webhook(hook) => {
                        let (url, format) = hook.unzip();
                        (contact.webhook_url, contact.webhook_format, contact.last_failure) =
                            (url, format.unwrap_or_default(), None);
                        outbox::clear(connection, account, Channel::Webhook)?;
                    }
                    Setting::Feed(on) => {
                        contact.feed_token = on
                            .then(Token::generate)
                            .transpose()?
                            .map(|token| token.reveal().to_owned());
                    }
                    Setting::Test => {
                        contact.channels().next().ok_or(Refusal::NoAddress)?;
                        contact.last_failure = None;
                        contact.channels().try_for_each(|channel| {
                            outbox::add(connection, account, channel, &Payload::Test, self.now())
                        })?;
                    }
                }
                Ok(())
            })
        })
    }

    /// Nothing but the link that confirms it goes to a new address. Links that went to the old one end.
    pub fn set_email(&self, verified: &Account, email: Option<String>) -> Result<()> {
        let account = verified.id;
        self.database.write(|connection| {
            lock_unchanged(connection, verified, Refusal::WrongPassword)?;
            outbox::clear(connection, account, Channel::Mail)?;
            links::revoke(connection, Purpose::ConfirmEmail(account))?;
            links::revoke(connection, Purpose::ResetPassword(account))?;
            if email.is_some() {
                outbox::add(
                    connection,
                    account,
                    Channel::Mail,
                    &Payload::ConfirmEmail,
                    self.now(),
                )?;
            }
            change_contact(connection, account, |_, contact| {
                (contact.email, contact.is_confirmed, contact.mails_alerts, contact.last_failure) =
                    (email, false, true, None);
                Ok(())
            })
        })
    }

    pub fn confirm_email(&self, link: &Token) -> Result<()> {
        self.database.write(|connection| {
            let Purpose::ConfirmEmail(account) = self.use_link(connection, link)? else {
                return Err(Refusal::LinkSpent.into());
            };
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
    pub fn feed(&self, token: &Token) -> Result<(Account, Vec<(Alert, WallTime)>)> {
        self.database.read(|connection| {
            let id = contacts::owner_of_feed(connection, token.reveal())?.ok_or(Error::NotFound)?;
            Ok((
                accounts::find(connection, id)?
                    .filter(|account| account.ban_reason.is_none())
                    .ok_or(Error::NotFound)?,
                alerts::released(connection, id, 0, FEED_LENGTH)?,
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

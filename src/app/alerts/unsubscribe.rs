//! The link in an alert that stops such mails, with no login. It works for as long as the account has that address.

use super::change_contact;
use crate::app::accounts::token::{Token, are_equal};
use crate::app::{AccountId, App, Error, Result};
use crate::store::Connection;
use crate::store::accounts::secrets::{self, UNSUBSCRIBING};
use crate::store::alerts::contacts;

impl App {
    /// Fails for a link that is not the account's.
    pub fn is_subscribed(&self, account: AccountId, link: &Token) -> Result<bool> {
        self.database.read(|connection| {
            let contact = contacts::find(connection, account)?;
            let (key, address) = (secrets::find(connection, UNSUBSCRIBING)?)
                .zip(contact.email)
                .ok_or(Error::NotFound)?;
            let is_right = are_equal(sign(&key, account, &address)?.reveal(), link.reveal());
            is_right.then_some(contact.mails_alerts).ok_or(Error::NotFound)
        })
    }

    pub fn unsubscribe(&self, account: AccountId) -> Result<()> {
        self.database.write(|connection| {
            change_contact(connection, account, |_, contact| {
                contact.mails_alerts = false;
                Ok(())
            })
        })
    }
}

pub(super) fn link(
    connection: &mut Connection,
    account: AccountId,
    address: &str,
) -> Result<Token> {
    let key = secrets::find_or_add(connection, UNSUBSCRIBING, Token::generate()?.reveal())?;
    sign(&key, account, address)
}

fn sign(key: &str, account: AccountId, address: &str) -> Result<Token> {
    let key = Token::parse(key).ok_or_else(|| Error::internal("a stored key is damaged"))?;
    key.derive(&format!("{} {address}", account.0))
}

//! Recognises the second click on a form that has begun or ended a session, or used up a link. Such a post
//! fails, because the first has taken away what it needs.

use std::time::Duration;

use sha2::{Digest, Sha256};

use crate::app::{Account, AccountId, App, Result};
use crate::store::Connection;
use crate::store::accounts::{self, receipts};

const KEPT_FOR: Duration = Duration::from_mins(10);

/// Tells one drawn form from every other. The default is that of a post without a key, which always counts.
#[derive(Clone, Default)]
pub struct Receipt(Option<String>);

/// What the first click did.
pub enum Accepted {
    LoggedIn(Box<Account>),
    Done,
}

impl Receipt {
    /// No password goes into it, since this hash is a fast one.
    pub fn new(key: &str, path: &str, name: &str) -> Self {
        let fingerprint = || hex::encode(Sha256::digest(format!("{key:?} {path:?} {name:?}")));
        Self((!key.is_empty()).then(fingerprint))
    }
}

impl App {
    pub fn accepted_before(&self, receipt: &Receipt) -> Result<Option<Accepted>> {
        let Some(fingerprint) = &receipt.0 else { return Ok(None) };
        self.database.read(|connection| {
            let Some(found) = receipts::find(connection, fingerprint, self.now())? else {
                return Ok(None);
            };
            let Some(id) = found.account_id else { return Ok(Some(Accepted::Done)) };
            Ok(accounts::find(connection, id)?.map(|account| Accepted::LoggedIn(account.into())))
        })
    }

    pub(in crate::app) fn keep_receipt(
        &self,
        connection: &mut Connection,
        receipt: &Receipt,
        logged_in: Option<AccountId>,
    ) -> Result<()> {
        let Some(fingerprint) = &receipt.0 else { return Ok(()) };
        Ok(receipts::insert(connection, fingerprint, logged_in, self.now() + KEPT_FOR)?)
    }
}

//! Logging in and out, and the browsers in which an account is logged in.

use std::time::Duration;

pub use crate::store::accounts::sessions::Session;

use super::lock_unchanged;
use super::token::Token;
use crate::app::{Account, AccountId, App, Refusal, Result, WallTime};
use crate::store::Connection;
use crate::store::accounts::{sessions, two_factor};

/// Longer than a classic round, so that nobody is logged out in the middle of one.
pub const SESSION_LIFETIME: Duration = Duration::from_hours(60 * 24);
/// For one step of logging in to be followed by the next.
pub const STEP_LIFETIME: Duration = Duration::from_mins(10);

impl Session {
    pub fn began_at(&self) -> WallTime {
        self.expires_at - SESSION_LIFETIME
    }
}

impl App {
    pub fn account_of_session(&self, session: &Token) -> Result<Option<Account>> {
        Ok(self.visitor(session)?.map(|(account, _)| account))
    }

    /// `verified` is the account as it was when its password was checked.
    pub fn log_in(&self, verified: &Account) -> Result<Token> {
        self.database.write(|connection| {
            lock_unchanged(connection, verified, Refusal::WrongLogin)?;
            self.begin_login(connection, verified.id)
        })
    }

    pub fn log_out(&self, session: &Token) -> Result<()> {
        Ok(self.database.write(|connection| sessions::delete(connection, &session.hash()))?)
    }

    pub fn session(&self, session: &Token) -> Result<Option<Session>> {
        Ok(self
            .database
            .read(|connection| sessions::find(connection, &session.hash(), self.now()))?)
    }

    pub fn sessions(&self, account: AccountId) -> Result<Vec<Session>> {
        Ok(self.database.read(|connection| sessions::of(connection, account, self.now()))?)
    }

    pub fn note_browser(
        &self,
        session: &Token,
        browser: Option<String>,
    ) -> Result<Option<Session>> {
        self.change_session(session, |session| session.browser = browser)
    }

    /// Its owner has just given their password.
    pub fn confirm_session(&self, session: &Token) -> Result<()> {
        self.change_session(session, |session| session.confirmed_at = self.now()).map(drop)
    }

    /// Whether its owner has logged in, or given their password, a moment ago.
    pub fn is_confirmed(&self, session: &Token) -> Result<bool> {
        Ok(self.session(session)?.is_some_and(|it| self.now() < it.confirmed_at + STEP_LIFETIME))
    }

    pub fn end_session(&self, account: AccountId, token_hash: &str) -> Result<()> {
        self.database.write(|connection| {
            let session = sessions::find(connection, token_hash, self.now())?;
            if session.is_some_and(|session| session.account_id == account) {
                sessions::delete(connection, token_hash)?;
            }
            Ok(())
        })
    }

    pub fn end_other_sessions(&self, account: AccountId, kept: &Token) -> Result<()> {
        let end =
            |connection: &mut _| sessions::delete_all_of(connection, account, Some(&kept.hash()));
        Ok(self.database.write(end)?)
    }

    /// For whoever has given the first factor. The session awaits the second, if the account has one.
    pub(super) fn begin_login(&self, connection: &mut Connection, id: AccountId) -> Result<Token> {
        let awaits_code = two_factor::secret(connection, id)?.is_some();
        self.add_session(connection, id, awaits_code)
    }

    /// For whoever has nothing more to prove.
    pub(super) fn open_session(&self, connection: &mut Connection, id: AccountId) -> Result<Token> {
        self.add_session(connection, id, false)
    }

    fn add_session(
        &self,
        connection: &mut Connection,
        account_id: AccountId,
        awaits_code: bool,
    ) -> Result<Token> {
        let (token, now) = (Token::generate()?, self.now());
        let session = Session {
            token_hash: token.hash(),
            account_id,
            expires_at: now + if awaits_code { STEP_LIFETIME } else { SESSION_LIFETIME },
            awaits_code,
            confirmed_at: now,
            browser: None,
        };
        sessions::insert(connection, &session)?;
        Ok(token)
    }

    fn change_session(
        &self,
        token: &Token,
        change: impl FnOnce(&mut Session),
    ) -> Result<Option<Session>> {
        self.database.write(|connection| {
            let mut found = sessions::find(connection, &token.hash(), self.now())?;
            if let Some(session) = &mut found {
                change(session);
                sessions::save(connection, session)?;
            }
            Ok(found)
        })
    }
}

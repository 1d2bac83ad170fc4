//! Tokens, with which a player's programs read a round or play in it.

use std::time::Duration;

pub use crate::store::accounts::api_tokens::{ApiToken, Scope};

use super::token::Token;
use crate::app::input::name::Name;
use crate::app::{Account, AccountId, App, Refusal, Result, Role, WallTime, WriteContext};
use crate::store::accounts::{self, api_tokens};

pub const MAX_TOKENS: usize = 20;
/// It tells a token from whatever else a proxy may send, and lets scanners find one that has leaked.
const PREFIX: &str = "tw_";
/// A token's last use is written down no more often.
const PRECISION: Duration = Duration::from_hours(1);

impl Token {
    /// As a program sends it.
    pub fn as_bearer(&self) -> String {
        format!("{PREFIX}{}", self.reveal())
    }

    /// Text without the prefix is not meant for this server.
    pub fn is_bearer(text: &str) -> bool {
        text.starts_with(PREFIX)
    }
}

impl ApiToken {
    pub fn is_use_news(&self, now: WallTime) -> bool {
        self.used_at.is_none_or(|used_at| used_at + PRECISION <= now)
    }
}

impl App {
    pub fn make_token(
        &self,
        account: AccountId,
        secret: &Token,
        name: &Name,
        scope: Scope,
        context: &WriteContext,
    ) -> Result<()> {
        self.database.write(|connection| {
            accounts::lock(connection, account)?;
            let (hash, now) = (secret.hash(), self.now());
            let make = |connection: &mut _| {
                if api_tokens::of(connection, account)?.len() >= MAX_TOKENS {
                    return Err(Refusal::TooManyTokens { max: MAX_TOKENS }.into());
                }
                api_tokens::insert(connection, account, &hash, name.as_str(), scope, now)?;
                Ok(0)
            };
            context.once(connection, now, make).map(drop)
        })
    }

    pub fn tokens(&self, account: AccountId) -> Result<Vec<ApiToken>> {
        Ok(self.database.read(|connection| api_tokens::of(connection, account))?)
    }

    pub fn revoke_token(&self, account: AccountId, id: i64) -> Result<()> {
        Ok(self.database.write(|connection| api_tokens::delete(connection, account, id))?)
    }

    /// Whose token it is. A token never has the rank of its owner.
    pub fn bearer(&self, text: &str) -> Result<Option<(Account, ApiToken)>> {
        let Some(secret) = text.strip_prefix(PREFIX).and_then(Token::parse) else {
            return Ok(None);
        };
        let found = self
            .database
            .read_piecemeal(|connection| api_tokens::find(connection, &secret.hash()))?;
        Ok(found.map(|(account, token)| (Account { role: Role::Player, ..account }, token)))
    }

    pub fn note_token_use(&self, id: i64) -> Result<()> {
        Ok(self.database.write(|connection| api_tokens::note_use(connection, id, self.now()))?)
    }
}

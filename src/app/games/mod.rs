//! Games that players open. Each is a round with a lobby, which ticks as soon as all its people are ready.

pub mod arena;
pub mod opening;
pub mod ratings;
pub mod step;
pub mod table;

mod absence;
mod lobby;
mod moderation;
mod play;

pub use self::absence::MAX_MISSED;
use crate::app::accounts::token::Token;
use crate::app::{AccountId, Error, Result, Round};
use crate::store::games::seats;
use crate::store::rounds::Kind;
use crate::store::{self, Connection};

impl Round {
    pub fn is_game(&self) -> bool {
        self.kind != Kind::Hosted
    }

    /// A game for programs.
    pub fn is_arena(&self) -> bool {
        self.is_game() && self.admits_programs
    }

    pub fn is_private(&self) -> bool {
        self.kind == Kind::PrivateGame
    }

    /// What the link to a private game or a rematch holds. It is made from the salt, so it can be shown again and again.
    pub fn pass(&self) -> Result<Token> {
        Token::parse(&self.about.seed_salt)
            .ok_or_else(|| Error::internal("a salt is no token"))?
            .derive("game")
    }

    /// A private game is open to its players and to the staff. A practice round is its owner's alone.
    pub(in crate::app) fn is_open_to(
        &self,
        connection: &mut Connection,
        visitor: Option<AccountId>,
    ) -> Result<bool> {
        let Some(account) = visitor.filter(|_| self.is_private()) else {
            return Ok(!self.is_private());
        };
        Ok(self.is_open_to_player(connection, account)?
            || (!self.is_practice()
                && store::accounts::find(connection, account)?.is_some_and(|it| it.is_staff())))
    }

    /// Of a private game. The players of the game that it is a rematch of count too.
    pub(in crate::app) fn is_open_to_player(
        &self,
        connection: &mut Connection,
        account: AccountId,
    ) -> Result<bool> {
        if self.is_practice() {
            return Ok(self.about.owner == Some(account));
        }
        Ok(seats::is_in_any(
            connection,
            account,
            &[self.id, self.about.follows.unwrap_or(self.id)],
        )?)
    }

    pub fn is_opened_by(&self, pass: Option<&Token>) -> Result<bool> {
        match pass.filter(|_| self.is_game() && !self.is_practice()) {
            Some(pass) => Ok(pass.hash() == self.pass()?.hash()),
            None => Ok(false),
        }
    }
}

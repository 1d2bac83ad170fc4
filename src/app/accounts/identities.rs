//! Logging in through a provider. An identity leads to an account only if that was made for it, or has linked it
//! while logged in.

pub use crate::store::accounts::identities::Identity;

use super::registration::Admission;
use super::sessions::STEP_LIFETIME;
use super::token::Token;
use crate::app::input::name::Name;
use crate::app::{Account, AccountId, App, Refusal, Result};
use crate::store::Connection;
use crate::store::accounts::{self, identities};

pub enum Arrival {
    /// With a session.
    Known(Token),
    /// With a claim to the identity, for [`App::register_identity`].
    New(Token),
}

impl App {
    /// For someone whom a provider has just vouched for.
    pub fn arrive(&self, identity: &Identity) -> Result<Arrival> {
        self.database.write(|connection| {
            if let Some(owner) = locked_owner(connection, identity)? {
                return self.begin_login(connection, owner).map(Arrival::Known);
            }
            let claim = Token::generate()?;
            identities::insert_claim(
                connection,
                &claim.hash(),
                identity,
                self.now() + STEP_LIFETIME,
            )?;
            Ok(Arrival::New(claim))
        })
    }

    /// Creates an account without a password, and logs it in.
    pub fn register_identity(
        &self,
        name: &Name,
        claim: &Token,
        admission: &Admission,
    ) -> Result<Token> {
        self.database.write(|connection| {
            let identity = identities::claimed(connection, &claim.hash(), self.now())?
                .ok_or(Refusal::LoginExpired)?;
            // A second click.
            if let Some(owner) = locked_owner(connection, &identity)? {
                return self.begin_login(connection, owner);
            }
            let id = self.add_admitted(connection, name, "", admission)?;
            if !identities::insert(connection, &identity, id)? {
                return Err(Refusal::IdentityTaken.into());
            }
            self.open_session(connection, id)
        })
    }

    pub fn identities(&self, account: AccountId) -> Result<Vec<Identity>> {
        Ok(self.database.read(|connection| identities::of(connection, account))?)
    }

    pub fn link_identity(&self, account: AccountId, identity: &Identity) -> Result<()> {
        self.database.write(|connection| {
            identities::insert(connection, identity, account)?;
            // A tab that was left open for registering must not log this account in.
            identities::delete_claims(connection, identity)?;
            match identities::owner(connection, identity)? {
                Some(owner) if owner == account => Ok(()),
                Some(_) => Err(Refusal::IdentityTaken.into()),
                None => Err(Refusal::AlreadyLinked.into()),
            }
        })
    }

    pub fn unlink_identity(&self, account: &Account, issuer: &str) -> Result<()> {
        if !account.has_password() {
            return Err(Refusal::PasswordNeeded.into());
        }
        Ok(self.database.write(|connection| identities::delete(connection, account.id, issuer))?)
    }
}

/// Read again under the lock, since a reset of the password may have been unlinking it.
fn locked_owner(connection: &mut Connection, identity: &Identity) -> Result<Option<AccountId>> {
    let Some(owner) = identities::owner(connection, identity)? else { return Ok(None) };
    accounts::lock(connection, owner)?;
    Ok(identities::owner(connection, identity)?)
}

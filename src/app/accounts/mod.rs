//! Accounts and their one-time links. Callers hash passwords first, so that no transaction waits for that.

pub mod api_tokens;
pub mod identities;
pub mod password;
pub mod receipt;
pub mod registration;
pub mod sessions;
pub mod token;
pub mod two_factor;

pub(super) mod export;
pub(super) mod password_limits;

use std::time::Duration;

pub use crate::store::accounts::links::Purpose;

use self::receipt::Receipt;
use self::token::Token;
use super::engine::Engine;
use super::input::name::{Name, name_skeleton};
use super::{
    Account, AccountId, App, AuditEntry, Mute, Preferences, Refusal, Result, Role, WallTime,
    messages,
};
use crate::rules::{Command, Phase, PlanetNumber};
use crate::store::accounts::{self, NewAccount, links};
use crate::store::planets::{news, rulers};
use crate::store::war::scans;
use crate::store::{self, Connection};

pub const LINK_LIFETIME: Duration = Duration::from_hours(48);

impl App {
    pub(super) fn add_account(
        &self,
        connection: &mut Connection,
        name: &Name,
        password_hash: &str,
        role: Role,
    ) -> Result<AccountId> {
        let [name_skeleton, capital_skeleton] = &name.skeletons();
        let (name, created_at) = (name.as_str(), self.now());
        let new =
            NewAccount { name, name_skeleton, capital_skeleton, password_hash, role, created_at };
        Ok(accounts::insert(connection, &new)?.ok_or(Refusal::AccountNameTaken)?)
    }

    pub fn account_named(&self, typed: &str) -> Result<Option<Account>> {
        Ok(self
            .database
            .read(|connection| accounts::find_by_skeleton(connection, &name_skeleton(typed)))?)
    }

    /// Those that log in by this name: its bearer, and the newest whose owner has yet to learn of a new one.
    pub fn accounts_known_as(&self, typed: &str) -> Result<Vec<Account>> {
        let skeleton = name_skeleton(typed);
        self.database.read(|connection| {
            let bearer = accounts::find_by_skeleton(connection, &skeleton)?;
            let renamed = accounts::find_by_former_skeleton(connection, &skeleton)?;
            Ok(bearer.into_iter().chain(renamed).collect())
        })
    }

    /// Its owner knows its new name, so the former one logs it in no more.
    pub fn acknowledge_name(&self, account: AccountId) -> Result<()> {
        Ok(self
            .database
            .write(|connection| accounts::set_former_skeleton(connection, account, None))?)
    }

    pub fn set_preferences(&self, account: AccountId, preferences: &Preferences) -> Result<()> {
        Ok(self
            .database
            .write(|connection| accounts::set_preferences(connection, account, preferences))?)
    }

    pub fn note_browser_language(&self, account: AccountId, language: &str) -> Result<()> {
        Ok(self
            .database
            .write(|connection| accounts::set_browser_language(connection, account, language))?)
    }

    /// Logs the account out everywhere, revokes its tokens, and returns a new session.
    pub fn change_password(
        &self,
        verified: &Account,
        password_hash: &str,
        receipt: &Receipt,
    ) -> Result<Token> {
        self.database.write(|connection| {
            lock_unchanged(connection, verified, Refusal::WrongPassword)?;
            self.replace_password(connection, verified.id, password_hash, receipt)?;
            self.open_session(connection, verified.id)
        })
    }

    /// The account whose password a link resets, if the link is still good.
    pub fn owner_of_reset_link(&self, link: &Token) -> Result<Account> {
        let Some(Purpose::ResetPassword(id)) = self.purpose_of_link(link)? else {
            return Err(Refusal::LinkSpent.into());
        };
        Ok(self
            .database
            .read(|connection| accounts::find(connection, id))?
            .ok_or(Refusal::LinkSpent)?)
    }

    /// It takes the second factor's `code`, if the account has one. It also unlinks the account from its providers,
    /// in case a thief has linked it.
    pub fn reset_password(
        &self,
        link: &Token,
        code: &str,
        password_hash: &str,
        receipt: &Receipt,
    ) -> Result<Token> {
        let Account { id, has_two_factor, .. } = self.owner_of_reset_link(link)?;
        let reset = |connection: &mut Connection| {
            self.use_link(connection, link)?;
            self.replace_password(connection, id, password_hash, receipt)?;
            for identity in accounts::identities::of(connection, id)? {
                accounts::identities::delete(connection, id, &identity.issuer)?;
            }
            self.open_session(connection, id)
        };
        if has_two_factor { self.with_code(id, code, reset) } else { self.database.write(reset) }
    }

    /// Takes the account's planets out of the rounds that still go on, and erases its names and words in all.
    pub fn delete_account(&self, verified: &Account, receipt: &Receipt) -> Result<()> {
        self.database.write(|connection| {
            lock_unchanged(connection, verified, Refusal::WrongPassword)?;
            for (round, ruler) in rulers::of_account(connection, verified.id)? {
                self.with_round_in(connection, round, |engine| {
                    engine.withdraw(verified.id, ruler.planet, self.now())
                })?;
            }
            store::groups::profiles::erase(connection, verified.id)?;
            store::groups::former_profiles::erase(connection, verified.id)?;
            store::moderation::audit::erase(connection, verified.id)?;
            store::messages::posts::clear(connection, &messages::desk_key(verified.id))?;
            self.keep_receipt(connection, receipt, None)?;
            Ok(accounts::delete(connection, verified.id)?)
        })
    }

    /// A link that creates the admin, as long as there is none.
    pub fn issue_setup_link(&self) -> Result<Option<Token>> {
        self.database.write(|connection| {
            let is_needed = accounts::with_role(connection, Role::Admin)?.is_empty();
            is_needed.then(|| self.issue_link(connection, Purpose::CreateAdmin)).transpose()
        })
    }

    /// `actor` is the admin, unless it is asked for on the command line.
    pub fn issue_reset_link(&self, name: &str, actor: Option<AccountId>) -> Result<Token> {
        self.database.write(|connection| {
            let account = accounts::find_by_skeleton(connection, &name_skeleton(name))?
                .ok_or(Refusal::NoSuchAccount)?
                .id;
            let audit_entry = AuditEntry {
                actor,
                action: "reset-link".into(),
                subject: Some(account),
                ..AuditEntry::default()
            };
            store::moderation::audit::add(connection, &audit_entry, self.now())?;
            self.issue_link(connection, Purpose::ResetPassword(account))
        })
    }

    /// For the command line, which outranks every account.
    pub fn set_role(&self, name: &str, role: Role) -> Result<Account> {
        self.database.write(|connection| {
            let id = accounts::find_by_skeleton(connection, &name_skeleton(name))?
                .ok_or(Refusal::NoSuchAccount)?
                .id;
            let mut account = accounts::lock(connection, id)?.ok_or(Refusal::NoSuchAccount)?;
            account.appoint(role);
            self.save_status(connection, &account)?;
            // Whoever has seen an old set-up link must not become a second admin by it.
            links::revoke(connection, Purpose::CreateAdmin)?;
            let audit_entry = AuditEntry {
                action: "appoint".into(),
                subject: Some(id),
                detail: role.key().into(),
                ..AuditEntry::default()
            };
            store::moderation::audit::add(connection, &audit_entry, self.now())?;
            Ok(account)
        })
    }

    /// What a link is for, if it is still good.
    pub fn purpose_of_link(&self, link: &Token) -> Result<Option<Purpose>> {
        Ok(self.database.read(|connection| links::find(connection, &link.hash(), self.now()))?)
    }

    pub(super) fn issue_link(
        &self,
        connection: &mut Connection,
        purpose: Purpose,
    ) -> Result<Token> {
        let link = Token::generate()?;
        links::insert(connection, &link.hash(), purpose, self.now() + LINK_LIFETIME)?;
        Ok(link)
    }

    pub(super) fn use_link(&self, connection: &mut Connection, link: &Token) -> Result<Purpose> {
        match links::find(connection, &link.hash(), self.now())? {
            Some(purpose) if links::revoke(connection, purpose)? => Ok(purpose),
            _ => Err(Refusal::LinkSpent.into()),
        }
    }

    fn replace_password(
        &self,
        connection: &mut Connection,
        id: AccountId,
        hash: &str,
        receipt: &Receipt,
    ) -> Result<()> {
        self.keep_receipt(connection, receipt, Some(id))?;
        accounts::set_password(connection, id, hash)?;
        accounts::sessions::delete_all_of(connection, id, None)?;
        accounts::api_tokens::delete_all_of(connection, id)?;
        links::revoke(connection, Purpose::ResetPassword(id))?;
        Ok(())
    }
}

impl Account {
    /// Staff lose a ban and a mute, which nobody might have the rank to lift afterwards.
    pub(super) fn appoint(&mut self, role: Role) {
        self.role = role;
        if self.is_staff() {
            (self.ban_reason, self.mute, self.is_waiting) = (None, None, false);
        }
    }

    pub fn mute_at(&self, now: WallTime) -> Option<&Mute> {
        self.mute.as_ref().filter(|mute| mute.until > now)
    }
}

impl Engine<'_> {
    /// Takes a planet out, unless the round has ended, and erases its names, news and scans.
    pub(in crate::app) fn abandon(&mut self, planet: PlanetNumber, now: WallTime) -> Result<()> {
        let id = self.round.id;
        if self.round.world.phase != Phase::Ended {
            self.apply_now(&Command::Leave { planet }, now)?;
        }
        news::erase(self.connection, id, planet)?;
        scans::erase(self.connection, id, planet)?;
        store::rankings::standings::revise(self.connection, id)?;
        Ok(rulers::delete(self.connection, id, planet)?)
    }
}

/// A password takes a while to check. If it was changed meanwhile, the check no longer counts.
pub(super) fn lock_unchanged(
    connection: &mut Connection,
    verified: &Account,
    otherwise: Refusal,
) -> Result<()> {
    match accounts::lock(connection, verified.id)? {
        Some(account) if account.password_hash == verified.password_hash => Ok(()),
        _ => Err(otherwise.into()),
    }
}

//! The second factor: the codes of an authenticator app (TOTP), and recovery codes for when it is lost.

use std::time::Duration;

use sha2::{Digest, Sha256};
use totp_rs::{Builder, Secret, Totp};

use super::lock_unchanged;
use super::sessions::{SESSION_LIFETIME, Session};
use super::token::{Token, random_bytes};
use crate::app::input::name::name_skeleton;
use crate::app::{Account, AccountId, App, AuditEntry, Error, Refusal, Result, WallTime};
use crate::rules::values::digits;
use crate::store::accounts::rate_limits::{self, Quota};
use crate::store::accounts::{self, sessions, two_factor};
use crate::store::{self, Connection};

const RECOVERY_CODES: usize = 10;
/// Three of a million codes are right at any time, so this gives a guesser one chance in 2,000 a day.
const WRONG_CODES: Quota = Quota { burst: 10, then_one_every: Duration::from_mins(10) };

/// What an account and its app share.
pub struct Authenticator(Secret);

impl Authenticator {
    pub fn generate() -> Result<Self> {
        Ok(Self(Secret::new_stack(random_bytes()?)))
    }

    /// Accepts only what [`Self::generate`] could have made.
    pub fn parse(base32: &str) -> Option<Self> {
        Secret::try_from_base32(base32).ok().filter(|secret| secret.len() == 20).map(Self)
    }

    pub fn base32(&self) -> String {
        self.0.to_base32()
    }

    /// What an app reads from the QR code.
    pub fn url(&self, site: &str, account: &str) -> Result<String> {
        // A colon parts the two.
        let [site, account] = [site, account].map(|name| name.replace(':', " "));
        let named = self.builder().with_issuer(Some(site)).with_account_name(account);
        named.build().and_then(|totp| totp.to_url()).map_err(Error::internal)
    }

    #[cfg(test)]
    pub fn code_at(&self, time: WallTime) -> String {
        self.totp().generate(seconds(time)).to_string()
    }

    /// The time step whose code it is, if that is the present one or next to it.
    fn step_of(&self, code: &str, now: WallTime) -> Option<i64> {
        self.totp().check(code, seconds(now))?.try_into().ok()
    }

    fn totp(&self) -> Totp {
        self.builder().build_noncompliant()
    }

    fn builder(&self) -> Builder {
        Builder::new().with_secret(self.0.clone())
    }
}

fn seconds(time: WallTime) -> u64 {
    time.since(WallTime(0)).as_secs()
}

/// They follow from a secret, so that a page can show them after the post that made them.
pub struct RecoveryCodes(pub Vec<String>);

impl RecoveryCodes {
    pub fn of(secret: &Token) -> Result<Self> {
        let code = |number: usize| {
            let token = secret.derive(&number.to_string())?;
            Ok([0, 4, 8].map(|start| &token.reveal()[start..start + 4]).join("-"))
        };
        (0..RECOVERY_CODES).map(code).collect::<Result<_>>().map(Self)
    }

    fn hashes(&self) -> Vec<String> {
        self.0.iter().map(|code| hash(&plain(code))).collect()
    }

    fn are_stored(&self, connection: &mut Connection, id: AccountId) -> Result<bool> {
        let stored = two_factor::recovery_hashes(connection, id)?;
        Ok(self.hashes().iter().all(|hash| stored.contains(hash)))
    }
}

/// Without the spaces and dashes that people copy along.
fn plain(typed: &str) -> String {
    digits::to_ascii(typed).to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}

fn hash(code: &str) -> String {
    hex::encode(Sha256::digest(code))
}

impl App {
    /// How many recovery codes are left, and whether they are all of `fresh`.
    pub fn recovery_codes(
        &self,
        id: AccountId,
        fresh: Option<&Token>,
    ) -> Result<(usize, Option<RecoveryCodes>)> {
        self.database.read(|connection| {
            let left = two_factor::recovery_hashes(connection, id)?.len();
            match fresh.map(RecoveryCodes::of).transpose()? {
                Some(codes) if codes.are_stored(connection, id)? => Ok((left, Some(codes))),
                _ => Ok((left, None)),
            }
        })
    }

    /// `typed` shows that the app has the secret. All sessions but `session` end.
    pub fn turn_on_two_factor(
        &self,
        verified: &Account,
        session: &Token,
        authenticator: &Authenticator,
        typed: &str,
        codes: &RecoveryCodes,
    ) -> Result<()> {
        let id = verified.id;
        self.database.write(|connection| {
            lock_unchanged(connection, verified, Refusal::WrongPassword)?;
            if two_factor::secret(connection, id)?.is_some() {
                let is_second_click = codes.are_stored(connection, id)?;
                return is_second_click.then_some(()).ok_or(Refusal::TwoFactorIsOn.into());
            }
            let step =
                authenticator.step_of(&plain(typed), self.now()).ok_or(Refusal::WrongCode)?;
            two_factor::set_secret(connection, id, Some(&authenticator.base32()))?;
            two_factor::use_step(connection, id, step)?;
            two_factor::set_recovery_hashes(connection, id, &codes.hashes())?;
            Ok(sessions::delete_all_of(connection, id, Some(&session.hash()))?)
        })
    }

    pub fn renew_recovery_codes(
        &self,
        id: AccountId,
        typed: &str,
        codes: &RecoveryCodes,
    ) -> Result<()> {
        if self.database.read(|connection| codes.are_stored(connection, id))? {
            return Ok(());
        }
        self.with_code(id, typed, |connection| {
            Ok(two_factor::set_recovery_hashes(connection, id, &codes.hashes())?)
        })
    }

    pub fn turn_off_two_factor(&self, id: AccountId, typed: &str) -> Result<()> {
        if self.database.read(|connection| two_factor::secret(connection, id))?.is_none() {
            return Ok(());
        }
        self.with_code(id, typed, |connection| turn_off(connection, id))
    }

    /// For the command line, when an account has lost both its app and its recovery codes.
    pub fn reset_two_factor(&self, name: &str) -> Result<Account> {
        self.database.write(|connection| {
            let account = accounts::find_by_skeleton(connection, &name_skeleton(name))?
                .ok_or(Refusal::NoSuchAccount)?;
            turn_off(connection, account.id)?;
            let (action, subject) = ("reset-two-factor".into(), Some(account.id));
            let entry = AuditEntry { action, subject, ..AuditEntry::default() };
            store::moderation::audit::add(connection, &entry, self.now())?;
            Ok(account)
        })
    }

    /// Lets a session that awaits its code log its account in.
    pub fn finish_login(&self, session: &Token, typed: &str) -> Result<()> {
        let session = self.session(session)?.ok_or(Refusal::LoginExpired)?;
        if !session.awaits_code {
            return Ok(());
        }
        self.with_code(session.account_id, typed, |connection| {
            let expires_at = self.now() + SESSION_LIFETIME;
            Ok(sessions::save(connection, &Session { awaits_code: false, expires_at, ..session })?)
        })
    }

    /// Uses up a code of either kind, and then makes the `change`. A wrong one is counted before it is refused.
    pub(super) fn with_code<T>(
        &self,
        id: AccountId,
        typed: &str,
        change: impl FnOnce(&mut Connection) -> Result<T>,
    ) -> Result<T> {
        let outcome = self.database.write(|connection| {
            accounts::lock(connection, id)?;
            match use_code(connection, id, &plain(typed), self.now())? {
                None => change(connection).map(Ok),
                Some(refusal) => Ok(Err(refusal)),
            }
        })?;
        Ok(outcome?)
    }
}

/// Or says why it cannot.
fn use_code(
    connection: &mut Connection,
    id: AccountId,
    code: &str,
    now: WallTime,
) -> Result<Option<Refusal>> {
    // These cannot be guessed, so another's guesses do not keep the owner out.
    if two_factor::use_recovery_hash(connection, id, &hash(code))? {
        return Ok(None);
    }
    let holder = format!("codes of account {}", id.0);
    let wait = rate_limits::wait(connection, &holder, WRONG_CODES, now)?;
    if !wait.is_zero() {
        return Ok(Some(Refusal::TooManyCodes { minutes: wait.as_secs().div_ceil(60) }));
    }
    let secret = two_factor::secret(connection, id)?;
    let Some(step) = secret.and_then(|it| Authenticator::parse(&it)?.step_of(code, now)) else {
        rate_limits::take(connection, &holder, WRONG_CODES, now)?;
        return Ok(Some(Refusal::WrongCode));
    };
    Ok((!two_factor::use_step(connection, id, step)?).then_some(Refusal::CodeUsed))
}

fn turn_off(connection: &mut Connection, id: AccountId) -> Result<()> {
    two_factor::set_secret(connection, id, None)?;
    Ok(two_factor::set_recovery_hashes(connection, id, &[])?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_codes_are_those_of_rfc_6238_for_a_step_either_way() {
        let app = Authenticator(Secret::new_stack(*b"12345678901234567890"));
        assert_eq!(app.code_at(WallTime(1_111_111_109_000)), "081804");
        let is_taken = |late: i64| app.step_of("081804", WallTime((1_111_111_109 + late) * 1_000));
        let taken = [-60, -30, 0, 30, 60].map(|late| is_taken(late).is_some());
        assert_eq!(taken, [false, true, true, true, false]);
    }
}

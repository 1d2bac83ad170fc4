//! Who gets an account: everyone, those whom the staff approve or invite, or nobody.

use std::time::Duration;

pub use crate::store::accounts::invitations::AccountInvitation;

use super::Purpose;
use super::receipt::Receipt;
use super::token::Token;
use crate::app::input::name::Name;
use crate::app::{
    Account, AccountId, App, AuditEntry, Refusal, Result, Role, WallTime, WriteContext, messages,
};
use crate::rules;
use crate::store::accounts::{self, invitations};
use crate::store::{self, Connection};

const INVITATION_LIFETIME: Duration = Duration::from_hours(30 * 24);
pub const MAX_INVITED: i64 = 10_000;
const NEWCOMERS_SHOWN: i64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Registration {
    Open,
    Approval,
    Invite,
    Closed,
}

impl Registration {
    pub const ALL: [Self; 4] = [Self::Open, Self::Approval, Self::Invite, Self::Closed];

    pub fn key(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Approval => "approval",
            Self::Invite => "invite",
            Self::Closed => "closed",
        }
    }

    pub fn is_closed(self) -> bool {
        self == Self::Closed
    }

    /// For someone who brings this invitation.
    pub fn admit(self, invitation: Option<Token>) -> std::result::Result<Admission, Refusal> {
        match (self, invitation) {
            (Self::Open, _) => Ok(Admission::Free),
            (Self::Approval, invitation) => Ok(Admission::ByApproval(invitation)),
            (Self::Invite, Some(invitation)) => Ok(Admission::ByInvitation(invitation)),
            (Self::Invite, None) => Err(Refusal::RegistrationByInvitation),
            (Self::Closed, _) => Err(Refusal::RegistrationClosed),
        }
    }
}

/// On what grounds someone registers.
pub enum Admission {
    Free,
    /// A good invitation spares the wait.
    ByApproval(Option<Token>),
    ByInvitation(Token),
    /// It makes the account the admin.
    BySetupLink(Token),
}

/// What the staff see of those who want in.
pub struct Newcomers {
    pub waiting: Vec<Account>,
    /// Without those to rounds.
    pub invitations: Vec<AccountInvitation>,
}

impl App {
    /// Creates an account and logs it in.
    pub fn register(
        &self,
        name: &Name,
        password_hash: &str,
        admission: &Admission,
        receipt: &Receipt,
    ) -> Result<Token> {
        self.database.write(|connection| {
            let id = self.add_admitted(connection, name, password_hash, admission)?;
            self.keep_receipt(connection, receipt, Some(id))?;
            self.open_session(connection, id)
        })
    }

    pub(super) fn add_admitted(
        &self,
        connection: &mut Connection,
        name: &Name,
        password_hash: &str,
        admission: &Admission,
    ) -> Result<AccountId> {
        let mut redeem = |code| redeem(connection, code, self.now());
        let (role, is_waiting) = match admission {
            Admission::Free => (Role::Player, false),
            Admission::ByApproval(None) => (Role::Player, true),
            Admission::ByApproval(Some(code)) => (Role::Player, !redeem(code)?),
            Admission::ByInvitation(code) if redeem(code)? => (Role::Player, false),
            Admission::ByInvitation(_) => return Err(Refusal::InvitationSpent.into()),
            Admission::BySetupLink(link) => match self.use_link(connection, link)? {
                Purpose::CreateAdmin => (Role::Admin, false),
                _ => return Err(Refusal::LinkSpent.into()),
            },
        };
        let id = self.add_account(connection, name, password_hash, role)?;
        if is_waiting {
            accounts::set_waiting(connection, id, true)?;
        }
        Ok(id)
    }

    pub fn newcomers(&self) -> Result<Newcomers> {
        self.database.read(|connection| {
            let mut own = Vec::new();
            for invitation in invitations::open(connection, self.now())? {
                let of_round =
                    store::rounds::invitations::uses_left(connection, &invitation.code_hash)?;
                own.extend(of_round.is_none().then_some(invitation));
            }
            Ok(Newcomers {
                waiting: accounts::waiting(connection, NEWCOMERS_SHOWN)?,
                invitations: own,
            })
        })
    }

    /// `actor` is one of the staff, unless it is asked for on the command line.
    pub fn approve(&self, id: AccountId, actor: Option<AccountId>) -> Result<()> {
        self.database.write(|connection| {
            if accounts::lock(connection, id)?.ok_or(Refusal::AccountDeleted)?.is_waiting {
                accounts::set_waiting(connection, id, false)?;
                let (action, subject) = ("approve".into(), Some(id));
                let entry = AuditEntry { actor, action, subject, ..AuditEntry::default() };
                store::moderation::audit::add(connection, &entry, self.now())?;
            }
            Ok(())
        })
    }

    /// Deletes an account that waits. It has had no way to play, so no round knows of it.
    pub fn turn_away(&self, id: AccountId, context: &WriteContext) -> Result<()> {
        self.database.write(|connection| {
            let Some(account) = accounts::lock(connection, id)? else { return Ok(()) };
            if !account.is_waiting {
                return Err(Refusal::AlreadyApproved.into());
            }
            store::moderation::audit::erase(connection, id)?;
            store::messages::posts::clear(connection, &messages::desk_key(id))?;
            accounts::delete(connection, id)?;
            context.log(connection, self.now())
        })
    }

    /// Makes `code` let `uses` people register.
    pub fn invite_to_register(
        &self,
        code: &Token,
        uses: i64,
        context: &WriteContext,
    ) -> Result<()> {
        self.database.write(|connection| {
            let invite =
                |connection: &mut _| invite(connection, code, uses, self.now()).map(|_| uses);
            context.once(connection, self.now(), invite).map(drop)
        })
    }

    pub fn withdraw_account_invitation(&self, hash: &str, context: &WriteContext) -> Result<()> {
        self.database.write(|connection| {
            let withdraw =
                |connection: &mut _| Ok(invitations::delete(connection, hash).map(|()| 0)?);
            context.once(connection, self.now(), withdraw).map(drop)
        })
    }
}

/// One to a round ends when the round has let in as many as it says.
fn redeem(connection: &mut Connection, code: &Token, now: WallTime) -> Result<bool> {
    let hash = code.hash();
    Ok(store::rounds::invitations::uses_left(connection, &hash)? != Some(0)
        && invitations::redeem(connection, &hash, now)?)
}

pub(in crate::app) fn invite(
    connection: &mut Connection,
    code: &Token,
    uses: i64,
    now: WallTime,
) -> Result<AccountInvitation> {
    if !(1..=MAX_INVITED).contains(&uses) {
        return Err(rules::Refusal::OutOfRange { min: 1, max: MAX_INVITED }.into());
    }
    let expires_at = now + INVITATION_LIFETIME;
    let invitation = AccountInvitation { code_hash: code.hash(), uses_left: uses, expires_at };
    invitations::insert(connection, &invitation)?;
    Ok(invitation)
}

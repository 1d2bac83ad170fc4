//! One-time links. As with sessions, only a token's hash is stored.

use diesel::prelude::*;

use crate::store::database::schema::links;
use crate::store::{AccountId, Connection, Result, WallTime};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    CreateAdmin,
    ResetPassword(AccountId),
    ConfirmEmail(AccountId),
}

impl Purpose {
    fn columns(self) -> (&'static str, Option<AccountId>) {
        match self {
            Self::CreateAdmin => ("create_admin", None),
            Self::ResetPassword(account) => ("reset_password", Some(account)),
            Self::ConfirmEmail(account) => ("confirm_email", Some(account)),
        }
    }

    fn from_columns((key, account): &(String, Option<AccountId>)) -> Option<Self> {
        let Some(account) = *account else { return Some(Self::CreateAdmin) };
        [Self::ResetPassword(account), Self::ConfirmEmail(account)]
            .into_iter()
            .find(|purpose| purpose.columns().0 == key)
    }
}

pub fn insert(
    connection: &mut Connection,
    token_hash: &str,
    purpose: Purpose,
    expires_at: WallTime,
) -> Result<()> {
    let (key, account) = purpose.columns();
    diesel::insert_into(links::table)
        .values((
            links::token_hash.eq(token_hash),
            links::purpose.eq(key),
            links::account_id.eq(account),
            links::expires_at.eq(expires_at),
        ))
        .execute(connection)?;
    Ok(())
}

pub fn find(
    connection: &mut Connection,
    token_hash: &str,
    now: WallTime,
) -> Result<Option<Purpose>> {
    let live = links::table.find(token_hash).filter(links::expires_at.gt(now));
    let row = live.select((links::purpose, links::account_id)).get_result(connection).optional()?;
    Ok(row.as_ref().and_then(Purpose::from_columns))
}

/// Ends all links for one purpose, and returns whether there were any. Of two transactions that
/// race to use a link, only one is told that there were.
pub fn revoke(connection: &mut Connection, purpose: Purpose) -> Result<bool> {
    let (key, account) = purpose.columns();
    let alike = links::table
        .filter(links::purpose.eq(key))
        .filter(links::account_id.eq(account).or(links::account_id.is_null()));
    Ok(diesel::delete(alike).execute(connection)? > 0)
}

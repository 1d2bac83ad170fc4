//! Who accounts are at login providers.

use diesel::prelude::*;

use crate::store::database::connection::on_either;
use crate::store::database::schema::{identities, identity_claims};
use crate::store::{AccountId, Connection, Result, WallTime};

#[derive(Queryable, serde::Serialize)]
pub struct Identity {
    pub issuer: String,
    /// The provider's own id for the person, which never changes hands as a mail address can.
    pub subject: String,
}

pub fn owner(connection: &mut Connection, identity: &Identity) -> Result<Option<AccountId>> {
    let row = identities::table.find((&identity.issuer, &identity.subject));
    Ok(row.select(identities::account_id).get_result(connection).optional()?)
}

pub fn of(connection: &mut Connection, account: AccountId) -> Result<Vec<Identity>> {
    let own = identities::table.filter(identities::account_id.eq(account));
    Ok(own.select((identities::issuer, identities::subject)).load(connection)?)
}

/// Returns `false` if it has an owner, or if the account has another of that issuer.
pub fn insert(
    connection: &mut Connection,
    identity: &Identity,
    account: AccountId,
) -> Result<bool> {
    let insert = diesel::insert_into(identities::table)
        .values((
            identities::issuer.eq(&identity.issuer),
            identities::subject.eq(&identity.subject),
            identities::account_id.eq(account),
        ))
        .on_conflict_do_nothing();
    Ok(on_either!(connection, |inner| insert.execute(inner))? > 0)
}

pub fn delete(connection: &mut Connection, account: AccountId, issuer: &str) -> Result<()> {
    let own = identities::table.filter(identities::account_id.eq(account));
    diesel::delete(own.filter(identities::issuer.eq(issuer))).execute(connection)?;
    Ok(())
}

pub fn insert_claim(
    connection: &mut Connection,
    token_hash: &str,
    identity: &Identity,
    expires_at: WallTime,
) -> Result<()> {
    diesel::insert_into(identity_claims::table)
        .values((
            identity_claims::token_hash.eq(token_hash),
            identity_claims::issuer.eq(&identity.issuer),
            identity_claims::subject.eq(&identity.subject),
            identity_claims::expires_at.eq(expires_at),
        ))
        .execute(connection)?;
    Ok(())
}

pub fn claimed(
    connection: &mut Connection,
    token_hash: &str,
    now: WallTime,
) -> Result<Option<Identity>> {
    let live = identity_claims::table.find(token_hash).filter(identity_claims::expires_at.gt(now));
    let identity = live.select((identity_claims::issuer, identity_claims::subject));
    Ok(identity.get_result(connection).optional()?)
}

pub fn delete_claims(connection: &mut Connection, identity: &Identity) -> Result<()> {
    let claims = identity_claims::table
        .filter(identity_claims::issuer.eq(&identity.issuer))
        .filter(identity_claims::subject.eq(&identity.subject));
    diesel::delete(claims).execute(connection)?;
    Ok(())
}

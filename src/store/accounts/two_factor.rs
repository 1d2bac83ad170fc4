//! The secret of an account's authenticator app, and the hashes of its recovery codes.

use diesel::prelude::*;

use crate::store::database::schema::{accounts, recovery_codes};
use crate::store::{AccountId, Connection, Result};

pub fn secret(connection: &mut Connection, id: AccountId) -> Result<Option<String>> {
    let secret = accounts::table.find(id).select(accounts::totp_secret);
    Ok(secret.get_result(connection).optional()?.flatten())
}

pub fn set_secret(connection: &mut Connection, id: AccountId, secret: Option<&str>) -> Result<()> {
    let change = (accounts::totp_secret.eq(secret), accounts::totp_step.eq(0));
    diesel::update(accounts::table.find(id)).set(change).execute(connection)?;
    Ok(())
}

/// Returns `false` if the code of this time step, or of a later one, has been used.
pub fn use_step(connection: &mut Connection, id: AccountId, step: i64) -> Result<bool> {
    let unused = accounts::table.find(id).filter(accounts::totp_step.lt(step));
    Ok(diesel::update(unused).set(accounts::totp_step.eq(step)).execute(connection)? > 0)
}

pub fn recovery_hashes(connection: &mut Connection, id: AccountId) -> Result<Vec<String>> {
    let own = recovery_codes::table.filter(recovery_codes::account_id.eq(id));
    Ok(own.select(recovery_codes::code_hash).load(connection)?)
}

pub fn set_recovery_hashes(
    connection: &mut Connection,
    id: AccountId,
    hashes: &[String],
) -> Result<()> {
    let owner = recovery_codes::account_id.eq(id);
    diesel::delete(recovery_codes::table.filter(owner)).execute(connection)?;
    for hash in hashes {
        let row = (owner, recovery_codes::code_hash.eq(hash));
        diesel::insert_into(recovery_codes::table).values(row).execute(connection)?;
    }
    Ok(())
}

/// Returns whether the account had it.
pub fn use_recovery_hash(connection: &mut Connection, id: AccountId, hash: &str) -> Result<bool> {
    Ok(diesel::delete(recovery_codes::table.find((id, hash))).execute(connection)? > 0)
}

//! The results of accepted form posts.

use diesel::prelude::*;
use sha2::{Digest, Sha256};

use crate::store::database::connection::on_either;
use crate::store::database::schema::form_keys;
use crate::store::{AccountId, Connection, Result, WallTime};

/// Tells one post from every other.
#[derive(Clone, Debug)]
pub struct FormKey {
    pub account: AccountId,
    /// A hash of the form's random key, its route and its values.
    pub fingerprint: String,
}

impl FormKey {
    /// `post` is the request's key, route and values, in one text.
    pub fn of(account: AccountId, post: &str) -> Self {
        Self { account, fingerprint: hex::encode(&Sha256::digest(post)[..16]) }
    }
}

pub fn outcome(connection: &mut Connection, key: &FormKey) -> Result<Option<i64>> {
    let post = form_keys::table.find((key.account, &key.fingerprint));
    Ok(on_either!(connection, |inner| post.select(form_keys::outcome).get_result(inner))
        .optional()?)
}

pub fn insert(
    connection: &mut Connection,
    key: &FormKey,
    outcome: i64,
    expires_at: WallTime,
) -> Result<()> {
    let insert = diesel::insert_into(form_keys::table).values((
        form_keys::account_id.eq(key.account),
        form_keys::fingerprint.eq(&key.fingerprint),
        form_keys::outcome.eq(outcome),
        form_keys::expires_at.eq(expires_at),
    ));
    on_either!(connection, |inner| insert.execute(inner))?;
    Ok(())
}

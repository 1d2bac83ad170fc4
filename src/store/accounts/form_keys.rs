//! The results of accepted form posts.

use diesel::prelude::*;

use crate::store::database::connection::on_either;
use crate::store::database::schema::form_keys;
use crate::store::database::statement::Statement;
use crate::store::{AccountId, Connection, Result, WallTime};

/// Tells one post from every other.
#[derive(Clone, Debug)]
pub struct FormKey {
    pub account: AccountId,
    /// A hash of the form's random key, its route and its values.
    pub fingerprint: String,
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
    let sql = "INSERT INTO form_keys (account_id, fingerprint, outcome, expires_at)
        VALUES ($account, $fingerprint, $outcome, $expires_at)";
    Statement::new(sql)
        .integer("account", key.account.0)
        .text("fingerprint", &key.fingerprint)
        .integer("outcome", outcome)
        .integer("expires_at", expires_at.0)
        .execute(connection)?;
    Ok(())
}

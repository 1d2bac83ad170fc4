//! The tokens that programs act with. Only their hashes are stored.

use diesel::prelude::*;
use serde::Deserialize;

use super::Account;
use crate::store::database::connection::on_either;
use crate::store::database::schema::{accounts, api_tokens};
use crate::store::database::values::from_key;
use crate::store::{AccountId, Connection, Result, WallTime};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scope {
    Read,
    Play,
}

impl Scope {
    pub const ALL: [Self; 2] = [Self::Read, Self::Play];

    pub fn key(self) -> &'static str {
        match self {
            Self::Read => "read",
            Self::Play => "play",
        }
    }
}

pub struct ApiToken {
    pub id: i64,
    pub hash: String,
    pub name: String,
    pub scope: Scope,
    pub created_at: WallTime,
    pub used_at: Option<WallTime>,
}

#[derive(Queryable, Selectable)]
#[diesel(table_name = api_tokens)]
struct Row {
    id: i64,
    token_hash: String,
    name: String,
    scope: String,
    created_at: WallTime,
    used_at: Option<WallTime>,
}

impl Row {
    fn into_token(self) -> Result<ApiToken> {
        let Self { id, token_hash: hash, name, scope, created_at, used_at } = self;
        Ok(ApiToken { id, hash, name, scope: from_key("a scope", &scope)?, created_at, used_at })
    }
}

pub fn insert(
    connection: &mut Connection,
    account: AccountId,
    hash: &str,
    name: &str,
    scope: Scope,
    now: WallTime,
) -> Result<()> {
    let values = (
        api_tokens::account_id.eq(account),
        api_tokens::token_hash.eq(hash),
        api_tokens::name.eq(name),
        api_tokens::scope.eq(scope.key()),
        api_tokens::created_at.eq(now),
    );
    diesel::insert_into(api_tokens::table).values(values).execute(connection)?;
    Ok(())
}

pub fn find(connection: &mut Connection, hash: &str) -> Result<Option<(Account, ApiToken)>> {
    let token = api_tokens::table
        .inner_join(accounts::table.on(accounts::id.eq(api_tokens::account_id)))
        .filter(api_tokens::token_hash.eq(hash));
    let row: Option<(super::Row, Row)> = on_either!(connection, |inner| token
        .select((super::Row::as_select(), Row::as_select()))
        .get_result(inner))
    .optional()?;
    row.map(|(account, token)| Ok((account.into_account()?, token.into_token()?))).transpose()
}

/// Oldest first.
pub fn of(connection: &mut Connection, account: AccountId) -> Result<Vec<ApiToken>> {
    let own = api_tokens::table.filter(api_tokens::account_id.eq(account)).order(api_tokens::id);
    own.select(Row::as_select()).load(connection)?.into_iter().map(Row::into_token).collect()
}

pub fn note_use(connection: &mut Connection, id: i64, now: WallTime) -> Result<()> {
    diesel::update(api_tokens::table.find(id))
        .set(api_tokens::used_at.eq(now))
        .execute(connection)?;
    Ok(())
}

pub fn delete(connection: &mut Connection, account: AccountId, id: i64) -> Result<()> {
    let own = api_tokens::table.find(id).filter(api_tokens::account_id.eq(account));
    diesel::delete(own).execute(connection)?;
    Ok(())
}

pub fn delete_all_of(connection: &mut Connection, account: AccountId) -> Result<()> {
    let own = api_tokens::table.filter(api_tokens::account_id.eq(account));
    diesel::delete(own).execute(connection)?;
    Ok(())
}

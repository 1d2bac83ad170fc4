//! Accounts, which outlive rounds.

use diesel::prelude::*;
use serde::Deserialize;

use super::connection::on_either;
use super::schema::accounts;
use super::values::from_key;
use super::{AccountId, Connection, Result, WallTime};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Player,
    Admin,
}

impl Role {
    fn key(self) -> &'static str {
        match self {
            Self::Player => "player",
            Self::Admin => "admin",
        }
    }
}

#[derive(Clone)]
pub struct Account {
    pub id: AccountId,
    pub name: String,
    pub role: Role,
    pub password_hash: String,
}

#[derive(Queryable, Selectable)]
#[diesel(table_name = accounts)]
pub(super) struct Row {
    id: AccountId,
    name: String,
    role: String,
    password_hash: String,
}

impl Row {
    pub(super) fn into_account(self) -> Result<Account> {
        let Self { id, name, role, password_hash } = self;
        Ok(Account { id, name, role: from_key("a role", &role)?, password_hash })
    }
}

pub struct NewAccount<'a> {
    pub name: &'a str,
    pub small_look: &'a str,
    pub capital_look: &'a str,
    pub password_hash: &'a str,
    pub role: Role,
    pub created_at: WallTime,
}

/// Returns `None` if another account's name looks the same.
pub fn insert(connection: &mut Connection, new: &NewAccount) -> Result<Option<AccountId>> {
    let insert = diesel::insert_into(accounts::table)
        .values((
            accounts::name.eq(new.name),
            accounts::small_look.eq(new.small_look),
            accounts::capital_look.eq(new.capital_look),
            accounts::password_hash.eq(new.password_hash),
            accounts::role.eq(new.role.key()),
            accounts::created_at.eq(new.created_at),
        ))
        .on_conflict_do_nothing()
        .returning(accounts::id);
    Ok(on_either!(connection, |inner| insert.get_result(inner)).optional()?)
}

pub fn find(connection: &mut Connection, id: AccountId) -> Result<Option<Account>> {
    let row = accounts::table.find(id).select(Row::as_select()).get_result(connection);
    row.optional()?.map(Row::into_account).transpose()
}

/// Reads an account, and keeps its password from changing until the transaction ends.
pub fn lock(connection: &mut Connection, id: AccountId) -> Result<Option<Account>> {
    if let Connection::Postgres(postgres) = connection {
        accounts::table
            .find(id)
            .select(accounts::id)
            .for_no_key_update()
            .load::<AccountId>(postgres)?;
    }
    find(connection, id)
}

pub fn find_by_look(connection: &mut Connection, small_look: &str) -> Result<Option<Account>> {
    let alike = accounts::table.filter(accounts::small_look.eq(small_look));
    let row = alike.select(Row::as_select()).get_result(connection);
    row.optional()?.map(Row::into_account).transpose()
}

pub fn any_admin(connection: &mut Connection) -> Result<bool> {
    let admins = accounts::table.filter(accounts::role.eq(Role::Admin.key()));
    Ok(admins.select(accounts::id).first::<AccountId>(connection).optional()?.is_some())
}

pub fn set_password(connection: &mut Connection, id: AccountId, password_hash: &str) -> Result<()> {
    let change = accounts::password_hash.eq(password_hash);
    diesel::update(accounts::table.find(id)).set(change).execute(connection)?;
    Ok(())
}

/// Takes the account's sessions, links and form keys with it.
pub fn delete(connection: &mut Connection, id: AccountId) -> Result<()> {
    diesel::delete(accounts::table.find(id)).execute(connection)?;
    Ok(())
}

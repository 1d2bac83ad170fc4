//! Accounts, which outlive rounds.

pub mod api_tokens;
pub mod form_keys;
pub mod identities;
pub mod invitations;
pub mod links;
pub mod rate_limits;
pub mod receipts;
pub mod secrets;
pub mod sessions;
pub mod two_factor;

use diesel::prelude::*;
use serde::Deserialize;

use super::database::connection::on_either;
use super::database::schema::accounts;
use super::database::values::from_key;
use super::{AccountId, Connection, Result, WallTime};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Player,
    Moderator,
    Admin,
}

impl Role {
    pub const ALL: [Self; 3] = [Self::Player, Self::Moderator, Self::Admin];

    pub fn key(self) -> &'static str {
        match self {
            Self::Player => "player",
            Self::Moderator => "moderator",
            Self::Admin => "admin",
        }
    }
}

#[derive(Clone)]
pub struct Account {
    pub id: AccountId,
    pub name: String,
    pub role: Role,
    /// Empty if it logs in only through a provider.
    pub password_hash: String,
    pub has_two_factor: bool,
    /// It may have run out.
    pub mute: Option<Mute>,
    /// Set while it is banned.
    pub ban_reason: Option<String>,
    pub preferences: Preferences,
    pub browser_language: Option<String>,
    pub created_at: WallTime,
    /// The staff have changed its name, and its owner may not know yet.
    pub is_renamed: bool,
    /// For the staff's approval.
    pub is_waiting: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mute {
    pub until: WallTime,
    pub reason: String,
}

/// Without them, the browser's language and each round's time zone hold.
#[derive(Clone, Default, Queryable, Selectable, AsChangeset, serde::Serialize)]
#[diesel(table_name = accounts, treat_none_as_null = true)]
pub struct Preferences {
    pub language: Option<String>,
    pub zone: Option<String>,
}

impl Account {
    pub fn is_staff(&self) -> bool {
        self.role >= Role::Moderator
    }

    pub fn has_password(&self) -> bool {
        !self.password_hash.is_empty()
    }
}

#[derive(Queryable, Selectable)]
#[diesel(table_name = accounts)]
pub(super) struct Row {
    id: AccountId,
    name: String,
    role: String,
    password_hash: String,
    muted_until: Option<WallTime>,
    mute_reason: Option<String>,
    former_skeleton: Option<String>,
    ban_reason: Option<String>,
    #[diesel(embed)]
    preferences: Preferences,
    browser_language: Option<String>,
    created_at: WallTime,
    is_waiting: bool,
    totp_secret: Option<String>,
}

impl Row {
    pub(super) fn into_account(self) -> Result<Account> {
        let Self {
            id,
            name,
            role,
            password_hash,
            muted_until,
            mute_reason,
            former_skeleton,
            ban_reason,
            preferences,
            browser_language,
            created_at,
            is_waiting,
            totp_secret,
        } = self;
        Ok(Account {
            id,
            name,
            role: from_key("a role", &role)?,
            password_hash,
            has_two_factor: totp_secret.is_some(),
            mute: muted_until.map(|until| Mute { until, reason: mute_reason.unwrap_or_default() }),
            is_renamed: former_skeleton.is_some(),
            ban_reason,
            preferences,
            browser_language,
            created_at,
            is_waiting,
        })
    }
}

pub struct NewAccount<'a> {
    pub name: &'a str,
    pub name_skeleton: &'a str,
    pub capital_skeleton: &'a str,
    pub password_hash: &'a str,
    pub role: Role,
    pub created_at: WallTime,
}

/// Returns `None` if another account's name looks the same.
pub fn insert(connection: &mut Connection, new: &NewAccount) -> Result<Option<AccountId>> {
    let insert = diesel::insert_into(accounts::table)
        .values((
            accounts::name.eq(new.name),
            accounts::small_look.eq(new.name_skeleton),
            accounts::capital_look.eq(new.capital_skeleton),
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

pub fn find_by_skeleton(
    connection: &mut Connection,
    name_skeleton: &str,
) -> Result<Option<Account>> {
    let alike = accounts::table.filter(accounts::small_look.eq(name_skeleton));
    let row = alike.select(Row::as_select()).get_result(connection);
    row.optional()?.map(Row::into_account).transpose()
}

pub fn find_by_former_skeleton(
    connection: &mut Connection,
    name_skeleton: &str,
) -> Result<Option<Account>> {
    let alike = accounts::table.filter(accounts::former_skeleton.eq(name_skeleton));
    let row = alike.order(accounts::id.desc()).select(Row::as_select()).first(connection);
    row.optional()?.map(Row::into_account).transpose()
}

pub fn set_former_skeleton(
    connection: &mut Connection,
    id: AccountId,
    name_skeleton: Option<&str>,
) -> Result<()> {
    let change = accounts::former_skeleton.eq(name_skeleton);
    diesel::update(accounts::table.find(id)).set(change).execute(connection)?;
    Ok(())
}

pub fn with_role(connection: &mut Connection, role: Role) -> Result<Vec<AccountId>> {
    let holders = accounts::table.filter(accounts::role.eq(role.key())).select(accounts::id);
    Ok(on_either!(connection, |inner| holders.load(inner))?)
}

pub fn count(connection: &mut Connection) -> Result<i64> {
    Ok(accounts::table.count().get_result(connection)?)
}

/// The first that wait for approval, oldest first.
pub fn waiting(connection: &mut Connection, limit: i64) -> Result<Vec<Account>> {
    let waiting = accounts::table.filter(accounts::is_waiting.eq(true)).order(accounts::id);
    let rows = waiting.limit(limit).select(Row::as_select()).load(connection)?;
    rows.into_iter().map(Row::into_account).collect()
}

pub fn count_waiting(connection: &mut Connection) -> Result<i64> {
    Ok(accounts::table.filter(accounts::is_waiting.eq(true)).count().get_result(connection)?)
}

pub fn set_waiting(connection: &mut Connection, id: AccountId, is_waiting: bool) -> Result<()> {
    let change = accounts::is_waiting.eq(is_waiting);
    diesel::update(accounts::table.find(id)).set(change).execute(connection)?;
    Ok(())
}

/// Changes nothing, and fails if this connection could not.
pub fn check_writable(connection: &mut Connection) -> Result<()> {
    delete(connection, AccountId(0))
}

pub fn set_password(connection: &mut Connection, id: AccountId, password_hash: &str) -> Result<()> {
    let change = accounts::password_hash.eq(password_hash);
    diesel::update(accounts::table.find(id)).set(change).execute(connection)?;
    Ok(())
}

pub fn set_preferences(
    connection: &mut Connection,
    id: AccountId,
    preferences: &Preferences,
) -> Result<()> {
    diesel::update(accounts::table.find(id)).set(preferences).execute(connection)?;
    Ok(())
}

pub fn set_browser_language(
    connection: &mut Connection,
    id: AccountId,
    language: &str,
) -> Result<()> {
    diesel::update(accounts::table.find(id))
        .set(accounts::browser_language.eq(language))
        .execute(connection)?;
    Ok(())
}

/// Writes its role, its mute, its ban and whether it waits.
pub fn save_status(connection: &mut Connection, account: &Account) -> Result<()> {
    let standing = (
        accounts::role.eq(account.role.key()),
        accounts::muted_until.eq(account.mute.as_ref().map(|mute| mute.until)),
        accounts::mute_reason.eq(account.mute.as_ref().map(|mute| &mute.reason)),
        accounts::ban_reason.eq(&account.ban_reason),
        accounts::is_waiting.eq(account.is_waiting),
    );
    diesel::update(accounts::table.find(account.id)).set(standing).execute(connection)?;
    Ok(())
}

/// Returns `false` if another account's name looks the same.
pub fn rename(
    connection: &mut Connection,
    id: AccountId,
    name: &str,
    [small, capital]: &[String; 2],
) -> Result<bool> {
    let alike = accounts::small_look.eq(small).or(accounts::capital_look.eq(capital));
    if accounts::table
        .filter(alike)
        .filter(accounts::id.ne(id))
        .count()
        .get_result::<i64>(connection)?
        > 0
    {
        return Ok(false);
    }
    let names = (
        accounts::name.eq(name),
        accounts::small_look.eq(small),
        accounts::capital_look.eq(capital),
    );
    diesel::update(accounts::table.find(id)).set(names).execute(connection)?;
    Ok(true)
}

/// Takes all with it that refers to the account, from its sessions to its posts.
pub fn delete(connection: &mut Connection, id: AccountId) -> Result<()> {
    diesel::delete(accounts::table.find(id)).execute(connection)?;
    Ok(())
}

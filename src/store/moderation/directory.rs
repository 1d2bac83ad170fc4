//! The staff's list of accounts.

use diesel::prelude::*;
use diesel::sql_types::{BigInt, Bool, Nullable, Text};

use crate::store::accounts::Role;
use crate::store::database::schema::{rounds, rulers};
use crate::store::database::statement::Statement;
use crate::store::database::values::from_key;
use crate::store::{AccountId, Connection, Result, WallTime, Window};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Filter {
    All,
    Staff,
    Waiting,
    Muted,
    Banned,
}

impl Filter {
    pub const ALL: [Self; 5] = [Self::All, Self::Staff, Self::Waiting, Self::Muted, Self::Banned];

    pub fn key(self) -> &'static str {
        match self {
            Self::All => "all",
            Self::Staff => "staff",
            Self::Waiting => "waiting",
            Self::Muted => "muted",
            Self::Banned => "banned",
        }
    }
}

pub struct ListedAccount {
    pub id: AccountId,
    pub name: String,
    pub role: Role,
    pub created_at: WallTime,
    pub last_active_day: Option<WallTime>,
    pub is_waiting: bool,
    pub is_muted: bool,
    pub is_banned: bool,
}

/// What an account is called in one round.
#[derive(Queryable)]
pub struct Alias {
    pub account: Option<AccountId>,
    pub round_name: String,
    pub ruler_name: String,
    pub planet_name: String,
}

/// Those with a name whose skeleton contains `look`. Its subqueries would be much harder to read in Diesel.
pub fn search(
    connection: &mut Connection,
    look: &str,
    filter: Filter,
    now: WallTime,
    window: Window,
) -> Result<Vec<ListedAccount>> {
    type Columns = (BigInt, Text, Text, BigInt, Nullable<BigInt>, Bool, Bool, Bool);
    let literal = look.replace('!', "!!").replace('%', "!%").replace('_', "!_");
    let rows: Vec<(_, _, String, _, _, _, _, _)> =
        Statement::<Columns>::new(include_str!("sql/list_accounts.sql"))
            .text("look", look)
            .text("pattern", &format!("%{literal}%"))
            .text("filter", filter.key())
            .integer("now", now.0)
            .integer("limit", window.limit)
            .integer("offset", window.offset)
            .load(connection)?;
    let accounts = rows.into_iter().map(
        |(id, name, role, created_at, last_active_day, is_waiting, is_muted, is_banned)| {
            Ok(ListedAccount {
                id,
                name,
                role: from_key("a role", &role)?,
                created_at,
                last_active_day,
                is_waiting,
                is_muted,
                is_banned,
            })
        },
    );
    accounts.collect()
}

/// Newest first, without those of practice rounds.
pub fn aliases(connection: &mut Connection, accounts: &[AccountId]) -> Result<Vec<Alias>> {
    Ok(rulers::table
        .inner_join(rounds::table.on(rounds::id.eq(rulers::round_id)))
        .filter(rulers::account_id.assume_not_null().eq_any(accounts))
        .filter(rounds::owner.is_null())
        .order(rounds::id.desc())
        .select((rulers::account_id, rounds::name, rulers::ruler_name, rulers::planet_name))
        .load(connection)?)
}

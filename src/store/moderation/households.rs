//! Who has said that they live with whom. It is a household once both have.

use diesel::prelude::*;
use diesel::sql_types::{BigInt, Bool, Text};

use crate::store::database::connection::on_either;
use crate::store::database::schema::households;
use crate::store::database::statement::Statement;
use crate::store::{AccountId, Connection, Result};

#[derive(Debug, Queryable, serde::Serialize)]
pub struct Housemate {
    pub account: AccountId,
    pub name: String,
    pub is_mutual: bool,
}

pub fn declare(connection: &mut Connection, account: AccountId, other: AccountId) -> Result<()> {
    let insert = diesel::insert_into(households::table)
        .values((households::account_id.eq(account), households::other.eq(other)))
        .on_conflict_do_nothing();
    on_either!(connection, |inner| insert.execute(inner))?;
    Ok(())
}

pub fn retract(connection: &mut Connection, account: AccountId, other: AccountId) -> Result<()> {
    diesel::delete(households::table.find((account, other))).execute(connection)?;
    Ok(())
}

pub fn of(connection: &mut Connection, account: AccountId) -> Result<Vec<Housemate>> {
    let sql = "SELECT a.id, a.name, EXISTS (SELECT 1 FROM households WHERE account_id = a.id AND other = $account)
        FROM households AS h JOIN accounts AS a ON a.id = h.other WHERE h.account_id = $account ORDER BY a.id";
    Statement::<(BigInt, Text, Bool)>::new(sql).integer("account", account.0).load(connection)
}

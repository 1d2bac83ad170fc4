//! Whom each account does not want to hear from. A block holds in one round: if it hid a ruler's posts in
//! another, it would tell that both are the same player.

use diesel::prelude::*;

use crate::store::database::connection::on_either;
use crate::store::database::schema::{blocks, rounds};
use crate::store::{AccountId, Connection, Result, RoundId};

/// It gives away no account.
#[derive(Queryable)]
pub struct Block {
    pub id: i64,
    pub label: String,
    pub round_name: String,
}

pub fn add(
    connection: &mut Connection,
    account: AccountId,
    blocked: AccountId,
    round: RoundId,
    label: &str,
) -> Result<()> {
    let values = (
        blocks::account_id.eq(account),
        blocks::blocked.eq(blocked),
        blocks::round_id.eq(round),
        blocks::label.eq(label),
    );
    let insert = diesel::insert_into(blocks::table).values(values).on_conflict_do_nothing();
    on_either!(connection, |inner| insert.execute(inner))?;
    Ok(())
}

pub fn exists(
    connection: &mut Connection,
    account: AccountId,
    blocked: AccountId,
    round: RoundId,
) -> Result<bool> {
    let block = blocks::table
        .filter(blocks::account_id.eq(account))
        .filter(blocks::blocked.eq(blocked))
        .filter(blocks::round_id.eq(round));
    Ok(block.count().get_result::<i64>(connection)? > 0)
}

pub fn of(connection: &mut Connection, account: AccountId) -> Result<Vec<Block>> {
    Ok(blocks::table
        .inner_join(rounds::table.on(rounds::id.eq(blocks::round_id)))
        .filter(blocks::account_id.eq(account))
        .order(blocks::id)
        .select((blocks::id, blocks::label, rounds::name))
        .load(connection)?)
}

pub fn lift(connection: &mut Connection, account: AccountId, id: i64) -> Result<()> {
    diesel::delete(blocks::table.find(id).filter(blocks::account_id.eq(account)))
        .execute(connection)?;
    Ok(())
}

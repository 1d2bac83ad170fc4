//! Pairs of accounts that may be one person's.
//!
//! Both queries join several tables to themselves, which Diesel's aliases would make hard to follow.

use diesel::prelude::*;
use diesel::sql_types::{BigInt, Bool, Text};

use crate::rules::groups::aid::TransferKind;
use crate::store::database::statement::Statement;
use crate::store::{AccountId, Connection, Result};

/// Two accounts that something ties together.
#[derive(Debug, Queryable)]
pub struct AccountPair {
    pub first: AccountId,
    pub first_name: String,
    pub second: AccountId,
    pub second_name: String,
    pub is_household: bool,
    pub times: i64,
    /// Empty if it has nothing to do with a round.
    pub round_name: String,
}

type Columns = (BigInt, Text, BigInt, Text, Bool, BigInt, Text);

pub fn shared_addresses(
    connection: &mut Connection,
    crowd: i64,
    limit: i64,
) -> Result<Vec<AccountPair>> {
    Statement::<Columns>::new(include_str!("sql/shared_addresses.sql"))
        .integer("crowd", crowd)
        .integer("limit", limit)
        .load(connection)
}

/// Those in rounds that still go on, between which a kind of transfer has gone one way at least `times`, and
/// less than a fifth as much has come back. The largest first.
pub fn one_way_transfers(
    connection: &mut Connection,
    kind: TransferKind,
    times: i64,
    limit: i64,
) -> Result<Vec<AccountPair>> {
    Statement::<Columns>::new(include_str!("sql/one_way_favours.sql"))
        .text("kind", kind.key())
        .integer("times", times)
        .integer("limit", limit)
        .load(connection)
}

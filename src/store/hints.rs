//! Pairs of accounts that may be one person's.

use diesel::prelude::*;
use diesel::sql_types::{BigInt, Bool, Text};

use super::statement::Statement;
use super::{AccountId, Connection, Result};
use crate::rules::together::aid::FavourKind;

/// Two accounts that something ties together.
#[derive(Debug, Queryable)]
pub struct Pairing {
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
) -> Result<Vec<Pairing>> {
    Statement::<Columns>::new(include_str!("sql/shared_addresses.sql"))
        .integer("crowd", crowd)
        .integer("limit", limit)
        .load(connection)
}

/// Those in rounds that still go on, between which a kind of favour has gone one way at least `times`, and
/// less than a fifth as much has come back. The largest first.
pub fn one_way_favours(
    connection: &mut Connection,
    kind: FavourKind,
    times: i64,
    limit: i64,
) -> Result<Vec<Pairing>> {
    Statement::<Columns>::new(include_str!("sql/one_way_favours.sql"))
        .text("kind", kind.key())
        .integer("times", times)
        .integer("limit", limit)
        .load(connection)
}

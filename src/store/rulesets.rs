//! The rounds' own copies of their rulesets, each stored under the hash of its text.

use diesel::prelude::*;

use super::connection::on_either;
use super::schema::rulesets;
use super::{Connection, Result};

pub fn insert(connection: &mut Connection, hash: &str, toml: &str) -> Result<()> {
    let insert = diesel::insert_into(rulesets::table)
        .values((rulesets::hash.eq(hash), rulesets::toml.eq(toml)))
        .on_conflict_do_nothing();
    on_either!(connection, |inner| insert.execute(inner))?;
    Ok(())
}

pub fn text(connection: &mut Connection, hash: &str) -> Result<String> {
    Ok(rulesets::table.find(hash).select(rulesets::toml).get_result(connection)?)
}

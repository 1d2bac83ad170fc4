//! The rounds' own copies of their rulesets, each stored under the hash of its text, and
//! the rulesets that admins have saved.

pub mod changes;

use std::collections::BTreeMap;

use diesel::prelude::*;

use super::database::connection::on_either;
use super::database::schema::{rulesets, saved_rulesets};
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

/// Keeps an admin's ruleset under a name, in place of any that had it.
pub fn save(connection: &mut Connection, name: &str, toml: &str) -> Result<()> {
    let upsert = diesel::insert_into(saved_rulesets::table)
        .values((saved_rulesets::name.eq(name), saved_rulesets::toml.eq(toml)))
        .on_conflict(saved_rulesets::name)
        .do_update()
        .set(saved_rulesets::toml.eq(toml));
    on_either!(connection, |inner| upsert.execute(inner))?;
    Ok(())
}

/// Each text by its name.
pub fn saved(connection: &mut Connection) -> Result<BTreeMap<String, String>> {
    Ok(saved_rulesets::table.load::<(String, String)>(connection)?.into_iter().collect())
}

pub fn forget(connection: &mut Connection, name: &str) -> Result<()> {
    diesel::delete(saved_rulesets::table.find(name)).execute(connection)?;
    Ok(())
}

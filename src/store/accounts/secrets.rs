//! The installation's keys, one for each purpose.

use diesel::prelude::*;

use crate::store::database::connection::on_either;
use crate::store::database::schema::secrets;
use crate::store::{Connection, Result};

pub const ADDRESSES: &str = "addresses";
pub const UNSUBSCRIBING: &str = "unsubscribing";

/// The first caller's `candidate` becomes the key.
pub fn find_or_add(connection: &mut Connection, purpose: &str, candidate: &str) -> Result<String> {
    let insert = diesel::insert_into(secrets::table)
        .values((secrets::purpose.eq(purpose), secrets::secret.eq(candidate)))
        .on_conflict_do_nothing();
    on_either!(&mut *connection, |inner| insert.execute(inner))?;
    Ok(secrets::table.find(purpose).select(secrets::secret).get_result(connection)?)
}

pub fn find(connection: &mut Connection, purpose: &str) -> Result<Option<String>> {
    Ok(secrets::table.find(purpose).select(secrets::secret).get_result(connection).optional()?)
}

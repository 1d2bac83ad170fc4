//! What the admins have made their own. A part that they have left empty has no row.

use diesel::prelude::*;

use crate::store::database::connection::on_either;
use crate::store::database::schema::site_texts::dsl::{body, part, site_texts};
use crate::store::{Connection, Result};

pub fn all(connection: &mut Connection) -> Result<Vec<(String, String)>> {
    Ok(site_texts.select((part, body)).load(connection)?)
}

pub fn set(connection: &mut Connection, key: &str, text: &str) -> Result<()> {
    if text.is_empty() {
        diesel::delete(site_texts.find(key)).execute(connection)?;
    } else {
        let insert = diesel::insert_into(site_texts).values((part.eq(key), body.eq(text)));
        let upsert = insert.on_conflict(part).do_update().set(body.eq(text));
        on_either!(connection, |inner| upsert.execute(inner))?;
    }
    Ok(())
}

pub fn find(connection: &mut Connection, name: &str) -> Result<Option<String>> {
    Ok(site_texts.find(name).select(body).get_result(connection).optional()?)
}

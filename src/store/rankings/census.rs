//! A round's census, as one JSON value.

use diesel::prelude::*;

use crate::rules::rankings::census::Census;
use crate::store::database::connection::on_either;
use crate::store::database::schema::censuses;
use crate::store::formats::{Kind, Stored, from_json, to_json};
use crate::store::{Connection, Result, RoundId};

impl Stored for Census {
    const KIND: Kind = Kind::Census;
}

/// Blank before the first is taken.
pub fn load(connection: &mut Connection, round: RoundId) -> Result<Census> {
    let own = censuses::table.find(round).select(censuses::content);
    let content: Option<String> =
        on_either!(connection, |inner| own.get_result(inner)).optional()?;
    content.map_or(Ok(Census::default()), |content| from_json(&content))
}

pub fn save(connection: &mut Connection, round: RoundId, census: &Census) -> Result<()> {
    let (own, content) = (censuses::table.find(round), to_json(census)?);
    if *census == Census::default() {
        diesel::delete(own).execute(connection)?;
    } else if diesel::update(own).set(censuses::content.eq(&content)).execute(connection)? == 0 {
        let row = (censuses::round_id.eq(round), censuses::content.eq(&content));
        diesel::insert_into(censuses::table).values(row).execute(connection)?;
    }
    Ok(())
}

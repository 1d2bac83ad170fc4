//! How large the database has been, and how much room its disk has had.

use diesel::prelude::*;

use crate::store::database::connection::on_either;
use crate::store::database::schema::disk_samples;
use crate::store::{Connection, Result, WallTime};

#[derive(Clone, Copy, Debug, Queryable, Selectable, Insertable)]
#[diesel(table_name = disk_samples, treat_none_as_default_value = false)]
pub struct DiskSample {
    pub measured_at: WallTime,
    pub database_bytes: i64,
    /// The disk of a PostgreSQL server cannot be seen.
    pub free_bytes: Option<i64>,
}

pub fn add(connection: &mut Connection, sample: &DiskSample) -> Result<()> {
    let insert = diesel::insert_into(disk_samples::table).values(sample).on_conflict_do_nothing();
    on_either!(connection, |inner| insert.execute(inner))?;
    Ok(())
}

pub fn first_since(connection: &mut Connection, time: WallTime) -> Result<Option<DiskSample>> {
    Ok(disk_samples::table
        .filter(disk_samples::measured_at.ge(time))
        .order(disk_samples::measured_at)
        .select(DiskSample::as_select())
        .first(connection)
        .optional()?)
}

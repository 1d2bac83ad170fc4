//! Why the mail server takes no mail, for the admins.

use diesel::prelude::*;

use crate::store::database::connection::on_either;
use crate::store::database::schema::mail_outages;
use crate::store::{Connection, Result, WallTime};

#[derive(Queryable)]
pub struct MailOutage {
    pub since: WallTime,
    /// Of the latest try, in English.
    pub detail: String,
}

pub fn find(connection: &mut Connection) -> Result<Option<MailOutage>> {
    let outages = mail_outages::table.select((mail_outages::since, mail_outages::detail));
    Ok(outages.get_result(connection).optional()?)
}

pub fn note(connection: &mut Connection, detail: &str, now: WallTime) -> Result<()> {
    let detail = mail_outages::detail.eq(detail.replace('\0', ""));
    let upsert = diesel::insert_into(mail_outages::table)
        .values((mail_outages::id.eq(1), mail_outages::since.eq(now), detail.clone()))
        .on_conflict(mail_outages::id)
        .do_update()
        .set(detail);
    on_either!(connection, |inner| upsert.execute(inner))?;
    Ok(())
}

pub fn end(connection: &mut Connection) -> Result<()> {
    diesel::delete(mail_outages::table).execute(connection)?;
    Ok(())
}

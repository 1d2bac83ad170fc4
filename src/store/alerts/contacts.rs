//! Where an account wants its alerts, and which.

use diesel::prelude::*;

use crate::store::database::connection::on_either;
use crate::store::database::schema::{alert_choices, contacts};
use crate::store::{AccountId, Connection, Result};

/// It has no `Debug`, because the webhook's address is a secret.
#[derive(Clone, Default, Queryable, Selectable, Insertable, AsChangeset, serde::Serialize)]
#[diesel(table_name = contacts, treat_none_as_null = true, treat_none_as_default_value = false)]
pub struct Contact {
    pub email: Option<String>,
    pub is_confirmed: bool,
    pub mails_alerts: bool,
    pub webhook_url: Option<String>,
    pub webhook_format: String,
    /// Of the token in the feed's link.
    #[serde(rename = "feed_token")]
    pub feed_hash: Option<String>,
    /// Why the last try that failed did so.
    pub last_failure: Option<String>,
}

pub fn find(connection: &mut Connection, account: AccountId) -> Result<Contact> {
    Ok(contacts::table
        .find(account)
        .select(Contact::as_select())
        .get_result(connection)
        .optional()?
        .unwrap_or_default())
}

pub fn save(connection: &mut Connection, account: AccountId, contact: &Contact) -> Result<()> {
    let upsert = diesel::insert_into(contacts::table)
        .values((contacts::account_id.eq(account), contact))
        .on_conflict(contacts::account_id)
        .do_update()
        .set(contact);
    on_either!(connection, |inner| upsert.execute(inner))?;
    Ok(())
}

pub fn owner_of_feed(connection: &mut Connection, token_hash: &str) -> Result<Option<AccountId>> {
    Ok(contacts::table
        .filter(contacts::feed_hash.eq(token_hash))
        .select(contacts::account_id)
        .get_result(connection)
        .optional()?)
}

pub fn choices(connection: &mut Connection, account: AccountId) -> Result<Vec<String>> {
    Ok(alert_choices::table
        .filter(alert_choices::account_id.eq(account))
        .select(alert_choices::kind)
        .load(connection)?)
}

pub fn choose(connection: &mut Connection, account: AccountId, kinds: &[&str]) -> Result<()> {
    diesel::delete(alert_choices::table.filter(alert_choices::account_id.eq(account)))
        .execute(connection)?;
    for kind in kinds {
        diesel::insert_into(alert_choices::table)
            .values((alert_choices::account_id.eq(account), alert_choices::kind.eq(kind)))
            .execute(connection)?;
    }
    Ok(())
}

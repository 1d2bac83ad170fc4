//! The mails and webhook calls that have yet to succeed.

use diesel::prelude::*;
use serde::{Deserialize, Serialize};

use super::Alert;
use crate::store::database::schema::outbox;
use crate::store::database::values::from_key;
use crate::store::formats::{Kind, Stored, from_json, to_json};
use crate::store::{AccountId, Connection, Result, WallTime};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Channel {
    Mail,
    Webhook,
}

/// It holds no link: one is made for each try, so that none is ever stored in clear.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Payload {
    Alerts(Vec<Alert>),
    Test,
    ConfirmEmail,
    ResetPassword,
}

pub struct OutboxItem {
    pub id: i64,
    pub account: AccountId,
    pub channel: Channel,
    pub payload: Payload,
    /// The present one included.
    pub tries: i64,
    pub created_at: WallTime,
}

impl Stored for Payload {
    const KIND: Kind = Kind::Payload;
}

impl Channel {
    pub const ALL: [Self; 2] = [Self::Mail, Self::Webhook];

    fn key(self) -> &'static str {
        match self {
            Self::Mail => "mail",
            Self::Webhook => "webhook",
        }
    }
}

pub fn add(
    connection: &mut Connection,
    account: AccountId,
    channel: Channel,
    payload: &Payload,
    now: WallTime,
) -> Result<()> {
    let values = (
        outbox::account_id.eq(account),
        outbox::channel.eq(channel.key()),
        outbox::errand.eq(to_json(payload)?),
        outbox::tries.eq(0),
        outbox::due_at.eq(now),
        outbox::created_at.eq(now),
    );
    diesel::insert_into(outbox::table).values(values).execute(connection)?;
    Ok(())
}

pub fn first_due(
    connection: &mut Connection,
    channel: Channel,
    now: WallTime,
) -> Result<Option<i64>> {
    let due = outbox::table
        .filter(outbox::due_at.le(now))
        .filter(outbox::channel.eq(channel.key()))
        .order((outbox::due_at, outbox::id));
    Ok(due.select(outbox::id).first(connection).optional()?)
}

/// Keeps a due item from every other sender until `until`, unless one of them was quicker.
pub fn claim(
    connection: &mut Connection,
    id: i64,
    now: WallTime,
    until: WallTime,
) -> Result<Option<OutboxItem>> {
    let claim = diesel::update(outbox::table.find(id).filter(outbox::due_at.le(now)))
        .set((outbox::due_at.eq(until), outbox::tries.eq(outbox::tries + 1)));
    let row: Option<(AccountId, String, String, i64, WallTime)> = claim
        .returning((
            outbox::account_id,
            outbox::channel,
            outbox::errand,
            outbox::tries,
            outbox::created_at,
        ))
        .get_result(connection)
        .optional()?;
    let Some((account, channel, payload, tries, created_at)) = row else { return Ok(None) };
    Ok(Some(OutboxItem {
        id,
        account,
        channel: from_key("a channel", &channel)?,
        payload: from_json(&payload)?,
        tries,
        created_at,
    }))
}

pub fn put_off(connection: &mut Connection, id: i64, tries: i64, until: WallTime) -> Result<()> {
    diesel::update(outbox::table.find(id))
        .set((outbox::due_at.eq(until), outbox::tries.eq(tries)))
        .execute(connection)?;
    Ok(())
}

pub fn delete(connection: &mut Connection, id: i64) -> Result<()> {
    diesel::delete(outbox::table.find(id)).execute(connection)?;
    Ok(())
}

pub fn holds(connection: &mut Connection, account: AccountId, payload: &Payload) -> Result<bool> {
    let alike = outbox::table
        .filter(outbox::account_id.eq(account))
        .filter(outbox::errand.eq(to_json(payload)?));
    Ok(alike.count().get_result::<i64>(connection)? > 0)
}

pub fn drop_alike(
    connection: &mut Connection,
    account: AccountId,
    payload: &Payload,
) -> Result<()> {
    let own = outbox::table.filter(outbox::account_id.eq(account));
    diesel::delete(own.filter(outbox::errand.eq(to_json(payload)?))).execute(connection)?;
    Ok(())
}

/// For when an address changes: what was meant for the old one does not go to the new.
pub fn clear(connection: &mut Connection, account: AccountId, channel: Channel) -> Result<()> {
    diesel::delete(
        outbox::table
            .filter(outbox::account_id.eq(account))
            .filter(outbox::channel.eq(channel.key())),
    )
    .execute(connection)?;
    Ok(())
}

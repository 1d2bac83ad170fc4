//! Alerts: raised with their tick or command, held through quiet hours, and then kept for the feed.

pub mod contacts;
pub mod outbox;

use diesel::prelude::*;
use diesel::sql_types::{BigInt, Nullable, Text};
use serde::{Deserialize, Serialize};

use super::database::schema::alerts;
use super::database::statement::Statement;
use super::formats::{Kind, Stored, from_json, to_json, versioned};
use super::{AccountId, Connection, Result, RoundId, WallTime};
use crate::rules::PlanetNumber;
use crate::rules::alerts::AlertEvent;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Alert {
    pub id: i64,
    pub round: RoundId,
    pub round_name: String,
    pub planet_name: String,
    pub alarm: AlertEvent,
}

impl Stored for AlertEvent {
    const KIND: Kind = Kind::Alert;
}

pub fn raise(
    connection: &mut Connection,
    round: RoundId,
    alerts: &[(PlanetNumber, AlertEvent)],
) -> Result<()> {
    if alerts.is_empty() {
        return Ok(());
    }
    let rows: Vec<_> =
        alerts.iter().map(|(planet, alarm)| (planet, alarm.kind(), versioned(alarm))).collect();
    Statement::new(include_str!("sql/add_alerts.sql"))
        .integer("round", round.0)
        .rows("alarms", &rows)?
        .execute(connection)?;
    Ok(())
}

/// For every player of the round who has asked for its kind.
pub fn raise_for_all(
    connection: &mut Connection,
    round: RoundId,
    alarm: &AlertEvent,
) -> Result<()> {
    let sql = "INSERT INTO alerts (account_id, round_id, alarm, due_at)
        SELECT c.account_id, $round, $alarm, 0
        FROM rulers AS r JOIN alert_choices AS c ON c.account_id = r.account_id
        WHERE r.round_id = $round AND c.kind = $kind";
    Statement::new(sql)
        .integer("round", round.0)
        .text("alarm", &to_json(alarm)?)
        .text("kind", alarm.kind())
        .execute(connection)?;
    Ok(())
}

/// Some of the players who have alerts to be released or held.
pub fn waiting(
    connection: &mut Connection,
    now: WallTime,
    limit: i64,
) -> Result<Vec<(AccountId, RoundId)>> {
    let due = alerts::table.filter(alerts::released_at.is_null()).filter(alerts::due_at.le(now));
    let mut players: Vec<_> =
        due.select((alerts::account_id, alerts::round_id)).limit(limit).load(connection)?;
    players.sort();
    players.dedup();
    Ok(players)
}

pub fn hold(
    connection: &mut Connection,
    account: AccountId,
    round: RoundId,
    until: WallTime,
) -> Result<()> {
    let own =
        alerts::table.filter(alerts::account_id.eq(account)).filter(alerts::round_id.eq(round));
    diesel::update(own.filter(alerts::released_at.is_null()))
        .set(alerts::due_at.eq(until))
        .execute(connection)?;
    Ok(())
}

/// Returns their ids. Of two processes that release the same alert, only one is told of it.
pub fn release(
    connection: &mut Connection,
    account: AccountId,
    round: RoundId,
    now: WallTime,
) -> Result<Vec<i64>> {
    let sql = "UPDATE alerts SET released_at = $now
        WHERE account_id = $account AND round_id = $round AND released_at IS NULL RETURNING id";
    Statement::<BigInt>::new(sql)
        .integer("now", now.0)
        .integer("account", account.0)
        .integer("round", round.0)
        .load(connection)
}

/// An account's released alerts from the id `since` on, newest first, each with when it was released.
pub fn released(
    connection: &mut Connection,
    account: AccountId,
    since: i64,
    limit: i64,
) -> Result<Vec<(Alert, WallTime)>> {
    let sql = "SELECT a.id, o.id, o.name, r.planet_name, a.alarm, a.released_at
        FROM alerts AS a
        JOIN rounds AS o ON o.id = a.round_id
        LEFT JOIN rulers AS r ON r.round_id = a.round_id AND r.account_id = a.account_id
        WHERE a.account_id = $account AND a.id >= $since AND a.released_at IS NOT NULL
        ORDER BY a.id DESC LIMIT $limit";
    let rows = Statement::<(BigInt, BigInt, Text, Nullable<Text>, Text, BigInt)>::new(sql)
        .integer("account", account.0)
        .integer("since", since)
        .integer("limit", limit)
        .load(connection)?;
    let alert = |(id, round, round_name, planet_name, alarm, time): (
        _,
        _,
        _,
        Option<String>,
        String,
        _,
    )| {
        Ok((
            Alert {
                id,
                round,
                round_name,
                planet_name: planet_name.unwrap_or_default(),
                alarm: from_json(&alarm)?,
            },
            time,
        ))
    };
    rows.into_iter().map(alert).collect()
}

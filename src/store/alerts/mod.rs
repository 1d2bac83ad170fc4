//! Alerts: raised with their tick or command, held through quiet hours, and then kept for the feed.

pub mod bulletins;
pub mod contacts;
pub mod mail_outages;
pub mod outbox;

use diesel::prelude::*;
use diesel::sql_types::{BigInt, Text};
use serde::{Deserialize, Serialize};

use super::database::schema::{alert_choices, alerts, rounds, rulers};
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
    let (stored, due_at) = (to_json(alarm)?.into_sql::<Text>(), 0.into_sql::<BigInt>());
    rulers::table
        .inner_join(
            alert_choices::table.on(rulers::account_id.eq(alert_choices::account_id.nullable())),
        )
        .filter(rulers::round_id.eq(round))
        .filter(alert_choices::kind.eq(alarm.kind()))
        .select((alert_choices::account_id, rulers::round_id, stored, due_at))
        .insert_into(alerts::table)
        .into_columns((alerts::account_id, alerts::round_id, alerts::alarm, alerts::due_at))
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
    let own =
        alerts::table.filter(alerts::account_id.eq(account)).filter(alerts::round_id.eq(round));
    Ok(diesel::update(own.filter(alerts::released_at.is_null()))
        .set(alerts::released_at.eq(now))
        .returning(alerts::id)
        .get_results(connection)?)
}

/// An account's released alerts from the id `since` on, newest first, each with when it was released.
pub fn released(
    connection: &mut Connection,
    account: AccountId,
    since: i64,
    limit: i64,
) -> Result<Vec<(Alert, WallTime)>> {
    let ruler = rulers::round_id.eq(alerts::round_id).and(rulers::account_id.eq(account));
    let rows = alerts::table
        .inner_join(rounds::table.on(rounds::id.eq(alerts::round_id)))
        .left_join(rulers::table.on(ruler))
        .filter(alerts::account_id.eq(account))
        .filter(alerts::id.ge(since))
        .filter(alerts::released_at.is_not_null())
        .order(alerts::id.desc())
        .limit(limit)
        .select((
            alerts::id,
            rounds::id,
            rounds::name,
            rulers::planet_name.nullable(),
            alerts::alarm,
            alerts::released_at.assume_not_null(),
        ))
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

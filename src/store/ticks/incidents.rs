//! What went wrong in a tick, kept for the admin.

use diesel::prelude::*;
use serde::Deserialize;

use crate::rules::Tick;
use crate::store::database::connection::on_either;
use crate::store::database::schema::incidents;
use crate::store::database::values::from_key;
use crate::store::rounds::Round;
use crate::store::{Connection, Result, RoundId, WallTime};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum IncidentKind {
    /// The tick was rolled back.
    Failed,
    /// The tick ran without something that it could not resolve.
    SetAside,
    /// The round could not be brought up to the rules of a new release, and was paused.
    NotUpgraded,
}

impl IncidentKind {
    pub fn key(self) -> &'static str {
        match self {
            Self::Failed => "failed",
            Self::SetAside => "set_aside",
            Self::NotUpgraded => "not_upgraded",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Incident {
    pub tick: Tick,
    pub kind: IncidentKind,
    pub times: i64,
    pub last_at: WallTime,
    pub detail: String,
}

impl Incident {
    /// One that keeps the round's next tick from running.
    pub fn once(round: &Round, kind: IncidentKind, now: WallTime, cause: &impl ToString) -> Self {
        let detail = cause.to_string().replace('\0', "");
        Self { tick: round.world.tick() + 1, kind, times: 1, last_at: now, detail }
    }
}

/// Adds to the incident of the same tick and kind, if there is one.
pub fn record(connection: &mut Connection, round: RoundId, incident: &Incident) -> Result<()> {
    let latest = (incidents::last_at.eq(incident.last_at), incidents::detail.eq(&incident.detail));
    let upsert = diesel::insert_into(incidents::table)
        .values((
            incidents::round_id.eq(round),
            incidents::tick.eq(incident.tick),
            incidents::kind.eq(incident.kind.key()),
            incidents::times.eq(incident.times),
            latest,
        ))
        .on_conflict((incidents::round_id, incidents::tick, incidents::kind))
        .do_update()
        .set((incidents::times.eq(incidents::times + incident.times), latest));
    on_either!(connection, |inner| upsert.execute(inner))?;
    Ok(())
}

/// Newest first.
pub fn latest(connection: &mut Connection, round: RoundId, count: i64) -> Result<Vec<Incident>> {
    let rows: Vec<(Tick, String, i64, WallTime, String)> = incidents::table
        .filter(incidents::round_id.eq(round))
        .order((incidents::tick.desc(), incidents::last_at.desc()))
        .limit(count)
        .select((
            incidents::tick,
            incidents::kind,
            incidents::times,
            incidents::last_at,
            incidents::detail,
        ))
        .load(connection)?;
    let incident = |(tick, kind, times, last_at, detail): (_, String, _, _, _)| {
        Ok(Incident { tick, kind: from_key("an incident", &kind)?, times, last_at, detail })
    };
    rows.into_iter().map(incident).collect()
}

//! The time and the name behind an alert's tick and coordinates. They are looked up when it is read, because
//! a schedule can change and a name can be erased.

use std::sync::Arc;

use jiff::tz::TimeZone;

use crate::app::{App, Result, Round, WallTime};
use crate::rules::alerts::AlertEvent;
use crate::rules::{Moment, Ruleset, Tick};
use crate::store::alerts::Alert;
use crate::store::planets::rulers;
use crate::store::{self, Connection};

pub struct DetailedAlert {
    pub alert: Alert,
    /// Of its tick. A round that is paused has none for the ticks to come.
    pub time: Option<WallTime>,
    /// The round's.
    pub zone: TimeZone,
    pub rules: Arc<Ruleset>,
    /// The name of the planet at its coordinates.
    pub other: Option<String>,
}

impl DetailedAlert {
    /// `None` if its round has been deleted.
    pub(super) fn of(app: &App, connection: &mut Connection, alert: Alert) -> Result<Option<Self>> {
        let Some(round) = store::rounds::find(connection, alert.round)? else { return Ok(None) };
        let (tick, other) = match alert.alarm {
            // Once the attack is over, another planet may take the attacker's place.
            AlertEvent::Incoming { lands, .. } if lands < round.world.tick() => (Some(lands), None),
            AlertEvent::Incoming { from, lands } => {
                (Some(lands), store::planets::in_area(connection, round.id, from.into())?.pop())
            }
            AlertEvent::Battle { tick, host, .. } => (Some(tick), Some(host)),
            AlertEvent::Calendar { begins: tick } | AlertEvent::YourMove { tick } => {
                (Some(tick), None)
            }
            AlertEvent::QueueEmpty { .. }
            | AlertEvent::RoundStart
            | AlertEvent::HandedOver
            | AlertEvent::Rematch => (None, None),
        };
        let other = other.map(|planet| rulers::of_planet(connection, round.id, planet));
        Ok(Some(Self {
            other: other.transpose()?.flatten().map(|(ruler, _)| ruler.planet_name),
            time: tick.map(|tick| time_of(connection, &round, tick)).transpose()?.flatten(),
            zone: round.schedule()?.zone().clone(),
            rules: app.ruleset(connection, &round.ruleset_hash)?,
            alert,
        }))
    }
}

fn time_of(connection: &mut Connection, round: &Round, tick: Tick) -> Result<Option<WallTime>> {
    if tick > round.world.tick() {
        return Ok(round.time_of(Moment::of_tick(tick)));
    }
    let record = store::ticks::ledger::find(connection, round.id, tick)?;
    Ok(record.map(|record| record.scheduled_at.unwrap_or(record.started_at)))
}

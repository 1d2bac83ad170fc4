//! What happened to each planet: one row for each journal entry that concerned it.

use std::ops::RangeInclusive;

use diesel::prelude::*;
use diesel::sql_types::{BigInt, Text};

use crate::rules::{Event, PlanetNumber, Tick, World};
use crate::store::database::schema::news;
use crate::store::database::statement::Statement;
use crate::store::formats::{Kind, Stored, from_json, versioned};
use crate::store::rounds::Round;
use crate::store::{Connection, Result, RoundId, Writes};

pub(in crate::store) const TICKS_PER_ERA: Tick = 32;
/// News that is older than this is out of reach.
pub const TICKS_IN_REACH: Tick = 256 * TICKS_PER_ERA;

#[derive(Clone, Debug)]
pub struct Entry {
    pub sequence: i64,
    pub tick: Tick,
    pub events: Vec<Event>,
}

/// Which of a planet's news to read, from the newest backwards.
pub struct Selection {
    /// Of the journal.
    pub entries: RangeInclusive<i64>,
    pub since: Tick,
    /// Whether to include what answers the planet's own commands.
    pub has_replies: bool,
    /// Only the entries with an event of this type, or with a field of this name.
    pub with_word: Option<&'static str>,
    pub count: i64,
}

impl Stored for Vec<Event> {
    const KIND: Kind = Kind::News;
}

impl Selection {
    pub fn up_to(entry: i64, count: i64) -> Self {
        Self { entries: 0..=entry, since: 0, has_replies: true, with_word: None, count }
    }
}

/// Files news under the journal entry that led to `world`, which may be a command of `actor`.
pub fn addition(
    round: RoundId,
    world: &World,
    actor: Option<PlanetNumber>,
    news: &[(PlanetNumber, Vec<Event>)],
) -> Result<Writes> {
    if news.is_empty() {
        return Ok(Writes::default());
    }
    let rows = news
        .iter()
        .map(|(planet, events)| (planet, i64::from(Some(*planet) == actor), versioned(events)));
    let statement = Statement::new(include_str!("sql/add_news.sql"))
        .integer("round", round.0)
        .integer("era", world.tick() / TICKS_PER_ERA)
        .integer("sequence", world.sequence)
        .integer("tick", world.tick());
    Ok(statement.rows("news", &rows.collect::<Vec<_>>())?.into())
}

pub fn read(
    connection: &mut Connection,
    round: &Round,
    planet: PlanetNumber,
    selection: &Selection,
) -> Result<Vec<Entry>> {
    let present = round.world.tick();
    if selection.since > present {
        return Ok(Vec::new());
    }
    let oldest = selection.since.max(present - TICKS_IN_REACH).max(0);
    let eras: Vec<i64> = (oldest / TICKS_PER_ERA..=present / TICKS_PER_ERA).collect();
    let rows = Statement::<(BigInt, BigInt, Text)>::new(include_str!("sql/load_news.sql"))
        .integer("round", round.id.0)
        .rows("eras", &eras)?
        .integer("planet", planet.0)
        .integer("oldest", *selection.entries.start())
        .integer("newest", *selection.entries.end())
        .integer("since", selection.since)
        .integer("has_replies", selection.has_replies.into())
        .text("pattern", &selection.with_word.map_or("%".into(), |name| format!(r#"%"{name}"%"#)))
        .integer("count", selection.count)
        .load(connection)?;
    rows.into_iter().map(item).collect()
}

/// A planet's battles from the tick `since` on, newest first.
pub fn battles(
    connection: &mut Connection,
    round: &Round,
    planet: PlanetNumber,
    since: Tick,
) -> Result<Vec<(Tick, Event)>> {
    let eras: Vec<i64> =
        (since.max(0) / TICKS_PER_ERA..=round.world.tick() / TICKS_PER_ERA).collect();
    let rows = Statement::<(BigInt, BigInt, Text)>::new(include_str!("sql/load_battle_news.sql"))
        .integer("round", round.id.0)
        .rows("eras", &eras)?
        .integer("planet", planet.0)
        .integer("since", since)
        .load(connection)?;
    let mut battles = Vec::new();
    for row in rows {
        let Entry { tick, events, .. } = item(row)?;
        let fought = events.into_iter().filter(|event| matches!(event, Event::Battle { .. }));
        battles.extend(fought.map(|event| (tick, event)));
    }
    Ok(battles)
}

fn item((sequence, tick, events): (i64, Tick, String)) -> Result<Entry> {
    Ok(Entry { sequence, tick, events: from_json(&events)? })
}

/// Deletes the rest of these planets' recent news.
pub fn keep_only_battles(
    connection: &mut Connection,
    round: &Round,
    planets: &[PlanetNumber],
) -> Result<()> {
    if !planets.is_empty() {
        let sql = r#"DELETE FROM news WHERE round_id = $round AND era IN ($era - 2, $era - 1, $era)
            AND planet IN (SELECT CAST(value AS BIGINT) FROM json_rows($planets)) AND events NOT LIKE '%"battle"%'"#;
        let era = round.world.tick() / TICKS_PER_ERA;
        Statement::new(sql)
            .integer("round", round.id.0)
            .integer("era", era)
            .rows("planets", planets)?
            .execute(connection)?;
    }
    Ok(())
}

pub fn erase(connection: &mut Connection, round: RoundId, planet: PlanetNumber) -> Result<()> {
    let of_planet = news::table.filter(news::round_id.eq(round)).filter(news::planet.eq(planet));
    diesel::delete(of_planet).execute(connection)?;
    Ok(())
}

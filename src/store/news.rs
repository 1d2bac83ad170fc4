//! What happened to each planet: one row for each journal entry that concerned it.

use diesel::prelude::*;
use diesel::sql_types::{BigInt, Text};

use super::rounds::Round;
use super::schema::news;
use super::statement::Statement;
use super::values::from_json;
use super::{Connection, Result, RoundId};
use crate::rules::{Event, PlanetNumber, Tick, World};

const TICKS_PER_ERA: Tick = 32;
/// News that is older than this is out of reach.
const ERAS_READ: usize = 256;

#[derive(Clone, Debug)]
pub struct NewsItem {
    pub sequence: i64,
    pub tick: Tick,
    pub events: Vec<Event>,
}

/// Files news under the journal entry that led to `world`.
pub fn add(
    connection: &mut Connection,
    round: RoundId,
    world: &World,
    news: &[(PlanetNumber, Vec<Event>)],
) -> Result<()> {
    Statement::new(include_str!("sql/add_news.sql"))
        .integer("round", round.0)
        .integer("era", world.tick() / TICKS_PER_ERA)
        .integer("sequence", world.sequence)
        .integer("tick", world.tick())
        .rows("news", news)?
        .execute(connection)?;
    Ok(())
}

/// A planet's news from `sequence` backwards.
pub fn up_to(
    connection: &mut Connection,
    round: &Round,
    planet: PlanetNumber,
    sequence: i64,
    count: i64,
) -> Result<Vec<NewsItem>> {
    let present = round.world.tick() / TICKS_PER_ERA;
    let eras: Vec<i64> = (0..=present).rev().take(ERAS_READ).collect();
    let rows = Statement::<(BigInt, BigInt, Text)>::new(include_str!("sql/load_news.sql"))
        .integer("round", round.id.0)
        .rows("eras", &eras)?
        .integer("planet", planet.0)
        .integer("sequence", sequence)
        .integer("count", count)
        .load(connection)?;
    let item = |(sequence, tick, events): (_, _, String)| {
        Ok(NewsItem { sequence, tick, events: from_json("news", &events)? })
    };
    rows.into_iter().map(item).collect()
}

pub fn erase(connection: &mut Connection, round: RoundId, planet: PlanetNumber) -> Result<()> {
    let of_planet = news::table.filter(news::round_id.eq(round)).filter(news::planet.eq(planet));
    diesel::delete(of_planet).execute(connection)?;
    Ok(())
}

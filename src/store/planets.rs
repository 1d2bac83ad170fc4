//! Planets, loaded and saved in bulk. A planet is a row in `planets` and one in `economies`.

use std::borrow::Cow;
use std::collections::BTreeMap;

use diesel::prelude::*;
use diesel::sql_types::{BigInt, Text};
use serde::{Deserialize, Serialize};

use super::schema::{economies, planets};
use super::statement::Statement;
use super::values::{from_json, to_json};
use super::{Connection, Result, RoundId};
use crate::rules::accrual::Accrual;
use crate::rules::coordinates::Area;
use crate::rules::plan::Plan;
use crate::rules::queue::Order;
use crate::rules::{Asteroids, Coordinates, Planet, PlanetNumber, Ruleset, Stocks, Tick, score};

/// How many planets to hold in memory at once.
pub const BATCH: usize = 2_000;

/// The format of the `holdings` column.
#[derive(Serialize, Deserialize)]
struct Holdings<'a> {
    asteroids: Asteroids,
    effort: i64,
    turns: Accrual,
    turns_spent: i64,
    foundry_percent: i64,
    levels: Cow<'a, BTreeMap<String, i64>>,
    orders: Cow<'a, [Order]>,
    orders_placed: i64,
}

type Columns = (BigInt, BigInt, BigInt, BigInt, Text, Text, BigInt, BigInt, BigInt, BigInt);

#[derive(Queryable)]
struct Row {
    number: PlanetNumber,
    cluster: i64,
    galaxy: i64,
    slot: i64,
    faction: String,
    holdings: String,
    ore: i64,
    crystal: i64,
    supplies: i64,
    alloy: i64,
}

impl Row {
    fn into_planet(self) -> Result<Planet> {
        let Self {
            number,
            cluster,
            galaxy,
            slot,
            faction,
            holdings,
            ore,
            crystal,
            supplies,
            alloy,
        } = self;
        let holdings: Holdings = from_json("a planet", &holdings)?;
        Ok(Planet {
            number,
            coordinates: Coordinates { cluster, galaxy, slot },
            faction,
            stocks: Stocks { ore, crystal, supplies, alloy },
            asteroids: holdings.asteroids,
            effort: holdings.effort,
            turns: holdings.turns,
            turns_spent: holdings.turns_spent,
            foundry_percent: holdings.foundry_percent,
            levels: holdings.levels.into_owned(),
            orders: holdings.orders.into_owned(),
            orders_placed: holdings.orders_placed,
        })
    }
}

/// Those of `numbers` that exist, in order. One that cannot be read does not hide the others.
pub fn load_each(
    connection: &mut Connection,
    round: RoundId,
    numbers: &[PlanetNumber],
) -> Result<Vec<(PlanetNumber, Result<Planet>)>> {
    let rows: Vec<Row> = Statement::<Columns>::new(include_str!("sql/load_planets.sql"))
        .integer("round", round.0)
        .rows("planets", numbers)?
        .load(connection)?;
    Ok(rows.into_iter().map(|row| (row.number, row.into_planet())).collect())
}

pub fn load(
    connection: &mut Connection,
    round: RoundId,
    numbers: &[PlanetNumber],
) -> Result<Vec<Planet>> {
    load_each(connection, round, numbers)?.into_iter().map(|(_, planet)| planet).collect()
}

pub fn find(
    connection: &mut Connection,
    round: RoundId,
    number: PlanetNumber,
) -> Result<Option<Planet>> {
    Ok(load(connection, round, &[number])?.pop())
}

/// The one way to write a planet, so that its plan and points always match it.
/// `tick` is the last tick that the planets have been through.
pub fn save(
    connection: &mut Connection,
    round: RoundId,
    planets: &[Planet],
    tick: Tick,
    rules: &Ruleset,
) -> Result<()> {
    let rows = planets.iter().map(planet_row).collect::<Result<Vec<_>>>()?;
    Statement::new(include_str!("sql/save_planets.sql"))
        .integer("round", round.0)
        .rows("planets", &rows)?
        .execute(connection)?;
    let rows: Vec<_> = planets.iter().map(|planet| economy_row(planet, tick, rules)).collect();
    Statement::new(include_str!("sql/save_economies.sql"))
        .integer("round", round.0)
        .rows("economies", &rows)?
        .execute(connection)?;
    Ok(())
}

fn planet_row(planet: &Planet) -> Result<impl Serialize> {
    let Coordinates { cluster, galaxy, slot } = planet.coordinates;
    let holdings = to_json(&Holdings {
        asteroids: planet.asteroids,
        effort: planet.effort,
        turns: planet.turns,
        turns_spent: planet.turns_spent,
        foundry_percent: planet.foundry_percent,
        levels: Cow::Borrowed(&planet.levels),
        orders: Cow::Borrowed(&planet.orders),
        orders_placed: planet.orders_placed,
    })?;
    Ok((planet.number, cluster, galaxy, slot, &planet.faction, holdings))
}

#[rustfmt::skip]
fn economy_row(planet: &Planet, tick: Tick, rules: &Ruleset) -> impl Serialize {
    let Plan { change, points_change, due } = Plan::of(planet, tick, rules);
    let stocks = planet.stocks;
    (
        planet.number, stocks.ore, stocks.crystal, stocks.supplies, stocks.alloy,
        score::points(planet, rules), planet.asteroids.total(),
        change.ore, change.crystal, change.supplies, change.alloy, points_change, due,
    )
}

/// Runs `tick` on every planet whose plan covers it. Returns how many changed.
pub fn apply_plans(connection: &mut Connection, round: RoundId, tick: Tick) -> Result<usize> {
    Statement::new(include_str!("sql/apply_plans.sql"))
        .integer("round", round.0)
        .integer("tick", tick)
        .execute(connection)
}

/// The planets that [`apply_plans`] leaves out because their plans end before `tick`.
pub fn due(connection: &mut Connection, round: RoundId, tick: Tick) -> Result<Vec<PlanetNumber>> {
    Statement::<BigInt>::new(include_str!("sql/due_planets.sql"))
        .integer("round", round.0)
        .integer("tick", tick)
        .load(connection)
}

pub fn numbers(connection: &mut Connection, round: RoundId) -> Result<Vec<PlanetNumber>> {
    let of_round = economies::table.filter(economies::round_id.eq(round));
    Ok(of_round.select(economies::planet).order(economies::planet).load(connection)?)
}

pub fn in_area(
    connection: &mut Connection,
    round: RoundId,
    area: Area,
) -> Result<Vec<PlanetNumber>> {
    let in_galaxy = planets::table
        .filter(planets::round_id.eq(round))
        .filter(planets::cluster.eq(area.cluster))
        .filter(planets::galaxy.eq(area.galaxy))
        .filter(planets::slot.between(area.slot.unwrap_or(0), area.slot.unwrap_or(i64::MAX)));
    Ok(in_galaxy.select(planets::planet).load(connection)?)
}

/// Returns whether there was such a planet.
pub fn delete(connection: &mut Connection, round: RoundId, number: PlanetNumber) -> Result<bool> {
    Ok(diesel::delete(planets::table.find((round, number))).execute(connection)? > 0)
}

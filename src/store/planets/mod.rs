//! Planets, loaded and saved in bulk. A planet is a row in `planets` and one in `economies`.

pub mod news;
pub mod rulers;
pub mod vacancies;

pub(super) mod holdings;

use std::ops::RangeInclusive;

use diesel::prelude::*;
use diesel::sql_types::{BigInt, Binary, Bool, Nullable, Text};
use serde::Serialize;

use self::rulers::Ruler;
use super::database::connection::on_either;
use super::database::schema::{economies, planets};
use super::database::statement::Statement;
use super::war::fleets;
use super::{AccountId, Connection, Result, RoundId, Writes, market};
use crate::rules::planets::plan::Plan;
use crate::rules::rankings::score;
use crate::rules::values::coordinates::Area;
use crate::rules::{Coordinates, Moment, Planet, PlanetNumber, Ruleset, Stocks, Tick};

/// How many planets to hold at once. So few stay in the processor's cache from load to save.
pub const BATCH: usize = 500;

/// A planet's row has the id `round * IDS_PER_ROUND + number`. With one integer as the key, SQLite
/// finds a row in one step and changes it in place, which makes a tick markedly cheaper.
const IDS_PER_ROUND: i64 = 1 << 32;

pub(super) fn first_id(round: RoundId) -> i64 {
    round.0.saturating_mul(IDS_PER_ROUND)
}

impl<Columns> Statement<Columns> {
    /// Binds `$round`, and `$first` and `$last`, between which the ids of its planets lie.
    pub(super) fn planets_of(self, round: RoundId) -> Self {
        let first = first_id(round);
        self.integer("round", round.0)
            .integer("first", first)
            .integer("last", first + (IDS_PER_ROUND - 1))
    }
}

type Columns = (BigInt, BigInt, BigInt, BigInt, Text, Binary, BigInt, BigInt, BigInt, BigInt);

#[derive(Queryable)]
pub(super) struct Row {
    number: PlanetNumber,
    cluster: i64,
    galaxy: i64,
    slot: i64,
    faction: String,
    holdings: Vec<u8>,
    ore: i64,
    crystal: i64,
    supplies: i64,
    alloy: i64,
}

impl Row {
    pub(super) fn into_planet(self, rules: &Ruleset) -> Result<Planet> {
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
        let (coordinates, stocks) =
            (Coordinates { cluster, galaxy, slot }, Stocks { ore, crystal, supplies, alloy });
        holdings::decode(
            &holdings,
            holdings::Columns { number, coordinates, faction, stocks },
            rules,
        )
    }
}

/// Those of `numbers` that exist, in order. One that cannot be read does not hide the others.
pub fn load_each(
    connection: &mut Connection,
    round: RoundId,
    numbers: &[PlanetNumber],
    rules: &Ruleset,
) -> Result<Vec<(PlanetNumber, Result<Planet>)>> {
    let mut rows: Vec<Row> = Statement::<Columns>::new(include_str!("sql/load_planets.sql"))
        .planets_of(round)
        .rows("planets", numbers)?
        .load(connection)?;
    rows.sort_by_key(|row| row.number);
    rows.dedup_by_key(|row| row.number);
    Ok(rows.into_iter().map(|row| (row.number, row.into_planet(rules))).collect())
}

pub fn load(
    connection: &mut Connection,
    round: RoundId,
    numbers: &[PlanetNumber],
    rules: &Ruleset,
) -> Result<Vec<Planet>> {
    load_each(connection, round, numbers, rules)?.into_iter().map(|(_, planet)| planet).collect()
}

pub fn find(
    connection: &mut Connection,
    round: RoundId,
    number: PlanetNumber,
    rules: &Ruleset,
) -> Result<Option<Planet>> {
    Ok(load(connection, round, &[number], rules)?.pop())
}

pub struct RuledPlanet {
    pub ruler: Ruler,
    pub planet: Planet,
    /// Of the whole round. A command needs it, and here it costs no query of its own.
    pub first_timer: Option<Moment>,
}

pub fn ruled_by(
    connection: &mut Connection,
    round: RoundId,
    account: AccountId,
    rules: &Ruleset,
) -> Result<Option<RuledPlanet>> {
    let sql = include_str!("sql/load_ruled_planet.sql");
    let statement = Statement::<(Columns, Text, Text, Bool, Nullable<BigInt>)>::new(sql);
    let found = statement.planets_of(round).integer("account", account.0).load(connection)?.pop();
    let ruled = |(row, planet_name, ruler_name, is_program, first_timer): (Row, _, _, _, _)| {
        let ruler = Ruler { planet: row.number, planet_name, ruler_name, is_program };
        Ok(RuledPlanet { ruler, planet: row.into_planet(rules)?, first_timer })
    };
    found.map(ruled).transpose()
}

/// `tick` is the last tick that the planets have been through.
pub fn save(
    connection: &mut Connection,
    round: RoundId,
    planets: &[Planet],
    tick: Tick,
    rules: &Ruleset,
) -> Result<()> {
    save_with(Writes::default(), connection, round, planets, tick, rules)
}

/// The one way to write a planet, so that its plan, points, timer, fleets and orders always match it.
pub fn save_with(
    mut others: Writes,
    connection: &mut Connection,
    round: RoundId,
    planets: &[Planet],
    tick: Tick,
    rules: &Ruleset,
) -> Result<()> {
    for batch in planets.chunks(BATCH) {
        let moved: Vec<_> = batch.iter().filter(|it| it.ties.moved_at == Some(tick)).collect();
        if !moved.is_empty() {
            relocate(connection, round, &moved, rules)?;
        }
        let economies: Vec<_> = batch.iter().map(|it| economy_row(it, tick, rules)).collect();
        let save_economies = Statement::new(include_str!("sql/save_economies.sql"));
        Writes::from(save_holdings(round, batch, rules)?)
            .and(save_economies.planets_of(round).rows("economies", &economies)?)
            .and(market::index(round, batch, tick, rules)?)
            .and(fleets::index(round, batch)?)
            .and(std::mem::take(&mut others))
            .run(connection)?;
    }
    others.run(connection)
}

/// Apart from the bulk statement, which would rewrite the index of coordinates for every planet.
fn relocate(
    connection: &mut Connection,
    round: RoundId,
    planets: &[&Planet],
    rules: &Ruleset,
) -> Result<()> {
    let left = places_of(
        connection,
        round,
        &planets.iter().map(|planet| planet.number).collect::<Vec<_>>(),
    )?;
    let row = |planet: &&Planet| {
        let Coordinates { cluster, galaxy, slot } = planet.coordinates;
        (planet.number, cluster, galaxy, slot)
    };
    Statement::new(include_str!("sql/move_planets.sql"))
        .planets_of(round)
        .rows("places", &planets.iter().map(row).collect::<Vec<_>>())?
        .execute(connection)?;
    vacancies::add(connection, round, left, rules)
}

/// In no order.
fn places_of(
    connection: &mut Connection,
    round: RoundId,
    numbers: &[PlanetNumber],
) -> Result<Vec<Coordinates>> {
    let sql = "SELECT cluster, galaxy, slot FROM planets
        WHERE id IN (SELECT $first + CAST(value AS BIGINT) FROM json_rows($planets))";
    let places = Statement::<(BigInt, BigInt, BigInt)>::new(sql)
        .planets_of(round)
        .rows("planets", numbers)?
        .load(connection)?;
    Ok(places
        .into_iter()
        .map(|(cluster, galaxy, slot)| Coordinates { cluster, galaxy, slot })
        .collect())
}

/// The cluster and the number of the furthest galaxy that has a planet.
pub fn last_galaxy(connection: &mut Connection, round: RoundId) -> Result<Option<(i64, i64)>> {
    let furthest = planets::table
        .filter(planets::round_id.eq(round))
        .order((planets::cluster.desc(), planets::galaxy.desc()));
    Ok(furthest.select((planets::cluster, planets::galaxy)).first(connection).optional()?)
}

/// JSON cannot hold bytes, so all holdings are bound as one value, and each row says where its own lie.
fn save_holdings(round: RoundId, planets: &[Planet], rules: &Ruleset) -> Result<Statement> {
    let (mut all, mut rows) = (Vec::new(), Vec::with_capacity(planets.len()));
    for planet in planets {
        let (Coordinates { cluster, galaxy, slot }, Planet { number, faction, record, .. }) =
            (planet.coordinates, planet);
        let (own, timer) = (holdings::encode(planet, rules)?, planet.next_timer());
        let (start, length) = (all.len() + 1, own.len());
        rows.push((
            number,
            cluster,
            galaxy,
            slot,
            faction,
            timer,
            start,
            length,
            record.experience,
        ));
        all.extend(own);
    }
    let statement = Statement::new(include_str!("sql/save_planets.sql")).planets_of(round);
    statement.bytes("holdings", all).rows("planets", &rows)
}

#[rustfmt::skip]
fn economy_row(planet: &Planet, tick: Tick, rules: &Ruleset) -> impl Serialize {
    let Plan { change, points_change, due } = Plan::of(planet, tick, rules);
    let stocks = planet.stocks;
    (
        planet.number, stocks.ore, stocks.crystal, stocks.supplies, stocks.alloy,
        score::points(planet, rules), planet.asteroids.total(),
        change.ore, change.crystal, change.supplies, change.alloy, points_change, due,
        i64::from(!change.is_empty()),
    )
}

/// Runs `tick` on every planet whose plan covers it. Returns how many changed.
pub fn apply_plans(connection: &mut Connection, round: RoundId, tick: Tick) -> Result<usize> {
    Statement::new(include_str!("sql/apply_plans.sql"))
        .planets_of(round)
        .integer("tick", tick)
        .execute(connection)
}

/// The planets that [`apply_plans`] leaves out because their plans end before `tick`.
pub fn due(connection: &mut Connection, round: RoundId, tick: Tick) -> Result<Vec<PlanetNumber>> {
    Statement::<BigInt>::new(include_str!("sql/due_planets.sql"))
        .planets_of(round)
        .integer("tick", tick)
        .load(connection)
}

/// The planets with a timer at or before `until`.
pub fn with_timers(
    connection: &mut Connection,
    round: RoundId,
    until: Moment,
) -> Result<Vec<PlanetNumber>> {
    let due =
        planets::table.filter(planets::round_id.eq(round)).filter(planets::timer_moment.le(until));
    Ok(on_either!(connection, |inner| due.select(planets::planet).load(inner))?)
}

/// For a planet that cannot be read, whose timer would otherwise be due for ever.
pub fn drop_timer(connection: &mut Connection, round: RoundId, number: PlanetNumber) -> Result<()> {
    let planet = planets::table.find(first_id(round) + number.0);
    diesel::update(planet).set(planets::timer_moment.eq(None::<i64>)).execute(connection)?;
    Ok(())
}

pub fn numbers(connection: &mut Connection, round: RoundId) -> Result<Vec<PlanetNumber>> {
    let first = first_id(round);
    let own = economies::table.filter(economies::id.between(first, first + (IDS_PER_ROUND - 1)));
    Ok(own.order(economies::id).select(economies::id - first).load(connection)?)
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

pub fn in_galaxies(
    connection: &mut Connection,
    round: RoundId,
    cluster: i64,
    galaxies: RangeInclusive<i64>,
) -> Result<Vec<PlanetNumber>> {
    let there = planets::table
        .filter(planets::round_id.eq(round))
        .filter(planets::cluster.eq(cluster))
        .filter(planets::galaxy.between(galaxies.start(), galaxies.end()));
    Ok(there.select(planets::planet).load(connection)?)
}

/// Each galaxy is given as its cluster and its number.
pub fn in_any_of(
    connection: &mut Connection,
    round: RoundId,
    galaxies: &[[i64; 2]],
) -> Result<Vec<PlanetNumber>> {
    let sql = "SELECT p.planet FROM json_rows($galaxies) AS wanted CROSS JOIN planets AS p
        WHERE p.round_id = $round
        AND p.cluster = CAST(wanted.value ->> 0 AS BIGINT) AND p.galaxy = CAST(wanted.value ->> 1 AS BIGINT)";
    Statement::<BigInt>::new(sql)
        .integer("round", round.0)
        .rows("galaxies", galaxies)?
        .load(connection)
}

/// Returns whether there was such a planet.
pub fn delete(
    connection: &mut Connection,
    round: RoundId,
    number: PlanetNumber,
    rules: &Ruleset,
) -> Result<bool> {
    let left = places_of(connection, round, &[number])?;
    let deleted =
        diesel::delete(planets::table.find(first_id(round) + number.0)).execute(connection)?;
    vacancies::add(connection, round, left, rules).map(|()| deleted > 0)
}

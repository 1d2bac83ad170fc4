//! The order book, which follows from the planets, and the prices of the past.

use std::ops::RangeInclusive;

use diesel::dsl::sum;
use diesel::prelude::*;
use diesel::sql_types::{BigInt, Nullable};

use super::database::connection::on_either;
use super::database::schema::{prices, tenders};
use super::database::statement::Statement;
use super::{Connection, Result, RoundId, Writes};
use crate::rules::market::{Clearing, Direction, MarketOrderRequest, Pair};
use crate::rules::{Planet, PlanetNumber, Ruleset, Tick};

#[derive(Clone, Copy, Debug, Queryable, serde::Serialize)]
pub struct Quote {
    pub tick: Tick,
    pub price: i64,
    pub volume: i64,
}

/// Makes the book match the orders of `planets`, each with the amount that it can trade.
pub(super) fn index(
    round: RoundId,
    planets: &[Planet],
    tick: Tick,
    rules: &Ruleset,
) -> Result<Writes> {
    let traders = || planets.iter().filter(|planet| planet.trade.has_ever_ordered);
    let pairs = |planet: &Planet| {
        planet.trade.orders.iter().map(|order| order.request.pair.key()).collect::<Vec<_>>()
    };
    let owners: Vec<_> = traders().map(|planet| (planet.number, pairs(planet))).collect();
    if owners.is_empty() {
        return Ok(Writes::default());
    }
    let forget = Statement::new(include_str!("sql/forget_tenders.sql"));
    let rows = traders().flat_map(|planet| {
        planet.trade.orders.iter().map(|order| {
            let MarketOrderRequest { pair, direction, price, .. } = order.request;
            let (amount, _) = planet.on_offer(order, tick, rules);
            (planet.number, pair.key(), direction, price, amount, order.last_tick)
        })
    });
    let save = Statement::new(include_str!("sql/save_tenders.sql"));
    Ok(Writes::from(forget.planets_of(round).rows("owners", &owners)?)
        .and(save.planets_of(round).rows("tenders", &rows.collect::<Vec<_>>())?))
}

/// Where the pair's price will probably lie.
pub fn likeliest(
    connection: &mut Connection,
    round: RoundId,
    pair: Pair,
    rules: &Ruleset,
) -> Result<RangeInclusive<i64>> {
    type Price = Nullable<BigInt>;
    let statement = Statement::<(Price, Price, Price)>::new(include_str!("sql/best_limits.sql"));
    let found =
        statement.integer("round", round.0).text("pair", &pair.key()).load(connection)?.pop();
    let (buy, sell, last) = found.unwrap_or_default();
    Ok(pair.band(rules).likeliest([buy, sell], last))
}

/// The owners of the orders that would trade at any of `prices`.
pub fn willing(
    connection: &mut Connection,
    round: RoundId,
    pair: Pair,
    prices: &RangeInclusive<i64>,
) -> Result<Vec<PlanetNumber>> {
    Statement::<BigInt>::new(include_str!("sql/willing_traders.sql"))
        .planets_of(round)
        .text("pair", &pair.key())
        .integer("low", *prices.start())
        .integer("high", *prices.end())
        .load(connection)
}

/// The amount on offer at each price, cheapest first, of the orders that lapse before `lapses`.
pub fn depth(
    connection: &mut Connection,
    round: RoundId,
    pair: Pair,
    direction: Direction,
    lapses: Tick,
) -> Result<Vec<(i64, i64)>> {
    let levels = tenders::table
        .filter(tenders::round_id.eq(round))
        .filter(tenders::pair.eq(pair.key()))
        .filter(tenders::direction.eq(direction.key()))
        .filter(tenders::last_tick.lt(lapses))
        .filter(tenders::amount.gt(0))
        .group_by(tenders::price)
        .select((tenders::price, sum(tenders::amount).assume_not_null().fallible_cast::<BigInt>()))
        .order(tenders::price);
    Ok(on_either!(connection, |inner| levels.load(inner))?)
}

pub fn add_prices(
    connection: &mut Connection,
    round: RoundId,
    tick: Tick,
    clearings: &[Clearing],
) -> Result<()> {
    for Clearing { pair, price, volume } in clearings {
        let values = (
            prices::round_id.eq(round),
            prices::pair.eq(pair.key()),
            prices::tick.eq(tick),
            prices::price.eq(price),
            prices::volume.eq(volume),
        );
        diesel::insert_into(prices::table).values(values).execute(connection)?;
    }
    Ok(())
}

/// The last ticks in which a pair was traded, newest first.
pub fn quotes(
    connection: &mut Connection,
    round: RoundId,
    pair: Pair,
    count: i64,
) -> Result<Vec<Quote>> {
    let own = prices::table.filter(prices::round_id.eq(round)).filter(prices::pair.eq(pair.key()));
    Ok(own
        .order(prices::tick.desc())
        .limit(count)
        .select((prices::tick, prices::price, prices::volume))
        .load(connection)?)
}

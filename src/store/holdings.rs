//! The format of the `holdings` column: JSON that is nothing but numbers.
//!
//! A tick reads and writes thousands of these, and names would double its size. So everything goes by
//! position. A later release may add fields at the end, with `#[serde(default)]`.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::Result;
use super::values::{from_json, to_json};
use crate::rules::accrual::Accrual;
use crate::rules::queue::{Order, Work};
use crate::rules::tally::Tally;
use crate::rules::{
    Asteroids, Coordinates, Moment, Planet, PlanetNumber, Queue, Ruleset, Stocks, Tick,
};

#[derive(Serialize, Deserialize)]
struct Holdings<'a>(
    /// Asteroids: ore, crystal and supplies.
    [i64; 3],
    /// Effort towards the next asteroid, turns spent, the foundries' percent, and orders placed.
    [i64; 4],
    /// Turns.
    StoredAccrual,
    /// Levels.
    Cow<'a, Tally>,
    Vec<StoredOrder>,
);

/// Amount, remainder, rate, cap and the moment settled.
type StoredAccrual = [i64; 5];

/// Number and [`Ruleset::position`], and once it has started, its last tick and what was paid.
type StoredOrder = (i64, usize, Option<(Tick, [i64; 4])>);

/// The parts of a planet that have columns of their own.
pub struct Columns {
    pub number: PlanetNumber,
    pub coordinates: Coordinates,
    pub faction: String,
    pub stocks: Stocks,
}

pub fn encode(planet: &Planet, rules: &Ruleset) -> Result<String> {
    let Asteroids { ore, crystal, supplies } = planet.asteroids;
    to_json(&Holdings(
        [ore, crystal, supplies],
        [planet.effort, planet.turns_spent, planet.foundry_percent, planet.orders_placed],
        encode_accrual(planet.turns),
        Cow::Borrowed(&planet.levels),
        planet.orders.iter().map(|order| encode_order(order, rules)).collect(),
    ))
}

pub fn decode(holdings: &str, columns: Columns, rules: &Ruleset) -> Result<Planet> {
    let Columns { number, coordinates, faction, stocks } = columns;
    let Holdings(asteroids, counts, turns, levels, orders) = from_json("a planet", holdings)?;
    let [ore, crystal, supplies] = asteroids;
    let [effort, turns_spent, foundry_percent, orders_placed] = counts;
    Ok(Planet {
        number,
        coordinates,
        faction,
        stocks,
        asteroids: Asteroids { ore, crystal, supplies },
        effort,
        turns: decode_accrual(turns),
        turns_spent,
        foundry_percent,
        levels: levels.into_owned(),
        orders: orders.into_iter().map(|order| decode_order(order, rules)).collect(),
        orders_placed,
    })
}

fn encode_accrual(Accrual { amount, remainder, rate, cap, settled }: Accrual) -> StoredAccrual {
    [amount, remainder, rate, cap, settled.0]
}

fn decode_accrual([amount, remainder, rate, cap, settled]: StoredAccrual) -> Accrual {
    Accrual { amount, remainder, rate, cap, settled: Moment(settled) }
}

fn encode_order(order: &Order, rules: &Ruleset) -> StoredOrder {
    let work =
        |Work { paid, done_at }| (done_at, [paid.ore, paid.crystal, paid.supplies, paid.alloy]);
    (order.number, rules.position(&order.item).unwrap_or(usize::MAX), order.work.map(work))
}

/// An order for something unknown is kept, so that the rules can set it aside and repay it.
fn decode_order((number, position, work): StoredOrder, rules: &Ruleset) -> Order {
    let (queue, item) = match rules.blueprint_at(position) {
        Some((key, _)) => (rules.queue_at(position), key.clone()),
        None => (Queue::Construction, format!("#{position}")),
    };
    let work = work.map(|(done_at, [ore, crystal, supplies, alloy])| Work {
        paid: Stocks { ore, crystal, supplies, alloy },
        done_at,
    });
    Order { number, queue, item, work }
}

//! The format of the `holdings` column.
//!
//! A tick changes rows all over the table, so what it costs goes with the table's size. In the
//! postcard format a late planet takes about 100 bytes, a tenth of what it would in JSON.
//! Postcard goes by position alone: a released format never changes, and a new one is a new variant
//! of [`Stored`].

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::Result;
use super::values::{from_bytes, to_bytes};
use crate::rules::accrual::Accrual;
use crate::rules::queue::{Order, Work};
use crate::rules::tally::Tally;
use crate::rules::{Asteroids, Coordinates, Planet, PlanetNumber, Queue, Ruleset, Stocks};

/// A position that no ruleset has.
const UNKNOWN: usize = 999;

#[derive(Serialize, Deserialize)]
enum Stored<'a> {
    V1(Holdings<'a>),
}

#[derive(Serialize, Deserialize)]
struct Holdings<'a> {
    asteroids: Asteroids,
    effort: i64,
    turns: Accrual,
    turns_spent: i64,
    foundry_percent: i64,
    levels: Cow<'a, Tally>,
    orders: Vec<StoredOrder>,
    orders_placed: i64,
}

#[derive(Serialize, Deserialize)]
struct StoredOrder {
    number: i64,
    /// See [`Ruleset::position`].
    position: usize,
    work: Option<Work>,
}

/// The parts of a planet that have columns of their own.
pub struct Columns {
    pub number: PlanetNumber,
    pub coordinates: Coordinates,
    pub faction: String,
    pub stocks: Stocks,
}

pub fn encode(planet: &Planet, rules: &Ruleset) -> Result<Vec<u8>> {
    let order = |order: &Order| StoredOrder {
        number: order.number,
        position: rules.position(&order.item).unwrap_or(UNKNOWN),
        work: order.work,
    };
    to_bytes(&Stored::V1(Holdings {
        asteroids: planet.asteroids,
        effort: planet.effort,
        turns: planet.turns,
        turns_spent: planet.turns_spent,
        foundry_percent: planet.foundry_percent,
        levels: Cow::Borrowed(&planet.levels),
        orders: planet.orders.iter().map(order).collect(),
        orders_placed: planet.orders_placed,
    }))
}

pub fn decode(bytes: &[u8], columns: Columns, rules: &Ruleset) -> Result<Planet> {
    let Columns { number, coordinates, faction, stocks } = columns;
    let Stored::V1(holdings) = from_bytes("a planet", bytes)?;
    Ok(Planet {
        number,
        coordinates,
        faction,
        stocks,
        asteroids: holdings.asteroids,
        effort: holdings.effort,
        turns: holdings.turns,
        turns_spent: holdings.turns_spent,
        foundry_percent: holdings.foundry_percent,
        levels: holdings.levels.into_owned(),
        orders: holdings.orders.iter().map(|order| order.decode(rules)).collect(),
        orders_placed: holdings.orders_placed,
    })
}

impl StoredOrder {
    /// An order for something unknown is kept, so that the rules can set it aside and repay it.
    fn decode(&self, rules: &Ruleset) -> Order {
        let (queue, item) = match rules.blueprint_at(self.position) {
            Some((key, _)) => (rules.queue_at(self.position), key.clone()),
            None => (Queue::Construction, format!("#{}", self.position)),
        };
        Order { number: self.number, queue, item, work: self.work }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::fixture::{act, order, planet, rules};

    /// The stored types belong to `rules`, where a new field would silently change the format.
    #[test]
    fn the_format_stays_as_it_is() {
        let rules = rules();
        let mut planet = planet(&rules);
        planet.set_level("foundry", 3, &rules);
        act(&mut planet, &order("mine"), &rules).unwrap();
        // Signed numbers are doubled, and take seven bits a byte.
        let expected = [
            ("variant", "00"),
            ("asteroids", "040200"),
            ("effort", "00"),
            ("turns", "78000cd80400"),
            ("turns spent", "00"),
            ("foundry percent", "c801"),
            ("levels", "020006"),
            ("orders", "01020001a006c801000004"),
            ("orders placed", "02"),
        ];
        assert_eq!(
            hex::encode(encode(&planet, &rules).unwrap()),
            expected.map(|(_, hex)| hex).concat()
        );
    }
}

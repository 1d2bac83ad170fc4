//! The `holdings` column: all of a planet that has no column of its own.
//!
//! A tick changes rows all over the table, so what it costs goes with the table's size. Packed, a late
//! planet takes about 200 bytes, a tenth of what it would in JSON.

use serde::{Deserialize, Serialize};

use crate::rules::planets::queue::{Order, Work};
use crate::rules::{Coordinates, Planet, PlanetNumber, Queue, Ruleset, Stocks};
use crate::store::Result;
use crate::store::formats::{Kind, Stored, from_bytes, to_bytes};

/// A position that no ruleset has.
const UNKNOWN: usize = 999;

#[derive(Serialize, Deserialize)]
pub struct Holdings {
    /// Its orders and its [`Columns`] are blank.
    planet: Planet,
    orders: Vec<StoredOrder>,
}

impl Stored for Holdings {
    const KIND: Kind = Kind::Holdings;
}

impl Stored for Planet {
    const KIND: Kind = Kind::Planet;
}

#[derive(Serialize, Deserialize)]
struct StoredOrder {
    number: i64,
    queue: Queue,
    /// In the catalogue of its queue.
    position: usize,
    count: i64,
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
    to_bytes(&Holdings {
        orders: planet.orders.iter().map(|order| StoredOrder::encode(order, rules)).collect(),
        planet: Planet {
            number: PlanetNumber(0),
            coordinates: Coordinates { cluster: 0, galaxy: 0, slot: 0 },
            faction: String::new(),
            stocks: Stocks::default(),
            orders: Vec::new(),
            ..planet.clone()
        },
    })
}

pub fn decode(bytes: &[u8], columns: Columns, rules: &Ruleset) -> Result<Planet> {
    let Columns { number, coordinates, faction, stocks } = columns;
    let Holdings { planet, orders } = from_bytes(bytes)?;
    let orders = orders.iter().map(|order| order.decode(rules)).collect();
    Ok(Planet { number, coordinates, faction, stocks, orders, ..planet })
}

impl StoredOrder {
    fn encode(order: &Order, rules: &Ruleset) -> Self {
        let Order { number, queue, count, work, .. } = *order;
        let position = match queue {
            Queue::Construction => rules.structures.get_index_of(&order.item),
            Queue::Research => rules.technologies.get_index_of(&order.item),
            Queue::Shipyard => rules.ships.get_index_of(&order.item),
        };
        Self { number, queue, position: position.unwrap_or(UNKNOWN), count, work }
    }

    /// An order for something unknown is kept, so that the rules can set it aside and repay it.
    fn decode(&self, rules: &Ruleset) -> Order {
        let Self { number, queue, position, count, work } = *self;
        let key = match queue {
            Queue::Construction => rules.structures.get_index(position).map(|(key, _)| key),
            Queue::Research => rules.technologies.get_index(position).map(|(key, _)| key),
            Queue::Shipyard => rules.ships.get_index(position).map(|(key, _)| key),
        };
        let item = key.cloned().unwrap_or_else(|| format!("#{position}"));
        Order { number, queue, item, count, work }
    }
}

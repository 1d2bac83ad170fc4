//! The format of the `holdings` column.
//!
//! A tick changes rows all over the table, so what it costs goes with the table's size. In the
//! postcard format a late planet takes about 200 bytes, a tenth of what it would in JSON.
//! Postcard goes by position alone: a released format never changes, and a new one is a new variant
//! of [`Stored`].

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::rules::groups::Relations;
use crate::rules::groups::wonder::Wonder;
use crate::rules::market::Trade;
use crate::rules::planets::accrual::Accrual;
use crate::rules::planets::energy::Consumer;
use crate::rules::planets::queue::{Order, Work};
use crate::rules::values::tally::Tally;
use crate::rules::war::StandingOrders;
use crate::rules::war::fair_play::Record;
use crate::rules::war::fleet::Fleet;
use crate::rules::war::quiet::QuietHours;
use crate::rules::war::scan::Probe;
use crate::rules::war::vacation::Vacation;
use crate::rules::{Asteroids, Coordinates, Planet, PlanetNumber, Queue, Ruleset, Stocks};
use crate::store::Result;
use crate::store::database::encoding::{from_bytes, to_bytes};

/// A position that no ruleset has.
const UNKNOWN: usize = 999;

#[derive(Serialize, Deserialize)]
enum Stored<'a> {
    V1(Holdings<'a>),
}

#[derive(Serialize, Deserialize)]
struct Holdings<'a> {
    is_bot: bool,
    asteroids: Asteroids,
    effort: i64,
    turns: Accrual,
    turns_spent: i64,
    foundry_percent: i64,
    levels: Cow<'a, Tally>,
    orders: Vec<StoredOrder>,
    orders_placed: i64,
    energy: Accrual,
    switched_on: Cow<'a, [Consumer]>,
    ships: Cow<'a, Tally>,
    fleets: Cow<'a, [Fleet]>,
    probes: Cow<'a, [Probe]>,
    probes_sent: i64,
    standing_orders: StandingOrders,
    quiet: QuietHours,
    vacation: Vacation,
    record: Cow<'a, Record>,
    ties: Cow<'a, Relations>,
    trade: Cow<'a, Trade>,
    wonder: Option<Wonder>,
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
    to_bytes(&Stored::V1(Holdings {
        is_bot: planet.is_bot,
        asteroids: planet.asteroids,
        effort: planet.effort,
        turns: planet.turns,
        turns_spent: planet.turns_spent,
        foundry_percent: planet.foundry_percent,
        levels: Cow::Borrowed(&planet.levels),
        orders: planet.orders.iter().map(|order| StoredOrder::encode(order, rules)).collect(),
        orders_placed: planet.orders_placed,
        energy: planet.energy,
        switched_on: Cow::Borrowed(&planet.switched_on),
        ships: Cow::Borrowed(&planet.ships),
        fleets: Cow::Borrowed(&planet.fleets),
        probes: Cow::Borrowed(&planet.probes),
        probes_sent: planet.probes_sent,
        standing_orders: planet.standing_orders,
        quiet: planet.quiet,
        vacation: planet.vacation,
        record: Cow::Borrowed(&planet.record),
        ties: Cow::Borrowed(&planet.ties),
        trade: Cow::Borrowed(&planet.trade),
        wonder: planet.wonder,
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
        is_bot: holdings.is_bot,
        asteroids: holdings.asteroids,
        effort: holdings.effort,
        turns: holdings.turns,
        turns_spent: holdings.turns_spent,
        foundry_percent: holdings.foundry_percent,
        levels: holdings.levels.into_owned(),
        orders: holdings.orders.iter().map(|order| order.decode(rules)).collect(),
        orders_placed: holdings.orders_placed,
        energy: holdings.energy,
        switched_on: holdings.switched_on.into_owned(),
        ships: holdings.ships.into_owned(),
        fleets: holdings.fleets.into_owned(),
        probes: holdings.probes.into_owned(),
        probes_sent: holdings.probes_sent,
        standing_orders: holdings.standing_orders,
        quiet: holdings.quiet,
        vacation: holdings.vacation,
        record: holdings.record.into_owned(),
        ties: holdings.ties.into_owned(),
        trade: holdings.trade.into_owned(),
        wonder: holdings.wonder,
    })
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::fixture::{Skirmish, order, probe};
    use crate::rules::groups::{AllianceNumber, Stance, Treaty};
    use crate::rules::market::{self, Direction, MarketOrderRequest, Pair};
    use crate::rules::rulesets::ScanKind;
    use crate::rules::war::fair_play::{Earning, Loss};

    /// The stored types belong to `rules`, where a new field would silently change the format.
    #[test]
    fn the_format_stays_as_it_is() {
        let mut war = Skirmish::new(3);
        war.build(1, "foundry", 3);
        war.act(1, &order("mine")).unwrap();
        war.attack(1, 3, "2 dart");
        war.act(1, &probe(ScanKind::Ships, 3)).unwrap();
        let mut planet = war.planet(1).clone();
        planet.switched_on.push(Consumer::Shields);
        planet.vacation = Vacation::Away { since: 1, until: 2 };
        planet.record.losses.push(Loss { tick: 1, asteroids: 2, structures: 3 });
        planet.record.earnings.push(Earning { tick: 1, opponent: PlanetNumber(2), experience: 3 });
        planet.ties.alliance = Some(AllianceNumber(5));
        planet
            .ties
            .treaties
            .push(Treaty { with: AllianceNumber(6), stance: Stance::Truce { until: 7 } });
        planet.ties.aid_received.add(1, 2, &war.rules);
        planet.wonder = Some(Wonder { stages: 1, work: Some(2), wins_at: None });
        market::place(
            &mut planet,
            MarketOrderRequest {
                pair: Pair::ALL[0],
                direction: Direction::Sell,
                amount: 3,
                price: 80,
            },
            0,
            &war.rules,
        )
        .unwrap();
        // Signed numbers are doubled, and take seven bits a byte.
        let expected = [
            ("variant, bot", "00 00"),
            ("asteroids, effort", "040200 00"),
            ("turns, turns spent", "74000cd80400 04"),
            ("foundry percent", "c801"),
            ("levels", "020006"),
            ("orders, orders placed", "01 02 00 00 02 01 a006c8010000 04 02"),
            ("energy, switched on", "e0080078b00900 0101"),
            ("ships", "00"),
            ("fleets", "01 02 0104 00 01 00 06 020402 00 1a 00 01"),
            ("probes, probes sent", "01 02 02 06 020402 80f92b 02"),
            ("standing orders, quiet hours, vacation", "0000 2e00 020204"),
            ("record", "00 00 00 00 01020406 01020406 00 00 00 00"),
            ("ties", "010a 010c030e 00 00 00 00 00 00 010204"),
            ("trade", "01 0100 01 06 a001 06 14 01"),
            ("wonder", "01 02 0104 00"),
        ];
        let bytes = encode(&planet, &war.rules).unwrap();
        assert_eq!(hex::encode(bytes), expected.map(|(_, hex)| hex).concat().replace(' ', ""));
    }
}

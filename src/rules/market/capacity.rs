//! How much of an order a planet can take the proceeds of.

use super::{Direction, Hindrance, LOT, MarketOrder, MarketOrderRequest};
use crate::rules::groups::aid;
use crate::rules::planets::stat::Stats;
use crate::rules::{Planet, Ruleset, Tick, scale};

#[derive(Clone, Copy)]
pub(super) struct Capacity {
    request: MarketOrderRequest,
    room: i64,
    allowance: i64,
}

impl Capacity {
    pub fn of(planet: &Planet, request: MarketOrderRequest, tick: Tick, rules: &Ruleset) -> Self {
        let room = planet.room(&Stats::of(planet, rules))[request.takes()];
        Self { request, room, allowance: aid::allowance(planet, tick, rules) }
    }

    /// The most that can trade at `price`, and why if that is not all. What a trade gains over the reference
    /// prices counts as aid, or two accounts could get round that cap by trading at the edge of the band.
    pub fn at(self, price: i64, rules: &Ruleset) -> (i64, Option<Hindrance>) {
        let (terms, pair) = (&rules.market, self.request.pair);
        let (goods, money) =
            (LOT * terms.reference[pair.goods], price * terms.reference[pair.money]);
        let (got, given, fits) = match self.request.direction {
            Direction::Buy => (goods, money, self.room),
            Direction::Sell => (money, goods, scale(self.room, LOT, price.max(1))),
        };
        let allowed = match got * (100 - terms.fee_percent) - given * 100 {
            gain_per_100_lots @ 1.. => scale(self.allowance, 100 * LOT, gain_per_100_lots),
            _ => i64::MAX,
        };
        let limits = [
            (self.request.amount, None),
            (fits, Some(Hindrance::NoRoom)),
            (allowed, Some(Hindrance::AidCap)),
        ];
        limits.into_iter().min_by_key(|(amount, _)| *amount).unwrap_or(limits[0])
    }
}

impl Planet {
    /// How much of one of its orders others can count on, and why if that is not all.
    pub fn on_offer(
        &self,
        order: &MarketOrder,
        tick: Tick,
        rules: &Ruleset,
    ) -> (i64, Option<Hindrance>) {
        match order.held_back {
            None => Capacity::of(self, order.request, tick, rules).at(order.request.price, rules),
            held_back => (0, held_back),
        }
    }
}

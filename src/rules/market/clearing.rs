//! The market's phase of a tick.

use std::ops::RangeInclusive;

use super::capacity::Capacity;
use super::{Band, Direction, Hindrance, MarketOrderRequest, Pair, auction, worth};
use crate::rules::{Event, Planet, PlanetNumber, Ruleset, Stocks, Tick, WorldSlice};

/// One pair's result in a tick in which something was traded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clearing {
    pub pair: Pair,
    pub price: i64,
    pub volume: i64,
}

/// An order in the auction, cut to what its planet can take.
struct Bid {
    owner: PlanetNumber,
    request: MarketOrderRequest,
    capacity: Capacity,
    cut_by: Option<Hindrance>,
}

impl Bid {
    /// Says whether that has cut it further.
    fn fit_to(&mut self, price: i64, rules: &Ruleset) -> bool {
        let (most, hindrance) = self.capacity.at(price, rules);
        let is_cut = auction::accepts(self.request, price) && most < self.request.amount;
        if is_cut {
            (self.request.amount, self.cut_by) = (most, hindrance);
        }
        is_cut
    }
}

impl WorldSlice<'_> {
    /// Needs each planet that would buy at the first of the `known` prices, and each that would sell at the last.
    /// Returns how many orders traded. If the price may lie beyond those, it widens them and trades nothing.
    ///
    /// So the tick loads little more than the orders that trade, however long the book is.
    pub fn clear(&mut self, pair: Pair, known: &mut RangeInclusive<i64>) -> Option<usize> {
        let (tick, rules, band) = (self.tick(), self.rules, pair.band(self.rules));
        let bid = |planet: &Planet| {
            let request =
                planet.trade.orders.iter().find(|order| order.request.pair == pair)?.request;
            let capacity = Capacity::of(planet, request, tick, rules);
            let mut bid = Bid { owner: planet.number, request, capacity, cut_by: None };
            bid.fit_to(request.price, rules);
            Some(bid)
        };
        let mut bids: Vec<_> = self.planets().filter_map(bid).collect();
        // A better price than its limit can be more than an order has room or allowance for. Cutting it moves
        // the price further the same way, so this ends at the edge of the band at the latest.
        let (price, deals) = loop {
            let requests: Vec<_> = bids.iter().map(|bid| bid.request).collect();
            let (price, fills) = auction::hold(&requests, band);
            if let Some(wider) = widened(known, price, band) {
                *known = wider;
                return None;
            }
            if !bids.iter_mut().fold(false, |is_any_cut, bid| bid.fit_to(price, rules) | is_any_cut)
            {
                let deal = |(request, amount)| MarketOrderRequest { amount, price, ..request };
                break (
                    price,
                    without_crumbs(requests.into_iter().zip(fills).map(deal).collect(), rules),
                );
            }
        };

        let (mut filled, mut traded) = (0, [0_i64; 2]);
        for (Bid { owner, request, cut_by, .. }, deal) in bids.into_iter().zip(deals) {
            let held_back = cut_by.filter(|_| {
                auction::accepts(request, price)
                    && (request.price != price || deal.amount == request.amount)
            });
            if deal.amount == 0 && held_back.is_none() {
                continue;
            }
            let Some(planet) = self.change(owner) else { continue };
            for order in planet.trade.orders.iter_mut().filter(|order| order.request.pair == pair) {
                order.held_back = held_back;
            }
            if deal.amount > 0 {
                let events = planet.fill(deal, held_back, tick, rules);
                self.tell(owner, events);
                let side = &mut traded[usize::from(request.direction == Direction::Sell)];
                *side = side.saturating_add(deal.amount);
                filled += 1;
            }
        }
        if let volume @ 1.. = traded[0].max(traded[1]) {
            self.clearings.push(Clearing { pair, price, volume });
        }
        Some(filled)
    }

    /// With every planet at hand.
    #[cfg(test)]
    pub fn clear_market(&mut self) -> usize {
        Pair::ALL.into_iter().filter_map(|pair| self.clear(pair, &mut (0..=i64::MAX))).sum()
    }
}

/// Undoes each deal that the fee would eat whole, and as much of the largest on the other side.
fn without_crumbs(mut deals: Vec<MarketOrderRequest>, rules: &Ruleset) -> Vec<MarketOrderRequest> {
    while let Some(crumb) =
        deals.iter_mut().find(|deal| deal.amount > 0 && deal.proceeds(rules) == 0)
    {
        let (direction, amount) = (crumb.direction, std::mem::take(&mut crumb.amount));
        for _ in 0..amount {
            let others =
                deals.iter_mut().filter(|deal| deal.direction != direction && deal.amount > 0);
            if let Some(largest) = others.max_by_key(|deal| deal.amount) {
                largest.amount -= 1;
            }
        }
    }
    deals
}

/// If the price may lie beyond those that are `known`: the ones to look at next.
fn widened(known: &RangeInclusive<i64>, price: i64, band: Band) -> Option<RangeInclusive<i64>> {
    let (low, high) = (*known.start(), *known.end());
    if price <= low && low > band.low {
        Some((2 * low - high).max(band.low)..=high)
    } else {
        (price >= high && high < band.high).then(|| low..=(2 * high - low).min(band.high))
    }
}

impl Planet {
    fn fill(
        &mut self,
        deal: MarketOrderRequest,
        held_back: Option<Hindrance>,
        tick: Tick,
        rules: &Ruleset,
    ) -> Option<Event> {
        let gave = Stocks::only(deal.gives(), deal.escrow());
        let got = Stocks::only(deal.takes(), deal.proceeds(rules));
        let order = self.trade.orders.iter_mut().find(|order| order.request.pair == deal.pair)?;
        order.escrow -= deal.escrow();
        order.request.amount =
            (order.request.amount - deal.amount).min(order.request.covered_by(order.escrow));
        self.close_orders(|order| {
            order.request.pair == deal.pair && order.request.proceeds(rules) == 0
        });
        self.stocks = self.stocks + got;
        if let gain @ 1.. = worth(got - gave, rules) {
            self.ties.aid_received.add(tick, gain, rules);
        }
        Some(Event::Traded { gave, got, held_back })
    }
}

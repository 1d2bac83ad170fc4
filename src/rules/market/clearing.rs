//! The market's phase of a tick.

use std::ops::RangeInclusive;

use super::{Direction, LOT, MarketOrderRequest, Pair, auction, worth};
use crate::rules::groups::aid;
use crate::rules::planets::stat::Stats;
use crate::rules::{Event, Planet, Ruleset, Stocks, Tick, WorldSlice, divide_up, scale};

/// One pair's result in a tick in which something was traded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clearing {
    pub pair: Pair,
    pub price: i64,
    pub volume: i64,
}

impl WorldSlice<'_> {
    /// Needs each planet that would buy at the first of the `known` prices, and each that would sell at the last.
    /// Returns how many orders traded. If the price may lie beyond those, it widens them and trades nothing.
    ///
    /// So the tick loads little more than the orders that trade, however long the book is.
    pub fn clear(&mut self, pair: Pair, known: &mut RangeInclusive<i64>) -> Option<usize> {
        let (tick, rules, band) = (self.tick(), self.rules, pair.band(self.rules));
        let (owners, requests): (Vec<_>, Vec<_>) = self
            .planets()
            .filter_map(|planet| Some((planet.number, planet.request(pair, tick, rules)?)))
            .unzip();
        let (price, fills) = auction::hold(&requests, band);
        let (low, high) = (*known.start(), *known.end());
        if price <= low && low > band.low {
            *known = (2 * low - high).max(band.low)..=high;
            return None;
        }
        if price >= high && high < band.high {
            *known = low..=(2 * high - low).min(band.high);
            return None;
        }

        let (mut filled, mut traded) = (0, [0_i64; 2]);
        for ((owner, request), amount) in
            owners.into_iter().zip(requests).zip(fills).filter(|(_, amount)| *amount > 0)
        {
            let side = &mut traded[usize::from(request.direction == Direction::Sell)];
            *side = side.saturating_add(amount);
            let event = self.change(owner).map(|planet| {
                planet.fill(MarketOrderRequest { amount, price, ..request }, tick, rules)
            });
            self.tell(owner, event);
            filled += 1;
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

impl Planet {
    /// Its order in a pair, cut to what it has room for the proceeds of at any price, and to what it may gain
    /// at its own.
    fn request(&self, pair: Pair, tick: Tick, rules: &Ruleset) -> Option<MarketOrderRequest> {
        let request = self.trade.orders.iter().find(|order| order.request.pair == pair)?.request;
        let room = self.room(&Stats::of(self, rules));
        let max = match request.direction {
            Direction::Buy => room[pair.goods],
            Direction::Sell => scale(room[pair.money], LOT, pair.band(rules).high),
        };
        let reference = rules.market.reference;
        let premium = request.price * reference[pair.money] - LOT * reference[pair.goods];
        let gain_per_lot = if request.direction == Direction::Sell { premium } else { -premium };
        let allowed = if gain_per_lot > 0 {
            scale(aid::allowance(self, tick, rules), LOT, gain_per_lot)
        } else {
            max
        };
        Some(MarketOrderRequest { amount: request.amount.min(max).min(allowed), ..request })
    }

    /// Every fraction is rounded against the planet, so trading never makes stock. What it gains over the
    /// reference prices counts as aid, or two accounts could get round that cap by trading at the edge of the band.
    fn fill(&mut self, deal: MarketOrderRequest, tick: Tick, rules: &Ruleset) -> Event {
        let (stock, gross) = match deal.direction {
            Direction::Buy => (deal.pair.goods, deal.amount),
            Direction::Sell => (deal.pair.money, scale(deal.amount, deal.price, LOT)),
        };
        let gave = Stocks::only(deal.gives(), deal.escrow());
        let max = (worth(gave, rules) + aid::allowance(self, tick, rules))
            / rules.market.reference[stock];
        let got =
            Stocks::only(stock, max.min(gross - divide_up(gross * rules.market.fee_percent, 100)));
        for order in self.trade.orders.iter_mut().filter(|order| order.request.pair == deal.pair) {
            order.escrow -= deal.escrow();
            order.request.amount =
                (order.request.amount - deal.amount).min(order.request.covered_by(order.escrow));
        }
        self.close_orders(|order| order.request.amount == 0);
        self.stocks = self.stocks + got;
        if let gain @ 1.. = worth(got - gave, rules) {
            self.ties.aid_received.add(tick, gain, rules);
        }
        Event::Traded { gave, got }
    }
}

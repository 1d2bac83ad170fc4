//! A planet's orders on the market, and what they hold in escrow.

use serde::{Deserialize, Serialize};

use super::contract::Bid;
use super::{LOT, Pair};
use crate::rules::planets::stat::LIMIT;
use crate::rules::{Event, Planet, Refusal, Ruleset, Stock, Stocks, Tick, divide_up, scale};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Buy,
    Sell,
}

/// What a player asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MarketOrderRequest {
    pub pair: Pair,
    pub direction: Direction,
    /// Of the goods.
    pub amount: i64,
    /// The most that a buyer pays, or the least that a seller takes.
    pub price: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MarketOrder {
    /// Its amount is what has yet to be traded.
    #[serde(rename = "tender")]
    pub request: MarketOrderRequest,
    /// Of the stock that it gives.
    pub escrow: i64,
    pub last_tick: Tick,
    /// Why the last tick filled less of it than the price allowed.
    pub held_back: Option<Hindrance>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hindrance {
    NoRoom,
    AidCap,
}

impl Hindrance {
    pub fn key(self) -> &'static str {
        match self {
            Self::NoRoom => "no-room",
            Self::AidCap => "aid-cap",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trade {
    /// At most one a pair, so nobody trades with themselves.
    pub orders: Vec<MarketOrder>,
    pub has_ever_ordered: bool,
    /// At most one a contract.
    pub bids: Vec<Bid>,
}

impl Direction {
    pub const ALL: [Self; 2] = [Self::Buy, Self::Sell];

    pub fn key(self) -> &'static str {
        match self {
            Self::Buy => "buy",
            Self::Sell => "sell",
        }
    }
}

impl MarketOrderRequest {
    pub fn gives(self) -> Stock {
        if self.direction == Direction::Buy { self.pair.money } else { self.pair.goods }
    }

    pub fn takes(self) -> Stock {
        if self.direction == Direction::Buy { self.pair.goods } else { self.pair.money }
    }

    /// What it gets at its price, after the fee. Fractions are rounded against it, so trading never makes stock.
    pub fn proceeds(self, rules: &Ruleset) -> i64 {
        let is_buying = self.direction == Direction::Buy;
        let gross = if is_buying { self.amount } else { scale(self.amount, self.price, LOT) };
        scale(gross, 100 - rules.market.fee_percent, 100)
    }

    /// The least amount that has any proceeds.
    fn least_amount(self, rules: &Ruleset) -> i64 {
        let gross = divide_up(100, (100 - rules.market.fee_percent).max(1));
        if self.direction == Direction::Buy {
            gross
        } else {
            divide_up(gross * LOT, self.price.max(1))
        }
    }

    /// What it gives at most.
    pub fn escrow(self) -> i64 {
        if self.direction == Direction::Buy {
            divide_up(self.amount * self.price, LOT)
        } else {
            self.amount
        }
    }

    /// The amount that `escrow` is enough for.
    pub fn covered_by(self, escrow: i64) -> i64 {
        if self.direction == Direction::Buy { scale(escrow, LOT, self.price) } else { escrow }
    }
}

impl MarketOrder {
    /// The next tick at which it needs [`lapse`].
    pub fn due(&self, tick: Tick) -> Tick {
        self.held_back.map_or(self.last_tick, |_| tick) + 1
    }

    pub fn held(&self) -> Stocks {
        Stocks::only(self.request.gives(), self.escrow)
    }
}

impl Planet {
    /// Its stores and its escrow together. That is what counts as value, fills storage and can be stolen.
    pub fn possessions(&self) -> Stocks {
        let (orders, bids) = (self.trade.orders.iter(), self.trade.bids.iter());
        orders
            .map(MarketOrder::held)
            .chain(bids.map(Bid::held))
            .fold(self.stocks, |sum, held| sum + held)
    }

    /// Takes from the stores first, then from the orders, which shrink to what they can still pay for, and last
    /// from the bids.
    pub(in crate::rules) fn lose(&mut self, stocks: Stocks) {
        let mut missing = self.stocks.short_of(stocks);
        self.stocks = self.stocks + missing - stocks;
        for order in &mut self.trade.orders {
            let (stock, request) = (order.request.gives(), &mut order.request);
            let taken = order.escrow.min(missing[stock]);
            missing = missing - Stocks::only(stock, taken);
            order.escrow -= taken;
            request.amount = request.amount.min(request.covered_by(order.escrow));
        }
        for bid in &mut self.trade.bids {
            let taken = bid.amount.min(missing[bid.stock]);
            (missing, bid.amount) = (missing - Stocks::only(bid.stock, taken), bid.amount - taken);
        }
        self.trade.bids.retain(|bid| bid.amount > 0);
        self.close_orders(|order| order.request.amount == 0);
    }

    /// Puts their escrow back, for which there is always room.
    pub(in crate::rules) fn close_orders(
        &mut self,
        is_over: impl Fn(&MarketOrder) -> bool,
    ) -> Vec<Event> {
        let close = |order: MarketOrder| {
            self.stocks = self.stocks + order.held();
            Event::MarketOrderClosed { request: order.request, returned: order.held() }
        };
        self.trade.orders.extract_if(.., |order| is_over(order)).map(close).collect()
    }
}

pub fn place(
    planet: &mut Planet,
    request: MarketOrderRequest,
    tick: Tick,
    rules: &Ruleset,
) -> Result<Event, Refusal> {
    let band = request.pair.band(rules);
    if !Pair::ALL.contains(&request.pair) {
        return Err(Refusal::UnknownItem);
    }
    if !(band.low..=band.high).contains(&request.price) {
        return Err(Refusal::PriceOutOfBand { min: band.low, max: band.high });
    }
    if !(1..=LIMIT).contains(&request.amount) {
        return Err(Refusal::OutOfRange { min: 1, max: LIMIT });
    }
    if request.proceeds(rules) == 0 {
        return Err(Refusal::MarketOrderTooSmall { min: request.least_amount(rules) });
    }
    if planet.trade.orders.iter().any(|order| order.request.pair == request.pair) {
        return Err(Refusal::MarketOrderOpen);
    }
    let order = MarketOrder {
        request,
        escrow: request.escrow(),
        last_tick: tick + rules.market.order_ticks,
        held_back: None,
    };
    planet.stocks = planet.stocks.less(order.held())?;
    planet.trade.orders.push(order);
    planet.trade.has_ever_ordered = true;
    Ok(Event::MarketOrderPlaced { request })
}

pub fn cancel(planet: &mut Planet, pair: Pair) -> Result<Event, Refusal> {
    planet.close_orders(|order| order.request.pair == pair).pop().ok_or(Refusal::NoSuchOrder)
}

/// Readies a planet's orders for the clearing of `tick`, and closes those that have lapsed.
pub fn lapse(planet: &mut Planet, tick: Tick) -> Vec<Event> {
    planet.trade.orders.iter_mut().for_each(|order| order.held_back = None);
    planet.close_orders(|order| order.last_tick < tick)
}

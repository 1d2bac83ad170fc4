//! Offers the stock that piles up for the one that is short.

use crate::bots::planner::Planner;
use crate::rules::market::{self, Direction, MarketOrderRequest, Pair};
use crate::rules::{Action, Stock, scale};

impl Planner<'_> {
    pub fn trade(&mut self) {
        let (rules, wants) = (self.rules, self.wants());
        if self.whims.roll(1..=100) > self.traits.commerce || self.ticks_left() <= self.gap {
            return;
        }
        // Some of everything is kept for its next orders.
        let ticks_kept = self.gap + self.view.context.last_tick / 300;
        let spare = self.budget(0) - self.income.map(|amount| amount.abs() * ticks_kept);
        let for_contract = self.stock_for_contract();
        let most_wanted = Stock::ALL.into_iter().max_by_key(|stock| wants[*stock]);
        let Some(takes) = for_contract.or(most_wanted) else { return };
        let gives = Stock::ALL
            .into_iter()
            .filter(|stock| *stock != takes && spare[*stock] > 0 && self.income[*stock] > 0)
            .min_by_key(|stock| wants[*stock]);
        let Some(gives) = gives else { return };
        let Some(pair) = Pair::ALL
            .into_iter()
            .find(|pair| [(gives, takes), (takes, gives)].contains(&(pair.goods, pair.money)))
        else {
            return;
        };
        if for_contract.is_none() && wants[takes] < wants[gives] * 2 {
            return;
        }
        // It goes to the house only with what its stores would otherwise lose.
        let is_overflowing = self.planet.room(&self.stats)[gives] < self.income[gives] * self.gap;
        let concession = if is_overflowing { 100 } else { self.whims.roll(-20..=40) };
        let band = pair.band(rules);
        let (direction, edge) = if pair.goods == gives {
            (Direction::Sell, band.low)
        } else {
            (Direction::Buy, band.high)
        };
        let request = MarketOrderRequest {
            pair,
            direction,
            amount: 0,
            price: band.reference + scale(edge - band.reference, concession, 100),
        };
        let is_open = self.planet.trade.orders.iter().any(|order| order.request.pair == pair);
        if is_open && !(is_overflowing && self.attempt(Action::CancelMarketOrder { pair })) {
            return;
        }
        let amount = request.covered_by(spare[gives] / 2);
        if amount >= market::LOT {
            self.attempt(Action::PlaceMarketOrder(MarketOrderRequest { amount, ..request }));
        }
    }
}

//! Bids what it can spare on contracts.

use crate::bots::planner::Planner;
use crate::rules::market::contract::{self, Contract};
use crate::rules::{Action, Stock, Stocks, scale};

impl Planner<'_> {
    pub fn bid(&mut self) {
        // Before that, building pays better, since it also raises the income.
        let has_grown = self.tick > self.view.context.last_tick / 3;
        if !has_grown || self.planet.is_protected(self.tick, self.rules) {
            return;
        }
        for contract in &self.view.contracts {
            let (stock, closes) = (contract.stock, contract.closes);
            let spare = self.budget(0)[stock].min(self.planet.stocks[stock]);
            let more = spare.min(self.room_in(contract));
            if more > self.income[stock].max(0) {
                self.planet.stocks = self.planet.stocks - Stocks::only(stock, more);
                self.actions
                    .push(Action::Bid { closes, amount: self.planet.bid_on(closes) + more });
            }
        }
    }

    /// The stock of the last contract to close, if it would bid more of that than it will have.
    pub fn stock_for_contract(&self) -> Option<Stock> {
        let contract = self.view.contracts.last()?;
        let coming = self.budget(contract.closes - self.tick)[contract.stock];
        (self.room_in(contract) > coming).then_some(contract.stock)
    }

    /// How much more it would bid. It stops at its usual share of the prize, since the others' bids are sealed.
    fn room_in(&self, contract: &Contract) -> i64 {
        let hundred = Stocks::only(contract.stock, 100);
        let weight = self.planet.weight_of_bid(hundred, contract.closes, self.rules);
        let best = contract::most_for(weight, self.rules);
        if best <= self.spent_worth(hundred) {
            return 0;
        }
        scale(contract.prize, self.traits.enterprise, best) - self.planet.bid_on(contract.closes)
    }
}

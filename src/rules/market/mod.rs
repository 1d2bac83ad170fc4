//! The market: orders of stock against stock, cleared in the tick at one price a pair.

pub mod contract;

mod auction;
mod capacity;
mod clearing;
mod order;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

pub use self::clearing::Clearing;
pub use self::order::{
    Direction, Hindrance, MarketOrder, MarketOrderRequest, Trade, cancel, lapse, place,
};
use super::{Ruleset, Stock, Stocks, divide_up};

/// A price is for this many of the goods.
pub const LOT: i64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pair {
    pub goods: Stock,
    pub money: Stock,
}

/// The prices of one pair. The house buys at `low` and sells at `high`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Band {
    pub low: i64,
    pub reference: i64,
    pub high: i64,
}

impl Band {
    /// The prices that a clearing looks at first, going by the best limits of buyers and of sellers, and by the last
    /// price. A bad guess costs time, and changes no result.
    pub fn likeliest(
        self,
        [buy, sell]: [Option<i64>; 2],
        last: Option<i64>,
    ) -> RangeInclusive<i64> {
        let (buy, sell) = (buy.unwrap_or(self.low), sell.unwrap_or(self.high));
        let guess = if buy < sell {
            self.reference.clamp(buy, sell)
        } else {
            last.unwrap_or(self.reference).clamp(sell, buy)
        };
        let margin = 1 + (self.high - self.low) / 50;
        guess - margin..=guess + margin
    }
}

impl Pair {
    /// In the order in which they are cleared.
    pub const ALL: [Self; 6] = [
        Self { goods: Stock::Crystal, money: Stock::Ore },
        Self { goods: Stock::Supplies, money: Stock::Ore },
        Self { goods: Stock::Supplies, money: Stock::Crystal },
        Self { goods: Stock::Alloy, money: Stock::Ore },
        Self { goods: Stock::Alloy, money: Stock::Crystal },
        Self { goods: Stock::Alloy, money: Stock::Supplies },
    ];

    pub fn key(self) -> String {
        format!("{}-{}", self.goods.key(), self.money.key())
    }

    /// Rounded outwards, so that no chain of trades with the house gains anything.
    pub fn band(self, rules: &Ruleset) -> Band {
        let terms = &rules.market;
        let (goods, money) = (terms.reference[self.goods] * LOT, terms.reference[self.money]);
        Band {
            low: goods * (100 - terms.band_percent) / (money * 100),
            reference: goods / money,
            high: divide_up(goods * (100 + terms.band_percent), money * 100),
        }
    }
}

/// At the reference prices.
pub fn worth(stocks: Stocks, rules: &Ruleset) -> i64 {
    stocks.present().map(|(stock, amount)| amount * rules.market.reference[stock]).sum()
}

//! The order book and the prices.

use super::Reader;
use crate::app::Result;
use crate::rules::market::{Direction, Pair};
use crate::store::market;
pub use crate::store::market::Quote;

const QUOTES_SHOWN: i64 = 100;
const PRICES_SHOWN: usize = 8;

/// Amounts by price, for the best few prices and the best first.
pub struct Book {
    pub bids: Vec<(i64, i64)>,
    pub asks: Vec<(i64, i64)>,
}

impl Reader<'_> {
    /// An order shows only once it has been through a tick, so waiting for the last second teaches nothing.
    pub fn book(&mut self, pair: Pair) -> Result<Book> {
        let (round, rules) = (&self.view.round, &self.view.rules);
        let mut depth = |direction| {
            market::depth(
                self.connection,
                round.id,
                pair,
                direction,
                round.world.tick() + rules.market.order_ticks,
            )
        };
        Ok(Book {
            bids: depth(Direction::Buy)?.into_iter().rev().take(PRICES_SHOWN).collect(),
            asks: depth(Direction::Sell)?.into_iter().take(PRICES_SHOWN).collect(),
        })
    }

    /// Newest first.
    pub fn quotes(&mut self, pair: Pair) -> Result<Vec<Quote>> {
        Ok(market::quotes(self.connection, self.view.round.id, pair, QUOTES_SHOWN)?)
    }
}

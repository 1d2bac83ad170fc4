//! How much a player's friends can be given.

use crate::app::Result;
use crate::app::view::Reader;
use crate::app::view::rankings::Row;
use crate::rules::groups::aid;
use crate::rules::{Coordinates, Planet, PlanetNumber, Stock, Stocks};

#[derive(Clone, Copy)]
pub enum Gift {
    Aid(Coordinates),
    /// Into the fund.
    Deposit,
    Payout(PlanetNumber),
}

impl Reader<'_> {
    /// The visitor's friends, each with the aid that they can still be given.
    pub fn aid_recipients(&mut self) -> Result<Vec<(Row, i64)>> {
        let (own, slice) = (self.own_planet().map(|planet| planet.number), self.friends()?);
        let friends: Vec<&Planet> =
            slice.planets().filter(|planet| Some(planet.number) != own).collect();
        let rows = self.rows(&friends.iter().map(|planet| planet.number).collect::<Vec<_>>())?;
        Ok(rows
            .into_iter()
            .zip(friends)
            .map(|(row, planet)| (row, aid::allowance(planet, slice.tick(), slice.rules)))
            .collect())
    }

    /// Adds as much of each `open` stock as the giver has and a friend can take, in that order.
    pub fn top_up(&mut self, gift: Gift, mut stocks: Stocks, open: &[Stock]) -> Result<Stocks> {
        let (own, friends) =
            (self.own_planet().map(|own| own.stocks).unwrap_or_default(), self.friends()?);
        let (available, taker) = match gift {
            Gift::Aid(place) => (own, friends.at(place)),
            Gift::Deposit => (own, None),
            Gift::Payout(planet) => {
                let alliance = self.own_alliance()?;
                (alliance.fund - alliance.earmarked, friends.get(planet))
            }
        };
        // More than there is will be refused, and could overflow on the way.
        if !available.covers(stocks) {
            return Ok(stocks);
        }
        for stock in open.iter().copied() {
            let most = taker.map_or(i64::MAX, |taker| {
                aid::most(taker, stock, stocks, friends.tick(), friends.rules)
            });
            stocks = stocks + Stocks::only(stock, most.min(available[stock]));
        }
        Ok(stocks)
    }
}

//! The four stocks, and the three kinds of asteroid that yield them.

use std::ops::{Add, Index, IndexMut, Sub};

use serde::{Deserialize, Serialize};

use crate::rules::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stock {
    Ore,
    Crystal,
    Supplies,
    Alloy,
}

impl Stock {
    pub const ALL: [Self; 4] = [Self::Ore, Self::Crystal, Self::Supplies, Self::Alloy];

    pub fn key(self) -> &'static str {
        match self {
            Self::Ore => "ore",
            Self::Crystal => "crystal",
            Self::Supplies => "supplies",
            Self::Alloy => "alloy",
        }
    }
}

/// An amount of each stock: a store, a cost or a change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Stocks {
    pub ore: i64,
    pub crystal: i64,
    pub supplies: i64,
    pub alloy: i64,
}

impl Stocks {
    pub fn from_fn(mut amount: impl FnMut(Stock) -> i64) -> Self {
        Self {
            ore: amount(Stock::Ore),
            crystal: amount(Stock::Crystal),
            supplies: amount(Stock::Supplies),
            alloy: amount(Stock::Alloy),
        }
    }

    pub fn only(stock: Stock, amount: i64) -> Self {
        Self::from_fn(|other| if other == stock { amount } else { 0 })
    }

    pub fn map(self, change: impl Fn(i64) -> i64) -> Self {
        Self::from_fn(|stock| change(self[stock]))
    }

    /// The stocks of which there is any.
    pub fn present(self) -> impl Iterator<Item = (Stock, i64)> {
        let all = Stock::ALL.into_iter().map(move |stock| (stock, self[stock]));
        all.filter(|(_, amount)| *amount != 0)
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// How much more of each stock it would take to reach `goal`.
    pub fn short_of(self, goal: Self) -> Self {
        (goal - self).map(|missing| missing.max(0))
    }

    /// How many times over it covers `cost`.
    pub fn buys(self, cost: Self) -> i64 {
        cost.present().map(|(stock, price)| self[stock] / price).min().unwrap_or(0)
    }

    /// What is left after giving `part` away, which must be something and must be there.
    pub fn less(self, part: Self) -> Result<Self, Refusal> {
        if part.is_empty() || part.present().any(|(_, amount)| amount < 0) {
            return Err(Refusal::NoStocksGiven);
        }
        match part.present().find(|(stock, need)| *need > self[*stock]) {
            Some((stock, need)) => Err(Refusal::NotEnoughStock { stock, have: self[stock], need }),
            None => Ok(self - part),
        }
    }

    pub fn covers(self, cost: Self) -> bool {
        self.short_of(cost) == Self::default()
    }
}

impl Add for Stocks {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::from_fn(|stock| self[stock] + other[stock])
    }
}

impl Sub for Stocks {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::from_fn(|stock| self[stock] - other[stock])
    }
}

impl Index<Stock> for Stocks {
    type Output = i64;

    fn index(&self, stock: Stock) -> &i64 {
        match stock {
            Stock::Ore => &self.ore,
            Stock::Crystal => &self.crystal,
            Stock::Supplies => &self.supplies,
            Stock::Alloy => &self.alloy,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AsteroidKind {
    Ore,
    Crystal,
    Supplies,
}

impl AsteroidKind {
    pub const ALL: [Self; 3] = [Self::Ore, Self::Crystal, Self::Supplies];

    /// The stock that this kind yields.
    pub fn stock(self) -> Stock {
        match self {
            Self::Ore => Stock::Ore,
            Self::Crystal => Stock::Crystal,
            Self::Supplies => Stock::Supplies,
        }
    }
}

/// A number for each kind of asteroid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Asteroids {
    pub ore: i64,
    pub crystal: i64,
    pub supplies: i64,
}

impl Asteroids {
    pub fn total(self) -> i64 {
        self.ore + self.crystal + self.supplies
    }

    /// The kind of which there are fewest; of equals, the first.
    pub fn scarcest(self) -> AsteroidKind {
        let kinds = AsteroidKind::ALL.into_iter();
        kinds.min_by_key(|kind| self[*kind]).unwrap_or(AsteroidKind::Ore)
    }
}

impl Index<AsteroidKind> for Asteroids {
    type Output = i64;

    fn index(&self, kind: AsteroidKind) -> &i64 {
        match kind {
            AsteroidKind::Ore => &self.ore,
            AsteroidKind::Crystal => &self.crystal,
            AsteroidKind::Supplies => &self.supplies,
        }
    }
}

impl IndexMut<AsteroidKind> for Asteroids {
    fn index_mut(&mut self, kind: AsteroidKind) -> &mut i64 {
        match kind {
            AsteroidKind::Ore => &mut self.ore,
            AsteroidKind::Crystal => &mut self.crystal,
            AsteroidKind::Supplies => &mut self.supplies,
        }
    }
}

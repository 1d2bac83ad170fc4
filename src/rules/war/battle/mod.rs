//! Battles. There are no dice, so the calculator and the tick run the same code to the same result.

mod combat;
mod counters;
mod encounter;
mod records;
mod resolve;
mod review;
mod spoils;

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

pub use self::combat::{Engagement, Outcome, Volley, escaping, power};
pub use self::counters::Counters;
use crate::rules::rankings::score;
use crate::rules::values::tally::Tally;
use crate::rules::{Asteroids, Coordinates, PlanetNumber, Ruleset, Stocks, Tick};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Attackers,
    Defenders,
}

impl Side {
    pub const ALL: [Self; 2] = [Self::Attackers, Self::Defenders];

    pub fn key(self) -> &'static str {
        match self {
            Self::Attackers => "attackers",
            Self::Defenders => "defenders",
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Attackers => Self::Defenders,
            Self::Defenders => Self::Attackers,
        }
    }
}

/// Something of each side.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sides<T>(pub [T; 2]);

impl<T> Index<Side> for Sides<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[usize::from(side == Side::Defenders)]
    }
}

impl<T> IndexMut<Side> for Sides<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[usize::from(side == Side::Defenders)]
    }
}

/// One fleet's part in a battle, or that of the ships which the host has in no fleet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Party {
    pub planet: PlanetNumber,
    pub home: Coordinates,
    pub slot: Option<i64>,
    pub side: Side,
    pub ships: Tally,
    /// Destroyed or captured.
    pub lost: Tally,
    /// Captured from the enemy.
    pub prizes: Tally,
    pub asteroids: Asteroids,
    pub salvage: Stocks,
    /// In points.
    pub experience: i64,
    /// Then `ships` are only those that have stayed behind.
    pub left_rearguard: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// Negative unless it was a [raid](Self::is_raid), and then only a number to find the report by.
    pub host: PlanetNumber,
    pub at: Coordinates,
    pub tick: Tick,
    pub was_dodged: bool,
    /// Fought again, it gives the volleys.
    pub engagement: Engagement,
    /// The key of a structure for each level destroyed.
    pub razed: Vec<String>,
    pub parties: Vec<Party>,
}

impl Report {
    /// Whether planets attacked a planet. The others are fought at dens and sites, or against pirates.
    pub fn is_raid(&self) -> bool {
        self.host.0 > 0
    }

    /// The party of a side that has brought the most.
    pub fn strongest(&self, side: Side, rules: &Ruleset) -> Option<&Party> {
        let own = self.parties.iter().filter(|party| party.side == side);
        own.max_by_key(|party| score::of_ships(&party.ships, rules))
    }
}

//! The honours that a round ends with, besides its ranking.

use serde::Deserialize;

use super::score;
use crate::rules::{Planet, Ruleset};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Award {
    /// The highest score of a planet that is no bot.
    Player,
    Landlord,
    Builder,
    Veteran,
    Plunderer,
    Bulwark,
}

impl Award {
    pub const ALL: [Self; 6] = [
        Self::Player,
        Self::Landlord,
        Self::Builder,
        Self::Veteran,
        Self::Plunderer,
        Self::Bulwark,
    ];

    pub fn key(self) -> &'static str {
        match self {
            Self::Player => "player",
            Self::Landlord => "landlord",
            Self::Builder => "builder",
            Self::Veteran => "veteran",
            Self::Plunderer => "plunderer",
            Self::Bulwark => "bulwark",
        }
    }

    /// It goes to the planet with the most of this, if any has some. Of equals, to the better ranked.
    /// A planet that has never been played wins nothing.
    pub fn merit(self, planet: &Planet, rules: &Ruleset) -> i64 {
        match self {
            _ if !planet.has_played() => 0,
            Self::Player if planet.is_bot => 0,
            Self::Player => score::from_points(score::points(planet, rules), rules),
            Self::Landlord => planet.asteroids.total(),
            Self::Builder => planet.levels.total(),
            Self::Veteran => score::from_points(planet.record.experience, rules),
            Self::Plunderer => planet.record.asteroids_taken,
            Self::Bulwark => score::from_points(planet.record.attackers_destroyed, rules),
        }
    }
}

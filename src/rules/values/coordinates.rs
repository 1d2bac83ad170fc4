//! Where a planet lies.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::rules::PlanetNumber;
use crate::rules::groups::Group;
use crate::rules::rulesets::Galaxies;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Coordinates {
    pub cluster: i64,
    pub galaxy: i64,
    pub slot: i64,
}

impl Coordinates {
    pub fn parse(typed: &str) -> Option<Self> {
        let Area { cluster, galaxy, slot } = Area::parse(typed)?;
        Some(Self { cluster, galaxy, slot: slot? })
    }

    pub fn shares_galaxy(self, other: Self) -> bool {
        (self.cluster, self.galaxy) == (other.cluster, other.galaxy)
    }

    pub fn group(self) -> Group {
        Group::Galaxy { cluster: self.cluster, galaxy: self.galaxy }
    }

    /// Galaxies fill one after another, so neighbours are of about the same age.
    pub fn for_newcomer(number: PlanetNumber, galaxies: &Galaxies) -> Self {
        let earlier_planets = number.0 - 1;
        let earlier_galaxies = earlier_planets / galaxies.planets;
        Self {
            cluster: earlier_galaxies / galaxies.per_cluster + 1,
            galaxy: earlier_galaxies % galaxies.per_cluster + 1,
            slot: earlier_planets % galaxies.planets + 1,
        }
    }
}

impl fmt::Display for Coordinates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.cluster, self.galaxy, self.slot)
    }
}

/// Typed coordinates: a whole galaxy such as `2:7`, or one planet such as `2:7:4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub cluster: i64,
    pub galaxy: i64,
    pub slot: Option<i64>,
}

impl From<Coordinates> for Area {
    fn from(Coordinates { cluster, galaxy, slot }: Coordinates) -> Self {
        Self { cluster, galaxy, slot: Some(slot) }
    }
}

impl Area {
    pub fn galaxy_of(at: Coordinates) -> Self {
        Self { slot: None, ..at.into() }
    }

    pub fn parse(typed: &str) -> Option<Self> {
        let typed = super::digits::to_ascii(typed);
        let parts = typed.split(':').map(|part| part.trim().parse::<u32>().ok().map(i64::from));
        match parts.collect::<Option<Vec<i64>>>()?[..] {
            [cluster, galaxy] => Some(Self { cluster, galaxy, slot: None }),
            [cluster, galaxy, slot] => Some(Self { cluster, galaxy, slot: Some(slot) }),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn galaxies_fill_before_clusters() {
        let galaxies =
            Galaxies { planets: 10, per_cluster: 5, ..crate::rules::fixture::rules().galaxies };
        let place = |n| Coordinates::for_newcomer(PlanetNumber(n), &galaxies).to_string();
        assert_eq!([1, 10, 11, 50, 51].map(place), ["1:1:1", "1:1:10", "1:2:1", "1:5:10", "2:1:1"]);
    }

    #[test]
    fn an_area_is_two_or_three_numbers() {
        assert_eq!(Area::parse(" 2 : 7 "), Some(Area { cluster: 2, galaxy: 7, slot: None }));
        assert_eq!(Area::parse("2:7:4"), Some(Area { cluster: 2, galaxy: 7, slot: Some(4) }));
        assert_eq!(["2", "2:", "a:b", "1:2:3:4"].map(Area::parse), [None; 4]);
    }
}

//! Lays out the map: up to ten galaxies of a cluster on a ring, each with its planets around it.
//! Places beyond those lie on the rim.

use std::f64::consts::TAU;
use std::ops::RangeInclusive;

use crate::rules::Coordinates;
use crate::rules::ruleset::Galaxies;

const GALAXIES_SHOWN: i64 = 10;
const RING: f64 = 235.0;
pub const GALAXY_RADIUS: f64 = 62.0;
const ORBIT: f64 = 46.0;
const RIM: f64 = 335.0;

/// From the middle of the picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

pub struct Chart {
    pub cluster: i64,
    pub galaxies: RangeInclusive<i64>,
    slots: i64,
}

impl Point {
    /// `turns` are clockwise from the top.
    fn around(self, radius: f64, turns: f64) -> Self {
        let (sine, cosine) = (turns * TAU).sin_cos();
        Self { x: (self.x + radius * sine).round(), y: (self.y - radius * cosine).round() }
    }

    pub fn towards(self, other: Self, permille: i64) -> Self {
        let between = |from: f64, to: f64| (from + (to - from) * ratio(permille, 1_000)).round();
        Self { x: between(self.x, other.x), y: between(self.y, other.y) }
    }

    /// Clockwise from the right.
    pub fn degrees_to(self, other: Self) -> f64 {
        (other.y - self.y).atan2(other.x - self.x).to_degrees().round()
    }
}

const MIDDLE: Point = Point { x: 0.0, y: 0.0 };

impl Chart {
    /// The part of a cluster that holds `galaxy`.
    pub fn around(cluster: i64, galaxy: i64, sizes: &Galaxies) -> Self {
        let first = (galaxy - 1) / GALAXIES_SHOWN * GALAXIES_SHOWN + 1;
        Self {
            cluster,
            galaxies: first..=sizes.per_cluster.min(first + GALAXIES_SHOWN - 1),
            slots: sizes.planets + sizes.spare_slots,
        }
    }

    pub fn shows(&self, place: Coordinates) -> bool {
        place.cluster == self.cluster && self.galaxies.contains(&place.galaxy)
    }

    pub fn galaxy(&self, galaxy: i64) -> Point {
        let (first, last) = (self.galaxies.start(), self.galaxies.end());
        MIDDLE.around(RING, ratio(galaxy - first, last - first + 1))
    }

    pub fn planet(&self, place: Coordinates) -> Point {
        if self.shows(place) {
            return self.galaxy(place.galaxy).around(ORBIT, ratio(place.slot - 1, self.slots));
        }
        // Steps of about the golden angle keep neighbours apart.
        MIDDLE.around(RIM, ratio((place.cluster * 382 + place.galaxy * 47) % 1_000, 1_000))
    }
}

fn ratio(part: i64, whole: i64) -> f64 {
    let [part, whole] = [part, whole].map(|number| f64::from(i32::try_from(number).unwrap_or(0)));
    part / whole.max(1.0)
}

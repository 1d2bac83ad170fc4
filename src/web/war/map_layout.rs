//! Lays out the map: up to ten galaxies of a cluster on a ring, each with its planets around it.
//! Places beyond those lie on the rim.

use std::ops::RangeInclusive;

use crate::rules::Coordinates;
use crate::rules::rulesets::Galaxies;
use crate::rules::sites::{Site, SiteKind};
use crate::web::art::geometry::{MAX_ON_RING, ORBIT, RING, on_circle, ratio};

pub const GALAXY_RADIUS: f64 = 62.0;
/// Strongholds lie inside the ring, and dens outside it.
const INSIDE: f64 = 150.0;
const OUTSIDE: f64 = 305.0;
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
        let (x, y) = on_circle(radius, turns);
        Self { x: (self.x + x).round(), y: (self.y + y).round() }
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
        let first = (galaxy - 1) / MAX_ON_RING * MAX_ON_RING + 1;
        Self {
            cluster,
            galaxies: first..=sizes.per_cluster.min(first + MAX_ON_RING - 1),
            slots: sizes.planets + sizes.spare_slots,
        }
    }

    pub fn shows(&self, place: Coordinates) -> bool {
        place.cluster == self.cluster
            && (place.galaxy == 0 || self.galaxies.contains(&place.galaxy))
    }

    pub fn galaxy(&self, galaxy: i64) -> Point {
        let (first, last) = (self.galaxies.start(), self.galaxies.end());
        MIDDLE.around(RING, ratio(galaxy - first, last - first + 1))
    }

    pub fn planet(&self, place: Coordinates) -> Point {
        let (first, last) = (self.galaxies.start(), self.galaxies.end());
        let gap = ratio(2 * (place.galaxy - first) + 1, 2 * (last - first + 1));
        if self.shows(place) {
            return match Site::at(place).map(|site| site.kind) {
                None => self.galaxy(place.galaxy).around(ORBIT, ratio(place.slot - 1, self.slots)),
                Some(SiteKind::Centre) => MIDDLE,
                Some(SiteKind::Stronghold(_)) => MIDDLE.around(INSIDE, gap),
                Some(SiteKind::Den(_)) => MIDDLE.around(OUTSIDE, gap),
            };
        }
        // Steps of about the golden angle keep neighbours apart.
        MIDDLE.around(RIM, ratio((place.cluster * 382 + place.galaxy * 47) % 1_000, 1_000))
    }
}

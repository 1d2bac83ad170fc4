//! Where things lie in the picture. Lengths are in its own units, from its middle. It is 720 wide.

use std::f64::consts::{PI, TAU};
use std::ops::RangeInclusive;

use crate::rules::Coordinates;
use crate::rules::rulesets::Galaxies;
use crate::rules::sites::{Site, SiteKind};
use crate::web::art::real;

pub const HALF_WIDTH: f64 = 360.0;
/// A cluster with more galaxies is shown in parts.
pub const MAX_ON_RING: i64 = 10;
const RIM: f64 = 352.0;
/// A galaxy's planets stand in rows of four and three.
const CELL: (f64, f64) = (176.0, 172.0);
/// Above them, for the sites.
const HEAD: f64 = 140.0;
/// Below them, for the far ends of flights.
const FOOT: f64 = 40.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

/// Some galaxies of a cluster on a ring, or one of them close up.
pub struct Chart {
    pub cluster: i64,
    pub galaxies: RangeInclusive<i64>,
    pub is_close_up: bool,
    /// The highest that is taken.
    slots: i64,
    /// That lie beside a galaxy which is seen close up.
    strongholds: [i64; 2],
}

impl Point {
    /// `turns` are clockwise from the top.
    pub fn around(self, radius: f64, turns: f64) -> Self {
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

pub fn ratio(part: i64, whole: i64) -> f64 {
    real(part.max(0)) / real(whole.max(1))
}

/// The galaxies of the part of a cluster that holds `galaxy`.
pub fn part_around(galaxy: i64, sizes: &Galaxies) -> RangeInclusive<i64> {
    let first = (galaxy - 1) / MAX_ON_RING * MAX_ON_RING + 1;
    first..=sizes.per_cluster.min(first + MAX_ON_RING - 1)
}

impl Chart {
    /// It ends with one empty galaxy, which stands for all that follow the last of the `places`.
    pub fn of_cluster(cluster: i64, part: RangeInclusive<i64>, places: &[Coordinates]) -> Self {
        let (first, last) = part.into_inner();
        let settled =
            places.iter().map(|at| at.galaxy).filter(|galaxy| *galaxy <= last).max().unwrap_or(0);
        let slots = places.iter().map(|at| at.slot).max().unwrap_or(0);
        Self {
            cluster,
            galaxies: first..=(settled + 1).clamp(first, last),
            is_close_up: false,
            slots,
            strongholds: [0; 2],
        }
    }

    pub fn of_galaxy(cluster: i64, galaxy: i64, places: &[Coordinates], sizes: &Galaxies) -> Self {
        let slots =
            places.iter().filter(|at| at.galaxy == galaxy).map(|at| at.slot).max().unwrap_or(0);
        let before = if galaxy == 1 { sizes.per_cluster } else { galaxy - 1 };
        Self {
            cluster,
            galaxies: galaxy..=galaxy,
            is_close_up: true,
            slots,
            strongholds: [before, galaxy],
        }
    }

    pub fn half_height(&self) -> f64 {
        if self.is_close_up {
            (HEAD + real(cell_of(self.slots.max(1)).0 + 1) * CELL.1 + FOOT) / 2.0
        } else {
            HALF_WIDTH
        }
    }

    pub fn shows(&self, place: Coordinates) -> bool {
        place.cluster == self.cluster
            && match Site::at(place).map(|site| site.kind) {
                Some(SiteKind::Centre) => true,
                Some(SiteKind::Den(_)) => !self.is_close_up,
                Some(SiteKind::Stronghold(galaxy)) if self.is_close_up => {
                    self.strongholds.contains(&galaxy)
                }
                Some(SiteKind::Stronghold(_)) | None => self.galaxies.contains(&place.galaxy),
            }
    }

    pub fn galaxy_radius(&self) -> f64 {
        // Few galaxies could be larger, but must leave the middle to the sites.
        let (share, most) =
            ((PI / real(self.count().max(2))).sin(), (160 - 10 * self.count()).clamp(88, 116));
        (0.96 * RIM * share / (1.0 + share)).min(real(most)).round()
    }

    /// Of the largest planet.
    pub fn planet_radius(&self) -> f64 {
        if self.is_close_up {
            40.0
        } else {
            self.galaxy_radius() * (1.7 / real(self.slots.max(1))).min(0.17)
        }
    }

    pub fn galaxy(&self, galaxy: i64) -> Point {
        Point::default()
            .around(RIM - self.galaxy_radius(), ratio(galaxy - self.galaxies.start(), self.count()))
    }

    /// A place that is not shown lies on the edge, with the rest of its galaxy.
    pub fn point(&self, place: Coordinates) -> Point {
        let scattered =
            ratio((place.cluster * 3 + place.galaxy).rem_euclid(MAX_ON_RING), MAX_ON_RING);
        let (kind, top) = (Site::at(place).map(|site| site.kind), -self.half_height());
        match (self.shows(place), self.is_close_up, kind) {
            (false, false, _) => Point::default().around(RIM - 24.0, scattered + 0.05),
            (false, true, _) => {
                Point { x: (scattered * 660.0 - 297.0).round(), y: -top - FOOT / 2.0 }
            }
            (_, true, None) => {
                let (row, column) = cell_of(place.slot);
                Point {
                    x: (real(column) - real(self.slots.clamp(1, 4) - 1 - row % 2) / 2.0) * CELL.0,
                    y: top + HEAD + (real(row) + 0.35) * CELL.1,
                }
            }
            (_, true, Some(SiteKind::Stronghold(galaxy))) => Point {
                x: if galaxy == self.strongholds[1] { 264.0 } else { -264.0 },
                y: top + 54.0,
            },
            (_, true, Some(_)) => Point { x: 0.0, y: top + 54.0 },
            (.., None) => {
                let orbit = self.galaxy_radius() * if place.slot % 2 == 0 { 0.78 } else { 0.68 };
                self.galaxy(place.galaxy).around(
                    orbit,
                    ratio(place.slot - 1, self.slots.max(5)) + ratio(place.galaxy, 7),
                )
            }
            (.., Some(SiteKind::Centre)) => Point::default(),
            (.., Some(SiteKind::Stronghold(galaxy))) => {
                let turns = ratio(2 * (galaxy - self.galaxies.start()) + 1, 2 * self.count());
                Point::default().around(real((84 + 8 * self.count()).max(124)), turns)
            }
            (.., Some(SiteKind::Den(position))) => {
                Point::default().around(446.0, [0.875, 0.125, 0.375, 0.625][position % 4])
            }
        }
    }

    fn count(&self) -> i64 {
        self.galaxies.end() - self.galaxies.start() + 1
    }
}

/// A slot's row and column.
fn cell_of(slot: i64) -> (i64, i64) {
    let (pairs, rest) = ((slot - 1) / 7, (slot - 1) % 7);
    if rest < 4 { (2 * pairs, rest) } else { (2 * pairs + 1, rest - 4) }
}

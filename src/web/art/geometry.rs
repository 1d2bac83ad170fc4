//! What the map and the time-lapse share: galaxies on a ring, each with its planets on an orbit.

use std::f64::consts::TAU;

use super::real;

pub const MAX_ON_RING: i64 = 10;
pub const RING: f64 = 235.0;
pub const ORBIT: f64 = 46.0;

/// `turns` are clockwise from the top.
pub fn on_circle(radius: f64, turns: f64) -> (f64, f64) {
    let (sine, cosine) = (turns * TAU).sin_cos();
    (tenths(radius * sine), tenths(-radius * cosine))
}

pub fn ratio(part: i64, whole: i64) -> f64 {
    real(part.max(0)) / real(whole.max(1))
}

pub fn tenths(number: f64) -> f64 {
    (number * 10.0).round() / 10.0
}

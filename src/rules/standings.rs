//! The ranking of a round's planets at one tick.

use std::cmp::Reverse;

use super::PlanetNumber;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub planet: PlanetNumber,
    /// Undivided, as in [`super::score::points`].
    pub points: i64,
    /// Asteroids.
    pub size: i64,
}

/// Puts the best first. Of two equal planets, the older leads.
pub fn rank(standings: &mut [Standing]) {
    standings.sort_unstable_by_key(|standing| (Reverse(standing.points), standing.planet));
}

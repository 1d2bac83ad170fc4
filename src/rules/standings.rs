//! The ranking of a round's planets at one tick.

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
    // One wide integer compares without a branch, where a pair would not.
    standings.sort_unstable_by_key(|standing| {
        (i128::from(-standing.points) << 64) + i128::from(standing.planet.0)
    });
}

//! The ranking of a round's planets, galaxies and alliances at one tick.

use rustc_hash::FxHashMap;

use super::score;
use crate::rules::groups::Group;
use crate::rules::{PlanetNumber, Ruleset};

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

/// A galaxy's or an alliance's planets, added up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GroupStanding {
    pub group: Group,
    pub planets: usize,
    pub size: i64,
    /// These three are scores, since the points of many planets need not fit.
    pub score: i64,
    pub experience: i64,
    /// The part of the score that it is ranked by: an alliance counts only its best members.
    pub counted: i64,
}

impl GroupStanding {
    pub fn empty(group: Group) -> Self {
        Self { group, planets: 0, size: 0, score: 0, experience: 0, counted: 0 }
    }
}

/// Ranks groups. `members` come best first, each with its group and the points of its experience.
pub fn rank_groups(
    members: impl Iterator<Item = (Group, Standing, i64)>,
    rules: &Ruleset,
) -> Vec<GroupStanding> {
    let mut groups = FxHashMap::default();
    for (group, standing, experience) in members {
        let sum = groups.entry(group).or_insert(GroupStanding::empty(group));
        let score = score::from_points(standing.points, rules);
        if matches!(group, Group::Galaxy { .. }) || sum.planets < rules.alliances.counted {
            sum.counted = sum.counted.saturating_add(score);
        }
        sum.planets += 1;
        sum.size += standing.size;
        sum.score = sum.score.saturating_add(score);
        sum.experience = sum.experience.saturating_add(score::from_points(experience, rules));
    }
    let mut ranking: Vec<_> = groups.into_values().collect();
    ranking.sort_unstable_by_key(|standing| (-standing.counted, standing.group));
    ranking
}

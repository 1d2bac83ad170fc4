//! The rankings of galaxies and of alliances, which follow from that of the planets.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use crate::app::{Result, RoundId};
use crate::rules::Ruleset;
use crate::rules::groups::{AllianceNumber, Group};
use crate::rules::rankings::standings::{self, GroupStanding, Standing};
use crate::store::{self, Connection};

/// Best first.
pub struct GroupRankings {
    pub galaxies: Vec<GroupStanding>,
    pub alliances: Vec<GroupStanding>,
    /// By cluster and galaxy.
    territories: Vec<Territory>,
}

/// A galaxy as it is seen from afar.
#[derive(Clone, Copy)]
pub struct Territory {
    pub cluster: i64,
    pub galaxy: i64,
    pub planets: i64,
    /// Whose members have the highest score there.
    pub alliance: Option<AllianceNumber>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GroupKind {
    Galaxies,
    Alliances,
}

impl GroupKind {
    pub fn key(self) -> &'static str {
        match self {
            Self::Galaxies => "galaxies",
            Self::Alliances => "alliances",
        }
    }
}

impl GroupRankings {
    /// By the scores of `ranking`, and by who belongs where now.
    pub(in crate::app) fn rank(
        connection: &mut Connection,
        round: RoundId,
        ranking: &[Standing],
        rules: &Ruleset,
    ) -> Result<Self> {
        let affiliations = store::rankings::standings::affiliations(connection, round)?;
        let [galaxies, alliances] = [0, 1].map(|kind| {
            let members = ranking.iter().filter_map(|standing| {
                let (groups, experience) = affiliations.of(standing.planet)?;
                Some((groups[kind]?, *standing, experience))
            });
            standings::rank_groups(members, rules)
        });
        let mut shares = FxHashMap::<_, i64>::default();
        for standing in ranking {
            if let Some(([Some(galaxy), Some(alliance)], _)) = affiliations.of(standing.planet) {
                let share = shares.entry((galaxy, alliance)).or_default();
                *share = share.saturating_add(standing.points);
            }
        }
        let mut strongest = FxHashMap::default();
        for ((galaxy, alliance), points) in shares {
            let best = strongest.entry(galaxy).or_insert((points, alliance));
            *best = (points, alliance).max(*best);
        }
        let territory = |standing: &GroupStanding| {
            let Group::Galaxy { cluster, galaxy } = standing.group else { return None };
            let alliance =
                strongest.get(&standing.group).and_then(|(_, alliance)| alliance.alliance());
            Some(Territory {
                cluster,
                galaxy,
                planets: standing.planets.try_into().ok()?,
                alliance,
            })
        };
        let mut territories: Vec<_> = galaxies.iter().filter_map(territory).collect();
        territories.sort_unstable_by_key(|territory| (territory.cluster, territory.galaxy));
        Ok(Self { galaxies, alliances, territories })
    }

    pub(in crate::app) fn territories_in(&self, clusters: &RangeInclusive<i64>) -> &[Territory] {
        let before =
            |cluster| self.territories.partition_point(|territory| territory.cluster < cluster);
        &self.territories[before(*clusters.start())..before(clusters.end() + 1)]
    }

    pub fn of(&self, group_kind: GroupKind) -> &[GroupStanding] {
        if group_kind == GroupKind::Galaxies { &self.galaxies } else { &self.alliances }
    }
}

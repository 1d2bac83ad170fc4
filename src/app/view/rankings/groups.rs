//! The rankings of galaxies and of alliances, which follow from that of the planets.

use crate::app::{Result, RoundId};
use crate::rules::Ruleset;
use crate::rules::rankings::standings::{self, GroupStanding, Standing};
use crate::store::{self, Connection};

/// Best first.
pub struct GroupRankings {
    pub galaxies: Vec<GroupStanding>,
    pub alliances: Vec<GroupStanding>,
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
        Ok(Self { galaxies, alliances })
    }

    pub fn of(&self, group_kind: GroupKind) -> &[GroupStanding] {
        if group_kind == GroupKind::Galaxies { &self.galaxies } else { &self.alliances }
    }
}

//! What binds a planet to others. Two planets alone say whether they are friends, at peace or at war.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Alliance, AllianceNumber, GroupRefusal, Stance, Treaty};
use crate::rules::politics::Memory;
use crate::rules::values::usage::Usage;
use crate::rules::{Planet, PlanetNumber, Refusal, Ruleset, Tick};

/// A group whose planets help one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Hash, Ord, Serialize, Deserialize)]
pub enum Group {
    Galaxy { cluster: i64, galaxy: i64 },
    Alliance(AllianceNumber),
}

impl Group {
    pub fn alliance(self) -> Option<AllianceNumber> {
        if let Self::Alliance(number) = self { Some(number) } else { None }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Relations {
    pub alliance: Option<AllianceNumber>,
    /// A copy of those of its alliance that bind, so that no battle or launch has to load an alliance.
    pub treaties: Vec<Treaty>,
    pub applied_to: Option<AllianceNumber>,
    pub partings: Vec<FormerGroup>,
    /// It can found or join no alliance before this tick.
    pub joins_from: Tick,
    /// The first of the friends whose code it came by.
    pub party: Option<PlanetNumber>,
    /// For the commander of its galaxy.
    pub vote: Option<PlanetNumber>,
    /// When its coordinates last changed.
    pub moved_at: Option<Tick>,
    pub aid_received: Usage,
    pub memory: Memory,
}

/// A group that a planet has left, and still keeps the peace with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FormerGroup {
    #[serde(rename = "circle")]
    pub group: Group,
    /// The group's partners in a pact at the time.
    pub partners: Vec<AllianceNumber>,
    pub until: Tick,
}

/// As `galaxy:2:7` or `alliance:40`. Stored names and boards are filed under this.
impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Galaxy { cluster, galaxy } => write!(f, "galaxy:{cluster}:{galaxy}"),
            Self::Alliance(number) => write!(f, "alliance:{}", number.0),
        }
    }
}

impl Planet {
    /// Its galaxy, and then its alliance.
    pub fn groups(&self) -> impl Iterator<Item = Group> + use<> {
        std::iter::once(self.coordinates.group()).chain(self.ties.alliance.map(Group::Alliance))
    }

    pub fn is_ally_of(&self, other: &Self) -> bool {
        self.ties.alliance.is_some() && self.ties.alliance == other.ties.alliance
    }

    pub fn is_friend_of(&self, other: &Self) -> bool {
        self.coordinates.shares_galaxy(other.coordinates) || self.is_ally_of(other)
    }

    /// Whether the two are free to fight. Only its own allies spare the host of a wonder.
    pub fn check_peace(&self, target: &Self, tick: Tick) -> Result<(), Refusal> {
        if target.wonder.is_some() && !self.is_ally_of(target) {
            return Ok(());
        }
        if self.is_friend_of(target) {
            return Err(Refusal::TargetIsFriend);
        }
        match self.spares_until(target, tick).max(target.spares_until(self, tick)) {
            Some(until) => {
                Err(GroupRefusal::AtPeace { until: (until < Tick::MAX).then_some(until) }.into())
            }
            None => Ok(()),
        }
    }

    /// The one that holds between its alliance and another.
    pub fn treaty_with(&self, other: Option<AllianceNumber>, tick: Tick) -> Option<&Treaty> {
        self.ties.treaties.iter().find(|it| Some(it.with) == other && it.holds_at(tick))
    }

    /// If the alliances of the two are at war: whether it was this one's that declared it.
    pub fn war_with(&self, other: &Self, tick: Tick) -> Option<bool> {
        self.ties.treaties.iter().find_map(|treaty| match treaty.stance {
            Stance::War { from, until, is_declarer }
                if Some(treaty.with) == other.ties.alliance && (from..until).contains(&tick) =>
            {
                Some(is_declarer)
            }
            _ => None,
        })
    }

    /// Brings the planet into line with what has become of an alliance.
    pub(in crate::rules) fn follow(&mut self, alliance: &Alliance, tick: Tick, rules: &Ruleset) {
        let number = alliance.number;
        self.ties.applied_to.take_if(|applied| *applied == number);
        if alliance.applicants.contains(&self.number) {
            self.ties.applied_to = Some(number);
        }
        if alliance.rank_of(self.number).is_some() {
            self.ties.alliance = Some(number);
            self.ties.treaties = alliance.treaties.iter().copied().filter(Treaty::binds).collect();
        } else if self.ties.alliance.take_if(|own| *own == number).is_some() {
            let treaties = std::mem::take(&mut self.ties.treaties).into_iter();
            let partners =
                treaties.filter(|treaty| treaty.peace_until() > tick).map(|treaty| treaty.with);
            self.part(Group::Alliance(number), partners.collect(), tick, rules);
            self.ties.joins_from = tick + rules.alliances.rejoin_ticks;
        }
        if alliance.host != Some(self.number) && self.ties.alliance.is_none_or(|own| own == number)
        {
            self.wonder = None;
        }
    }

    pub(super) fn part(
        &mut self,
        group: Group,
        partners: Vec<AllianceNumber>,
        tick: Tick,
        rules: &Ruleset,
    ) {
        self.ties.partings.retain(|parting| parting.until > tick);
        self.ties.partings.push(FormerGroup {
            group,
            partners,
            until: tick + rules.fair_play.parting_ticks,
        });
    }

    /// Until when it leaves `other` alone for the sake of a group that the other is or was in.
    fn spares_until(&self, other: &Self, tick: Tick) -> Option<Tick> {
        let pacts = self.ties.treaties.iter().map(|treaty| (treaty.with, treaty.peace_until()));
        let old_pacts =
            self.ties.partings.iter().flat_map(|parting| {
                parting.partners.iter().map(|partner| (*partner, parting.until))
            });
        let spared = self
            .belonging()
            .chain(pacts.chain(old_pacts).map(|(with, until)| (Group::Alliance(with), until)));
        let shared = spared.flat_map(|(group, until)| {
            other
                .belonging()
                .filter(move |(theirs, _)| *theirs == group)
                .map(move |(_, also)| until.min(also))
        });
        shared.max().filter(|until| *until > tick)
    }

    fn belonging(&self) -> impl Iterator<Item = (Group, Tick)> {
        let former = self.ties.partings.iter().map(|parting| (parting.group, parting.until));
        self.groups().map(|group| (group, Tick::MAX)).chain(former)
    }
}

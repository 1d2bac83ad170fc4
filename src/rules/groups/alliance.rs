//! An alliance: who is in it, and what they hold in common.

use serde::{Deserialize, Serialize};

use super::galaxy::Placement;
use super::{AllianceEventKind, GroupRefusal, Treaty};
use crate::rules::{Coordinates, Planet, PlanetNumber, Ruleset, Stocks, Tick};

/// The number of the journal entry that founded it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Hash, Ord, Serialize, Deserialize)]
pub struct AllianceNumber(pub i64);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Alliance {
    pub number: AllianceNumber,
    /// Oldest first. One of them leads. Without any, the alliance is dissolved.
    pub members: Vec<Member>,
    pub applicants: Vec<PlanetNumber>,
    pub fund: Stocks,
    /// The part of the fund that bots have paid in. It is for the wonder alone.
    #[serde(default, skip_serializing_if = "Stocks::is_empty")]
    pub earmarked: Stocks,
    pub treaties: Vec<Treaty>,
    pub bookings: Vec<Booking>,
    /// The member on whose planet its wonder stands.
    pub host: Option<PlanetNumber>,
    /// When it last took back an offer of a pact.
    pub withdrew_at: Option<Tick>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub planet: PlanetNumber,
    pub rank: Rank,
    /// To and from the fund, at the market's reference prices.
    pub paid_in: i64,
    pub paid_out: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rank {
    Member,
    Officer,
    Leader,
}

/// A member's claim on a target for one landing tick. It binds nobody.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Booking {
    pub target: PlanetNumber,
    pub at: Coordinates,
    pub lands: Tick,
    pub by: PlanetNumber,
}

impl Rank {
    pub const ALL: [Self; 3] = [Self::Member, Self::Officer, Self::Leader];

    pub fn key(self) -> &'static str {
        match self {
            Self::Member => "member",
            Self::Officer => "officer",
            Self::Leader => "leader",
        }
    }
}

impl Alliance {
    pub fn found(number: AllianceNumber, leader: PlanetNumber) -> Self {
        let (members, applicants, fund, treaties, bookings) = Default::default();
        let mut alliance = Self {
            number,
            members,
            applicants,
            fund,
            earmarked: Stocks::default(),
            treaties,
            bookings,
            host: None,
            withdrew_at: None,
        };
        alliance.add(leader, Rank::Leader);
        alliance
    }

    pub fn max_members(placement: Placement, rules: &Ruleset) -> usize {
        match placement {
            Placement::Rivals => rules.alliances.rival_members,
            Placement::Mixed | Placement::Together => rules.alliances.members,
        }
    }

    pub fn rank_of(&self, planet: PlanetNumber) -> Option<Rank> {
        self.members.iter().find(|member| member.planet == planet).map(|member| member.rank)
    }

    /// The rank that a planet acts with. While the leader is adrift or on vacation, the oldest member of the
    /// highest rank that is neither stands in, so that no alliance is stuck. A stand-in can
    /// neither give out ranks nor give up the wonder.
    pub fn authority<'a>(
        &self,
        planet: PlanetNumber,
        find: impl Fn(PlanetNumber) -> Option<&'a Planet>,
    ) -> Rank {
        let is_present = |member: &&Member| {
            find(member.planet)
                .is_none_or(|planet| !planet.is_adrift() && !planet.vacation.is_binding())
        };
        match self.members.iter().filter(is_present).rev().max_by_key(|member| member.rank) {
            Some(highest) if highest.planet == planet => Rank::Leader,
            _ => self.rank_of(planet).unwrap_or(Rank::Member),
        }
    }

    /// A planet that acts with `authority` can expel the ranks below this. Standing in reaches no officer.
    pub fn expels_below(&self, planet: PlanetNumber, authority: Rank) -> Rank {
        self.rank_of(planet).unwrap_or(Rank::Member).max(authority.min(Rank::Officer))
    }

    pub fn leader(&self) -> Option<PlanetNumber> {
        self.members.iter().find(|member| member.rank == Rank::Leader).map(|member| member.planet)
    }

    pub fn planets(&self) -> impl Iterator<Item = PlanetNumber> {
        self.members.iter().map(|member| member.planet)
    }

    /// Its members and its applicants.
    pub fn concerned(&self) -> impl Iterator<Item = PlanetNumber> {
        self.planets().chain(self.applicants.iter().copied())
    }

    /// Drops the treaties and bookings that have run out.
    pub fn drop_expired(&mut self, tick: Tick) {
        self.treaties.retain(|treaty| treaty.holds_at(tick));
        self.bookings.retain(|booking| booking.lands > tick);
    }

    pub fn add(&mut self, planet: PlanetNumber, rank: Rank) {
        self.members.push(Member { planet, rank, paid_in: 0, paid_out: 0 });
    }

    pub(super) fn member(&mut self, planet: PlanetNumber) -> Result<&mut Member, GroupRefusal> {
        self.members
            .iter_mut()
            .find(|member| member.planet == planet)
            .ok_or(GroupRefusal::NoSuchMember)
    }

    pub(super) fn take_application(&mut self, planet: PlanetNumber) -> Result<(), GroupRefusal> {
        let position = self.applicants.iter().position(|applicant| *applicant == planet);
        self.applicants.remove(position.ok_or(GroupRefusal::NoSuchApplication)?);
        Ok(())
    }

    /// What it comes to that a member has been removed.
    pub(super) fn departure_event(&self) -> AllianceEventKind {
        if self.members.is_empty() { AllianceEventKind::Dissolved } else { AllianceEventKind::Left }
    }

    /// A leader is followed by the oldest officer, or else by the oldest member.
    pub(super) fn remove(&mut self, planet: PlanetNumber) {
        self.members.retain(|member| member.planet != planet);
        self.applicants.retain(|applicant| *applicant != planet);
        self.bookings.retain(|booking| booking.by != planet);
        self.host.take_if(|host| *host == planet);
        match self.members.iter_mut().rev().max_by_key(|member| member.rank) {
            Some(highest) => highest.rank = Rank::Leader,
            None => self.applicants.clear(),
        }
    }
}

//! Who is put into which galaxy, who commands it, and who is moved out.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::GroupRefusal;
use crate::rules::rulesets::Galaxies;
use crate::rules::{
    Coordinates, Event, Planet, PlanetNumber, Refusal, Ruleset, Tick, WorldSlice, divide_up,
};

/// The cluster in which idle planets drift, each in a galaxy of its own.
pub const OUTSKIRTS: i64 = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Placement {
    /// People take the places that follow the bots', and the first galaxies fill side by side.
    Mixed,
    /// People have galaxies to themselves, and the bots admit none of them to an alliance.
    Together,
    /// No two people share a galaxy, and alliances are small.
    Rivals,
}

impl Placement {
    pub const ALL: [Self; 3] = [Self::Mixed, Self::Together, Self::Rivals];

    pub fn key(self) -> &'static str {
        match self {
            Self::Mixed => "mixed",
            Self::Together => "together",
            Self::Rivals => "rivals",
        }
    }

    /// The place that opens up with a planet. The first `bots` planets are the bots'.
    pub fn seat(self, planet: PlanetNumber, bots: i64, sizes: &Galaxies) -> Coordinates {
        let (person, size) = (planet.0 - bots, sizes.planets);
        let in_order = |seat| Coordinates::for_newcomer(PlanetNumber(seat), sizes);
        match self {
            // So that even two people are in different galaxies, and can fight.
            Self::Mixed if planet.0 <= sizes.filled_together * size => {
                let (earlier, galaxies) = (planet.0 - 1, sizes.filled_together);
                in_order(earlier % galaxies * size + earlier / galaxies + 1)
            }
            Self::Mixed => in_order(planet.0),
            _ if planet.0 <= bots => in_order(planet.0),
            Self::Together => in_order(divide_up(bots, size) * size + person),
            Self::Rivals => {
                let before = (person - 1) * size;
                Coordinates { slot: (bots - before).clamp(0, size) + 1, ..in_order(before + 1) }
            }
        }
    }

    /// How many of the places that have opened up lie in a cluster.
    pub fn seats_in(self, cluster: i64, bots: i64, people: i64, sizes: &Galaxies) -> i64 {
        let seats = sizes.planets * sizes.per_cluster;
        let of_first = |count: i64, per_cluster: i64| {
            (count - (cluster - 1) * per_cluster).clamp(0, per_cluster)
        };
        match self {
            Self::Mixed => of_first(bots + people, seats),
            Self::Together => {
                let skipped = divide_up(bots, sizes.planets) * sizes.planets;
                of_first(bots, seats) + of_first(skipped + people, seats) - of_first(skipped, seats)
            }
            Self::Rivals => {
                (of_first(bots, seats) + of_first(people, sizes.per_cluster)).min(seats)
            }
        }
    }
}

/// The planet with the most votes from its own galaxy. Of equals, the oldest.
pub fn commander(galaxy: &[&Planet]) -> Option<PlanetNumber> {
    votes(galaxy)
        .into_iter()
        .max_by_key(|(planet, votes)| (*votes, Reverse(*planet)))
        .map(|(planet, _)| planet)
}

pub fn votes(galaxy: &[&Planet]) -> BTreeMap<PlanetNumber, usize> {
    let mut votes = BTreeMap::new();
    let present = || galaxy.iter().filter(|planet| !planet.is_frozen());
    let cast = present().filter_map(|voter| voter.ties.vote);
    for choice in cast.filter(|choice| present().any(|planet| planet.number == *choice)) {
        *votes.entry(choice).or_default() += 1;
    }
    votes
}

pub fn vote(voter: &mut Planet, choice: &Planet) -> Result<Event, Refusal> {
    if !voter.coordinates.shares_galaxy(choice.coordinates) {
        return Err(GroupRefusal::NotInGalaxy.into());
    }
    voter.ties.vote = Some(choice.number);
    Ok(Event::Voted { choice: choice.coordinates })
}

impl Planet {
    pub fn is_adrift(&self) -> bool {
        self.coordinates.cluster == OUTSKIRTS
    }

    /// The tick since which it has had its coordinates.
    pub fn settled_since(&self) -> Tick {
        self.ties.moved_at.unwrap_or(self.record.founded)
    }

    /// The first of the friends that it belongs to, which may be itself.
    pub fn party(&self) -> PlanetNumber {
        self.ties.party.unwrap_or(self.number)
    }

    /// When it is moved out of its galaxy, unless its owner comes back.
    pub fn drifts_at(&self, rules: &Ruleset) -> Option<Tick> {
        let stays = self.is_bot || self.is_adrift() || self.is_on_vacation();
        (!stays).then_some(self.record.last_active + rules.galaxies.idle_ticks)
    }

    pub(in crate::rules) fn drift_if_idle(&mut self, tick: Tick, rules: &Ruleset) -> Option<Event> {
        self.drifts_at(rules).filter(|at| *at <= tick)?;
        self.part(self.coordinates.group(), Vec::new(), tick, rules);
        self.move_to(Coordinates { cluster: OUTSKIRTS, galaxy: self.number.0, slot: 1 }, tick);
        Some(Event::MovedOut { to: self.coordinates })
    }

    fn move_to(&mut self, place: Coordinates, tick: Tick) {
        self.coordinates = place;
        (self.ties.moved_at, self.ties.vote, self.ties.party) = (Some(tick), None, None);
    }
}

impl WorldSlice<'_> {
    /// Needs the owners of the fleets that are bound for the planet: a move must dodge no attack.
    pub(in crate::rules) fn resettle(
        &self,
        planet: &mut Planet,
        to: Option<Coordinates>,
    ) -> Result<Event, Refusal> {
        let to = to.filter(|_| planet.is_adrift()).ok_or(GroupRefusal::NotAdrift)?;
        if planet.fleets.iter().any(|fleet| fleet.flight.is_some())
            || self.approaches().contains_key(&planet.number)
        {
            return Err(GroupRefusal::FleetsUnderWay.into());
        }
        planet.move_to(to, self.tick());
        Ok(Event::Resettled { to })
    }
}

//! Sites: the dens, the strongholds and the centre of each cluster.
//!
//! A site stores nothing. Where it lies and when it has its battles follows from the ruleset, and it is held by
//! whichever fleets are there.

pub mod den;
pub mod holding;

mod contest;

#[cfg(test)]
mod tests;

use super::calendar::Age;
use super::groups::galaxy::OUTSKIRTS;
use super::rankings::census::Census;
use super::rulesets::Stronghold;
use super::{CommandContext, Coordinates, PlanetNumber, Ruleset, Tick, divide_up, scale};

/// More than a cluster has galaxies under any ruleset.
const NUMBERS_PER_CLUSTER: i64 = 1 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Site {
    pub cluster: i64,
    pub kind: SiteKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SiteKind {
    /// Between the galaxy of this number and the next.
    Stronghold(i64),
    Centre,
    /// By its position in the ruleset.
    Den(usize),
}

impl Site {
    /// Those that can be held: a stronghold for each galaxy's worth of planets, and the centre.
    pub fn all_in(cluster: i64, context: CommandContext, rules: &Ruleset) -> Vec<Self> {
        if rules.sites.battle_ticks == 0 || cluster == OUTSKIRTS {
            return Vec::new();
        }
        let strongholds = 1..=divide_up(context.seats_in(cluster, rules), rules.galaxies.planets);
        let kinds = strongholds.map(SiteKind::Stronghold).chain([SiteKind::Centre]);
        kinds.map(|kind| Self { cluster, kind }).collect()
    }

    /// Sites have the slots below 1, which no planet has.
    pub fn at(Coordinates { cluster, galaxy, slot }: Coordinates) -> Option<Self> {
        let kind = match (galaxy, slot) {
            (0, 0) => SiteKind::Centre,
            (_, 0) => SiteKind::Stronghold(galaxy),
            _ => SiteKind::Den(usize::try_from(-slot - 1).ok()?),
        };
        Some(Self { cluster, kind })
    }

    pub fn coordinates(self, rules: &Ruleset) -> Coordinates {
        let (galaxy, slot) = match self.kind {
            SiteKind::Centre => (0, 0),
            SiteKind::Stronghold(galaxy) => (galaxy, 0),
            SiteKind::Den(position) => {
                let position = i64::try_from(position).unwrap_or(0);
                (position % rules.galaxies.per_cluster + 1, -position - 1)
            }
        };
        Coordinates { cluster: self.cluster, galaxy, slot }
    }

    /// What a flight to it has for a target. No planet has a negative number.
    pub fn target(self, rules: &Ruleset) -> PlanetNumber {
        PlanetNumber(-self.cluster * NUMBERS_PER_CLUSTER - self.coordinates(rules).galaxy)
    }

    /// The two galaxies that it lies between. Those of a cluster form a ring.
    pub fn neighbours(self, rules: &Ruleset) -> Option<[i64; 2]> {
        let galaxy = Some(self.coordinates(rules).galaxy).filter(|galaxy| *galaxy > 0)?;
        Some([galaxy, galaxy % rules.galaxies.per_cluster + 1])
    }

    pub fn distance(self, from: Coordinates, rules: &Ruleset) -> i64 {
        let (terms, ring) = (&rules.sites, rules.galaxies.per_cluster);
        let Some([before, after]) = self.neighbours(rules) else { return terms.to_centre.max(1) };
        let steps =
            (before - from.galaxy).rem_euclid(ring).min((from.galaxy - after).rem_euclid(ring));
        (terms.nearest + terms.per_galaxy * steps).max(1)
    }

    pub fn stronghold(self, rules: &Ruleset) -> Option<&Stronghold> {
        let SiteKind::Stronghold(galaxy) = self.kind else { return None };
        rules.stronghold_after(galaxy)
    }

    pub fn opens_at(self, last_tick: Tick, rules: &Ruleset) -> Tick {
        let age = if self.kind == SiteKind::Centre { Age::Finale } else { Age::Strongholds };
        age.begins(last_tick, rules)
    }

    /// The first at or after `earliest`, whether or not the round lasts so long. Neighbours take turns.
    pub fn battle_from(self, earliest: Tick, last_tick: Tick, rules: &Ruleset) -> Tick {
        let earliest = earliest.max(self.opens_at(last_tick, rules));
        let turn = self.cluster + self.coordinates(rules).galaxy * rules.sites.commit_ticks;
        earliest + (turn - earliest).rem_euclid(rules.sites.battle_ticks.max(1))
    }

    /// The points of renown a tick that the winners of a battle now would share.
    pub fn pay(self, census: &Census, context: CommandContext, rules: &Ruleset) -> i64 {
        let (terms, galaxy) = (&rules.sites, rules.galaxies.planets);
        let permille = match self.kind {
            SiteKind::Centre => terms.centre_permille,
            _ => terms.stronghold_permille,
        };
        // Or the first planet in a new cluster would be paid in full without a rival.
        let seats = if self.cluster == 1 {
            galaxy
        } else {
            context.seats_in(self.cluster, rules).min(galaxy)
        };
        scale(census.par, permille * seats, 1_000 * galaxy * terms.battle_ticks.max(1))
    }
}

//! Goes between tallies of ships, their kinds and their keys.

use super::{Role, Ruleset, Ship};
use crate::rules::planets::stat::LIMIT;
use crate::rules::rankings::score;
use crate::rules::values::tally::{Manifest, Tally};
use crate::rules::{Refusal, Stocks};

impl Ruleset {
    /// Each kind that a tally has: its position, what it is, and how many.
    pub fn ships_in<'a>(
        &'a self,
        ships: &'a Tally,
    ) -> impl Iterator<Item = (usize, &'a Ship, i64)> {
        ships
            .present()
            .filter_map(|(kind, count)| Some((kind, self.ships.get_index(kind)?.1, count)))
    }

    /// All but the ground defences.
    pub fn flying(&self, ships: &Tally) -> Tally {
        let flying = self.ships_in(ships).filter(|(_, ship, _)| !ship.is_ground);
        flying.map(|(kind, _, count)| (kind, count)).collect()
    }

    /// Those that fly and fire at ships.
    pub fn fighting(&self, ships: &Tally) -> Tally {
        let fights = |ship: &Ship| !ship.is_ground && ship.role.aims_at_ships();
        let fighting = self.ships_in(ships).filter(|(_, ship, _)| fights(ship));
        fighting.map(|(kind, _, count)| (kind, count)).collect()
    }

    pub fn first_gun(&self, faction: &str) -> Option<usize> {
        self.ships.values().position(|ship| {
            let destroys = matches!(ship.role, Role::Gun | Role::Cloaked);
            ship.faction == faction && destroys && !ship.is_ground
        })
    }

    /// A neutral fleet that is worth `points`, in equal parts for each of `keys`. No part is empty.
    pub fn force(&self, keys: &[String], points: i64) -> Tally {
        let part = points / i64::try_from(keys.len()).unwrap_or(i64::MAX).max(1);
        let kinds = keys.iter().filter_map(|key| self.ships.get_full(key));
        let with_count = |(kind, _, ship): (usize, _, &Ship)| {
            let each = score::worth(ship.cost, self) * self.score.built_multiplier;
            (kind, (part / each.max(1)).clamp(1, self.fleets.most_ships))
        };
        kinds.map(with_count).collect()
    }

    pub fn ship_key(&self, kind: usize) -> &str {
        self.ships.get_index(kind).map_or("", |(key, _)| key)
    }

    pub fn manifest(&self, ships: &Tally) -> Manifest {
        ships.present().map(|(kind, count)| (self.ship_key(kind).to_owned(), count)).collect()
    }

    pub fn tally(&self, manifest: &Manifest) -> Result<Tally, Refusal> {
        let mut ships = Tally::default();
        for (key, count) in manifest {
            if !(0..=LIMIT).contains(count) {
                return Err(Refusal::OutOfRange { min: 0, max: LIMIT });
            }
            ships.add(self.ships.get_index_of(key).ok_or(Refusal::UnknownItem)?, *count);
        }
        Ok(ships)
    }

    /// Captures can gather more ships than any bound on building foresees, so this stops at a bound of its own.
    pub fn cost_of(&self, ships: &Tally) -> Stocks {
        const MAX: i64 = 100 * LIMIT;
        self.ships_in(ships).fold(Stocks::default(), |sum, (_, ship, count)| {
            (sum + ship.cost.map(|price| price.saturating_mul(count).min(MAX)))
                .map(|cost| cost.min(MAX))
        })
    }
}

//! Lets a short round grow as far as a long one, without restating every structure.

use super::Ruleset;
use crate::rules::planets::stat::Stat;
use crate::rules::{AsteroidKind, scale};

impl Ruleset {
    /// Scales every amount that adds to a stat named under `[pace]`. It is done once, here, so the
    /// rules and the pages only ever see the numbers that hold.
    pub(super) fn apply_pace(&mut self) {
        let blueprints = self.structures.values_mut().chain(self.technologies.values_mut());
        let adds = blueprints
            .map(|blueprint| &mut blueprint.adds)
            .chain(self.factions.values_mut().map(|faction| &mut faction.adds));
        let paced =
            |stat: Stat, amount| scale(amount, self.pace.get(&stat).copied().unwrap_or(100), 100);
        for (stat, amount) in adds.chain([&mut self.base]).flatten() {
            *amount = paced(*stat, *amount);
        }
        for kind in AsteroidKind::ALL {
            self.asteroids.yields[kind] =
                paced(Stat::output(kind.stock()), self.asteroids.yields[kind]);
        }
    }
}

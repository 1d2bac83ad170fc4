//! Mining, refining and upkeep: what one tick does to a planet's stores.

use super::stat::{Stat, Stats};
use super::upkeep;
use crate::rules::{Planet, Ruleset, Stocks, scale};

/// What the foundries do in a tick, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foundries {
    /// There are none, or they are switched off.
    Idle,
    Working,
    /// There is less ore than they could use.
    Starved,
    /// The alloy store has less room than they could fill.
    Blocked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flow {
    /// Mined, or in the case of alloy refined.
    pub made: Stocks,
    /// Ore taken by the foundries, and supplies eaten by ships.
    pub used: Stocks,
    /// What did not fit into the stores.
    pub lost: Stocks,
    /// Made, less used and lost.
    pub change: Stocks,
    pub foundries: Foundries,
}

impl Flow {
    /// The flow of the planet's next tick. Ore mined in a tick can be refined in the same tick.
    pub fn of(planet: &Planet, stats: &Stats, rules: &Ruleset) -> Self {
        if planet.is_on_vacation() {
            let (made, used, lost, change) = Default::default();
            return Self { made, used, lost, change, foundries: Foundries::Idle };
        }
        let room = planet.room(stats);
        let ore_at_hand = planet.stocks.ore + stats[Stat::OreIncome];
        let ore_per_alloy = rules.foundries.ore_per_alloy;
        let capacity = scale(stats[Stat::Refining], planet.foundry_percent, 100);
        let ore_allows = ore_at_hand / ore_per_alloy;

        let (foundries, alloy, ore) = if capacity == 0 {
            (Foundries::Idle, 0, 0)
        } else if room.alloy < capacity.min(ore_allows.max(1)) {
            (Foundries::Blocked, room.alloy, room.alloy * ore_per_alloy)
        } else if ore_allows < capacity {
            // The fraction is dropped. Kept, it would make each tick differ from the one before.
            (Foundries::Starved, ore_allows, ore_at_hand)
        } else {
            (Foundries::Working, capacity, capacity * ore_per_alloy)
        };

        let made = Stocks { alloy, ..stats.output() };
        let supplies = upkeep::of(planet, rules) - upkeep::shortfall(planet, stats, rules);
        let used = Stocks { ore, supplies, ..Stocks::default() };
        let lost = room.short_of(made - used);
        Self { made, used, lost, change: made - used - lost, foundries }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::fixture::{planet, rules};

    /// The fixture mines 100 ore a tick. A foundry level makes 20 alloy from 60 ore. Stores hold 5,000.
    fn flow(foundry: i64, percent: i64, ore: i64, alloy: i64) -> (Foundries, i64, i64) {
        let rules = rules();
        let mut planet = planet(&rules);
        planet.set_level("foundry", foundry, &rules);
        planet.foundry_percent = percent;
        planet.stocks = Stocks { ore, alloy, ..Stocks::default() };
        let flow = Flow::of(&planet, &Stats::of(&planet, &rules), &rules);
        (flow.foundries, flow.change.ore, flow.change.alloy)
    }

    #[test]
    fn foundries_turn_ore_into_alloy() {
        assert_eq!(flow(1, 100, 0, 0), (Foundries::Working, 40, 20));
        assert_eq!(flow(3, 100, 500, 0), (Foundries::Working, -80, 60));
    }

    #[test]
    fn starved_foundries_take_all_the_ore_and_drop_the_fraction() {
        assert_eq!(flow(3, 100, 10, 0), (Foundries::Starved, -10, 36));
        assert_eq!(flow(3, 100, 0, 0), (Foundries::Starved, 0, 33));
    }

    #[test]
    fn foundries_use_no_ore_for_alloy_that_would_not_fit() {
        assert_eq!(flow(1, 100, 0, 4_995), (Foundries::Blocked, 85, 5));
        assert_eq!(flow(1, 100, 0, 5_000), (Foundries::Blocked, 100, 0));
    }

    #[test]
    fn foundries_can_be_turned_down_or_off() {
        assert_eq!(flow(2, 25, 0, 0), (Foundries::Working, 70, 10));
        assert_eq!(flow(2, 0, 0, 0), (Foundries::Idle, 100, 0));
    }

    #[test]
    fn a_store_fills_exactly_to_its_cap() {
        assert_eq!(flow(0, 100, 4_999, 0), (Foundries::Idle, 1, 0));
        assert_eq!(flow(1, 100, 5_000, 0), (Foundries::Working, 0, 20));
    }
}

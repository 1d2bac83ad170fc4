//! What one more level of a structure or technology would change on a planet.

use super::stat::{Stat, Stats};
use crate::rules::rankings::score;
use crate::rules::{Planet, Ruleset, Stocks, Tick, divide_up};

#[derive(Clone, Copy, Debug)]
pub struct Gain {
    pub before: Stats,
    pub after: Stats,
}

impl Gain {
    pub fn of(planet: &Planet, item: &str, rules: &Ruleset) -> Self {
        let mut later = planet.clone();
        later.set_level(item, planet.level(item, rules) + 1, rules);
        Self { before: Stats::of(planet, rules), after: Stats::of(&later, rules) }
    }

    pub fn change(&self, stat: Stat) -> i64 {
        self.after[stat] - self.before[stat]
    }

    /// The ticks after which what it mines is worth what it has cost, if it mines anything. Alloy is left out,
    /// since the foundries make it from ore.
    pub fn payback(&self, cost: Stocks, rules: &Ruleset) -> Option<Tick> {
        let mined = Stocks { alloy: 0, ..self.after.output() - self.before.output() };
        let worth = Some(score::worth(mined, rules)).filter(|worth| *worth > 0)?;
        Some(divide_up(score::worth(cost, rules), worth))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::fixture::{planet, rules};

    #[test]
    fn a_mine_pays_for_itself_by_what_it_adds_after_all_percentages() {
        let rules = rules();
        let mut planet = planet(&rules);
        planet.set_level("drills", 1, &rules);
        // 20 ore and 25% more, for 400 ore and 100 crystal.
        let (gain, cost) = (Gain::of(&planet, "mine", &rules), rules.structures["mine"].cost);
        assert_eq!((gain.change(Stat::OreIncome), gain.payback(cost, &rules)), (25, Some(20)));
        assert_eq!(Gain::of(&planet, "foundry", &rules).payback(cost, &rules), None);
    }
}

//! When a command happens, and what its dice are made from.

use crate::rules::groups::galaxy::Placement;
use crate::rules::values::dice::Seed;
use crate::rules::{Moment, Ruleset, Tick};

#[derive(Clone, Copy, Debug)]
pub struct CommandContext {
    pub moment: Moment,
    pub seed: Seed,
    /// Its place in the journal.
    pub sequence: i64,
    pub last_tick: Tick,
    pub placement: Placement,
    pub planets_founded: i64,
    /// The first so many of them.
    pub bots: i64,
}

impl CommandContext {
    /// How many planets a cluster has room for so far, and at least one. It never falls.
    pub fn seats_in(self, cluster: i64, rules: &Ruleset) -> i64 {
        let people = self.planets_founded - self.bots;
        self.placement.seats_in(cluster, self.bots, people, &rules.galaxies).max(1)
    }
}

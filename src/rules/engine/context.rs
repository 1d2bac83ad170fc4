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
}

impl CommandContext {
    /// How many planets a cluster has room for so far, and at least one. It never falls.
    pub fn seats_in(self, cluster: i64, rules: &Ruleset) -> i64 {
        let all = rules.galaxies.planets * rules.galaxies.per_cluster;
        (self.planets_founded - (cluster - 1) * all).clamp(1, all)
    }
}

//! When a command happens, and what its dice are made from.

use crate::rules::groups::galaxy::Placement;
use crate::rules::values::dice::Seed;
use crate::rules::{Moment, Tick};

#[derive(Clone, Copy, Debug)]
pub struct CommandContext {
    pub moment: Moment,
    pub seed: Seed,
    /// Its place in the journal.
    pub sequence: i64,
    pub last_tick: Tick,
    pub placement: Placement,
}

//! The parts of a ruleset that govern alliances, politics, aid, the market and the wonder.

use serde::Deserialize;

use crate::rules::{Stocks, Tick};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Alliances {
    pub members: usize,
    pub rival_members: usize,
    pub counted: usize,
    pub applicants: usize,
    pub rejoin_ticks: Tick,
    pub pacts: usize,
    pub wars: usize,
    pub war_notice_ticks: Tick,
    pub war_ticks: Tick,
    pub war_experience_percent: i64,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Market {
    pub reference: Stocks,
    pub band_percent: i64,
    pub fee_percent: i64,
    pub order_ticks: Tick,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WonderRules {
    pub stages: i64,
    pub cost: Stocks,
    pub ticks: Tick,
    pub levels_per_stage: i64,
    pub opens_percent: i64,
    pub least_members: usize,
    pub hold_ticks: Tick,
    #[serde(default)]
    pub cost_permille: i64,
    #[serde(default)]
    pub least_sites: i64,
    #[serde(default)]
    pub least_contributors: usize,
    #[serde(default)]
    pub contribution_percent: i64,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Politics {
    pub memory_ticks: Tick,
    pub most_deeds: usize,
    pub favour_permille: i64,
    pub runaway_percent: i64,
    pub letter_ticks: Tick,
    pub offer_ticks: Tick,
    pub truce_ticks: Tick,
    pub requests: i64,
}

impl Politics {
    pub fn is_on(&self) -> bool {
        self.memory_ticks > 0
    }
}

//! How much of something a planet has used within the fair-play window.

use serde::{Deserialize, Serialize};

use crate::rules::{Ruleset, Tick};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Usage(Vec<(Tick, i64)>);

impl Usage {
    pub fn within_window(&self, now: Tick, rules: &Ruleset) -> i64 {
        let recent = self.0.iter().filter(|(then, _)| now - then < rules.fair_play.window_ticks);
        recent.map(|(_, amount)| amount).sum()
    }

    pub fn add(&mut self, now: Tick, amount: i64, rules: &Ruleset) {
        self.0.retain(|(then, _)| now - then < rules.fair_play.window_ticks);
        match self.0.last_mut() {
            Some((then, sum)) if *then == now => *sum += amount,
            _ => self.0.push((now, amount)),
        }
    }
}

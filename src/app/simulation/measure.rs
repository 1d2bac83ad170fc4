//! A figure of simulated rounds, with what it should be.

use serde::Serialize;

#[derive(Serialize)]
pub struct Measure {
    pub name: &'static str,
    pub value: i64,
    pub at_least: Option<i64>,
    pub at_most: Option<i64>,
    /// Or else it is a count.
    pub is_percent: bool,
}

impl Measure {
    pub fn is_met(&self) -> bool {
        self.at_least.is_none_or(|min| self.value >= min)
            && self.at_most.is_none_or(|max| self.value <= max)
    }

    pub(super) fn at_least(name: &'static str, value: i64, min: i64) -> Self {
        Self { name, value, at_least: Some(min), at_most: None, is_percent: true }
    }

    pub(super) fn at_most(name: &'static str, value: i64, max: i64) -> Self {
        Self { name, value, at_least: None, at_most: Some(max), is_percent: true }
    }

    pub(super) fn counting(self) -> Self {
        Self { is_percent: false, ..self }
    }
}

pub(super) fn share(part: usize, whole: usize) -> i64 {
    (100 * part / whole.max(1)).try_into().unwrap_or(0)
}

/// So that rounding passes no measure.
pub(super) fn share_up(part: usize, whole: usize) -> i64 {
    (100 * part).div_ceil(whole.max(1)).try_into().unwrap_or(0)
}

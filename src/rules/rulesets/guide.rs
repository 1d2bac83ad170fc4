//! The guided start, and the ruleset's own translations.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Catalogue;
use crate::rules::Stocks;

/// By language, and then by the text that they stand for.
pub type Words = BTreeMap<String, BTreeMap<String, String>>;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Guide {
    /// Whether a person's first structure and first technology take no time.
    pub first_at_once: bool,
    pub goals: Catalogue<Goal>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Goal {
    pub name: String,
    pub about: String,
    pub task: Task,
    pub reward: Stocks,
    /// Until this goal, a newcomer finds the pages of these subjects only under "More".
    #[serde(default)]
    pub reveals: Vec<Section>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// A structure or technology.
    Order(String),
    /// For so many turns.
    Prospect(i64),
    Expedition,
    /// So many of the faction's first kind.
    Ships(i64),
    Trade,
    Scan,
    Attack,
    /// Against the first den, with all ships at home.
    Den,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Section {
    War,
    Trade,
    Friends,
    Alliance,
}

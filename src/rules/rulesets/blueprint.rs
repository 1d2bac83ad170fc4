//! A structure or technology: what each level costs, takes and gives.

use std::sync::OnceLock;

use serde::Deserialize;

use crate::rules::planets::stat::Changes;
use crate::rules::{Stocks, Tick};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blueprint {
    pub name: String,
    pub about: String,
    #[serde(default = "one")]
    pub levels: i64,
    /// Of the first level.
    pub cost: Stocks,
    #[serde(default)]
    pub cost_growth_percent: i64,
    /// Of the first level.
    pub ticks: Tick,
    #[serde(default)]
    pub extra_ticks: Tick,
    #[serde(default)]
    pub requires: Vec<String>,
    /// A planet can have only one of the things that name the same choice.
    pub choice: Option<String>,
    #[serde(default)]
    pub adds: Changes,
    #[serde(default)]
    pub percent: Changes,
    /// What the first 0, 1, 2… levels cost together. Every save of a planet asks for these.
    #[serde(skip)]
    totals: OnceLock<Vec<Stocks>>,
}

fn one() -> i64 {
    1
}

impl Blueprint {
    pub fn cost_of(&self, level: i64) -> Stocks {
        (1..level).fold(self.cost, |cost, _| self.grown(cost))
    }

    pub fn ticks_of(&self, level: i64) -> Tick {
        self.ticks + self.extra_ticks * (level - 1)
    }

    /// What all levels up to and including `level` cost together.
    pub fn cost_up_to(&self, level: i64) -> Stocks {
        let totals = self.totals.get_or_init(|| {
            let add_level =
                |(sum, cost): &(Stocks, Stocks)| Some((*sum + *cost, self.grown(*cost)));
            let steps = std::iter::successors(Some((Stocks::default(), self.cost)), add_level);
            steps.zip(0..=self.levels).map(|((sum, _), _)| sum).collect()
        });
        usize::try_from(level.min(self.levels)).map_or(Stocks::default(), |level| totals[level])
    }

    /// Saturates, so that the check can safely ask for the cost of a level that is far too dear.
    fn grown(&self, cost: Stocks) -> Stocks {
        cost.map(|amount| amount.saturating_mul(100 + self.cost_growth_percent) / 100)
    }
}

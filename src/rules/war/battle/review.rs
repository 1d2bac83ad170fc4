//! Why a battle ends as it does, and what would turn it.

use super::{Engagement, Outcome, Side, Volley};
use crate::rules::Ruleset;
use crate::rules::rankings::score;

impl Outcome {
    /// The volley of a side that hits the most value, if any hits a ship.
    pub fn decisive_volley(&self, side: Side, rules: &Ruleset) -> Option<&Volley> {
        let own =
            self.volleys.iter().filter(|volley| volley.side == side && !volley.hits.is_empty());
        own.max_by_key(|volley| score::of_ships(&volley.hits, rules))
    }
}

impl Engagement {
    /// The cheapest batch of one of `kinds` with which a side that loses would win, by fighting it out.
    pub fn reinforcement(
        &self,
        side: Side,
        kinds: impl Iterator<Item = usize>,
        winner: impl Fn(&Self) -> Side,
        rules: &Ruleset,
    ) -> Option<(usize, i64)> {
        let fewest = |kind: usize| {
            let wins_with = |count| {
                let mut reinforced = self.clone();
                reinforced.ships[side].add(kind, count);
                winner(&reinforced) == side
            };
            let most = rules.fleets.most_ships;
            let mut doublings = std::iter::successors(Some(1), |count| {
                (*count < most).then(|| most.min(count * 2))
            });
            let mut enough = doublings.find(|count| wins_with(*count))?;
            let mut too_few = enough / 2;
            while enough - too_few > 1 {
                let middle = i64::midpoint(too_few, enough);
                if wins_with(middle) { enough = middle } else { too_few = middle }
            }
            Some((kind, enough))
        };
        let price = |(kind, count): &(usize, i64)| {
            score::worth(rules.ships[*kind].cost, rules).saturating_mul(*count)
        };
        kinds
            .filter(|kind| rules.ships[*kind].role.aims_at_ships())
            .filter_map(fewest)
            .min_by_key(price)
    }
}

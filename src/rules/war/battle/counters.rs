//! Which of a faction's ships does best against each other kind, found by fighting it out.

use super::{Engagement, Side};
use crate::rules::rankings::score;
use crate::rules::{Ruleset, scale};

/// Each side is worth this many of the dearer kind, so that rounding decides nothing.
const SHIPS: i64 = 1_000;

/// For each kind of ship, the kind of one faction that is the best answer to it, if any gets the better of it.
pub struct Counters(Vec<Option<usize>>);

impl Counters {
    /// Ground defences are left out, since they cannot be sent where they are needed.
    pub fn of(faction: &str, rules: &Ruleset) -> Self {
        let best = |enemy| {
            let own = rules.ships.values().enumerate();
            own.filter(|(_, ship)| ship.faction == faction && !ship.is_ground)
                .map(|(kind, _)| (advantage(kind, enemy, rules), kind))
                .filter(|(advantage, _)| *advantage > 0)
                .max()
                .map(|(_, kind)| kind)
        };
        Self((0..rules.ships.len()).map(best).collect())
    }

    /// The kinds to which `kind` is the best answer.
    pub fn beaten_by(&self, kind: usize) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(move |enemy| self.0[*enemy] == Some(kind))
    }
}

/// In a battle of equal value on both sides, the thousandths of the enemy that it puts out of action, less those
/// that it loses. A capture counts twice, since it also gains the ship, and a disabled ship counts half.
fn advantage(kind: usize, enemy: usize, rules: &Ruleset) -> i64 {
    let price = |kind: usize| score::worth(rules.ships[kind].cost, rules).max(1);
    let budget = price(kind).max(price(enemy)).saturating_mul(SHIPS);
    let own_side = if rules.ships[enemy].is_ground { Side::Attackers } else { Side::Defenders };
    let mut engagement = Engagement::default();
    for (side, kind) in [(own_side, kind), (own_side.other(), enemy)] {
        engagement.ships[side].set(kind, budget / price(kind));
    }
    let outcome = engagement.fight(rules);
    let harm_to = |side: Side| {
        let halves = 2 * outcome.destroyed[side].total()
            + 4 * outcome.captured[side].total()
            + outcome.disabled_by(side.other(), rules).total();
        scale(halves, 500, engagement.ships[side].total())
    };
    harm_to(own_side.other()) - harm_to(own_side)
}

//! How much can be taken from a planet.

use serde::{Deserialize, Serialize};

use crate::rules::rankings::score;
use crate::rules::{Planet, Ruleset, Tick, scale};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loss {
    pub tick: Tick,
    pub asteroids: i64,
    pub structures: i64,
}

/// All that limits a planet's losses at one tick. A scan of its ships brings this back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exposure {
    asteroids: i64,
    /// Within the window of fair play.
    asteroids_lost: i64,
    /// In points. `None` if attackers of any size take the same.
    value: Option<i64>,
    loot_percent: i64,
    /// The levels that it can still lose.
    pub structures: i64,
}

impl Exposure {
    /// The asteroids that attackers worth `theirs` can take. A smaller planet, an idle one and a bot have a
    /// smaller share open, and what earlier waves have taken counts against that.
    pub fn asteroids_open_to(self, theirs: i64, rules: &Ruleset) -> i64 {
        let (had, theirs) = (self.asteroids + self.asteroids_lost, theirs.max(1));
        let usual = scale(had, rules.fair_play.asteroid_loss_percent, 100);
        let fair = self.value.map_or(usual, |value| scale(usual, value.min(theirs), theirs));
        (scale(fair, self.loot_percent, 100) - self.asteroids_lost).clamp(0, self.asteroids)
    }
}

impl Planet {
    /// The host of a wonder loses the usual share of its asteroids to every wave, and can lose all that it has built.
    pub fn exposure(&self, tick: Tick, rules: &Ruleset) -> Exposure {
        let (asteroids, levels) = (self.asteroids.total(), self.structure_levels(rules));
        if self.wonder.is_some() {
            let structures = levels + self.wonder_levels(rules);
            return Exposure {
                asteroids,
                asteroids_lost: 0,
                value: None,
                loot_percent: 100,
                structures,
            };
        }
        let recent = || self.record.losses.iter().filter(|loss| is_recent(loss.tick, tick, rules));
        let razed: i64 = recent().map(|loss| loss.structures).sum();
        let most_razed = scale(levels + razed, rules.fair_play.structure_loss_percent, 100);
        Exposure {
            asteroids,
            asteroids_lost: recent().map(|loss| loss.asteroids).sum(),
            value: Some(score::value(self, rules)),
            loot_percent: self.loot_percent(tick, rules),
            structures: (most_razed - razed).clamp(0, levels),
        }
    }

    /// The same as if its owner were active, since no scan may tell when they last were.
    pub(super) fn visible_exposure(&self, tick: Tick, rules: &Ruleset) -> Exposure {
        let mut active = self.clone();
        active.record.last_active = tick;
        active.exposure(tick, rules)
    }

    /// A bot and an idle planet give less than the usual loot.
    pub(super) fn loot_percent(&self, tick: Tick, rules: &Ruleset) -> i64 {
        let usual = if self.is_bot { rules.bots.loot_percent } else { 100 };
        let idle = if self.is_idle(tick, rules) { rules.fair_play.idle_loot_percent } else { 100 };
        scale(usual, idle, 100)
    }

    pub(super) fn note_loss(&mut self, loss: Loss, rules: &Ruleset) {
        self.record.losses.retain(|old| is_recent(old.tick, loss.tick, rules));
        if loss.asteroids + loss.structures > 0 {
            self.record.losses.push(loss);
        }
    }
}

pub(super) fn is_recent(then: Tick, now: Tick, rules: &Ruleset) -> bool {
    now - then < rules.fair_play.window_ticks
}

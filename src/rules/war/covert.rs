//! Covert operations: paid in turns, done at once, and at the risk of being found out.

use serde::{Deserialize, Serialize};

use super::exposure::Loss;
use super::fair_play;
use super::mission::Mission;
use crate::rules::planets::stat::{Stat, Stats};
use crate::rules::politics::DeedKind;
use crate::rules::values::dice::Dice;
use crate::rules::{Event, Moment, Planet, Refusal, Ruleset, Stocks, scale};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Operation {
    Steal,
    Sabotage,
}

impl Operation {
    pub const ALL: [Self; 2] = [Self::Steal, Self::Sabotage];

    pub fn key(self) -> &'static str {
        match self {
            Self::Steal => "steal",
            Self::Sabotage => "sabotage",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CovertResult {
    Failed,
    Stole(Stocks),
    Razed(String),
}

/// Returns the news for the agent's planet, and for the target if it notices anything.
pub fn attempt(
    operation: Operation,
    planet: &mut Planet,
    target: &mut Planet,
    mut dice: Dice,
    now: Moment,
    rules: &Ruleset,
) -> Result<(Event, Option<Event>), Refusal> {
    let (terms, tick) = (&rules.covert, now.tick());
    fair_play::check_unprotected(planet, tick, rules)?;
    fair_play::check_mission(Mission::Attack, planet, target, tick, rules)?;
    if operation == Operation::Sabotage && target.exposure(tick, rules).structures == 0 {
        return Err(Refusal::NothingToSabotage);
    }
    planet.spend_turns(terms.turns)?;
    planet.break_peace(tick, rules);

    let stats = Stats::of(planet, rules);
    let edge =
        (stats[Stat::Sensors] - Stats::of(target, rules)[Stat::Sensors]) * terms.percent_per_sensor;
    let mut happens = |chance: i64| {
        dice.roll(1..=100)
            <= chance.clamp(terms.least_chance_percent, 100 - terms.least_chance_percent)
    };
    let succeeds = happens(terms.success_percent + edge)
        && (tick >= target.record.alert_until || target.wonder.is_some());
    let is_exposed = happens(terms.exposure_percent - edge);

    let result = match operation {
        Operation::Steal if succeeds => {
            let percent = terms.steal_percent * target.loot_percent(tick, rules);
            let share = |amount| scale(amount, percent, 100 * 100);
            let stolen = planet.receive(target.possessions().map(share), &stats);
            target.lose(stolen);
            CovertResult::Stole(stolen)
        }
        Operation::Sabotage if succeeds => {
            let razed = target.raze(rules);
            target.note_loss(Loss { tick, asteroids: 0, structures: 1 }, rules);
            target.update_rates(now, rules);
            razed.map_or(CovertResult::Failed, CovertResult::Razed)
        }
        _ => CovertResult::Failed,
    };
    if result != CovertResult::Failed {
        target.record.alert_until = tick + terms.alert_ticks;
    }
    if is_exposed {
        target.remember(DeedKind::Infiltrated, planet, tick, rules);
    }
    let culprit = is_exposed.then_some(planet.coordinates);
    let noticed = (is_exposed || result != CovertResult::Failed)
        .then(|| Event::CovertSuffered { result: result.clone(), culprit });
    Ok((Event::CovertDone { to: target.coordinates, result, is_exposed }, noticed))
}

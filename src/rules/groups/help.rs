//! Help that is timed to land with an attack.

use super::GroupRefusal;
use crate::rules::values::tally::Tally;
use crate::rules::war::fair_play;
use crate::rules::war::launch::Launch;
use crate::rules::war::mission::Mission;
use crate::rules::war::travel::Course;
use crate::rules::{Moment, Planet, Refusal, Ruleset, Tick};

/// With all that can fight and can be there in time.
pub fn plan(
    helper: &Planet,
    host: &Planet,
    lands: Tick,
    now: Moment,
    rules: &Ruleset,
) -> Result<Launch, Refusal> {
    let (mission, target, soonest) = (Mission::Defend, host.coordinates, now.tick_at_or_after());
    fair_play::check_mission(mission, helper, host, now.tick(), rules)?;
    helper.free_slot(rules)?;
    let takes =
        |ships: &Tally| Course::of(ships, mission, helper.coordinates, target, rules).ticks();
    let fighters = rules.fighting(&helper.ships);
    if fighters.is_empty() {
        return Err(Refusal::NoShipsGiven);
    }
    let mut ships = Tally::default();
    for (kind, count) in fighters.present() {
        ships.set(kind, count);
        if soonest + takes(&ships) > lands {
            ships.set(kind, 0);
        }
    }
    if ships.is_empty() {
        return Err(GroupRefusal::TooLateToHelp.into());
    }
    time(&ships, helper, host, lands, now, rules)
}

pub fn time(
    ships: &Tally,
    helper: &Planet,
    host: &Planet,
    lands: Tick,
    now: Moment,
    rules: &Ruleset,
) -> Result<Launch, Refusal> {
    let (mission, target, soonest) = (Mission::Defend, host.coordinates, now.tick_at_or_after());
    let takes = Course::of(ships, mission, helper.coordinates, target, rules).ticks();
    let leaves = lands.saturating_sub(takes);
    if leaves < soonest {
        return Err(GroupRefusal::TooSlowToHelp { arrives: soonest + takes }.into());
    }
    if leaves > soonest.max(now.tick() + rules.fleets.schedule_ticks) {
        return Err(
            GroupRefusal::TooEarlyToHelp { from: leaves - rules.fleets.schedule_ticks }.into()
        );
    }
    let at_tick = (leaves > soonest).then_some(leaves);
    Ok(Launch { mission, target, ships: rules.manifest(ships), at_tick, hours: None })
}

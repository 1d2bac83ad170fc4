mod alliances;
mod freeze;
mod galaxies;
mod help;
mod wonder;

use super::GroupRefusal;
use crate::rules::Refusal;
use crate::rules::fixture::Skirmish;
use crate::rules::war::fair_play::check_mission;
use crate::rules::war::mission::Mission;

fn may_attack(world: &Skirmish, from: i64, to: i64) -> Result<(), Refusal> {
    check_mission(
        Mission::Attack,
        world.planet(from),
        world.planet(to),
        world.now.tick(),
        &world.rules,
    )
}

fn no(group_refusal: GroupRefusal) -> Result<(), Refusal> {
    Err(group_refusal.into())
}

mod alliances;
mod galaxies;
mod help;
mod wonder;

use super::Objection;
use crate::rules::Refusal;
use crate::rules::fixture::Skirmish;
use crate::rules::war::fair_play::check_mission;
use crate::rules::war::fleet::Mission;

fn may_attack(world: &Skirmish, from: i64, to: i64) -> Result<(), Refusal> {
    check_mission(
        Mission::Attack,
        world.planet(from),
        world.planet(to),
        world.now.tick(),
        &world.rules,
    )
}

fn no(objection: Objection) -> Result<(), Refusal> {
    Err(objection.into())
}

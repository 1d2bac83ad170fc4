//! Bots, as a pure function from what a player can see to what a player can do.
//!
//! They know no ship, structure or technology by name, and weigh each by its numbers in the ruleset.
//! They keep no state: their planet, with its [memory](crate::rules::politics::Memory), and their scans are all
//! the past that they have.

mod character;
mod economy;
mod planner;
mod politics;
mod traits;
mod tricks;
mod view;
mod war;

#[cfg(test)]
mod tests;

pub use self::character::{Bot, Personality, Rhythm, Strength};
use self::planner::Planner;
pub use self::politics::regard::{Attitude, Motive, Regard};
pub use self::view::{Ally, KnownAlliance, Profile, View};
use crate::rules::Action;
use crate::rules::politics::{Reason, Request};
use crate::rules::values::dice::Dice;

/// One visit. `habits` are the same dice on every visit, and `whims` new ones each time.
/// The rules may still refuse an action, as they may a player's.
pub fn think(bot: Bot, view: &View, habits: Dice, whims: Dice) -> Vec<Action> {
    let mut planner = Planner::new(bot, view, habits, whims);
    planner.refound_if_better();
    planner.clear_queues();
    planner.seek_allies();
    planner.answer_applicants();
    planner.negotiate();
    if bot.personality == Personality::BlindRaider {
        planner.raid_blind();
    } else {
        planner.defend_home();
        planner.help_mates();
        planner.raid_den();
        planner.contest_sites();
        planner.raid();
        planner.scout();
        planner.send_agent();
    }
    if bot.personality == Personality::WonderRusher {
        planner.rush_wonder();
    } else {
        planner.build_wonder();
    }
    planner.give_aid();
    planner.write_letters();
    planner.spend_turns();
    planner.keep_up_fleet();
    planner.bid();
    planner.grow();
    planner.trade();
    planner.spend_surplus();
    planner.set_foundries();
    planner.actions
}

/// What it does about a person's request, or why it will not.
pub fn consider(
    bot: Bot,
    view: &View,
    asker: &Profile,
    request: Request,
    habits: Dice,
    whims: Dice,
) -> Result<Vec<Action>, Reason> {
    let mut planner = Planner::new(bot, view, habits, whims);
    planner.grant(asker, request)?;
    Ok(planner.actions)
}

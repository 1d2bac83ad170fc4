//! Bots, as a pure function from what a player can see to what a player can do.
//!
//! They know no ship, structure or technology by name, and weigh each by its numbers in the ruleset.
//! They remember nothing: their planet and their scans are all the past that they have.

mod character;
mod defence;
mod diplomacy;
mod growth;
mod mind;
mod raids;
mod shipyard;
mod temper;
#[cfg(test)]
mod tests;
mod trade;
mod turns;
mod view;

pub use self::character::{Bot, Personality, Rhythm, Strength};
use self::mind::Mind;
pub use self::view::{Prospect, Target, View};
use crate::rules::Action;
use crate::rules::dice::Dice;

/// One visit. `habits` are the same dice on every visit, and `whims` new ones each time.
/// The rules may still refuse an action, as they may a player's.
pub fn think(bot: Bot, view: &View, habits: Dice, whims: Dice) -> Vec<Action> {
    let mut mind = Mind::new(bot, view, habits, whims);
    mind.clear_queues();
    mind.seek_allies();
    mind.defend_home();
    mind.help_mates();
    mind.raid();
    mind.scout();
    mind.send_agent();
    mind.spend_turns();
    mind.keep_up_fleet();
    mind.grow();
    mind.trade();
    mind.spend_surplus();
    mind.set_foundries();
    mind.actions
}

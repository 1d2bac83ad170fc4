//! What a player can do with a planet.

use serde::{Deserialize, Serialize};

use super::dice::{Dice, Seed};
use super::{
    AsteroidKind, Event, Moment, Planet, Queue, Refusal, Ruleset, expedition, overtime,
    prospecting, queue,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    /// Without a kind, each asteroid found is of the kind that the planet has fewest of.
    Prospect {
        turns: i64,
        kind: Option<AsteroidKind>,
    },
    Overtime {
        turns: i64,
        kind: AsteroidKind,
    },
    Expedition,
    SetFoundries {
        percent: i64,
    },
    Order {
        queue: Queue,
        item: String,
    },
    Cancel {
        order: i64,
    },
}

/// When an action happens, and what its dice are made from.
#[derive(Clone, Copy, Debug)]
pub struct Occasion {
    pub moment: Moment,
    pub seed: Seed,
    /// The action's place in the journal.
    pub sequence: i64,
}

impl Action {
    /// The planet after this action, and what happened. A refusal leaves no planet to save.
    pub fn apply(
        &self,
        mut planet: Planet,
        occasion: Occasion,
        rules: &Ruleset,
    ) -> Result<(Planet, Vec<Event>), Refusal> {
        planet.settle(occasion.moment, rules);
        let event = match self {
            Self::Prospect { turns, kind } => {
                prospecting::prospect(&mut planet, *turns, *kind, rules)?
            }
            Self::Overtime { turns, kind } => overtime::work(&mut planet, *turns, *kind, rules)?,
            Self::Expedition => {
                let dice =
                    Dice::new(occasion.seed, occasion.sequence, "expedition", planet.number.0);
                expedition::mount(&mut planet, dice, rules)?
            }
            Self::SetFoundries { percent } => set_foundries(&mut planet, *percent)?,
            Self::Order { queue, item } => queue::place(&mut planet, *queue, item, rules)?,
            Self::Cancel { order } => queue::cancel(&mut planet, *order, rules)?,
        };
        // Any action may have freed a queue or paid for what waits in one.
        let mut events = vec![event];
        events.extend(queue::start(&mut planet, occasion.moment.tick(), rules));
        Ok((planet, events))
    }
}

/// Without this, foundries that take all the ore would leave none to build with, for good.
fn set_foundries(planet: &mut Planet, percent: i64) -> Result<Event, Refusal> {
    if !(0..=100).contains(&percent) {
        return Err(Refusal::OutOfRange { least: 0, most: 100 });
    }
    planet.foundry_percent = percent;
    Ok(Event::FoundriesSet { percent })
}

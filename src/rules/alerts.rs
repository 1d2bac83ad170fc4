//! What a player may ask to be told of while they are away.

use serde::{Deserialize, Serialize};

use super::war::battle::Side;
use super::{Coordinates, Event, Planet, PlanetNumber, Queue, Ruleset, Tick};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum AlertEvent {
    Incoming {
        from: Coordinates,
        lands: Tick,
    },
    Battle {
        tick: Tick,
        host: PlanetNumber,
        at: Coordinates,
        side: Side,
    },
    QueueEmpty {
        queue: Queue,
    },
    RoundStart,
    /// An age or an event.
    Calendar {
        begins: Tick,
    },
    /// A game waits for the player to be ready for this tick.
    YourMove {
        tick: Tick,
    },
    /// A bot has taken over, since the player has missed several deadlines.
    HandedOver,
    Rematch,
}

impl AlertEvent {
    pub const KINDS: [&str; 8] = [
        "incoming",
        "handed_over",
        "battle",
        "your_move",
        "queue_empty",
        "round_start",
        "rematch",
        "calendar",
    ];

    pub fn kind(&self) -> &'static str {
        match self {
            Self::Incoming { .. } => "incoming",
            Self::Battle { .. } => "battle",
            Self::QueueEmpty { .. } => "queue_empty",
            Self::RoundStart => "round_start",
            Self::Calendar { .. } => "calendar",
            Self::YourMove { .. } => "your_move",
            Self::HandedOver => "handed_over",
            Self::Rematch => "rematch",
        }
    }

    /// For each queue that has finished its last order in the step that gave `events`.
    pub fn of_step(planet: &Planet, events: &[Event], rules: &Ruleset) -> Vec<Self> {
        let finished = events.iter().filter_map(|event| match event {
            Event::Completed { item, .. } if rules.ships.contains_key(item) => {
                Some(Queue::Shipyard)
            }
            Event::Completed { item, .. } if rules.structures.contains_key(item) => {
                Some(Queue::Construction)
            }
            Event::Completed { .. } => Some(Queue::Research),
            _ => None,
        });
        let is_empty = |queue: &Queue| planet.orders.iter().all(|order| order.queue != *queue);
        finished.filter(is_empty).map(|queue| Self::QueueEmpty { queue }).collect()
    }
}

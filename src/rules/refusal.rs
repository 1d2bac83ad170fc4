//! Why the rules say no, with the numbers that a player needs to put it right.

use super::{Phase, Stock};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The command is not permitted while the round is in this phase.
    WrongPhase(Phase),
    UnknownFaction,
    UnknownItem,
    OutOfRange {
        least: i64,
        most: i64,
    },
    NoTurnsGiven,
    NotEnoughTurns {
        have: i64,
        need: i64,
    },
    TurnsWouldBeWasted {
        stock: Stock,
        useful: i64,
    },
    NoRoomForAsteroids {
        most: i64,
    },
    QueueFull {
        length: usize,
    },
    NothingLeftToOrder {
        item: String,
    },
    Requires {
        item: String,
    },
    RuledOutBy {
        item: String,
    },
    StoreTooSmall {
        stock: Stock,
        holds: i64,
        need: i64,
    },
    NoSuchOrder,
    NeededByOrder {
        item: String,
    },
}

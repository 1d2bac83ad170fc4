//! What a player can do about a game, beside playing their planet.

use crate::rules::{PlanetNumber, Tick};
pub use crate::store::games::seats::Motion;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Lobby(LobbyStep),
    /// For the coming tick. If that is named, the step is refused once it has run.
    Ready(Option<Tick>),
    NotReady,
    /// Or, with `None`, takes a vote back.
    Vote(Option<Motion>),
    HandOver,
    TakeBack,
    Concede,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LobbyStep {
    Leave,
    Remove(PlanetNumber),
    Start { fills_seats: bool },
}

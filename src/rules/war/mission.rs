//! What a fleet is sent to do.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mission {
    Attack,
    Defend,
    /// Looks like an attack to everyone else, and turns round at the last moment.
    Feint,
}

impl Mission {
    pub fn key(self) -> &'static str {
        match self {
            Self::Attack => "attack",
            Self::Defend => "defend",
            Self::Feint => "feint",
        }
    }

    pub fn is_hostile(self) -> bool {
        self != Self::Defend
    }
}

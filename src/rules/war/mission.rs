//! What a fleet is sent to do.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mission {
    Attack,
    Defend,
    /// Looks like an attack to everyone else, and turns round at the last moment.
    Feint,
    /// To a stronghold, the centre or a den. No launch at a planet has it.
    Site,
}

impl Mission {
    pub fn key(self) -> &'static str {
        match self {
            Self::Attack => "attack",
            Self::Defend => "defend",
            Self::Feint => "feint",
            Self::Site => "site",
        }
    }

    pub fn is_hostile(self) -> bool {
        matches!(self, Self::Attack | Self::Feint)
    }
}

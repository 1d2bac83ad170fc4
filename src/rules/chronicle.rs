//! What the whole round hears of.

use serde::{Deserialize, Serialize};

use super::calendar::Age;
use super::groups::{AllianceEvent, AllianceEventKind};
use super::{Coordinates, PlanetNumber, Ruleset, Stock, Tick};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Headline {
    Alliance(AllianceEvent),
    Story(Story),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Story {
    Lead {
        planet: PlanetNumber,
        from: Option<PlanetNumber>,
    },
    GreatBattle {
        at: Coordinates,
        attacker: PlanetNumber,
        defender: PlanetNumber,
        ships: i64,
    },
    SiteTaken {
        at: Coordinates,
        by: PlanetNumber,
        from: Option<PlanetNumber>,
    },
    /// The renown is that of all bidders together, in points.
    ContractClosed {
        stock: Stock,
        amount: i64,
        renown: i64,
        bidders: usize,
        best: PlanetNumber,
    },
    AgeAnnounced {
        age: Age,
        begins: Tick,
    },
    AgeBegan {
        age: Age,
    },
    EventAnnounced {
        event: String,
        begins: Tick,
    },
    Pirates {
        planet: PlanetNumber,
        asteroids: i64,
    },
    Refounded {
        planet: PlanetNumber,
    },
}

impl Headline {
    /// Its type in the API.
    pub fn heading(&self) -> Option<&'static str> {
        Some(match self {
            Self::Alliance(event) => event.headline()?,
            Self::Story(Story::Lead { .. } | Story::Refounded { .. }) => "planet",
            Self::Story(Story::GreatBattle { .. } | Story::Pirates { .. }) => "battle",
            Self::Story(Story::SiteTaken { .. }) => "site",
            Self::Story(Story::ContractClosed { .. }) => "contract",
            Self::Story(
                Story::AgeAnnounced { .. } | Story::AgeBegan { .. } | Story::EventAnnounced { .. },
            ) => "calendar",
        })
    }

    /// Whether it belongs in the story that the results tell.
    pub fn is_major(&self) -> bool {
        use AllianceEventKind as Kind;
        match self {
            Self::Alliance(event) => {
                matches!(
                    event.what,
                    Kind::WarDeclared { .. }
                        | Kind::WonderOrdered { stage: 1, .. }
                        | Kind::WonderHit { .. }
                        | Kind::WonderAbandoned
                        | Kind::WonderFinished { .. }
                        | Kind::Victory
                )
            }
            Self::Story(Story::SiteTaken { at, .. }) => at.galaxy == 0,
            Self::Story(story) => {
                matches!(
                    story,
                    Story::Lead { .. } | Story::GreatBattle { .. } | Story::AgeBegan { .. }
                )
            }
        }
    }

    pub fn alliance_event(&self) -> Option<&AllianceEvent> {
        if let Self::Alliance(event) = self { Some(event) } else { None }
    }

    /// The tick that it announces, if it does.
    pub fn announces(&self) -> Option<Tick> {
        match self {
            Self::Story(
                Story::AgeAnnounced { begins, .. } | Story::EventAnnounced { begins, .. },
            ) => Some(*begins),
            _ => None,
        }
    }

    /// Those that it names.
    pub fn planets(&self) -> impl Iterator<Item = PlanetNumber> + use<> {
        let planets = match self {
            Self::Story(
                Story::Lead { planet, from } | Story::SiteTaken { by: planet, from, .. },
            ) => [Some(*planet), *from],
            Self::Story(Story::GreatBattle { attacker, defender, .. }) => {
                [Some(*attacker), Some(*defender)]
            }
            Self::Story(
                Story::ContractClosed { best: planet, .. }
                | Story::Pirates { planet, .. }
                | Story::Refounded { planet },
            ) => [Some(*planet), None],
            _ => [None, None],
        };
        planets.into_iter().flatten()
    }
}

/// A round with a thousand clusters has more battles and contracts in a tick than anyone would read.
pub fn thin_out(headlines: &mut Vec<Headline>, rules: &Ruleset) {
    let mut told = 0;
    headlines.retain(|headline| {
        let is_local = matches!(
            headline,
            Headline::Story(
                Story::GreatBattle { .. } | Story::SiteTaken { .. } | Story::ContractClosed { .. }
            )
        );
        told += usize::from(is_local);
        !is_local || told <= rules.chronicle.most_per_tick
    });
}

//! Who a bot is, and when it looks in.

use serde::{Deserialize, Serialize};

use crate::rules::politics::Tone;
use crate::rules::{PlanetNumber, Ruleset, Tick};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Personality {
    /// Never attacks a planet, and lives by contracts.
    Miner,
    Raider,
    /// Holds sites, founds an alliance, helps its friends, and hits back.
    Turtle,
    /// Favours the market and expeditions, raids with a guard left at home, and sometimes helps.
    Trader,
    /// Raids, steals, helps nobody, and breaks its word.
    Opportunist,
    /// Builds one gun and one pod, and never scans, defends or allies.
    BlindRaider,
    /// A raider that builds one gun and one pod.
    OneShip,
    /// Never builds a ship.
    Unarmed,
    WonderRusher,
}

impl Personality {
    /// Those that a round's bots have.
    pub const ALL: [Self; 5] =
        [Self::Miner, Self::Raider, Self::Turtle, Self::Trader, Self::Opportunist];
    /// Only for the tournament.
    pub const ONE_TRICK: [Self; 4] =
        [Self::BlindRaider, Self::OneShip, Self::Unarmed, Self::WonderRusher];

    pub fn key(self) -> &'static str {
        match self {
            Self::Miner => "miner",
            Self::Raider => "raider",
            Self::Turtle => "turtle",
            Self::Trader => "trader",
            Self::Opportunist => "opportunist",
            Self::BlindRaider => "blind_raider",
            Self::OneShip => "one_ship",
            Self::Unarmed => "unarmed",
            Self::WonderRusher => "wonder_rusher",
        }
    }

    pub fn tone(self) -> Tone {
        match self {
            Self::Miner | Self::Unarmed => Tone::Gentle,
            Self::Raider | Self::BlindRaider | Self::OneShip => Tone::Fierce,
            Self::Turtle | Self::WonderRusher => Tone::Stern,
            Self::Trader => Tone::Shrewd,
            Self::Opportunist => Tone::Sly,
        }
    }
}

/// A weaker bot looks in less often and judges worse. None gets anything that a player does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Strength {
    Easy,
    Fair,
    Hard,
    /// Looks in as often as a hard bot, and looks ahead with the real rules.
    Master,
}

impl Strength {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Fair, Self::Hard, Self::Master];

    pub fn key(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Fair => "fair",
            Self::Hard => "hard",
            Self::Master => "master",
        }
    }
}

/// The last two are for measuring what being there all the time is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rhythm {
    /// As often as the ruleset says for its strength.
    Usual,
    EveryTick,
    /// At 08:00 and 20:00, in an hourly round that starts at midnight.
    TwiceADay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bot {
    pub personality: Personality,
    pub strength: Strength,
    pub rhythm: Rhythm,
}

impl Bot {
    pub fn ticks_between_visits(self, rules: &Ruleset) -> Tick {
        match (self.rhythm, self.strength) {
            (Rhythm::Usual, Strength::Easy) => rules.bots.easy_visit_ticks,
            (Rhythm::Usual, Strength::Fair) => rules.bots.fair_visit_ticks,
            (Rhythm::Usual, Strength::Hard | Strength::Master) => rules.bots.hard_visit_ticks,
            (Rhythm::EveryTick, _) => 1,
            (Rhythm::TwiceADay, _) => 12,
        }
    }

    /// After the start, the visits of different planets are spread over the ticks.
    pub fn visits_at(self, tick: Tick, planet: PlanetNumber, rules: &Ruleset) -> bool {
        let gap = self.ticks_between_visits(rules);
        match self.rhythm {
            Rhythm::TwiceADay => tick % gap == 8,
            // Neighbours differ in faction and strength in steps of three, which this must not follow.
            _ => tick == 0 || (tick + planet.0 + planet.0 / 3) % gap == 0,
        }
    }
}

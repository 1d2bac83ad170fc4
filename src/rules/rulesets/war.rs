//! The parts of a ruleset that govern ships, fleets, spying and fair play.

use serde::{Deserialize, Serialize};

use crate::rules::{Stocks, Tick};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hull {
    Light,
    Medium,
    Heavy,
}

impl Hull {
    pub const ALL: [Self; 3] = [Self::Light, Self::Medium, Self::Heavy];

    pub fn key(self) -> &'static str {
        match self {
            Self::Light => "light",
            Self::Medium => "medium",
            Self::Heavy => "heavy",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Gun,
    /// What it hits does not fire for the rest of the battle.
    Disabler,
    /// A gun that only good sensors see coming.
    Cloaked,
    /// What it hits changes sides after the battle.
    Capturer,
    /// Takes asteroids.
    Pod,
    /// Destroys structures.
    Bomber,
}

impl Role {
    pub fn key(self) -> &'static str {
        match self {
            Self::Gun => "gun",
            Self::Disabler => "disabler",
            Self::Cloaked => "cloaked",
            Self::Capturer => "capturer",
            Self::Pod => "pod",
            Self::Bomber => "bomber",
        }
    }

    pub fn aims_at_ships(self) -> bool {
        !matches!(self, Self::Pod | Self::Bomber)
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ship {
    pub name: String,
    pub faction: String,
    pub role: Role,
    pub hull: Hull,
    pub cost: Stocks,
    /// For a batch of any size.
    pub ticks: Tick,
    /// Supplies a tick.
    pub upkeep: i64,
    pub initiative: i64,
    pub armour: i64,
    pub damage: i64,
    #[serde(default)]
    pub targets: Vec<Hull>,
    #[serde(default)]
    pub requires: Vec<String>,
    /// A ground defence joins no fleet, cannot dodge, and cannot be captured.
    #[serde(default, rename = "ground")]
    pub is_ground: bool,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drive {
    /// Distance a tick, each tick.
    pub acceleration: i64,
    /// Distance a tick.
    pub speed: i64,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Travel {
    pub within_galaxy: i64,
    pub within_cluster: i64,
    pub between_clusters: i64,
    pub most_extra: i64,
    pub to_ally: i64,
    pub light: Drive,
    pub medium: Drive,
    pub heavy: Drive,
}

impl Travel {
    pub fn drive(&self, hull: Hull) -> Drive {
        match hull {
            Hull::Light => self.light,
            Hull::Medium => self.medium,
            Hull::Heavy => self.heavy,
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fleets {
    pub slots: i64,
    pub launch_turns: i64,
    pub schedule_ticks: Tick,
    pub guard_ticks: Tick,
    pub least_warning: Tick,
    pub turn_back_percent: i64,
    pub most_ships: i64,
    #[serde(default)]
    pub retreat_percent: i64,
}

impl Fleets {
    /// No attack turns back from a battle that costs less than the retreat would.
    pub fn turn_back_above(&self, ordered_percent: i64) -> i64 {
        ordered_percent.max(self.retreat_percent)
    }

    pub fn last_guard_tick(&self, lands: Tick) -> Tick {
        lands + self.guard_ticks - 1
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Battles {
    pub next_target_percent: i64,
    pub asteroid_armour: i64,
    pub structure_armour: i64,
    pub salvage_percent: i64,
    #[serde(default)]
    pub rearguard_percent: i64,
    #[serde(default)]
    pub pod_loss_percent: i64,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Experience {
    pub percent: i64,
    pub least_ratio_percent: i64,
    pub most_ratio_percent: i64,
    pub most_per_opponent_percent: i64,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FairPlay {
    pub protection_ticks: Tick,
    pub protection_turns: Option<i64>,
    pub target_value_percent: i64,
    pub target_score_percent: i64,
    pub window_ticks: Tick,
    pub asteroid_loss_percent: i64,
    pub structure_loss_percent: i64,
    pub idle_ticks: Tick,
    pub idle_loot_percent: i64,
    pub parting_ticks: Tick,
    pub aid_percent: i64,
}

/// What helps a planet back after it has been beaten.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Recovery {
    pub repair_percent: i64,
    pub rebuild_discount_percent: i64,
    pub catch_up_percent: i64,
    pub ruin_percent: i64,
}

/// What a late joiner gets for each 100 ticks missed.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LateStart {
    pub asteroids: i64,
    pub stocks: Stocks,
    pub turns: i64,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quiet {
    pub hours: i64,
    pub ticks_after: Tick,
    pub change_ticks: Tick,
    pub usual_start: i64,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vacations {
    pub least_ticks: Tick,
    pub closed_percent: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ScanKind {
    Economy,
    Structures,
    Ships,
    Movements,
    News,
}

impl ScanKind {
    pub const ALL: [Self; 5] =
        [Self::Economy, Self::Structures, Self::Ships, Self::Movements, Self::News];

    pub fn key(self) -> &'static str {
        match self {
            Self::Economy => "economy",
            Self::Structures => "structures",
            Self::Ships => "ships",
            Self::Movements => "movements",
            Self::News => "news",
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ProbeTerms {
    pub energy: i64,
    /// How far the target's jamming may exceed the sender's sensors.
    pub reach: i64,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Probes {
    pub flight_percent: i64,
    pub most_in_flight: usize,
    pub cloak_margin: i64,
    pub news_ticks: Tick,
    pub economy: ProbeTerms,
    pub structures: ProbeTerms,
    pub ships: ProbeTerms,
    pub movements: ProbeTerms,
    pub news: ProbeTerms,
}

impl Probes {
    pub fn terms(&self, kind: ScanKind) -> ProbeTerms {
        match kind {
            ScanKind::Economy => self.economy,
            ScanKind::Structures => self.structures,
            ScanKind::Ships => self.ships,
            ScanKind::Movements => self.movements,
            ScanKind::News => self.news,
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Covert {
    pub turns: i64,
    pub success_percent: i64,
    pub exposure_percent: i64,
    pub percent_per_sensor: i64,
    pub least_chance_percent: i64,
    pub steal_percent: i64,
    pub alert_ticks: Tick,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bots {
    pub easy_visit_ticks: Tick,
    pub fair_visit_ticks: Tick,
    pub hard_visit_ticks: Tick,
    pub loot_percent: i64,
    pub experience_percent: i64,
}

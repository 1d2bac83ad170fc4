//! The paces that a round can be played at. Each has the stock ruleset of its name.

use crate::rules::Tick;

#[derive(Clone, Copy, Debug)]
pub struct Preset {
    pub name: &'static str,
    pub cron: &'static str,
    pub ticks: Tick,
    pub toml: &'static str,
}

macro_rules! preset {
    ($name:literal, $cron:literal, $ticks:expr) => {
        Preset {
            name: $name,
            cron: $cron,
            ticks: $ticks,
            toml: include_str!(concat!("../../../config/rulesets/", $name, ".toml")),
        }
    };
}

pub const CLASSIC: Preset = preset!("classic", "0 * * * *", 7 * 7 * 24);
pub const SPEED: Preset = preset!("speed", "* * * * *", 4 * 60);
/// For a few players who tick when all are ready.
pub const PARTY: Preset = preset!("party", "*/5 * * * *", 40);
pub const ALL: [Preset; 6] = [
    CLASSIC,
    SPEED,
    preset!("evenings", "*/5 19-21 * * *", 14 * 36),
    preset!("league", "0 20 * * WED,SAT", 13 * 2),
    preset!("daily", "0 4 * * *", 10 * 7),
    PARTY,
];

pub fn find(name: &str) -> Option<Preset> {
    ALL.into_iter().find(|preset| preset.name.eq_ignore_ascii_case(name.trim()))
}

//! The menu of a round. The benchmarks and the tests of scale visit every page that a player finds in it.

use crate::rules::Ruleset;

/// Each section of the menu with its pages. A section of one page goes by that page's name.
pub type Menu = [(&'static str, &'static [&'static str])];

/// All but the first are for members.
pub const ALLIANCE_PAGES: &[&str] =
    &["alliance", "alliance-board", "bookings", "archive", "fund", "diplomacy", "wonder"];
const WORLD_PAGES: &[&str] =
    &["rankings", "galaxies", "alliances", "map", "calendar", "chronicle", "forum", "manual"];
pub const PLAYER_MENU: &Menu = &[
    ("overview", &["overview"]),
    ("turns", &["prospect", "overtime", "expeditions"]),
    ("build", &["construction", "research", "shipyard", "foundries", "energy"]),
    ("war", &["fleets", "targets", "dens", "sites", "scans", "covert", "calculator", "away"]),
    ("trade", &["market", "contracts", "aid"]),
    ("friends", &["defence", "galaxy", "galaxy-board", "letters"]),
    ("alliance", ALLIANCE_PAGES),
    ("world", WORLD_PAGES),
    ("news", &["news"]),
];
pub const VISITOR_MENU: &Menu = &[
    ("about", &["about"]),
    ("join", &["join"]),
    ("world", WORLD_PAGES),
    ("calculator", &["calculator"]),
];

/// The page's path below its round's.
pub fn path_of(page: &'static str) -> &'static str {
    if matches!(page, "overview" | "about") { "" } else { page }
}

pub fn needs_alliance(page: &str) -> bool {
    ALLIANCE_PAGES[1..].contains(&page)
}

/// A ruleset can switch off what some pages are about.
pub fn is_in_use(page: &str, rules: &Ruleset) -> bool {
    match page {
        "wonder" => rules.wonder.stages > 0,
        "letters" => rules.politics.is_on(),
        "dens" => !rules.dens.is_empty(),
        "sites" => rules.sites.battle_ticks > 0,
        "contracts" => rules.contracts.every_ticks > 0,
        "calendar" => rules.census.par_planets > 0 || rules.events.every_ticks > 0,
        _ => true,
    }
}

//! The menu of a round. The benchmarks and the tests of scale visit every page that a player finds in it.

use crate::rules::Ruleset;
use crate::rules::rulesets::Section;

/// One of the few places that are always a tap away. It opens with the first of its pages.
pub struct Destination {
    pub name: &'static str,
    pub tabs: &'static [&'static str],
    /// These wait under "More".
    pub more: &'static [&'static str],
}

const MAP: Destination = Destination {
    name: "map",
    tabs: &["map", "rankings", "chronicle"],
    more: &["alliances", "galaxies", "calendar", "forum", "manual"],
};

pub const PLAYER_MENU: &[Destination] = &[
    Destination {
        name: "planet",
        tabs: &["overview", "market", "contracts"],
        more: &["news", "prospect", "overtime", "expeditions", "away"],
    },
    Destination {
        name: "build",
        tabs: &["construction", "research", "shipyard"],
        more: &["stores", "foundries", "energy"],
    },
    MAP,
    Destination {
        name: "war",
        tabs: &["targets", "fleets", "sites", "dens"],
        more: &["defence", "scans", "covert", "calculator"],
    },
    Destination {
        name: "friends",
        tabs: &["galaxy", "alliance", "letters"],
        more: &[
            "galaxy-board",
            "alliance-board",
            "aid",
            "bookings",
            "archive",
            "fund",
            "diplomacy",
            "wonder",
        ],
    },
];

pub const VISITOR_MENU: &[Destination] = &[
    Destination { name: "about", tabs: &["about"], more: &[] },
    Destination { name: "join", tabs: &["join"], more: &[] },
    MAP,
    Destination { name: "calculator", tabs: &["calculator"], more: &[] },
];

impl Destination {
    pub fn pages(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.tabs.iter().chain(self.more).copied()
    }
}

/// The page's path below its round's.
pub fn path_of(page: &'static str) -> &'static str {
    if matches!(page, "overview" | "about") { "" } else { page }
}

pub fn needs_alliance(page: &str) -> bool {
    matches!(page, "alliance-board" | "bookings" | "archive" | "fund" | "diplomacy" | "wonder")
}

/// The subject that the guide introduces a tab with.
pub fn section_of(page: &str) -> Option<Section> {
    match page {
        "market" | "contracts" => Some(Section::Trade),
        "fleets" | "sites" | "dens" => Some(Section::War),
        "letters" => Some(Section::Friends),
        "alliance" => Some(Section::Alliance),
        _ => None,
    }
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

//! All that a bot is told. Each part is something that a page shows to a player.

use crate::rules::groups::{Alliance, AllianceNumber};
use crate::rules::market::contract::Contract;
use crate::rules::planets::prospecting::Boost;
use crate::rules::rankings::census::Census;
use crate::rules::sites::Site;
use crate::rules::sites::holding::Garrison;
use crate::rules::war::scan::Scan;
use crate::rules::war::sight::Watch;
use crate::rules::{CommandContext, Coordinates, Planet, PlanetNumber, Ruleset, Tick};

pub struct View<'a> {
    pub rules: &'a Ruleset,
    /// Without the round's seed.
    pub context: CommandContext,
    /// From the calendar.
    pub census: Census,
    pub boost: Boost,
    /// These two are those of its cluster.
    pub sites: Vec<(Site, Garrison)>,
    pub contracts: Vec<Contract>,
    /// Its own, and the only one.
    pub planet: Planet,
    /// From the defence board.
    pub watches: Vec<Watch>,
    /// Some lines of the target finder.
    pub targets: Vec<Target>,
    /// Its latest, newest first.
    pub scans: Vec<Scan>,
    /// From the alliance page: its own, if it leads one, and which of the applicants are bots.
    pub led: Option<(Alliance, Vec<PlanetNumber>)>,
    /// From the list of alliances, if it is in none: those that a bot leads.
    pub open_alliances: &'a [OpenAlliance],
}

pub struct OpenAlliance {
    pub number: AllianceNumber,
    pub members: usize,
}

pub struct Target {
    pub planet: PlanetNumber,
    pub at: Coordinates,
    pub faction: String,
    /// These two are from the last tick.
    pub score: i64,
    pub size: i64,
    /// With the slowest hull.
    pub lands: Tick,
    pub hosts_wonder: bool,
}

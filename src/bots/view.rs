//! All that a bot is told. Each part is something that a page shows to a player, or that an ally would say.

use std::collections::BTreeMap;

use crate::rules::groups::{Alliance, AllianceNumber};
use crate::rules::market::contract::Contract;
use crate::rules::planets::prospecting::Boost;
use crate::rules::politics::Deed;
use crate::rules::rankings::census::Census;
use crate::rules::sites::Site;
use crate::rules::sites::holding::Garrison;
use crate::rules::values::tally::Tally;
use crate::rules::war::fleet::Fleet;
use crate::rules::war::quiet::{Hours, QuietHours};
use crate::rules::war::scan::Scan;
use crate::rules::war::sight::Watch;
use crate::rules::{CommandContext, Coordinates, Planet, PlanetNumber, Ruleset, Stocks, Tick};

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
    pub hours: Option<Hours>,
    /// Some lines of the target finder, and all whom it has dealings with.
    pub profiles: BTreeMap<PlanetNumber, Profile<'a>>,
    /// Its own latest and its allies', newest first.
    pub scans: Vec<&'a Scan>,
    pub alliance: Option<&'a Alliance>,
    pub allies: Vec<Ally<'a>>,
    /// Those of its profiles and its treaties.
    pub alliances: BTreeMap<AllianceNumber, KnownAlliance>,
}

/// What the rankings, a planet's page and the forms for a launch and for aid tell of it.
pub struct Profile<'a> {
    pub planet: PlanetNumber,
    pub at: Coordinates,
    pub faction: &'a str,
    pub is_bot: bool,
    pub alliance: Option<AllianceNumber>,
    /// These two are from the last tick.
    pub points: i64,
    pub size: i64,
    pub hosts_wonder: bool,
    pub quiet: QuietHours,
    /// When an attack with the slowest hull would, if the rules allow one.
    pub lands: Option<Tick>,
    /// The most of any one stock that it can be given, if it is a friend.
    pub takes_aid: Stocks,
}

/// What the bots of an alliance tell one another. A person tells it only with a request, and only of fleets.
pub struct Ally<'a> {
    pub at_home: Option<&'a Tally>,
    pub fleets: &'a [Fleet],
    pub deeds: &'a [Deed],
}

#[derive(Clone, Copy)]
pub struct KnownAlliance {
    pub number: AllianceNumber,
    pub leader: PlanetNumber,
    pub members: usize,
    /// Among its members and its applicants.
    pub bots: usize,
    /// Of all members.
    pub points: i64,
    pub host: Option<PlanetNumber>,
}

impl<'a> Profile<'a> {
    /// With nothing that it could be sent.
    pub fn of(planet: &'a Planet, points: i64, size: i64) -> Self {
        Self {
            planet: planet.number,
            at: planet.coordinates,
            faction: &planet.faction,
            is_bot: planet.is_bot,
            alliance: planet.ties.alliance,
            points,
            size,
            hosts_wonder: planet.wonder.is_some(),
            quiet: planet.quiet,
            lands: None,
            takes_aid: Stocks::default(),
        }
    }

    pub(super) fn is_ally_of(&self, planet: &Planet) -> bool {
        self.alliance.is_some() && self.alliance == planet.ties.alliance
    }

    pub(super) fn is_friend_of(&self, planet: &Planet) -> bool {
        self.is_ally_of(planet) || self.at.shares_galaxy(planet.coordinates)
    }
}

//! Committing a fleet to a site's battle, and what holding the site brings.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Site;
use crate::rules::groups::AllianceNumber;
use crate::rules::values::tally::{Manifest, Tally};
use crate::rules::war::fleet::{Fleet, Flight, State};
use crate::rules::war::mission::Mission;
use crate::rules::war::travel::Course;
use crate::rules::war::vacation::Vacation;
use crate::rules::war::{fair_play, launch};
use crate::rules::{
    CommandContext, Coordinates, Event, Planet, PlanetNumber, Refusal, Ruleset, Tick, WorldSlice,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Commitment {
    /// The galaxy of a stronghold in the planet's cluster, or 0 for the centre.
    pub site: i64,
    /// One of the first two that the ships can reach.
    pub battle: Tick,
    pub ships: Manifest,
}

/// A stronghold's bonus, which lasts up to its next battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bonus {
    pub from: Coordinates,
    pub until: Tick,
}

/// The fleets that hold a site. Everyone sees these, and only a scan shows those that are on their way.
#[derive(Clone, Debug, Default)]
pub struct Garrison {
    pub holders: Vec<PlanetNumber>,
    pub alliance: Option<AllianceNumber>,
    pub ships: Tally,
}

impl Garrison {
    pub fn is_on_side_of(&self, planet: &Planet) -> bool {
        self.holders.contains(&planet.number)
            || (self.alliance.is_some() && self.alliance == planet.ties.alliance)
    }
}

impl Commitment {
    pub(in crate::rules) fn apply(
        &self,
        planet: &mut Planet,
        context: CommandContext,
        rules: &Ruleset,
    ) -> Result<Event, Refusal> {
        let tick = context.moment.tick();
        check_may_leave(planet)?;
        fair_play::check_unprotected(planet, tick, rules)?;
        let mut sites = Site::all_in(planet.coordinates.cluster, context, rules).into_iter();
        let site = sites.find(|site| site.coordinates(rules).galaxy == self.site);
        let (site, ships) = (site.ok_or(Refusal::NoSuchSite)?, rules.tally(&self.ships)?);
        let (next, lands) = (site.battle_for(&ships, planet, context, rules)?, self.battle);
        if ![next, next + rules.sites.battle_ticks].contains(&lands) || lands >= context.last_tick {
            return Err(Refusal::BattleOutOfReach { next });
        }
        let (turns, to) = (planet.turns_to_commit(site, rules), site.coordinates(rules));
        let flight = Flight {
            mission: Mission::Site,
            target: site.target(rules),
            to,
            launched: tick,
            lands,
            turn_back_percent: None,
            state: State::Outbound,
        };
        let slot = launch::form(planet, ships, Some(flight), rules)?;
        planet.spend_turns(turns)?;
        Ok(Event::Launched { slot, mission: Mission::Site, to, at_tick: None, lands })
    }
}

impl Site {
    /// How long before a battle these ships have to leave.
    pub fn lead_ticks(self, ships: &Tally, from: &Planet, rules: &Ruleset) -> Tick {
        let course =
            Course::of(ships, Mission::Site, from.coordinates, self.coordinates(rules), rules);
        course.ticks().max(rules.sites.commit_ticks)
    }

    /// The first battle that these ships can be committed to.
    pub fn battle_for(
        self,
        ships: &Tally,
        from: &Planet,
        CommandContext { moment, last_tick, .. }: CommandContext,
        rules: &Ruleset,
    ) -> Result<Tick, Refusal> {
        let earliest = moment.tick_at_or_after() + self.lead_ticks(ships, from, rules);
        let battle = self.battle_from(earliest, last_tick, rules);
        // A battle in the last tick would leave no tick to be paid for.
        if battle < last_tick { Ok(battle) } else { Err(Refusal::NoMoreBattles) }
    }
}

pub(super) fn check_may_leave(planet: &Planet) -> Result<(), Refusal> {
    match planet.vacation {
        Vacation::No if planet.is_adrift() => Err(Refusal::NoSitesInOutskirts),
        Vacation::No => Ok(()),
        _ => Err(Refusal::OnVacation),
    }
}

impl Fleet {
    /// The site that it holds or is committed to.
    pub fn site(&self) -> Option<Site> {
        Site::at(self.approach()?.to)
    }

    /// The points of renown that it earns a tick, if it holds a site.
    pub fn pay(&self) -> Option<i64> {
        if let State::Holding { pay, .. } = self.flight?.state { Some(pay) } else { None }
    }
}

impl Planet {
    /// More for each other site that it holds or is committed to.
    pub fn turns_to_commit(&self, site: Site, rules: &Ruleset) -> i64 {
        let mut others: BTreeSet<_> = self.fleets.iter().filter_map(Fleet::site).collect();
        if others.remove(&site) {
            others.clear();
        }
        rules.fleets.launch_turns + others.iter().map(|_| rules.sites.further_turns).sum::<i64>()
    }

    pub fn sites_held(&self) -> impl Iterator<Item = Site> {
        self.fleets.iter().filter(|fleet| fleet.pay().is_some()).filter_map(Fleet::site)
    }

    /// In points a tick.
    pub fn pay_from_sites(&self) -> i64 {
        self.fleets.iter().filter_map(Fleet::pay).fold(0, i64::saturating_add)
    }
}

impl WorldSlice<'_> {
    /// Needs the owners of the fleets that are bound for the sites in question.
    pub fn garrisons(&self) -> BTreeMap<Site, Garrison> {
        let mut garrisons = BTreeMap::<_, Garrison>::new();
        for planet in self.planets() {
            for fleet in planet.fleets.iter().filter(|fleet| fleet.pay().is_some()) {
                let Some(site) = fleet.site() else { continue };
                let garrison = garrisons.entry(site).or_default();
                garrison.holders.push(planet.number);
                garrison.alliance = garrison.alliance.or(planet.ties.alliance);
                garrison.ships += &fleet.ships;
            }
        }
        garrisons
    }
}

//! The wonder: built in stages from an alliance's fund, on the planet of an officer who gives up all
//! protection for it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Alliance, AllianceEvent, AllianceEventKind, GroupRefusal};
use crate::rules::planets::stat::LIMIT;
use crate::rules::rankings::census::Census;
use crate::rules::rankings::score;
use crate::rules::sites::Site;
use crate::rules::{Planet, PlanetNumber, Ruleset, Stocks, Tick, WorldSlice, market, scale};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wonder {
    pub stages: i64,
    /// When the stage that is being built is done.
    pub work: Option<Tick>,
    /// Set while all its stages stand.
    pub wins_at: Option<Tick>,
}

pub fn opens_at(last_tick: Tick, rules: &Ruleset) -> Tick {
    scale(last_tick, rules.wonder.opens_percent, 100)
}

/// The ruleset's cost, or as many times that as makes up its share of par.
pub fn cost_of_stage(census: &Census, rules: &Ruleset) -> Stocks {
    let (cost, wanted) = (rules.wonder.cost, scale(census.par, rules.wonder.cost_permille, 1_000));
    let least = score::worth(cost, rules).max(1);
    cost.map(|amount| scale(amount, wanted.max(least), least).min(LIMIT))
}

impl Wonder {
    pub fn due(self) -> Option<Tick> {
        self.work.or(self.wins_at)
    }

    /// When it wins if each stage is ordered as soon as can be, and none is bombed.
    pub fn earliest_win(self, tick: Tick, rules: &Ruleset) -> Tick {
        let to_order = rules.wonder.stages - self.stages - i64::from(self.work.is_some());
        let finished = self.work.unwrap_or(tick) + to_order * rules.wonder.ticks;
        self.wins_at.unwrap_or(finished + rules.wonder.hold_ticks)
    }

    /// Whether a stage can be ordered. One that can no longer lead to a win would only empty the fund.
    pub fn check_stage(
        self,
        tick: Tick,
        last_tick: Tick,
        rules: &Ruleset,
    ) -> Result<(), GroupRefusal> {
        match self.earliest_win(tick, rules) {
            _ if self.work.is_some() => Err(GroupRefusal::WonderBusy),
            _ if self.stages >= rules.wonder.stages => Err(GroupRefusal::WonderComplete),
            wins_at if wins_at > last_tick => {
                Err(GroupRefusal::WonderTooLate { wins_at, last_tick })
            }
            _ => Ok(()),
        }
    }

    pub(super) fn order_stage(
        &mut self,
        tick: Tick,
        last_tick: Tick,
        rules: &Ruleset,
    ) -> Result<AllianceEventKind, GroupRefusal> {
        self.check_stage(tick, last_tick, rules)?;
        let done_at = *self.work.insert(tick + rules.wonder.ticks);
        Ok(AllianceEventKind::WonderOrdered { stage: self.stages + 1, done_at })
    }

    fn advance(&mut self, tick: Tick, rules: &Ruleset) -> AllianceEventKind {
        if self.work.take().is_none() {
            return AllianceEventKind::Victory;
        }
        self.stages += 1;
        if self.stages < rules.wonder.stages {
            return AllianceEventKind::WonderGrew { stages: self.stages };
        }
        AllianceEventKind::WonderFinished {
            wins_at: *self.wins_at.insert(tick + rules.wonder.hold_ticks),
        }
    }
}

impl Planet {
    /// The levels of structures that it would take the bombs for, to bring all of its wonder down.
    pub(in crate::rules) fn wonder_levels(&self, rules: &Ruleset) -> i64 {
        self.wonder.map_or(0, |wonder| wonder.stages * rules.wonder.levels_per_stage)
    }
}

impl WorldSlice<'_> {
    /// Whether an alliance holds the sites and has the contributors that it needs to order `stage`. Needs its
    /// members and the census.
    pub fn check_backing(&self, alliance: &Alliance, stage: i64) -> Result<(), GroupRefusal> {
        let (rules, terms) = (self.rules, &self.rules.wonder);
        let members = alliance.planets().filter_map(|member| self.get(member));
        let held: BTreeSet<_> = members.flat_map(Planet::sites_held).collect();
        // A small round has fewer strongholds than a large one would ask for.
        let strongholds = Site::all_in(1, self.context, rules).iter().skip(1).map(|_| 1).sum();
        let (have, need) = (held.iter().map(|_| 1).sum(), terms.least_sites.min(strongholds));
        if have < need {
            return Err(GroupRefusal::TooFewSites { have, need });
        }
        let so_far = market::worth(cost_of_stage(&self.census, rules), rules) * stage;
        let share = scale(so_far, terms.contribution_percent, 100);
        let have = alliance.members.iter().filter(|it| it.paid_in - it.paid_out >= share).count();
        let need =
            terms.least_contributors.min(Alliance::max_members(self.context.placement, rules));
        if have < need {
            return Err(GroupRefusal::TooFewContributors { have, need, share });
        }
        Ok(())
    }

    /// Bombs fall on the wonder first. Returns the levels that are left over for the structures.
    pub(in crate::rules) fn bomb_wonder(&mut self, host: PlanetNumber, levels: i64) -> i64 {
        let rules = self.rules;
        let absorbed = self.get(host).map_or(0, |planet| planet.wonder_levels(rules)).min(levels);
        let lost = absorbed / rules.wonder.levels_per_stage;
        if lost > 0
            && let Some(wonder) = self.change(host).and_then(|planet| planet.wonder.as_mut())
        {
            (wonder.stages, wonder.wins_at) = (wonder.stages - lost, None);
            let stages = wonder.stages;
            self.tell_of_wonder(host, AllianceEventKind::WonderHit { stages });
        }
        levels - absorbed
    }

    /// After the battles, so that a wonder has to outlast those of its last tick too. Of two that win at
    /// once, the one on the older planet does.
    pub(in crate::rules) fn advance_wonders(&mut self) {
        let (tick, rules) = (self.tick(), self.rules);
        let is_due =
            |planet: &&Planet| planet.wonder.and_then(Wonder::due).is_some_and(|due| due <= tick);
        for (host, alliance) in self
            .planets()
            .filter(is_due)
            .map(|planet| (planet.number, planet.ties.alliance))
            .collect::<Vec<_>>()
        {
            let Some(wonder) = self.change(host).and_then(|planet| planet.wonder.as_mut()) else {
                continue;
            };
            let what = wonder.advance(tick, rules);
            if what == AllianceEventKind::Victory {
                if self.victor.is_some() {
                    continue;
                }
                self.victor = alliance;
            }
            self.tell_of_wonder(host, what);
        }
    }

    fn tell_of_wonder(&mut self, host: PlanetNumber, what: AllianceEventKind) {
        if let Some((alliance, at)) =
            self.get(host).and_then(|planet| Some((planet.ties.alliance?, planet.coordinates)))
        {
            let members: Vec<_> =
                self.alliance(alliance).into_iter().flat_map(Alliance::planets).collect();
            self.announce(
                AllianceEvent::new(alliance, at, what),
                members.into_iter().chain([host]),
            );
        }
    }
}

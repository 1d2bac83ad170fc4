//! Picks targets, scans them, and works out what it would meet there.

use crate::bots::planner::Planner;
use crate::bots::{Attitude, Personality, Profile};
use crate::rules::politics::DeedKind;
use crate::rules::rankings::score;
use crate::rules::rulesets::{Role, ScanKind};
use crate::rules::war::battle::{Engagement, Side};
use crate::rules::war::covert::Operation;
use crate::rules::war::fleet::Fleet;
use crate::rules::war::scan::Scan;
use crate::rules::{Action, AsteroidKind, Tick, scale};

/// Of its score, what it takes any planet to have in fighting ships.
const MIN_DEFENCE_PERCENT: i64 = 8;
/// How much more it expects where an attack has just failed.
const LESSON_PERCENT: i64 = 100;

impl<'a> Planner<'a> {
    /// Looks at those with the most asteroids for their score, if it will have something to send.
    pub fn scout(&mut self) {
        let (rules, next_visit) = (self.rules, self.tick + self.gap);
        let coming_home = self.planet.fleets.iter().filter(|fleet| {
            fleet.approach().is_none() && fleet.due().is_some_and(|due| due <= next_visit)
        });
        let has_pods = std::iter::once(&self.planet.ships)
            .chain(coming_home.map(|fleet| &fleet.ships))
            .any(|ships| rules.ships_in(ships).any(|(_, ship, _)| ship.role == Role::Pod));
        // It does not look again before the last look has grown a little old.
        let is_due = self
            .view
            .scans
            .iter()
            .find(|scan| scan.owner == self.planet.number)
            .is_none_or(|scan| self.tick - scan.tick >= rules.bots.hard_visit_ticks);
        if !has_pods || !is_due || self.planet.is_protected(self.tick, rules) {
            return;
        }
        let mut unknown: Vec<_> =
            self.targets().filter(|target| self.scan_of(target, next_visit).is_none()).collect();
        unknown.sort_by_cached_key(|target| (!self.is_menace(target), -self.promise(target)));
        let price = rules.probes.terms(ScanKind::Ships).energy;
        for target in unknown.into_iter().take(rules.probes.most_in_flight) {
            // Enough must be there for a launch on its next visit.
            if self.planet.energy.amount >= price
                && self.planet.energy.amount + self.planet.energy.rate * self.gap >= 2 * price
            {
                self.planet.energy.amount -= price;
                self.actions.push(Action::Probe { kind: ScanKind::Ships, target: target.at });
            }
        }
    }

    /// Sabotages whoever has attacked it, or steals if that should beat other uses of the turns.
    pub fn send_agent(&mut self) {
        let terms = &self.rules.covert;
        let is_able = self.planet.turns.amount >= terms.turns
            && !self.planet.is_protected(self.tick, self.rules);
        let is_inclined = self.whims.roll(1..=2_400) <= self.traits.cunning * self.gap;
        if !is_able || !is_inclined {
            return;
        }
        let Some(target) = self.targets().max_by_key(|it| (self.has_grudge(it), it.points)) else {
            return;
        };
        let only_hits_back = self.traits.is(Personality::Turtle);
        // It takes the target's stores to be like its own.
        let loot = scale(
            self.spent_worth(self.planet.stocks),
            terms.steal_percent * terms.success_percent,
            100 * 100,
        );
        let otherwise = self
            .points_per_turn(AsteroidKind::Ore)
            .into_iter()
            .max()
            .unwrap_or(0)
            .saturating_mul(terms.turns);
        let operation = if !only_hits_back && scale(loot, self.traits.cunning, 100) > otherwise {
            Operation::Steal
        } else if self.has_grudge(target) && (only_hits_back || self.whims.roll(1..=4) == 1) {
            Operation::Sabotage
        } else {
            return;
        };
        self.planet.turns.amount -= terms.turns;
        self.actions.push(Action::Covert { operation, target: target.at });
    }

    /// More for many asteroids and for a grudge, and less for each ship that an old scan shows or that it must expect.
    fn promise(&self, target: &Profile) -> i64 {
        let (points, old) =
            (target.points, self.last_scan_of(target).and_then(|scan| self.defence(target, scan)));
        let defence = old.map_or(scale(points, 2 * MIN_DEFENCE_PERCENT, 100), |old| {
            score::of_ships(&old.ships[Side::Defenders], self.rules)
        });
        scale(
            target.size * target.size,
            1_000_000 * if self.has_grudge(target) { 3 } else { 1 },
            defence.max(1),
        )
    }

    /// Those that it would attack, and has no fleet on its way to.
    pub fn targets(&self) -> impl Iterator<Item = &'a Profile<'a>> {
        self.view.profiles.values().filter(|target| {
            target.lands.is_some_and(|lands| lands <= self.view.context.last_tick)
                && !self.is_going_to(target)
                && !self.has_given_word(target)
                && match self.traits.personality {
                    Personality::Miner => false,
                    Personality::Turtle => self.has_grudge(target),
                    Personality::Opportunist => true,
                    _ => !self.likes(target),
                }
        })
    }

    /// No truce covers the host of a wonder. An opportunist's word is good for the first half of one, and for as long
    /// as an offer waits.
    pub fn has_given_word(&self, to: &Profile) -> bool {
        let terms = &self.rules.politics;
        let is_tempted = |until| {
            self.traits.is(Personality::Opportunist)
                && (terms.offer_ticks + 1..=terms.truce_ticks / 2).contains(&(until - self.tick))
        };
        let truce = self.view.planet.ties.memory.truce_until(to.planet, self.tick);
        !to.hosts_wonder && truce.is_some_and(|until| !is_tempted(until))
    }

    pub fn is_going_to(&self, target: &Profile) -> bool {
        self.fleets_bound_for(target).next().is_some()
            || self.launches().any(|launch| launch.target == target.at)
    }

    /// From earlier visits, whether or not they have left yet.
    pub fn fleets_bound_for(&self, target: &Profile) -> impl Iterator<Item = &Fleet> {
        let sent =
            self.planet.fleets.iter().filter(|it| it.approach().is_some() || it.is_at_home());
        sent.filter(|fleet| fleet.flight.is_some_and(|flight| flight.target == target.planet))
    }

    pub fn has_grudge(&self, target: &Profile) -> bool {
        let is_fresh = |tick| self.tick - tick <= self.rules.fair_play.idle_ticks;
        let has_attacked = |(tick, by)| by == target.planet && is_fresh(tick);
        self.planet.record.last_attack.is_some_and(has_attacked)
            || self.attitude(target) < Attitude::Neutral
    }

    /// One of ships that is still fresh at `tick`.
    pub fn scan_of(&self, target: &Profile, tick: Tick) -> Option<&'a Scan> {
        self.last_scan_of(target)
            .filter(|scan| tick - scan.tick <= self.gap.max(self.rules.fleets.least_warning))
    }

    pub fn last_scan_of(&self, target: &Profile) -> Option<&'a Scan> {
        self.view
            .scans
            .iter()
            .copied()
            .find(|scan| scan.target == target.planet && scan.kind == ScanKind::Ships)
    }

    /// What it expects to meet, and to be able to take.
    pub fn defence(&self, target: &Profile, scan: &Scan) -> Option<Engagement> {
        let rules = self.rules;
        let mut engagement = scan.defence(score::value(&self.view.planet, rules), rules)?;
        let (seen, points) = (engagement.ships[Side::Defenders].clone(), target.points);
        let lesson = scale(LESSON_PERCENT, self.freshness(DeedKind::Repulsed, target.planet), 100);
        engagement.ships[Side::Defenders] += &seen.percent(self.traits.caution + lesson);
        // Cloaked ships do not show, and a fleet that is out may well be back.
        let theirs = || {
            rules.ships.values().enumerate().filter(|(_, ship)| {
                ship.faction == target.faction && ship.role.aims_at_ships() && !ship.is_ground
            })
        };
        let each_kind =
            scale(points, MIN_DEFENCE_PERCENT, 100 * theirs().map(|_| 1).sum::<i64>().max(1));
        let seen_per_kind = score::of_ships(&seen, rules) / theirs().map(|_| 1).sum::<i64>().max(1);
        for (kind, ship) in theirs() {
            let is_hidden = ship.role == Role::Cloaked && seen.get(kind) == 0;
            let unseen = if is_hidden {
                each_kind.max(seen_per_kind * 2)
            } else {
                (each_kind - seen_per_kind).max(0)
            };
            engagement.ships[Side::Defenders]
                .add(kind, unseen / self.spent_worth(ship.cost).max(1));
        }
        engagement.structures = if target.hosts_wonder {
            rules.wonder.stages * rules.wonder.levels_per_stage
        } else {
            0
        };
        Some(engagement)
    }
}

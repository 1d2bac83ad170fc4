//! Scans on one visit, and on the next attacks where the calculator says that it pays.

use super::Target;
use super::planner::Planner;
use crate::rules::rankings::score;
use crate::rules::rulesets::{Hull, Role, ScanKind, Ship};
use crate::rules::values::tally::Tally;
use crate::rules::war::StandingOrders;
use crate::rules::war::battle::{Engagement, Side, power};
use crate::rules::war::covert::Operation;
use crate::rules::war::fleet::Fleet;
use crate::rules::war::mission::Mission;
use crate::rules::war::scan::Scan;
use crate::rules::{Action, AsteroidKind, Tick, divide_up, scale};

/// Of its score, what it takes any planet to have in fighting ships.
const MIN_DEFENCE_PERCENT: i64 = 8;
/// Of a fleet, what it will lose before it turns back. It plans for at most two thirds of that, which is
/// bold, because most defenders dodge.
const NERVE_PERCENT: i64 = 90;

impl<'a> Planner<'a> {
    pub fn raid(&mut self) {
        // Its ships stay for an attack that they can beat off.
        if self.threats().iter().any(|threat| !threat.does_attack_win) {
            return;
        }
        self.set_nerve();
        let probe = self.rules.probes.terms(ScanKind::Ships).energy;
        let mut targets: Vec<_> = self
            .targets()
            .filter_map(|target| {
                Some((target, self.defence(target, self.scan_of(target, self.tick)?)?))
            })
            .collect();
        while self.can_launch() && self.planet.energy.amount >= probe {
            let plans = targets.iter().enumerate().filter_map(|(at, (target, defence))| {
                Some((at, self.best_fleet(target, defence)?))
            });
            let Some((at, (_, ships))) = plans.max_by_key(|(_, (gain, _))| *gain) else { return };
            self.planet.energy.amount -= probe;
            self.launch(Mission::Attack, targets.swap_remove(at).0.at, &ships, None);
        }
    }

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
            .first()
            .is_none_or(|scan| self.tick - scan.tick >= rules.bots.hard_visit_ticks);
        if !has_pods || !is_due || self.planet.is_protected(self.tick, rules) {
            return;
        }
        let mut unknown: Vec<_> =
            self.targets().filter(|target| self.scan_of(target, next_visit).is_none()).collect();
        unknown.sort_by_key(|target| (!self.has_grudge(target), -self.promise(target)));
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
        let Some(target) = self
            .view
            .targets
            .iter()
            .max_by_key(|target| (self.has_grudge(target), target.score))
            .filter(|_| is_able && is_inclined)
        else {
            return;
        };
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
        let operation =
            if !self.traits.only_hits_back && scale(loot, self.traits.cunning, 100) > otherwise {
                Operation::Steal
            } else if self.has_grudge(target)
                && (self.traits.only_hits_back || self.whims.roll(1..=4) == 1)
            {
                Operation::Sabotage
            } else {
                return;
            };
        self.planet.turns.amount -= terms.turns;
        self.actions.push(Action::Covert { operation, target: target.at });
    }

    /// More for many asteroids, and less for each ship that an old scan shows or that it must expect.
    fn promise(&self, target: &Target) -> i64 {
        let points = target.score.saturating_mul(self.rules.score.points_per_score);
        let old = self
            .view
            .scans
            .iter()
            .find(|scan| scan.target == target.planet)
            .and_then(|scan| self.defence(target, scan));
        let defence = old.map_or(scale(points, 2 * MIN_DEFENCE_PERCENT, 100), |old| {
            score::of_ships(&old.ships[Side::Defenders], self.rules)
        });
        scale(target.size * target.size, 1_000_000, defence.max(1))
    }

    fn set_nerve(&mut self) {
        let orders = StandingOrders { turn_back_percent: Some(NERVE_PERCENT), dodges: true };
        if self.planet.standing_orders != orders {
            self.attempt(Action::SetStandingOrders(orders));
        }
    }

    /// Those that it would attack, and has no fleet on its way to.
    fn targets(&self) -> impl Iterator<Item = &'a Target> {
        self.view.targets.iter().filter(|target| {
            let is_going = self
                .planet
                .fleets
                .iter()
                .filter_map(Fleet::approach)
                .any(|flight| flight.target == target.planet);
            !is_going
                && target.lands <= self.view.context.last_tick
                && (!self.traits.only_hits_back || self.has_grudge(target))
        })
    }

    /// Against whoever has attacked it, and whoever would end the round with a wonder.
    fn has_grudge(&self, target: &Target) -> bool {
        let is_fresh = |tick| self.tick - tick <= self.rules.fair_play.idle_ticks;
        target.hosts_wonder
            || self
                .planet
                .record
                .last_attack
                .is_some_and(|(tick, by)| by == target.planet && is_fresh(tick))
    }

    /// One that is still fresh at `tick`.
    fn scan_of(&self, target: &Target, tick: Tick) -> Option<&'a Scan> {
        let is_fresh =
            |scan: &Scan| tick - scan.tick <= self.gap.max(self.rules.fleets.least_warning);
        self.view.scans.iter().find(|scan| scan.target == target.planet && is_fresh(scan))
    }

    /// What it expects to meet, and to be able to take.
    fn defence(&self, target: &Target, scan: &Scan) -> Option<Engagement> {
        let rules = self.rules;
        let mut engagement = scan.defence(score::value(&self.view.planet, rules), rules)?;
        let (seen, points) = (
            engagement.ships[Side::Defenders].clone(),
            target.score.saturating_mul(rules.score.points_per_score),
        );
        for (kind, count) in seen.present() {
            engagement.ships[Side::Defenders].add(kind, scale(count, self.traits.caution, 100));
        }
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
        engagement.structures = 0;
        Some(engagement)
    }

    /// The fleet that gains most, with that gain in points, if any gains at all.
    fn best_fleet(&self, target: &Target, defence: &Engagement) -> Option<(i64, Tally)> {
        let (rules, asteroid) = (self.rules, self.asteroid_worth());
        // Small ships only feed some defences, so it also tries leaving them at home.
        let choices = [(25, true), (50, true), (100, true), (50, false), (100, false)];
        let plans = choices.into_iter().filter_map(|(percent, takes_light)| {
            let goes = |ship: &Ship| takes_light || ship.hull != Hull::Light;
            let share = percent * (100 - self.traits.home_guard) / 100;
            let mut ships = self.at_home(share, |ship| ship.role.aims_at_ships() && goes(ship));
            let pods = self.at_home(100, |ship| ship.role == Role::Pod);
            let needed = divide_up(
                defence.asteroids.saturating_mul(rules.battles.asteroid_armour * 100),
                power(&pods, Role::Pod, rules).max(1),
            );
            ships += &pods.percent(needed.saturating_mul(2).clamp(percent, 100));
            ships += &self.at_home(if self.has_grudge(target) { 100 } else { percent }, |ship| {
                ship.role == Role::Bomber
            });
            let mut engagement = defence.clone();
            engagement.ships[Side::Attackers] = ships.clone();
            let outcome = engagement.fight(rules);

            let [own, theirs] = Side::ALL.map(|side| outcome.value_lost(side, rules));
            // Most defenders dodge a battle in which they would lose more.
            let if_dodged =
                || engagement.dodged(rules).fight(rules).value_lost(Side::Attackers, rules);
            let cost = if theirs > own { (own + 2 * if_dodged()) / 3 } else { own };
            let gain = asteroid
                .saturating_mul(outcome.asteroids)
                .saturating_mul(1 + i64::from(self.has_grudge(target)))
                - cost;
            (gain > 0 && outcome.percent_lost(&ships, &engagement, rules) <= NERVE_PERCENT * 2 / 3)
                .then_some((gain, ships))
        });
        plans.max_by_key(|(gain, _)| *gain)
    }
}

//! Orders ships: enough for its temper, and more with whatever is left over.

use crate::bots::planner::Planner;
use crate::rules::planets::stat::Stat;
use crate::rules::planets::upkeep;
use crate::rules::rankings::score;
use crate::rules::rulesets::{Role, Ship};
use crate::rules::values::tally::Tally;
use crate::rules::war::battle::{Engagement, Side, Sides};
use crate::rules::war::scan::Findings;
use crate::rules::{Action, Queue, Stocks, Tick, scale};

/// Of the share in pods, that it has in bombers too.
const BOMBER_PERCENT: i64 = 15;

impl<'a> Planner<'a> {
    pub fn keep_up_fleet(&mut self) {
        if let Some(missing) = self.fleet_missing() {
            self.order_ships(self.budget(0).map(|amount| amount * 3 / 4), missing);
        }
    }

    /// In points, if it is enough to matter.
    pub fn fleet_missing(&self) -> Option<i64> {
        let is_safe = self
            .planet
            .is_protected(self.tick + self.gap + self.rules.fleets.least_warning, self.rules);
        let percent = self.traits.fleet * (100 + self.wariness() / 4) / 100;
        // A master puts its economy first, and has its whole fleet by halfway.
        let armed_at = if self.traits.looks_ahead { self.view.context.last_tick / 2 } else { 0 };
        let percent = scale(percent, self.tick.min(armed_at) + 1, armed_at + 1);
        let wanted = scale(score::value(&self.view.planet, self.rules), percent, 100);
        let missing = wanted - score::of_ships(&self.future_ships(), self.rules);
        (!is_safe && missing > wanted / 20).then_some(missing)
    }

    /// Ships count for more than the stocks that they cost, so nothing is left lying about.
    pub fn spend_surplus(&mut self) {
        let slowest = self.buildable().map(|(.., ticks)| ticks).max().unwrap_or(0);
        let is_ending = self.ticks_left() <= 2 * slowest + 2 * self.gap.max(slowest);
        let ticks_kept = if is_ending { 0 } else { 4 + self.tick / 4 };
        self.order_ships(
            self.budget(0) - self.income.map(|amount| amount.max(0) * ticks_kept),
            i64::MAX,
        );
    }

    /// Each kind that it can order and that would be finished in time, with the ticks that it takes.
    pub fn buildable(&self) -> impl Iterator<Item = (usize, &'a String, &'a Ship, Tick)> {
        let ticks_left = self.ticks_left() - self.busy_ticks(Queue::Shipyard);
        let own = self.rules.ships.iter().enumerate();
        let own = own
            .filter(|(kind, (_, ship))| ship.faction == self.planet.faction && !self.shuns(*kind));
        own.filter_map(move |(kind, (key, ship))| {
            let offer = self.outlook.offer(Queue::Shipyard, key, 1).ok()?;
            (offer.obstacle.is_none() && offer.ticks <= ticks_left).then_some((
                kind,
                key,
                ship,
                offer.ticks,
            ))
        })
    }

    /// How many of a kind it can pay for, feed and own.
    pub fn most_of(&self, kind: usize, budget: Stocks) -> i64 {
        let ship = &self.rules.ships[kind];
        let room = self.rules.fleets.most_ships - self.future_ships().get(kind);
        let saved = self.planet.stocks.supplies / self.ticks_left().max(1);
        let spare = self.stats[Stat::SuppliesIncome] * 4 / 5 + saved
            - upkeep::of(&self.outlook.planet, self.rules);
        let fed = if ship.upkeep == 0 { i64::MAX } else { spare / ship.upkeep };
        budget.buys(ship.cost).min(fed).min(room)
    }

    /// Orders the kinds that it is shortest of, for at most `points`.
    fn order_ships(&mut self, mut budget: Stocks, mut points: i64) {
        let mut merits = None;
        while self.busy_ticks(Queue::Shipyard) <= self.gap {
            let (ships, busy) = (self.future_ships(), self.busy_ticks(Queue::Shipyard));
            let kinds: Vec<_> = self.buildable().collect();
            let merits =
                merits.get_or_insert_with(|| self.merits(kinds.iter().map(|(kind, ..)| *kind)));
            let shortage = |&&(kind, _, ship, _): &&(usize, _, &Ship, _)| {
                let peers = kinds
                    .iter()
                    .filter(|(_, _, other, _)| self.share_of(other) == self.share_of(ship));
                let share = self.share_of(ship) * self.liking_for_ship(kind) * merits.get(kind)
                    / peers.map(|_| 1).sum::<i64>();
                scale(self.spent_worth(ship.cost), (ships.get(kind) + 1) * 100, share.max(1))
            };
            let wanted = kinds.iter().filter(|(kind, _, ship, _)| {
                self.share_of(ship) > 0 && self.most_of(*kind, budget) > 0
            });
            let Some(&(kind, key, ship, ticks)) = wanted.min_by_key(shortage) else { return };
            // It keeps some back if there is time for another batch before its next visit.
            let part = if busy + ticks <= self.gap && busy + 2 * ticks <= self.ticks_left() {
                budget.map(|amount| amount * 2 / 3)
            } else {
                budget
            };
            let each = self.spent_worth(ship.cost).max(1);
            let most_of_role = scale(
                score::of_ships(&ships, self.rules) / each + self.most_of(kind, budget),
                self.share_of(ship),
                100,
            );
            let count = self.most_of(kind, part).min(points / each).min(most_of_role.max(1));
            if count < 1 || !self.attempt(Action::OrderShips { item: key.clone(), count }) {
                return;
            }
            budget = budget - ship.cost.map(|price| price * count);
            points -= count * each;
        }
    }

    /// For each kind, around 100: how much better than the others it does against the ships that it has seen.
    pub fn merits(&self, kinds: impl Iterator<Item = usize>) -> Tally {
        let (rules, mut merits): (_, Tally) = (self.rules, kinds.map(|kind| (kind, 100)).collect());
        let (own, seen) = (rules.fighting(&self.future_ships()), self.ships_seen());
        let [value, theirs] = [&own, &seen].map(|ships| score::of_ships(ships, rules));
        if self.traits.insight == 0 || value == 0 || theirs == 0 {
            return merits;
        }
        // A third more of one kind, against an enemy as large as that makes it.
        let enemy: Tally = seen
            .present()
            .map(|(kind, count)| (kind, scale(count, value + value / 3, theirs)))
            .collect();
        let fighters = merits.present().filter(|(kind, _)| rules.ships[*kind].role.aims_at_ships());
        let advantage = |(kind, _): (usize, _)| {
            let mut ships = own.clone();
            ships.add(kind, value / 3 / self.spent_worth(rules.ships[kind].cost).max(1));
            let outcome =
                Engagement { ships: Sides([enemy.clone(), ships]), ..Engagement::default() }
                    .fight(rules);
            let [destroyed, lost] = Side::ALL.map(|side| outcome.value_lost(side, rules));
            (kind, scale(destroyed - lost, 600, value))
        };
        let advantages: Vec<_> = fighters.map(advantage).collect();
        let mean = advantages.iter().map(|(_, it)| it).sum::<i64>()
            / advantages.iter().map(|_| 1).sum::<i64>().max(1);
        for (kind, advantage) in advantages {
            merits.add(kind, scale((advantage - mean).clamp(-90, 200), self.traits.insight, 100));
        }
        merits
    }

    /// Those that it last fought count double.
    fn ships_seen(&self) -> Tally {
        let mut seen =
            self.rules.tally(&self.planet.ties.memory.enemy_ships).unwrap_or_default().percent(200);
        for scan in &self.view.scans {
            if let Findings::Ships { at_home, .. } = &scan.findings {
                seen += &self.rules.fighting(at_home);
            }
        }
        seen
    }

    /// Of its fleet, for all ships of this one's purpose.
    fn share_of(&self, ship: &Ship) -> i64 {
        let (traits, fighting) = (self.traits, 100 - self.traits.pods);
        let is_own_ground = |other: &Ship| other.is_ground && other.faction == ship.faction;
        // What it would keep at home anyway may as well stand on the ground.
        let ground = if self.rules.ships.values().any(is_own_ground) {
            fighting * traits.ground / 100
        } else {
            0
        };
        match ship.role {
            Role::Pod => traits.pods,
            Role::Bomber => traits.pods * BOMBER_PERCENT / 100,
            _ if ship.is_ground => ground,
            _ => fighting - ground,
        }
    }

    /// With those that are ordered, and those that it has just sent out.
    fn future_ships(&self) -> Tally {
        let mut ships: Tally = self.view.planet.all_groups().sum();
        for (order, _) in &self.outlook.orders {
            if let Some(kind) = self.rules.ships.get_index_of(&order.item) {
                ships.add(kind, order.count);
            }
        }
        ships
    }
}

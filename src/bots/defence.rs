//! Meets attacks on its own planet and on its friends. Dodging is left to the standing order.

use super::planner::Planner;
use crate::rules::planets::energy::Consumer;
use crate::rules::planets::stat::Stat;
use crate::rules::war::battle::{Engagement, Side};
use crate::rules::war::mission::Mission;
use crate::rules::war::threat::Threat;
use crate::rules::war::travel::Course;
use crate::rules::{Action, Queue};

impl<'a> Planner<'a> {
    pub fn threats(&self) -> &'a [Threat] {
        let own = self.view.watches.iter().find(|watch| watch.host == self.planet.number);
        own.map_or(&[], |watch| &watch.threats)
    }

    pub fn defend_home(&mut self) {
        let threats = self.threats();
        let drain = |consumer: Consumer| self.stats[consumer.drain()];
        let (rate, store) = (self.stats[Stat::EnergyRate], self.planet.energy.amount);
        let lasts_until = |threat: &Threat| {
            store + (rate - drain(Consumer::Shields)) * (threat.tick - self.tick) > 0
        };
        let shields = threats.iter().any(lasts_until);
        let jammers = !shields && self.traits.walls >= 100 && drain(Consumer::Jammers) * 2 <= rate;
        for (consumer, on) in [(Consumer::Jammers, jammers), (Consumer::Shields, shields)] {
            if on != self.planet.is_running(consumer) {
                self.attempt(Action::Switch { consumer, on });
            }
        }
        if let Some(threat) = threats.iter().find(|threat| threat.does_attack_win) {
            self.build_counter(threat);
        }
    }

    /// Spends all on the kind of ship that helps most, if any is ready in time and turns the battle.
    fn build_counter(&mut self, threat: &Threat) {
        let (budget, ticks) =
            (self.budget(0), threat.tick - self.tick - self.busy_ticks(Queue::Shipyard));
        let without = self.harm(&threat.engagement);
        let in_time = self.buildable().filter(|(.., takes)| *takes <= ticks);
        let options = in_time.map(|(kind, key, ..)| {
            let (mut engagement, count) =
                (threat.engagement.clone(), self.most_of(kind, budget).max(0));
            engagement.ships[Side::Defenders].add(kind, count);
            (self.harm(&engagement), key, count)
        });
        if let Some((_, key, count)) = options.min().filter(|(harm, ..)| *harm < without.min(0)) {
            self.attempt(Action::OrderShips { item: key.clone(), count });
        }
    }

    /// The points that the defenders would lose more than the attackers.
    fn harm(&self, engagement: &Engagement) -> i64 {
        let outcome = engagement.fight(self.rules);
        outcome.value_lost(Side::Defenders, self.rules)
            - outcome.value_lost(Side::Attackers, self.rules)
    }

    /// Sends its fighting ships to a mate in need, if they would get the better of the attack even alone.
    pub fn help_mates(&mut self) {
        let (rules, home) = (self.rules, self.planet.coordinates);
        if !self.threats().is_empty() || self.planet.is_protected(self.tick, rules) {
            return;
        }
        for watch in &self.view.watches {
            let ships = self.at_home(100, |ship| ship.role.aims_at_ships());
            let is_going = self
                .planet
                .fleets
                .iter()
                .filter_map(|fleet| fleet.flight)
                .any(|flight| flight.target == watch.host);
            let takes = Course::of(&ships, Mission::Defend, home, watch.at, rules).ticks();
            // It decides once, on the last visit that is in time.
            let leaves = |threat: &Threat| {
                Some(threat.tick - takes).filter(|at| {
                    (self.tick + 1..=self.tick + self.gap.min(rules.fleets.schedule_ticks))
                        .contains(at)
                })
            };
            let need = watch
                .threats
                .iter()
                .filter(|threat| threat.does_attack_win && !threat.is_by_viewers_friends)
                .find_map(|threat| Some((threat, leaves(threat)?)));
            let Some((threat, at_tick)) =
                need.filter(|_| !is_going && !ships.is_empty() && self.can_launch())
            else {
                continue;
            };
            let mut engagement = threat.engagement.clone();
            engagement.ships[Side::Defenders] += &ships;
            if self.harm(&engagement) < 0 && self.whims.roll(1..=100) <= self.traits.loyalty {
                self.launch(Mission::Defend, watch.at, &ships, Some(at_tick));
            }
        }
    }
}

//! Meets attacks on its own planet and on its friends. Dodging is left to the standing order.

use crate::bots::Profile;
use crate::bots::planner::Planner;
use crate::rules::planets::energy::Consumer;
use crate::rules::planets::stat::Stat;
use crate::rules::politics::{DeedKind, Reason};
use crate::rules::rankings::score;
use crate::rules::values::tally::Tally;
use crate::rules::war::battle::{Engagement, Side};
use crate::rules::war::mission::Mission;
use crate::rules::war::sight::Watch;
use crate::rules::war::threat::Threat;
use crate::rules::war::travel::Course;
use crate::rules::{Action, Queue, Tick};

impl<'a> Planner<'a> {
    pub fn threats(&self) -> &'a [Threat] {
        let own = self.view.watches.iter().find(|watch| watch.host == self.planet.number);
        own.map_or(&[], |watch| &watch.threats)
    }

    /// A token fleet does not keep it at home.
    pub fn is_serious(&self, threat: &Threat) -> bool {
        let [theirs, own] =
            Side::ALL.map(|side| score::of_ships(&threat.engagement.ships[side], self.rules));
        threat.is_outmatched || theirs > own / 20
    }

    pub fn check_safe(&self) -> Result<(), Reason> {
        if self.threats().iter().any(|threat| self.is_serious(threat)) {
            Err(Reason::UnderAttack)
        } else {
            Ok(())
        }
    }

    /// From 0 to 100: how much it expects a raider that it knows to come again.
    pub fn wariness(&self) -> i64 {
        let raids =
            self.planet.ties.memory.deeds.iter().filter(|deed| deed.kind == DeedKind::Raided);
        let worst =
            raids.map(|deed| deed.freshness(self.tick, self.rules) * deed.times.min(4) / 4).max();
        if self.planet.wonder.is_some() { 100 } else { worst.unwrap_or(0) }
    }

    /// Of its fighting ships, in percent.
    pub fn home_guard(&self) -> i64 {
        self.traits.home_guard.max(self.wariness() / 4)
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
        if let Some(threat) = threats.iter().find(|threat| threat.is_outmatched) {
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

    /// Sends its fighting ships to a friend in need, if they would get the better of the attack even alone.
    pub fn help_mates(&mut self) {
        if self.check_safe().is_err() || self.planet.is_protected(self.tick, self.rules) {
            return;
        }
        for watch in &self.view.watches {
            let Some(friend) = self.view.profiles.get(&watch.host) else { continue };
            let ships = self.fighters(100);
            // It decides once, on the last visit that is in time.
            let need = watch.threats.iter().find_map(|threat| {
                let leaves = self.leaves_to_help(&ships, watch, threat).ok()?;
                (leaves <= self.tick + self.gap).then_some((threat, leaves))
            });
            let Some((threat, leaves)) = need.filter(|_| !self.is_going_to(friend)) else {
                continue;
            };
            let mut engagement = threat.engagement.clone();
            engagement.ships[Side::Defenders] += &ships;
            let guards_wonder = friend.hosts_wonder && friend.is_ally_of(&self.planet);
            let will = if self.traits.loyalty > 0 {
                self.traits.loyalty + self.regard(friend) / 2
            } else {
                0
            };
            if guards_wonder || (self.harm(&engagement) < 0 && self.whims.roll(1..=100) <= will) {
                self.launch(Mission::Defend, watch.at, &ships, Some(leaves));
            }
        }
    }

    /// It takes the one who asks to have as many ships at home as it sends.
    pub fn defend_on_request(&mut self, asker: &Profile, lands: Tick) -> Result<(), Reason> {
        let watch = self
            .view
            .watches
            .iter()
            .find(|watch| watch.host == asker.planet)
            .ok_or(Reason::NotNeeded)?;
        let threat =
            watch.threats.iter().find(|threat| threat.tick == lands).ok_or(Reason::NotNeeded)?;
        self.check_safe()?;
        let mut help =
            self.planet.fleets.iter().filter_map(|it| it.approach().or(it.promised_help()));
        if help.any(|it| {
            it.target == asker.planet && (it.lands..=it.leaves(self.rules)).contains(&lands)
        }) {
            return Ok(());
        }
        let ships = self.fighters(100);
        let leaves = self.leaves_to_help(&ships, watch, threat)?;
        let mut engagement = threat.engagement.clone();
        engagement.ships[Side::Defenders] += &ships.percent(200);
        engagement.ships[Side::Defenders] += &self.allies_at_home();
        if self.harm(&engagement) > 0 {
            return Err(Reason::TooCostly);
        }
        self.launch(Mission::Defend, watch.at, &ships, Some(leaves));
        Ok(())
    }

    fn leaves_to_help(
        &self,
        ships: &Tally,
        watch: &Watch,
        threat: &Threat,
    ) -> Result<Tick, Reason> {
        let course =
            Course::of(ships, Mission::Defend, self.planet.coordinates, watch.at, self.rules);
        match threat.tick - course.ticks() {
            _ if !threat.is_outmatched => Err(Reason::NotNeeded),
            _ if threat.is_by_viewers_friends => Err(Reason::GaveWord),
            _ if ships.is_empty() => Err(Reason::NoShips),
            _ if !self.can_launch() => Err(Reason::Busy),
            leaves if leaves <= self.tick => Err(Reason::TooLate),
            leaves if leaves > self.tick + self.rules.fleets.schedule_ticks => {
                Err(Reason::TooEarly)
            }
            leaves => Ok(leaves),
        }
    }
}

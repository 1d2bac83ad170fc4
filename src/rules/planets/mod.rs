//! One player's planet, and what a tick does to it.

pub mod accrual;
pub mod advice;
pub mod correction;
pub mod economy;
pub mod energy;
pub mod expedition;
pub mod forecast;
pub mod gain;
pub mod guide;
pub mod overtime;
pub mod plan;
pub mod projection;
pub mod prospecting;
pub mod queue;
pub mod stat;
pub mod upkeep;

mod refound;

use serde::{Deserialize, Serialize};

use self::accrual::{Accrual, Payout};
use self::economy::Flow;
use self::energy::Consumer;
use self::queue::Order;
use self::stat::{Stat, Stats};
use super::groups::Relations;
use super::groups::wonder::Wonder;
use super::market::{self, Trade};
use super::rulesets::{Blueprint, FactionRules};
use super::sites::holding::Bonus;
use super::values::tally::Tally;
use super::war::StandingOrders;
use super::war::fair_play::Record;
use super::war::fleet::Fleet;
use super::war::quiet::QuietHours;
use super::war::scan::Probe;
use super::war::vacation::Vacation;
use super::{Asteroids, Coordinates, Event, Moment, Refusal, Ruleset, Stocks, Tick};

/// A planet's number within its round. Numbers start at 1 and are never used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlanetNumber(pub i64);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Planet {
    pub number: PlanetNumber,
    pub coordinates: Coordinates,
    pub faction: String,
    pub is_bot: bool,
    pub stocks: Stocks,
    pub asteroids: Asteroids,
    /// Prospecting done towards the next asteroid.
    pub effort: i64,
    pub turns: Accrual,
    pub turns_spent: i64,
    /// How hard the foundries run.
    pub foundry_percent: i64,
    /// The level of each structure built and technology known, by [`Ruleset::position`].
    pub levels: Tally,
    /// The orders of all queues, oldest first.
    pub orders: Vec<Order>,
    pub orders_placed: i64,
    pub energy: Accrual,
    /// In the order of [`Consumer::ALL`].
    pub switched_on: Vec<Consumer>,
    /// Those in no fleet, by their position in the ruleset.
    pub ships: Tally,
    /// By slot.
    pub fleets: Vec<Fleet>,
    /// In flight, oldest first.
    pub probes: Vec<Probe>,
    pub probes_sent: i64,
    pub standing_orders: StandingOrders,
    pub quiet: QuietHours,
    pub vacation: Vacation,
    pub record: Record,
    pub ties: Relations,
    pub trade: Trade,
    pub wonder: Option<Wonder>,
    pub bonuses: Vec<Bonus>,
}

impl Planet {
    pub fn found(
        number: PlanetNumber,
        faction: &str,
        now: Moment,
        rules: &Ruleset,
    ) -> Result<Self, Refusal> {
        if !rules.factions.contains_key(faction) {
            return Err(Refusal::UnknownFaction);
        }
        let accrual = |amount| Accrual { amount, remainder: 0, rate: 0, cap: 0, settled: now };
        let protected_until = now.tick_at_or_after() + rules.fair_play.protection_ticks;
        let mut planet = Self {
            number,
            coordinates: Coordinates::for_newcomer(number, &rules.galaxies),
            faction: faction.to_owned(),
            is_bot: false,
            stocks: rules.start.stocks,
            asteroids: rules.start.asteroids,
            effort: 0,
            turns: accrual(rules.start.turns),
            turns_spent: 0,
            foundry_percent: 100,
            levels: Tally::default(),
            orders: Vec::new(),
            orders_placed: 0,
            energy: accrual(rules.start.energy),
            switched_on: Vec::new(),
            ships: rules
                .first_gun(faction)
                .map(|kind| (kind, rules.start.guns))
                .into_iter()
                .collect(),
            fleets: Vec::new(),
            probes: Vec::new(),
            probes_sent: 0,
            standing_orders: StandingOrders {
                turn_back_percent: Some(rules.fleets.turn_back_percent),
                dodges: true,
            },
            quiet: QuietHours { start: rules.quiet.usual_start, change: None },
            vacation: Vacation::No,
            record: Record {
                protected_until,
                last_active: now.tick(),
                founded: now.tick(),
                ..Record::default()
            },
            ties: Relations::default(),
            trade: Trade::default(),
            wonder: None,
            bonuses: Vec::new(),
        };
        planet.update_rates(now, rules);
        planet.grant_late_start(now.tick(), rules);
        Ok(planet)
    }

    /// Runs the economy of `tick` on this planet: desertion, then mining, refining and upkeep, then
    /// completions, the pay from sites, lapsed bonuses and market orders, and new starts.
    /// Last, an idle planet is moved out.
    pub fn step(&mut self, tick: Tick, rules: &Ruleset) -> Vec<Event> {
        self.step_with(Stats::of(self, rules), tick, rules)
    }

    /// For a caller that has the planet's `stats` at hand.
    pub(super) fn step_with(&mut self, stats: Stats, tick: Tick, rules: &Ruleset) -> Vec<Event> {
        if self.is_on_vacation() {
            return Vec::new();
        }
        let mut events = Vec::from_iter(upkeep::desert(self, &stats, rules));
        self.stocks = self.stocks + Flow::of(self, &stats, rules).change;
        events.extend(queue::set_aside_unknown(self, rules));
        let completed = queue::complete(self, tick, rules);
        self.record.add_renown(self.pay_from_sites());
        let lapsed = self.bonuses.extract_if(.., |bonus| bonus.until <= tick).count();
        if !completed.is_empty() || lapsed > 0 {
            self.update_rates(Moment::of_tick(tick), rules);
        }
        events.extend(completed);
        events.extend(market::lapse(self, tick));
        events.extend(queue::start(self, tick, rules));
        events.extend(self.drift_if_idle(tick, rules));
        events
    }

    pub fn settle(&mut self, now: Moment, rules: &Ruleset) {
        self.turns = self.turns.at(now, rules.turns.payout);
        self.energy = self.energy.at(now, Payout::Steady);
    }

    /// Settles turns and energy at their old rates and caps, then takes up those that hold now.
    pub fn update_rates(&mut self, now: Moment, rules: &Ruleset) {
        self.settle(now, rules);
        let stats = Stats::of(self, rules);
        let rates = (stats[Stat::TurnRate], self.energy_rate(&stats));
        (self.turns.rate, self.energy.rate) = if self.is_on_vacation() { (0, 0) } else { rates };
        (self.turns.cap, self.energy.cap) = (stats[Stat::TurnCap], stats[Stat::EnergyCap]);
    }

    /// The next moment at which its energy runs out or one of its probes lands.
    pub fn next_timer(&self) -> Option<Moment> {
        self.blackout().into_iter().chain(self.probes.first().map(|probe| probe.lands)).min()
    }

    pub fn spend_turns(&mut self, turns: i64) -> Result<(), Refusal> {
        if turns < 1 {
            return Err(Refusal::NoTurnsGiven);
        }
        if turns > self.turns.amount {
            return Err(Refusal::NotEnoughTurns { have: self.turns.amount, need: turns });
        }
        self.turns.amount -= turns;
        self.turns_spent = self.turns_spent.saturating_add(turns);
        Ok(())
    }

    pub fn faction_rules(&self, rules: &Ruleset) -> FactionRules {
        rules.factions.get(&self.faction).map(|faction| faction.rules).unwrap_or_default()
    }

    pub fn has_played(&self) -> bool {
        self.turns_spent > 0 || self.orders_placed > 0
    }

    /// What more its stores can take.
    pub fn room(&self, stats: &Stats) -> Stocks {
        self.possessions().short_of(stats.storage())
    }

    /// Stores as much of `offered` as there is room for, and returns that much.
    pub fn receive(&mut self, offered: Stocks, stats: &Stats) -> Stocks {
        let room = self.room(stats);
        let kept = Stocks::from_fn(|stock| offered[stock].min(room[stock]));
        self.stocks = self.stocks + kept;
        kept
    }

    pub fn level(&self, key: &str, rules: &Ruleset) -> i64 {
        rules.position(key).map_or(0, |position| self.levels.get(position))
    }

    pub fn set_level(&mut self, key: &str, level: i64, rules: &Ruleset) {
        if let Some(position) = rules.position(key) {
            self.levels.set(position, level);
        }
    }

    /// Each structure and technology that the planet has, with its level.
    pub fn built<'a>(
        &'a self,
        rules: &'a Ruleset,
    ) -> impl Iterator<Item = (&'a str, i64, &'a Blueprint)> {
        self.levels.present().filter_map(|(position, level)| {
            let (key, blueprint) = rules.blueprint_at(position)?;
            Some((key.as_str(), level, blueprint))
        })
    }
}

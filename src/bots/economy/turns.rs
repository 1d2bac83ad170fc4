//! Spends turns on whatever brings the most points for each.

use crate::bots::planner::Planner;
use crate::rules::planets::stat::{LIMIT, Stat, Stats};
use crate::rules::planets::{overtime, prospecting};
use crate::rules::{Action, AsteroidKind, Planet, Stocks, scale};

/// With the largest numbers that a ruleset may hold, there would be no end of them.
const MAX_EXPEDITIONS: i64 = 12;

impl Planner<'_> {
    pub fn spend_turns(&mut self) {
        let (rules, turns) = (self.rules, self.planet.turns);
        let is_last_visit = self.ticks_left() <= self.gap;
        let kept = if is_last_visit {
            0
        } else {
            rules.fleets.launch_turns * rules.fleets.slots + self.turns_for_an_agent()
        };
        let spare = turns.amount - (kept - turns.rate * self.gap).max(0);
        // A few at a time would fill the journal to no purpose.
        let is_enough = spare >= rules.expeditions.turns.min(turns.cap / 4) || is_last_visit;
        let turns = scale(spare, self.traits.diligence, 100);
        if !is_enough || turns < 1 {
            return;
        }
        let wants = self.wants();
        let kind = AsteroidKind::ALL
            .into_iter()
            .max_by_key(|kind| wants[kind.stock()])
            .unwrap_or(AsteroidKind::Ore);
        let [prospect, work, expedition] = self.points_per_turn(kind);
        let mut left = turns;
        if expedition > prospect.max(work) {
            for _ in 0..(turns / rules.expeditions.turns).min(MAX_EXPEDITIONS) {
                self.actions.push(Action::Expedition);
                self.planet.turns.amount -= rules.expeditions.turns;
                left -= rules.expeditions.turns;
            }
        }
        if work > prospect {
            let turns = left.min(overtime::useful_turns(&self.planet, &self.stats, kind));
            left -= if self.attempt(Action::Overtime { turns, kind }) { turns } else { 0 };
        }
        self.attempt(Action::Prospect { turns: left, kind: Some(kind) });
        // What a weak bot does not get round to is frittered away on the stock that it needs least.
        if spare > turns {
            let kind = AsteroidKind::ALL
                .into_iter()
                .min_by_key(|kind| wants[kind.stock()])
                .unwrap_or(kind);
            self.attempt(Action::Overtime { turns: spare - turns, kind });
        }
    }

    pub fn turns_for_an_agent(&self) -> i64 {
        if self.traits.cunning > 0 { self.rules.covert.turns } else { 0 }
    }

    /// For prospecting, overtime and expeditions.
    pub fn points_per_turn(&self, kind: AsteroidKind) -> [i64; 3] {
        let (rules, asteroid) = (self.rules, self.asteroid_worth);
        let fresh = Planet { effort: 0, ..self.planet.clone() };
        let prospect =
            asteroid / prospecting::turns_to_next_asteroid(&fresh, self.view.boost, rules);
        let work = self
            .spent_worth(Stocks::only(kind.stock(), overtime::gain_per_turn(&self.stats, kind)));
        [
            prospect,
            work,
            scale(self.expedition_points(&self.stats), 100 + self.traits.ventures, 200),
        ]
    }

    /// For a turn, on average.
    pub fn expedition_points(&self, stats: &Stats) -> i64 {
        let (rules, asteroid) = (self.rules, self.asteroid_worth);
        let (output, all) = (stats.output(), rules.expeditions.total_weight());
        let finds = rules.expeditions.finds.values().map(|find| {
            let stocks = Stocks::from_fn(|stock| {
                find.stocks[stock] + scale(output[stock], find.output_percent[stock], 100)
            });
            let haul = scale(
                self.spent_worth(stocks.map(|amount| amount.min(LIMIT))),
                stats[Stat::Expeditions],
                100,
            );
            scale(haul.saturating_add(asteroid.saturating_mul(find.asteroids)), find.weight, all)
        });
        finds.fold(0, i64::saturating_add) / rules.expeditions.turns
    }
}

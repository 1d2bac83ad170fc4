//! How a master values what it could build: by what its planet would earn with it later, under the real rules.

use crate::bots::planner::Planner;
use crate::rules::planets::overtime;
use crate::rules::planets::prospecting;
use crate::rules::planets::stat::{Stat, Stats};
use crate::rules::rankings::score;
use crate::rules::{AsteroidKind, Planet, Stocks, Tick, scale};

/// The benefit of earning twice as much, which is far above that of anything else.
const DOUBLED_EARNINGS: i64 = 20_000_000;

pub(super) struct Foresight {
    planet: Planet,
    wants: Stocks,
    earnings: i64,
}

impl Planner<'_> {
    /// With all that it has ordered, and the asteroids that its turns would find in a part of the time left.
    pub(super) fn foresee(&self, wants: Stocks) -> Foresight {
        let mut planet = self.outlook.planet.clone();
        let turns = planet.turns.rate.saturating_mul(self.ticks_left() / 5);
        planet.turns.amount = turns;
        // It is refused only if there is nothing to find.
        prospecting::prospect(&mut planet, turns, None, self.view.boost, self.rules).ok();
        Foresight { earnings: self.earnings(&planet, wants), planet, wants }
    }

    /// By how much one more level of a blueprint would raise its earnings, as a benefit.
    pub(super) fn yield_of(&self, later: &mut Foresight, blueprint: usize, ready_in: Tick) -> i64 {
        later.planet.levels.add(blueprint, 1);
        let more = self.earnings(&later.planet, later.wants) - later.earnings;
        later.planet.levels.add(blueprint, -1);
        let benefit = scale(more, DOUBLED_EARNINGS, later.earnings.max(1));
        scale(benefit, self.ticks_left() - ready_in, self.ticks_left())
    }

    /// The points that a tick brings to a planet, with its turns put to their best use.
    fn earnings(&self, planet: &Planet, wants: Stocks) -> i64 {
        let (rules, stats) = (self.rules, &Stats::of(planet, self.rules));
        let alloy =
            stats[Stat::Refining].min(stats[Stat::OreIncome] / rules.foundries.ore_per_alloy / 2);
        let mut made = Stocks { alloy, ..stats.output() };
        made.ore -= alloy * rules.foundries.ore_per_alloy;
        let worth = |stocks: Stocks| self.worth_to_it(stocks, wants);
        let work = AsteroidKind::ALL
            .map(|kind| worth(Stocks::only(kind.stock(), overtime::gain_per_turn(stats, kind))));
        let effort = prospecting::effort_for_next(planet.asteroids, rules);
        let prospect = scale(self.asteroid_worth, stats[Stat::Prospecting], effort.max(1));
        let a_turn =
            work.into_iter().chain([prospect, self.expedition_points(stats)]).max().unwrap_or(0);
        worth(made).saturating_add(a_turn.saturating_mul(stats[Stat::TurnRate]))
    }

    /// A stock that it is short of counts for more.
    fn worth_to_it(&self, stocks: Stocks, wants: Stocks) -> i64 {
        let demand = self.demand;
        let all = score::worth(demand, self.rules).max(1);
        let of = |(stock, amount)| {
            let usual =
                scale(score::worth(Stocks::only(stock, demand[stock]), self.rules), 1_000, all);
            scale(self.spent_worth(Stocks::only(stock, amount)), wants[stock] + 20, usual + 20)
        };
        stocks.present().map(of).sum()
    }

    /// How long it is ready to save for something better.
    pub(super) fn patience(&self) -> Tick {
        let usual = 4 + self.tick / 40;
        self.gap.max(if self.traits.looks_ahead { usual * 5 / 2 } else { usual })
    }
}

//! A bot in the middle of a visit: what it has decided so far, and what that leaves it with.

use super::traits::Traits;
use super::{Bot, View};
use crate::rules::engine::event::Manifest;
use crate::rules::planets::economy::Flow;
use crate::rules::planets::queue::Outlook;
use crate::rules::planets::stat::Stats;
use crate::rules::rankings::score;
use crate::rules::rulesets::Ship;
use crate::rules::values::dice::Dice;
use crate::rules::values::tally::Tally;
use crate::rules::war::launch::Launch;
use crate::rules::war::mission::Mission;
use crate::rules::{
    Action, Asteroids, Coordinates, Planet, Queue, Ruleset, Stock, Stocks, Tick, WorldSlice, scale,
};

pub struct Planner<'a> {
    pub view: &'a View<'a>,
    pub rules: &'a Ruleset,
    pub traits: Traits,
    pub tick: Tick,
    /// Until its next visit.
    pub gap: Tick,
    /// As it will be after `actions`.
    pub planet: Planet,
    pub stats: Stats,
    /// What a tick adds to its stores, were they never full.
    pub income: Stocks,
    pub outlook: Outlook<'a>,
    pub whims: Dice,
    /// Its lasting liking for each blueprint and then each ship, around 100.
    likings: Vec<i64>,
    pub actions: Vec<Action>,
}

impl<'a> Planner<'a> {
    pub fn new(bot: Bot, view: &'a View<'a>, mut habits: Dice, whims: Dice) -> Self {
        let (rules, planet) = (view.rules, view.planet.clone());
        let stats = Stats::of(&planet, rules);
        let flow = Flow::of(&planet, &stats, rules);
        Self {
            view,
            rules,
            traits: Traits::of(bot),
            tick: view.context.moment.tick(),
            gap: bot.ticks_between_visits(rules),
            stats,
            income: flow.made - flow.used,
            outlook: Outlook::of(&planet, rules),
            planet,
            whims,
            likings: (0..rules.blueprints().count() + rules.ships.len())
                .map(|_| habits.roll(60..=140))
                .collect(),
            actions: Vec::new(),
        }
    }

    /// Takes an action that concerns no other planet and rolls no dice, if the rules allow it.
    pub fn attempt(&mut self, action: Action) -> bool {
        let mut slice = self.slice();
        let Some(planet) =
            slice.act(self.planet.clone(), &action).ok().and_then(|()| slice.take_changed().pop())
        else {
            return false;
        };
        if planet.orders != self.planet.orders {
            self.outlook = Outlook::of(&planet, self.rules);
        }
        self.planet = planet;
        self.actions.push(action);
        true
    }

    /// With no planet in it.
    pub fn slice(&self) -> WorldSlice<'a> {
        let mut slice = WorldSlice::new(self.rules, self.view.context);
        slice.census = self.view.census.clone();
        slice
    }

    pub fn can_launch(&self) -> bool {
        let in_use = self.planet.fleets.len()
            + self.actions.iter().filter(|action| matches!(action, Action::Launch(_))).count();
        i64::try_from(in_use).is_ok_and(|in_use| in_use < self.rules.fleets.slots)
            && self.planet.turns.amount >= self.rules.fleets.launch_turns
    }

    pub fn launch(
        &mut self,
        mission: Mission,
        target: Coordinates,
        ships: &Tally,
        at_tick: Option<Tick>,
    ) {
        self.planet.ships -= ships;
        self.planet.turns.amount -= self.rules.fleets.launch_turns;
        let ships: Manifest = self.rules.manifest(ships);
        self.actions.push(Action::Launch(Launch { mission, target, ships, at_tick, hours: None }));
    }

    /// `percent` of each kind at home that can fly and `is_wanted`.
    pub fn at_home(&self, percent: i64, is_wanted: impl Fn(&Ship) -> bool) -> Tally {
        let all = self.rules.ships_in(&self.planet.ships);
        let wanted = all.filter(|(_, ship, _)| !ship.is_ground && is_wanted(ship));
        wanted.map(|(kind, _, count)| (kind, scale(count, percent, 100))).collect()
    }

    pub fn ticks_left(&self) -> Tick {
        self.view.context.last_tick - self.tick
    }

    /// What it will have in `ticks`, less what its waiting orders will take.
    pub fn budget(&self, ticks: Tick) -> Stocks {
        let waiting = self.outlook.orders.iter().filter(|(order, _)| order.work.is_none());
        let coming =
            self.income.map(|amount| amount.saturating_mul(ticks.min(self.ticks_left() - 1)));
        waiting.fold(self.planet.stocks + coming, |budget, (_, offer)| budget - offer.cost)
    }

    /// For how long a queue has work, if every order can be paid.
    pub fn busy_ticks(&self, queue: Queue) -> Tick {
        let own = self.outlook.orders.iter().filter(|(order, _)| order.queue == queue);
        own.map(|(order, offer)| order.work.map_or(offer.ticks, |work| work.done_at - self.tick))
            .sum()
    }

    /// In points: what it counts for, and what it yields in most of the time that is left, since
    /// it may well be taken.
    pub fn asteroid_worth(&self) -> i64 {
        let one_more = Asteroids { ore: self.planet.asteroids.ore + 1, ..self.planet.asteroids };
        let richer = Stats::of(&Planet { asteroids: one_more, ..self.planet.clone() }, self.rules);
        let a_tick = self.spent_worth(richer.output() - self.stats.output());
        self.rules
            .score
            .asteroid_points
            .saturating_add(a_tick.saturating_mul(self.ticks_left() * 4 / 5))
    }

    /// The points that stocks are worth once they are spent.
    pub fn spent_worth(&self, stocks: Stocks) -> i64 {
        score::worth(stocks, self.rules) * self.rules.score.built_multiplier.max(1)
    }

    /// How much it wants more of each stock, in thousandths that would add up to 1,000 if its stores
    /// and income were in the proportions in which the ruleset asks for them.
    pub fn wants(&self) -> Stocks {
        let demand = self
            .rules
            .blueprints()
            .fold(Stocks::default(), |sum, (_, blueprint)| sum + blueprint.cost);
        let supply = self.budget(self.view.context.last_tick / 50 + 1).map(|amount| amount.max(0));
        let share = |stocks: Stocks, stock| {
            scale(
                score::worth(Stocks::only(stock, stocks[stock]), self.rules),
                1_000,
                score::worth(stocks, self.rules).max(1),
            )
        };
        Stocks::from_fn(|stock: Stock| {
            let (needed, there) = (share(demand, stock), share(supply, stock));
            scale(needed, needed + 50, there + 50).min(needed * 3)
        })
    }

    pub fn liking(&self, blueprint: usize) -> i64 {
        self.likings[blueprint]
    }

    pub fn liking_for_ship(&self, kind: usize) -> i64 {
        self.likings[self.likings.len() - 1 - kind]
    }
}

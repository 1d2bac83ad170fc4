//! A bot in the middle of a visit: what it has decided so far, and what that leaves it with.

use super::traits::Traits;
use super::{Attitude, Bot, Profile, Regard, View};
use crate::rules::groups::AllianceAction;
use crate::rules::planets::economy::Flow;
use crate::rules::planets::queue::Outlook;
use crate::rules::planets::stat::Stats;
use crate::rules::rankings::score;
use crate::rules::rulesets::Ship;
use crate::rules::values::dice::Dice;
use crate::rules::values::tally::{Manifest, Tally};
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
    /// At the start of the visit.
    pub points: i64,
    /// What a tick adds to its stores, were they never full.
    pub income: Stocks,
    /// What it still means to pay into its alliance's fund.
    pub pledged: Stocks,
    pub outlook: Outlook<'a>,
    /// What the first level of everything costs together.
    pub demand: Stocks,
    /// In points: what it counts for, and what it yields in most of the time that is left, since it may well be taken.
    pub asteroid_worth: i64,
    pub whims: Dice,
    /// Its lasting liking for each blueprint and then each ship, around 100.
    likings: Vec<i64>,
    /// From when it looks for an alliance, in percent of the round.
    pub shyness: i64,
    pub actions: Vec<Action>,
}

impl<'a> Planner<'a> {
    pub fn new(bot: Bot, view: &'a View<'a>, mut habits: Dice, whims: Dice) -> Self {
        let (rules, planet) = (view.rules, view.planet.clone());
        let stats = Stats::of(&planet, rules);
        let flow = Flow::of(&planet, &stats, rules);
        let traits = Traits::of(bot);
        let one_more = Asteroids { ore: planet.asteroids.ore + 1, ..planet.asteroids };
        let richer = Stats::of(&Planet { asteroids: one_more, ..planet.clone() }, rules);
        let a_tick = score::worth(richer.output() - stats.output(), rules)
            * rules.score.built_multiplier.max(1);
        let ticks_left = view.context.last_tick - view.context.moment.tick();
        let asteroid_worth =
            rules.score.asteroid_points.saturating_add(a_tick.saturating_mul(ticks_left * 4 / 5));
        let quirks = if traits.looks_ahead { 0 } else { 40 };
        Self {
            view,
            rules,
            traits,
            tick: view.context.moment.tick(),
            gap: bot.ticks_between_visits(rules),
            stats,
            points: score::points(&view.planet, rules),
            income: flow.made - flow.used,
            pledged: Stocks::default(),
            outlook: Outlook::of(&planet, rules),
            demand: rules.blueprints().fold(Stocks::default(), |sum, (_, it)| sum + it.cost),
            asteroid_worth,
            planet,
            whims,
            likings: (0..rules.blueprints().count() + rules.ships.len())
                .map(|_| 100 + habits.roll(-quirks..=quirks))
                .collect(),
            shyness: habits.roll(1..=12),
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

    pub fn propose(&mut self, action: AllianceAction) {
        self.actions.push(Action::Alliance { action });
    }

    /// True on one visit in so many ticks, on average.
    pub fn once_in(&mut self, ticks: Tick) -> bool {
        self.whims.roll(1..=ticks.max(1)) <= self.gap
    }

    pub fn regard(&self, other: &Profile) -> i64 {
        let View { planet, census, context, rules, .. } = self.view;
        Regard::of(self.traits.personality, planet, other, census, *context, rules).total()
    }

    pub fn attitude(&self, other: &Profile) -> Attitude {
        Attitude::of(self.regard(other))
    }

    /// With no planet in it.
    pub fn slice(&self) -> WorldSlice<'a> {
        let mut slice = WorldSlice::new(self.rules, self.view.context);
        slice.census = self.view.census.clone();
        slice
    }

    pub fn launches(&self) -> impl Iterator<Item = &Launch> {
        self.actions
            .iter()
            .filter_map(|action| if let Action::Launch(it) = action { Some(it) } else { None })
    }

    pub fn can_launch(&self) -> bool {
        let in_use = self.planet.fleets.len() + self.launches().count();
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

    pub fn fighters(&self, percent: i64) -> Tally {
        self.at_home(percent, |ship| ship.role.aims_at_ships())
    }

    pub fn ticks_left(&self) -> Tick {
        self.view.context.last_tick - self.tick
    }

    /// What it will have in `ticks`, less what its waiting orders and its pledge will take.
    pub fn budget(&self, ticks: Tick) -> Stocks {
        let waiting = self.outlook.orders.iter().filter(|(order, _)| order.work.is_none());
        let coming =
            self.income.map(|amount| amount.saturating_mul(ticks.min(self.ticks_left() - 1)));
        waiting.fold(self.planet.stocks + coming - self.pledged, |budget, (_, offer)| {
            budget - offer.cost
        })
    }

    /// For how long a queue has work, if every order can be paid.
    pub fn busy_ticks(&self, queue: Queue) -> Tick {
        let own = self.outlook.orders.iter().filter(|(order, _)| order.queue == queue);
        own.map(|(order, offer)| order.work.map_or(offer.ticks, |work| work.done_at - self.tick))
            .sum()
    }

    /// The points that stocks are worth once they are spent.
    pub fn spent_worth(&self, stocks: Stocks) -> i64 {
        score::worth(stocks, self.rules) * self.rules.score.built_multiplier.max(1)
    }

    /// How much it wants more of each stock, in thousandths that would add up to 1,000 if its stores
    /// and income were in the proportions in which the ruleset asks for them.
    pub fn wants(&self) -> Stocks {
        let demand = self.demand;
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

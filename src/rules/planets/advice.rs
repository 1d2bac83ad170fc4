//! Suggests what to build or research, each with its reason. It never suggests a choice that rules others out.

use super::economy::Flow;
use super::forecast::{Forecast, Limit};
use super::gain::Gain;
use super::queue::{Offer, Outlook};
use super::stat::{Stat, Stats};
use crate::rules::rankings::score;
use crate::rules::{Planet, Queue, Refusal, Ruleset, Stock, Stocks, Tick, divide_up, scale};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason<'a> {
    /// The store cannot take what comes in over a longer absence, or is too small for a price.
    Storage(Stock),
    /// More things wait for this stock than for any other, and it brings in more of it than it costs.
    Shortage(Stock),
    /// It is back in the stores before the round ends, and sooner than the others are.
    Payback,
    /// This ship, structure or technology requires it.
    Opens(&'a str),
    Cheapest,
}

pub struct Suggestion<'a> {
    pub item: &'a str,
    pub offer: Offer,
    pub gain: Gain,
    /// About when, if it is ordered alone.
    pub done_at: Tick,
    pub reason: Reason<'a>,
}

pub struct Adviser<'a, 'p> {
    pub planet: &'p Planet,
    pub outlook: &'p Outlook<'p>,
    pub forecast: &'p Forecast,
    pub rules: &'a Ruleset,
    pub tick: Tick,
    pub next_visit: Tick,
    pub last_tick: Tick,
}

/// What could be ordered, and be finished in this round.
struct Candidate<'a> {
    item: &'a str,
    offer: Offer,
    gain: Gain,
    /// About when.
    done_at: Tick,
}

impl<'a> Adviser<'a, '_> {
    /// The most pressing first. Each can be ordered without the others.
    pub fn suggest(&self, queue: Queue, count: usize) -> Vec<Suggestion<'a>> {
        let flow = Flow::of(self.planet, &Stats::of(self.planet, self.rules), self.rules);
        let income = flow.made - flow.used;
        let offers: Vec<_> = [Queue::Construction, Queue::Research]
            .into_iter()
            .flat_map(|queue| self.rules.catalogue(queue).map(move |(item, _)| (queue, item)))
            .filter_map(|(queue, item)| {
                Some((queue, item, self.outlook.offer(queue, item, 1).ok()?))
            })
            .collect();
        let all_offers = || offers.iter().map(|(.., offer)| offer);
        let needs = self.tight_stores(all_offers(), income).map(Reason::Storage);
        let needs = needs.chain(self.scarcest(all_offers(), income).map(Reason::Shortage));
        let reasons = needs.chain([Reason::Payback, Reason::Opens("")]).chain(
            [Reason::Payback, Reason::Cheapest]
                .into_iter()
                .flat_map(|it| std::iter::repeat_n(it, count)),
        );

        let own = offers.iter().filter(|(its, ..)| *its == queue);
        let mut left: Vec<_> =
            own.filter_map(|(_, item, offer)| self.candidate(queue, item, offer, income)).collect();
        let mut suggestions: Vec<Suggestion> = Vec::new();
        for reason in reasons {
            let is_met = |it: &Suggestion| matches!(reason, Reason::Storage(stock) if it.gain.change(Stat::storage(stock)) > 0);
            let costs = left
                .iter()
                .enumerate()
                .filter_map(|(at, it)| Some((self.cost_for(reason, it)?, at)));
            if let Some((_, best)) = costs.min().filter(|_| !suggestions.iter().any(is_met)) {
                let Candidate { item, offer, gain, done_at } = left.remove(best);
                let reason = match reason {
                    Reason::Opens(_) => self.opened_by(item).map_or(reason, Reason::Opens),
                    other => other,
                };
                suggestions.push(Suggestion { item, offer, gain, done_at, reason });
            }
        }
        suggestions.truncate(count);
        suggestions
    }

    fn candidate(
        &self,
        queue: Queue,
        item: &'a str,
        offer: &Offer,
        income: Stocks,
    ) -> Option<Candidate<'a>> {
        let is_open = offer.obstacle.is_none() && self.rules.rivals(item).next().is_none();
        let free_at =
            self.forecast.busy_until(self.planet, queue, self.tick).filter(|_| is_open)?;
        let wait = self.longest_wait(offer.cost, income).map_or(0, |(ticks, _)| ticks);
        let done_at = free_at.max(self.tick.saturating_add(wait)).saturating_add(offer.ticks);
        (done_at <= self.last_tick).then(|| Candidate {
            item,
            offer: offer.clone(),
            gain: Gain::of(&self.outlook.planet, item, self.rules),
            done_at,
        })
    }

    /// The less, the better it serves the reason. `None` if it does not.
    fn cost_for(&self, reason: Reason, candidate: &Candidate) -> Option<i64> {
        let Candidate { item, offer, gain, done_at } = candidate;
        let price = score::worth(offer.cost, self.rules);
        let per_unit =
            |stat| Some(gain.change(stat)).filter(|more| *more > 0).map(|more| price / more);
        let is_wasted =
            |stock| gain.change(Stat::output(stock)) <= 0 || self.is_full_by(stock, self.tick);
        match reason {
            Reason::Payback if Stock::ALL.into_iter().all(is_wasted) => None,
            Reason::Storage(stock) => per_unit(Stat::storage(stock)),
            Reason::Shortage(stock) => per_unit(Stat::output(stock)).filter(|_| {
                let more = gain.change(Stat::output(stock));
                more.saturating_mul(self.last_tick - done_at) > offer.cost[stock]
            }),
            Reason::Payback => gain
                .payback(offer.cost, self.rules)
                .map(|ticks| done_at.saturating_add(ticks))
                .filter(|tick| *tick <= self.last_tick),
            Reason::Opens(_) => self.opened_by(item).map(|_| price),
            Reason::Cheapest => Some(price),
        }
    }

    fn opened_by(&self, item: &str) -> Option<&'a str> {
        let is_new = self.outlook.planet.level(item, self.rules) == 0;
        self.rules.opened_by(item, &self.planet.faction).next().filter(|_| is_new)
    }

    fn is_full_by(&self, stock: Stock, tick: Tick) -> bool {
        matches!(self.forecast.limit(stock), Some(Limit::Full(full)) if full <= tick)
    }

    /// A store that outlasts the turns is large enough, and is full only because nothing is spent.
    fn tight_stores<'o>(
        &self,
        offers: impl Iterator<Item = &'o Offer> + Clone,
        income: Stocks,
    ) -> impl Iterator<Item = Stock> {
        let (storage, turns) =
            (Stats::of(&self.outlook.planet, self.rules).storage(), self.planet.turns);
        Stock::ALL.into_iter().filter(move |stock| {
            let is_too_dear = |offer: &Offer| matches!(offer.obstacle, Some(Refusal::StoreTooSmall { stock: its, .. }) if its == *stock);
            let is_small = storage[*stock] < scale(income[*stock], turns.cap, turns.rate.max(1));
            (is_small && self.is_full_by(*stock, self.next_visit)) || offers.clone().any(is_too_dear)
        })
    }

    fn scarcest<'o>(
        &self,
        offers: impl Iterator<Item = &'o Offer>,
        income: Stocks,
    ) -> Option<Stock> {
        let open = offers.filter(|offer| offer.obstacle.is_none());
        let waits = open.filter_map(|offer| self.longest_wait(offer.cost, income));
        let long: Vec<_> = waits
            .filter(|(ticks, _)| *ticks > self.next_visit - self.tick)
            .map(|(_, stock)| stock)
            .collect();
        long.iter().copied().max_by_key(|stock| long.iter().filter(|other| *other == stock).count())
    }

    /// The stock that takes longest to save up, if any is missing.
    fn longest_wait(&self, cost: Stocks, income: Stocks) -> Option<(Tick, Stock)> {
        let wait = |(stock, missing)| match income[stock] {
            ..=0 => (Tick::MAX, stock),
            income => (divide_up(missing, income), stock),
        };
        self.planet.stocks.short_of(cost).present().map(wait).max_by_key(|(ticks, _)| *ticks)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::fixture::{planet, rules};

    fn advice<'a>(
        planet: &Planet,
        queue: Queue,
        last_tick: Tick,
        rules: &'a Ruleset,
    ) -> Vec<(&'a str, Reason<'a>)> {
        let (outlook, forecast) =
            (&Outlook::of(planet, rules), &Forecast::of(planet, 0, last_tick, rules));
        let adviser =
            Adviser { planet, outlook, forecast, rules, tick: 0, next_visit: 12, last_tick };
        adviser.suggest(queue, 2).into_iter().map(|it| (it.item, it.reason)).collect()
    }

    #[test]
    fn what_costs_more_of_a_stock_than_it_brings_is_no_cure_for_its_lack() {
        let rules = rules();
        let mut planet = planet(&rules);
        planet.set_level("vault", 1, &rules);
        planet.set_level("mine", 4, &rules);
        planet.stocks = Stocks { ore: 0, crystal: 5_000, alloy: 150, ..planet.stocks };
        let cures = |last_tick| {
            let advice = advice(&planet, Queue::Construction, last_tick, &rules);
            advice.contains(&("mine", Reason::Shortage(Stock::Ore)))
        };
        assert_eq!([60, 500].map(cures), [false, true]);
    }

    #[test]
    fn a_want_comes_before_a_payback_and_no_choice_is_made_for_the_player() {
        let rules = rules();
        let mut planet = planet(&rules);
        // Thrift costs more ore than the store holds, and haste needs alloy, of which there is none.
        let wants =
            [("vault", Reason::Storage(Stock::Ore)), ("foundry", Reason::Shortage(Stock::Alloy))];
        assert_eq!(advice(&planet, Queue::Construction, 500, &rules), wants);
        planet.set_level("vault", 1, &rules);
        planet.stocks = Stocks { ore: 5_000, alloy: 150, ..planet.stocks };
        assert_eq!(
            advice(&planet, Queue::Construction, 500, &rules),
            [("mine", Reason::Payback), ("dome", Reason::Cheapest)]
        );
        assert_eq!(advice(&planet, Queue::Research, 500, &rules), [("drills", Reason::Payback)]);

        // A mine takes 2 ticks, and 25 more to bring back its 500.
        let has_mine =
            |last_tick| advice(&planet, Queue::Construction, last_tick, &rules)[0].0 == "mine";
        assert_eq!([26, 27].map(has_mine), [false, true]);
        assert_eq!(
            advice(&planet, Queue::Research, 2, &rules),
            [("drills", Reason::Opens("tower"))]
        );
    }
}

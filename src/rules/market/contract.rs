//! Contracts: each cluster is asked for one stock by a tick. All sealed bids are delivered, and share a prize
//! of renown by their size. So a bid pays well when others have bid little, and best when it is the largest.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::groups::galaxy::OUTSKIRTS;
use crate::rules::planets::stat::LIMIT;
use crate::rules::rankings::score;
use crate::rules::rulesets::EventEffect;
use crate::rules::values::dice::Dice;
use crate::rules::values::share::apportion;
use crate::rules::war::fair_play;
use crate::rules::{
    Event, Headline, Planet, PlanetNumber, Refusal, Ruleset, Stock, Stocks, Story, Tick,
    WorldSlice, scale,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contract {
    pub closes: Tick,
    pub stock: Stock,
    /// In points, at the par of the last tick. It is fixed only when the contract closes.
    pub prize: i64,
}

/// Its stock is in escrow, as that of a market order is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bid {
    pub cluster: i64,
    pub closes: Tick,
    pub stock: Stock,
    pub amount: i64,
}

impl Bid {
    pub fn held(&self) -> Stocks {
        Stocks::only(self.stock, self.amount)
    }
}

impl Planet {
    pub fn bid_on(&self, closes: Tick) -> i64 {
        self.trade.bids.iter().find(|bid| bid.closes == closes).map_or(0, |bid| bid.amount)
    }

    /// Whether a bid that closes at `tick` counts for more, because it has left other planets alone.
    pub fn is_peaceful_at(&self, tick: Tick, rules: &Ruleset) -> bool {
        self.record.hostile_until.is_none_or(|last| last + rules.contracts.peace_ticks <= tick)
    }

    pub(in crate::rules) fn break_peace(&mut self, until: Tick, rules: &Ruleset) {
        if rules.contracts.peace_ticks > 0 {
            self.record.hostile_until = self.record.hostile_until.max(Some(until));
        }
    }

    /// What `stocks` count for in a contract that closes at `tick`.
    pub fn weight_of_bid(&self, stocks: Stocks, tick: Tick, rules: &Ruleset) -> i64 {
        let extra =
            if self.is_peaceful_at(tick, rules) { rules.contracts.peace_percent } else { 0 };
        scale(score::worth(stocks, rules), 100 + extra, 100)
    }

    /// Puts their escrow back, for which there is always room.
    pub(in crate::rules) fn withdraw_bids(&mut self, is_over: impl Fn(&Bid) -> bool) -> Vec<Event> {
        let withdraw = |bid: Bid| {
            self.stocks = self.stocks + bid.held();
            Event::BidPlaced { closes: bid.closes, stock: bid.stock, amount: 0 }
        };
        self.trade.bids.extract_if(.., |bid| is_over(bid)).map(withdraw).collect()
    }
}

/// The most renown that a bid of this weight can bring, however little the others bid.
pub fn most_for(weight: i64, rules: &Ruleset) -> i64 {
    scale(weight, rules.contracts.most_percent, 100)
}

impl WorldSlice<'_> {
    /// Soonest first. Clusters take turns, so that no tick has to close them all. Needs the census.
    pub fn open_contracts(&self, cluster: i64) -> Vec<Contract> {
        let (tick, terms) = (self.tick(), &self.rules.contracts);
        if terms.every_ticks == 0 || cluster == OUTSKIRTS {
            return Vec::new();
        }
        let first = tick + 1 + (cluster - 1 - (tick + 1)).rem_euclid(terms.every_ticks);
        let all = std::iter::successors(Some(first), |closes| Some(closes + terms.every_ticks));
        all.take_while(|closes| *closes <= self.context.last_tick.min(tick + terms.open_ticks))
            .map(|closes| self.contract(cluster, closes))
            .collect()
    }

    fn contract(&self, cluster: i64, closes: Tick) -> Contract {
        let (rules, context) = (self.rules, self.context);
        // By the event at its opening, which is no secret by then.
        let event = self.calendar().event_at(closes - rules.contracts.open_ticks);
        let (stock, extra) = if let Some(EventEffect::Shortage { stock, percent }) =
            event.map(|event| &event.kind.effect)
        {
            (*stock, *percent)
        } else {
            let drawn = Dice::new(context.seed, closes, "contracts", cluster).roll(0..=3);
            (Stock::ALL[usize::try_from(drawn).unwrap_or(0)], 0)
        };
        let permille = rules.contracts.prize_permille * context.seats_in(cluster, rules);
        let prize =
            scale(self.census.par, permille * (100 + extra), rules.galaxies.planets * 100_000);
        Contract { closes, stock, prize }
    }

    /// Replaces the planet's earlier bid. An amount of 0 withdraws that.
    pub(in crate::rules) fn bid(
        &self,
        planet: &mut Planet,
        closes: Tick,
        amount: i64,
    ) -> Result<Event, Refusal> {
        let cluster = planet.coordinates.cluster;
        let withdrawn = planet.withdraw_bids(|bid| bid.closes == closes).pop();
        if let Some(withdrawn) = withdrawn.filter(|_| amount == 0) {
            return Ok(withdrawn);
        }
        let contract = self.open_contracts(cluster).into_iter().find(|open| open.closes == closes);
        let stock = contract.ok_or(Refusal::ContractClosed)?.stock;
        fair_play::check_unprotected(planet, self.tick(), self.rules)?;
        if !(1..=LIMIT).contains(&amount) {
            return Err(Refusal::OutOfRange { min: 1, max: LIMIT });
        }
        let bid = Bid { cluster, closes, stock, amount };
        planet.stocks = planet.stocks.less(bid.held())?;
        planet.trade.bids.push(bid);
        Ok(Event::BidPlaced { closes, stock, amount })
    }

    pub(in crate::rules) fn close_contracts(&mut self) {
        let mut contracts = BTreeMap::<_, Vec<_>>::new();
        for planet in self.planets() {
            for bid in planet.trade.bids.iter().filter(|bid| bid.closes <= self.tick()) {
                let weight = planet.weight_of_bid(bid.held(), bid.closes, self.rules);
                contracts.entry((bid.cluster, bid.closes)).or_default().push((
                    planet.number,
                    *bid,
                    weight,
                ));
            }
        }
        for ((cluster, closes), bids) in contracts {
            self.close(self.contract(cluster, closes), &bids);
        }
    }

    fn close(&mut self, contract: Contract, bids: &[(PlanetNumber, Bid, i64)]) {
        let largest = bids.iter().map(|(.., weight)| *weight).max();
        let extra =
            |weight| if Some(weight) == largest { self.rules.contracts.largest_percent } else { 0 };
        let weights: Vec<_> =
            bids.iter().map(|(.., weight)| scale(*weight, 100 + extra(*weight), 100)).collect();
        let all = bids.iter().map(|(_, bid, _)| bid.amount).sum();
        let mut paid = 0_i64;
        for ((number, bid, weight), share) in bids.iter().zip(apportion(contract.prize, &weights)) {
            let renown = share.min(most_for(*weight, self.rules));
            paid = paid.saturating_add(renown);
            if let Some(planet) = self.change(*number) {
                planet.trade.bids.retain(|other| other != bid);
                planet.record.add_renown(renown);
            }
            self.tell(
                *number,
                [Event::Delivered { stock: bid.stock, amount: bid.amount, all, renown }],
            );
        }
        if let Some((best, bid, _)) = bids.iter().max_by_key(|(.., weight)| *weight) {
            self.headlines.push(Headline::Story(Story::ContractClosed {
                stock: bid.stock,
                amount: all,
                renown: paid,
                bidders: bids.len(),
                best: *best,
            }));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Action;
    use crate::rules::fixture::{Skirmish, launch};
    use crate::rules::war::launch::Launch;
    use crate::rules::war::mission::Mission;

    /// With the stock that the contract of tick 6 asks for.
    fn stocked() -> (Skirmish, Stock) {
        let mut world = Skirmish::with_sites();
        world.rules.score.stock_points.alloy = 1;
        world.planets.iter_mut().for_each(|planet| planet.stocks = Stocks::from_fn(|_| 1_000));
        let stock = world.play(|slice| slice.open_contracts(1))[0].stock;
        (world, stock)
    }

    fn bid(closes: Tick, amount: i64) -> Action {
        Action::Bid { closes, amount }
    }

    #[test]
    fn bids_share_the_prize_by_size_and_a_peaceful_planets_counts_more() {
        // Three galaxies' worth of planets make the prize 30% of par.
        for (par, renown) in [(2_000, [450, 150]), (1_000_000, [900, 300])] {
            let (mut world, stock) = stocked();
            world.attack(3, 5, "1 pod");
            world.act(1, &bid(6, 200)).unwrap();
            world.act(3, &bid(6, 100)).unwrap();
            world.run_to(5);
            world.census.par = par;
            world.run_to(6);
            assert_eq!([1, 3].map(|planet| world.planet(planet).record.renown), renown);
            let delivered = Event::Delivered { stock, amount: 200, all: 300, renown: renown[0] };
            assert_eq!(world.told(1, 6), [delivered]);
            assert_eq!(world.planet(1).possessions()[stock] + 200, world.planet(2).stocks[stock]);
        }
    }

    #[test]
    fn the_largest_bid_counts_more_but_brings_no_more_than_the_most() {
        for (par, other, renown) in
            [(2_000, 100, [480, 120]), (2_000, 200, [300, 300]), (1_000_000, 100, [900, 450])]
        {
            let (mut world, _) = stocked();
            world.rules.contracts.largest_percent = 100;
            world.act(1, &bid(6, 200)).unwrap();
            world.act(3, &bid(6, other)).unwrap();
            world.run_to(5);
            world.census.par = par;
            world.run_to(6);
            assert_eq!([1, 3].map(|planet| world.planet(planet).record.renown), renown);
        }
    }

    #[test]
    fn a_scheduled_attack_breaks_the_peace_only_if_it_leaves() {
        let (mut world, _) = stocked();
        for planet in [1, 3] {
            world.give(planet, "1 pod");
            let attack = Launch { at_tick: Some(2), ..launch(Mission::Attack, 5, "1 pod") };
            world.act(planet, &Action::Launch(attack)).unwrap();
        }
        world.act(1, &Action::Recall { slot: 1 }).unwrap();
        world.run_to(2);
        assert_eq!(
            [1, 3].map(|planet| world.planet(planet).is_peaceful_at(6, &world.rules)),
            [true, false]
        );
    }

    #[test]
    fn a_bid_can_be_changed_withdrawn_and_stolen_until_it_closes() {
        let (mut world, stock) = stocked();
        for closes in [0, 7, 18] {
            assert_eq!(world.act(1, &bid(closes, 1)), Err(Refusal::ContractClosed));
        }
        for (amount, left) in [(900, 100), (1_000, 0), (0, 1_000), (800, 200)] {
            world.act(1, &bid(6, amount)).unwrap();
            assert_eq!(world.planet(1).stocks[stock], left);
            assert_eq!(world.planet(1).possessions()[stock], 1_000);
        }
        let too_much = Refusal::NotEnoughStock { stock, have: 1_000, need: 1_001 };
        assert_eq!(world.act(1, &bid(6, 1_001)), Err(too_much));
        world.planet_mut(1).lose(Stocks::only(stock, 500));
        assert_eq!(world.planet(1).bid_on(6), 500);
    }
}

//! What a planet may order, given all that it has ordered already.

use super::{Order, Queue, Terms};
use crate::rules::planets::stat::Stats;
use crate::rules::{Planet, Refusal, Ruleset, Stocks, Tick};

/// The terms on which something can be ordered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// The level that it reaches, or the number of ships.
    pub level: i64,
    pub cost: Stocks,
    pub ticks: Tick,
    /// Why it cannot be ordered now.
    pub obstacle: Option<Refusal>,
}

/// A planet as it will be once its queues have run.
///
/// An order may rely only on older orders, so two queues can never wait for each other.
#[derive(Clone)]
pub struct Outlook<'a> {
    pub planet: Planet,
    pub(super) rules: &'a Ruleset,
    /// Each order with the terms that it will start on, oldest first.
    pub orders: Vec<(Order, Offer)>,
    /// Orders that can never start.
    pub stuck: Vec<Order>,
}

impl<'a> Outlook<'a> {
    pub fn of(planet: &Planet, rules: &'a Ruleset) -> Self {
        let without_orders = Planet { orders: Vec::new(), ..planet.clone() };
        let mut outlook = Self { planet: without_orders, rules, orders: vec![], stuck: vec![] };
        for order in &planet.orders {
            let Ok(offer) = outlook.offer(order.queue, &order.item, order.count) else { continue };
            if order.work.is_none()
                && !matches!(offer.obstacle, None | Some(Refusal::QueueFull { .. }))
            {
                outlook.stuck.push(order.clone());
            }
            outlook.add(order.clone(), offer);
        }
        outlook
    }

    pub(super) fn add(&mut self, order: Order, offer: Offer) {
        self.planet.set_level(&order.item, offer.level, self.rules);
        if let Some(kind) = self.rules.ships.get_index_of(&order.item) {
            self.planet.ships.add(kind, order.count);
        }
        self.orders.push((order, offer));
    }

    /// How many more orders a queue takes.
    pub fn room_in(&self, queue: Queue) -> usize {
        let queued = self.orders.iter().filter(|(order, _)| order.queue == queue).count();
        self.rules.queues.length.saturating_sub(queued)
    }

    pub fn offer(&self, queue: Queue, item: &str, count: i64) -> Result<Offer, Refusal> {
        let terms =
            Terms::of(&self.planet, queue, item, count, self.rules).ok_or(Refusal::UnknownItem)?;
        let stats = Stats::of(&self.planet, self.rules);
        let has = |key: &str| self.planet.level(key, self.rules) > 0;
        let obstacle = self
            .exhausted(item, count)
            .or_else(|| {
                self.rules
                    .rivals(item)
                    .find(|key| has(key))
                    .map(|key| Refusal::RuledOutBy { item: key.into() })
            })
            .or_else(|| {
                terms
                    .requires
                    .iter()
                    .find(|key| !has(key))
                    .map(|key| Refusal::Requires { item: key.clone() })
            })
            .or_else(|| beyond_storage(terms.cost, stats.storage()))
            .or_else(|| self.full(queue));
        Ok(Offer { level: terms.level, cost: terms.cost, ticks: terms.ticks(&stats), obstacle })
    }

    fn exhausted(&self, item: &str, count: i64) -> Option<Refusal> {
        if let Some(kind) = self.rules.ships.get_index_of(item) {
            let max = self.rules.fleets.most_ships - self.planet.ships_owned(kind);
            return (!(1..=max).contains(&count))
                .then_some(Refusal::OutOfRange { min: 1, max: max.max(0) });
        }
        let is_at_top = self.planet.level(item, self.rules) >= self.rules.blueprint(item)?.levels;
        is_at_top.then(|| Refusal::NothingLeftToOrder { item: item.to_owned() })
    }

    fn full(&self, queue: Queue) -> Option<Refusal> {
        (self.room_in(queue) == 0)
            .then_some(Refusal::QueueFull { length: self.rules.queues.length })
    }
}

/// A price that no store can hold would block its queue for good.
fn beyond_storage(cost: Stocks, storage: Stocks) -> Option<Refusal> {
    let (stock, _) = storage.short_of(cost).present().next()?;
    Some(Refusal::StoreTooSmall { stock, holds: storage[stock], need: cost[stock] })
}

//! What a planet may order, given all that it has ordered already.

use super::{Order, Queue};
use crate::rules::ruleset::Blueprint;
use crate::rules::stat::Stats;
use crate::rules::{Planet, Refusal, Ruleset, Stocks, Tick};

/// The terms on which the next level of something can be ordered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub level: i64,
    pub cost: Stocks,
    pub ticks: Tick,
    /// Why it cannot be ordered now.
    pub obstacle: Option<Refusal>,
}

/// A planet as it will be once its queues have run.
///
/// An order may rely only on older orders, so two queues can never wait for each other.
pub struct Outlook<'a> {
    planet: Planet,
    rules: &'a Ruleset,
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
            let Ok(offer) = outlook.offer(order.queue, &order.item) else { continue };
            if order.work.is_none() && offer.obstacle.is_some() {
                outlook.stuck.push(order.clone());
            }
            outlook.planet.set_level(&order.item, offer.level, rules);
            outlook.orders.push((order.clone(), offer));
        }
        outlook
    }

    pub fn offer(&self, queue: Queue, item: &str) -> Result<Offer, Refusal> {
        let blueprint = self.rules.catalogue(queue).get(item).ok_or(Refusal::UnknownItem)?;
        let stats = Stats::of(&self.planet, self.rules);
        let level = (self.planet.level(item, self.rules) + 1).min(blueprint.levels);
        let cost = blueprint.cost_of(level);
        let obstacle = self
            .obstacle_in_tree(item, blueprint)
            .or_else(|| beyond_storage(cost, stats.storage()))
            .or_else(|| self.full(queue));
        Ok(Offer { level, cost, ticks: blueprint.ticks_of(level, stats[queue.speed()]), obstacle })
    }

    fn obstacle_in_tree(&self, item: &str, blueprint: &Blueprint) -> Option<Refusal> {
        let has = |key: &&str| self.planet.level(key, self.rules) > 0;
        if self.planet.level(item, self.rules) >= blueprint.levels {
            Some(Refusal::NothingLeftToOrder { item: item.to_owned() })
        } else if let Some(rival) = self.rules.rivals(item).find(has) {
            Some(Refusal::RuledOutBy { item: rival.to_owned() })
        } else {
            let mut required = blueprint.requires.iter().map(String::as_str);
            required.find(|key| !has(key)).map(|key| Refusal::Requires { item: key.to_owned() })
        }
    }

    fn full(&self, queue: Queue) -> Option<Refusal> {
        let length = self.rules.queues.length;
        let queued = self.orders.iter().filter(|(order, _)| order.queue == queue).count();
        (queued >= length).then_some(Refusal::QueueFull { length })
    }
}

/// A price that no store can hold would block its queue for good.
fn beyond_storage(cost: Stocks, storage: Stocks) -> Option<Refusal> {
    let (stock, _) = storage.short_of(cost).present().next()?;
    Some(Refusal::StoreTooSmall { stock, holds: storage[stock], need: cost[stock] })
}

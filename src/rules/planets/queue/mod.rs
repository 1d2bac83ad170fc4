//! The construction, research and shipyard queues, which keep working while their owner is away.
//!
//! Each queue works on its oldest order. That order is paid when it starts, and waits until it can be.

mod outlook;
mod route;
mod terms;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use self::outlook::{Offer, Outlook};
pub use self::route::{Route, place_up_to};
use self::terms::Terms;
pub use self::terms::ticks_at_speed;
use super::stat::Stats;
use crate::rules::{Event, Planet, Refusal, Ruleset, Stocks, Tick, scale};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Queue {
    Construction,
    Research,
    Shipyard,
}

impl Queue {
    /// In the order in which they are paid when several are waiting.
    pub const ALL: [Self; 3] = [Self::Construction, Self::Research, Self::Shipyard];

    /// That of a structure or a technology.
    pub fn of(item: &str, rules: &Ruleset) -> Self {
        if rules.structures.contains_key(item) { Self::Construction } else { Self::Research }
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Construction => "construction",
            Self::Research => "research",
            Self::Shipyard => "shipyard",
        }
    }
}

/// An order for the next level of a structure or technology, or for a batch of ships.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    /// Counts up on each planet, so a stale page cannot cancel the wrong order.
    pub number: i64,
    pub queue: Queue,
    pub item: String,
    /// 1, unless it is for ships.
    pub count: i64,
    /// Set once the order has started.
    pub work: Option<Work>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Work {
    pub paid: Stocks,
    pub done_at: Tick,
}

impl Order {
    pub fn is_known(&self, rules: &Ruleset) -> bool {
        match self.queue {
            Queue::Construction => rules.structures.contains_key(&self.item),
            Queue::Research => rules.technologies.contains_key(&self.item),
            Queue::Shipyard => rules.ships.contains_key(&self.item),
        }
    }

    /// What cancelling would give back, if the stores have room for it.
    pub fn refund(&self, rules: &Ruleset) -> Stocks {
        self.paid().map(|paid| scale(paid, rules.queues.refund_percent, 100))
    }

    fn paid(&self) -> Stocks {
        self.work.map(|work| work.paid).unwrap_or_default()
    }
}

pub fn place(
    planet: &mut Planet,
    queue: Queue,
    item: &str,
    count: i64,
    rules: &Ruleset,
) -> Result<Event, Refusal> {
    let offer = Outlook::of(planet, rules).offer(queue, item, count)?;
    if let Some(obstacle) = offer.obstacle {
        return Err(obstacle);
    }
    planet.orders_placed += 1;
    let item = item.to_owned();
    planet.orders.push(Order {
        number: planet.orders_placed,
        queue,
        item: item.clone(),
        count,
        work: None,
    });
    Ok(Event::Queued { item, level: offer.level })
}

/// Takes an order out of its queue, unless a later one could then never start.
pub fn cancel(planet: &mut Planet, number: i64, rules: &Ruleset) -> Result<Event, Refusal> {
    let position = planet.orders.iter().position(|order| order.number == number);
    let mut without = planet.clone();
    let order = without.orders.remove(position.ok_or(Refusal::NoSuchOrder)?);

    // The later order would start on this level again, and the loss would have bought nothing.
    if order.work.is_some()
        && order.queue != Queue::Shipyard
        && without.orders.iter().any(|later| later.item == order.item)
    {
        return Err(Refusal::HigherLevelOrdered { item: order.item });
    }
    let already_stuck = Outlook::of(planet, rules).stuck;
    let mut stuck = Outlook::of(&without, rules).stuck.into_iter();
    if let Some(dependant) = stuck.find(|order| !already_stuck.contains(order)) {
        return Err(Refusal::NeededByOrder { item: dependant.item });
    }
    *planet = without;
    let refund = planet.receive(order.refund(rules), &Stats::of(planet, rules));
    Ok(Event::Cancelled { item: order.item, refund })
}

/// Starts each queue's oldest order, if it can be paid.
pub fn start(planet: &mut Planet, tick: Tick, rules: &Ruleset) -> Vec<Event> {
    let mut events = Vec::new();
    for queue in Queue::ALL {
        if let Some((position, terms)) = ready(planet, queue, rules)
            && planet.stocks.covers(terms.cost)
        {
            let (paid, done_at) = (terms.cost, tick + terms.ticks(&Stats::of(planet, rules)));
            let order = &mut planet.orders[position];
            events.push(Event::Started {
                item: order.item.clone(),
                level: terms.level,
                paid,
                done_at,
            });
            order.work = Some(Work { paid, done_at });
            planet.stocks = planet.stocks - paid;
        }
    }
    events
}

pub fn can_start(planet: &Planet, rules: &Ruleset) -> bool {
    waiting_costs(planet, rules).any(|cost| planet.stocks.covers(cost))
}

pub fn complete(planet: &mut Planet, tick: Tick, rules: &Ruleset) -> Vec<Event> {
    let is_done = |order: &mut Order| order.work.is_some_and(|work| work.done_at <= tick);
    let done: Vec<_> = planet.orders.extract_if(.., is_done).collect();
    let deliver = |Order { item, count, .. }| {
        if let Some(kind) = rules.ships.get_index_of(&item) {
            planet.ships.add(kind, count);
            return Event::Completed { item, level: count };
        }
        let level = planet.level(&item, rules) + 1;
        planet.set_level(&item, level, rules);
        Event::Completed { item, level }
    };
    done.into_iter().map(deliver).collect()
}

/// Drops and repays orders for things that the ruleset does not know, so that they stop nothing else.
pub fn set_aside_unknown(planet: &mut Planet, rules: &Ruleset) -> Vec<Event> {
    let repaid = repay(planet, |order| !order.is_known(rules), rules);
    repaid.into_iter().map(|(item, refund)| Event::SetAside { item, refund }).collect()
}

/// Takes orders out, and gives back all that was paid for each, as far as there is room.
pub fn repay(
    planet: &mut Planet,
    is_dropped: impl Fn(&Order) -> bool,
    rules: &Ruleset,
) -> Vec<(String, Stocks)> {
    let dropped: Vec<_> = planet.orders.extract_if(.., |order| is_dropped(order)).collect();
    let repay = |order: Order| {
        let refund = planet.receive(order.paid(), &Stats::of(planet, rules));
        (order.item, refund)
    };
    dropped.into_iter().map(repay).collect()
}

/// An order that can never start would block its queue. It has not been paid.
pub fn drop_stuck(planet: &mut Planet, rules: &Ruleset) -> Vec<Event> {
    let mut events = Vec::new();
    while let Some(stuck) = Outlook::of(planet, rules).stuck.into_iter().next() {
        planet.orders.retain(|order| order.number != stuck.number);
        events.push(Event::Cancelled { item: stuck.item, refund: Stocks::default() });
    }
    events
}

/// The prices of the orders that wait for nothing but stocks.
pub fn waiting_costs(planet: &Planet, rules: &Ruleset) -> impl Iterator<Item = Stocks> {
    Queue::ALL.into_iter().filter_map(|queue| Some(ready(planet, queue, rules)?.1.cost))
}

/// The queue's oldest order, if it has not started and all that it requires is finished.
fn ready<'a>(planet: &Planet, queue: Queue, rules: &'a Ruleset) -> Option<(usize, Terms<'a>)> {
    let (position, order) =
        planet.orders.iter().enumerate().find(|(_, order)| order.queue == queue)?;
    if order.work.is_some() || planet.is_on_vacation() {
        return None;
    }
    let terms = Terms::of(planet, queue, &order.item, order.count, rules)?;
    terms.requires.iter().all(|key| planet.level(key, rules) > 0).then_some((position, terms))
}

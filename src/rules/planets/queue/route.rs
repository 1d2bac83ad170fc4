//! Several orders at once: the levels of a structure, or a technology with all that it requires.

use super::{Offer, Order, Outlook, Queue, place};
use crate::rules::{Event, Planet, Refusal, Ruleset};

/// The orders that lead to a level of something.
#[derive(Debug, Default)]
pub struct Route {
    /// As many as can be placed now, each after those that it requires.
    pub steps: Vec<(Order, Offer)>,
    /// What stands in the way of the next one, if there are more.
    pub obstacle: Option<Refusal>,
}

impl Outlook<'_> {
    pub fn route_to(&self, item: &str, level: i64) -> Route {
        let mut ahead = self.clone();
        let obstacle = ahead.order_up_to(item, level).err();
        Route { steps: ahead.orders.split_off(self.orders.len()), obstacle }
    }

    fn order_up_to(&mut self, item: &str, level: i64) -> Result<(), Refusal> {
        let queue = Queue::of(item, self.rules);
        while self.planet.level(item, self.rules) < level {
            let offer = self.offer(queue, item, 1)?;
            match offer.obstacle {
                Some(Refusal::Requires { item: required }) => self.order_up_to(&required, 1)?,
                Some(obstacle) => return Err(obstacle),
                None => {
                    self.add(
                        Order { number: 0, queue, item: item.into(), count: 1, work: None },
                        offer,
                    );
                }
            }
        }
        Ok(())
    }
}

/// Orders each item up to its level. A level that is reached or ordered already means that the page was old.
pub fn place_up_to(
    planet: &mut Planet,
    levels: &[(String, i64)],
    rules: &Ruleset,
) -> Result<Vec<Event>, Refusal> {
    let mut events = Vec::new();
    for (item, level) in levels {
        let Route { steps, obstacle } = Outlook::of(planet, rules).route_to(item, *level);
        if let Some(obstacle) = obstacle {
            return Err(obstacle);
        }
        if steps.is_empty() {
            return Err(Refusal::Outdated("level".into()));
        }
        for (order, _) in steps {
            events.push(place(planet, order.queue, &order.item, 1, rules)?);
        }
    }
    Ok(events)
}

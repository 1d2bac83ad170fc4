//! Describes the orders in a queue.

use super::InRound;
use crate::rules::Queue;
use crate::rules::forecast::Forecast;
use crate::rules::queue::Outlook;
use crate::web::error::Result;

pub struct OrderLine {
    pub number: i64,
    pub name: String,
    pub state: String,
    /// What it will cost, or what cancelling would give back.
    pub money: String,
    /// It will not start unless the player does something.
    pub is_stalled: bool,
}

pub fn lines(page: &InRound, queue: Queue, forecast: &Forecast) -> Result<Vec<OrderLine>> {
    let (t, round, rules) = (&page.t, &page.scene.round, &page.scene.rules);
    let orders = Outlook::of(page.planet()?, rules).orders.into_iter();
    let lines = orders.filter(|(order, _)| order.queue == queue).map(|(order, offer)| {
        let times = forecast.starts.get(&order.number).zip(forecast.completions.get(&order.number));
        let state = match (order.work, times) {
            (Some(work), _) => {
                t.say("order-working").with("when", t.future_tick(work.done_at, round))
            }
            (None, Some((start, done))) => {
                t.say("order-waiting").with("when", t.future_tick(start, round)).with("done", done)
            }
            (None, None) => t.say("order-stalled"),
        };
        let money = match order.work {
            Some(_) => t.say("order-refund").with("refund", t.stocks(order.refund(rules))),
            None => t.say("order-cost").with("cost", t.stocks(offer.cost)),
        };
        OrderLine {
            number: order.number,
            name: t.item_at(&order.item, offer.level),
            state: state.to_string(),
            money: money.to_string(),
            is_stalled: times.is_none(),
        }
    });
    Ok(lines.collect())
}

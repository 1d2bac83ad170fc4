//! Describes the orders in a queue, and the price of a new one.

use askama::Template;
use askama::filters::HtmlSafe;

use super::affordability::{self, NextOrder};
use crate::rules::planets::forecast::Forecast;
use crate::rules::planets::queue::{self, Offer, Order};
use crate::rules::war::vacation::Vacation;
use crate::rules::{Event, Premise, Queue, Refusal, Stock};
use crate::web::art::icon;
use crate::web::form::Form;
use crate::web::http::error::Result;
use crate::web::page::in_round::InRound;
use crate::web::text::Text;

pub struct OrderLine<'a> {
    order: &'a Order,
    offer: &'a Offer,
    pub name: String,
    pub state: String,
    /// It will not start unless the player does something.
    pub is_stalled: bool,
}

pub fn lines<'a>(
    page: &'a InRound,
    queue: Queue,
    forecast: &Forecast,
) -> Result<Vec<OrderLine<'a>>> {
    let (t, round, vacation) = (&page.t, &page.view.round, page.planet()?.vacation);
    let mut lines: Vec<OrderLine> = Vec::new();
    for (order, offer) in page.orders()?.iter().filter(|(order, _)| order.queue == queue) {
        let times = forecast.starts.get(&order.number).zip(forecast.completions.get(&order.number));
        let state = match (vacation, order.work, times, &offer.obstacle) {
            (Vacation::Away { since, .. }, Some(work), ..) => {
                t.say("order-paused").with("count", work.done_at - since)
            }
            (Vacation::Away { .. }, ..) => t.say("order-on-vacation"),
            (_, Some(work), ..) => {
                t.say("order-working").with("when", t.future_tick(work.done_at, round))
            }
            (.., Some((_, done)), _) if *done > round.world.horizon() => t.say("order-unfinished"),
            (.., Some((start, done)), _) => {
                t.say("order-waiting").with("when", t.future_tick(start, round)).with("done", done)
            }
            (.., Some(obstacle)) if !matches!(obstacle, Refusal::QueueFull { .. }) => {
                t.rule(obstacle)
            }
            _ if lines.last().is_some_and(|before| before.is_stalled) => t.say("order-held-up"),
            _ => t.say("order-stalled"),
        };
        let (name, state) = (t.item_at(&order.item, offer.level), state.worded());
        lines.push(OrderLine { order, offer, name, state, is_stalled: times.is_none() });
    }
    Ok(lines)
}

/// A queue, with a button to cancel each order.
#[derive(Template)]
#[template(path = "planets/orders.html")]
pub struct Orders<'a> {
    t: &'a Text,
    form: &'a Form,
    length: usize,
    refund_percent: i64,
    /// Each with what it costs or would give back, and whether it can be cancelled.
    lines: Vec<(OrderLine<'a>, String, bool)>,
}

impl<'a> Orders<'a> {
    pub fn new(page: &'a InRound, queue: Queue, forecast: &Forecast) -> Result<Self> {
        let (t, planet, rules) = (&page.t, page.planet()?, &page.view.rules);
        let with_money = |line: OrderLine<'a>| {
            let cancelled = queue::cancel(&mut planet.clone(), line.order.number, rules);
            let money = match &cancelled {
                _ if line.order.work.is_none() => {
                    t.say("order-cost").with("cost", t.stocks(line.offer.cost))
                }
                Ok(Event::Cancelled { refund, .. }) if *refund != line.order.refund(rules) => {
                    t.say("order-refund-cut").with("refund", t.stocks(refund))
                }
                Ok(_) => t.say("order-refund").with("refund", t.stocks(line.order.refund(rules))),
                Err(refusal) => t.rule(refusal),
            };
            let can_cancel = line.order.work.is_none() || cancelled.is_ok();
            (line, money.worded(), can_cancel)
        };
        Ok(Self {
            t,
            form: page.form,
            length: rules.queues.length,
            refund_percent: rules.queues.refund_percent,
            lines: lines(page, queue, forecast)?.into_iter().map(with_money).collect(),
        })
    }
}

#[derive(Template)]
#[template(path = "planets/price.html")]
pub struct Price<'a> {
    t: &'a Text,
    /// Each with whether the planet is short of it now.
    parts: Vec<(Stock, String, bool)>,
    ticks: i64,
    /// Unless it cannot be ordered.
    outlook: Option<affordability::Outlook>,
}

impl<'a> Price<'a> {
    pub fn new(t: &'a Text, item: &str, offer: &Offer, next: &NextOrder) -> Self {
        let part = |(stock, amount)| {
            (stock, t.amount(stock, amount), next.affordability.planet.stocks[stock] < amount)
        };
        Self {
            t,
            parts: offer.cost.present().map(part).collect(),
            ticks: offer.ticks,
            outlook: offer.obstacle.is_none().then(|| next.outlook(item)),
        }
    }
}

impl HtmlSafe for Orders<'_> {}
impl HtmlSafe for Price<'_> {}

//! Describes the orders in a queue, and the price of a new one.

use askama::Template;
use askama::filters::HtmlSafe;

use super::affordability::{self, Affordability};
use crate::rules::planets::forecast::Forecast;
use crate::rules::planets::queue::Offer;
use crate::rules::{Queue, Stock, Stocks};
use crate::web::art::icon;
use crate::web::form::Form;
use crate::web::http::error::Result;
use crate::web::page::in_round::InRound;
use crate::web::text::Text;

pub struct OrderLine {
    pub number: i64,
    pub name: String,
    pub state: String,
    money: Money,
    /// It will not start unless the player does something.
    pub is_stalled: bool,
}

enum Money {
    Cost(Stocks),
    /// What cancelling would give back.
    Refund(Stocks),
}

impl OrderLine {
    fn money(&self, t: &Text) -> String {
        match self.money {
            Money::Cost(cost) => t.say("order-cost").with("cost", t.stocks(cost)).worded(),
            Money::Refund(refund) => {
                t.say("order-refund").with("refund", t.stocks(refund)).worded()
            }
        }
    }
}

pub fn lines(page: &InRound, queue: Queue, forecast: &Forecast) -> Result<Vec<OrderLine>> {
    let (t, round, rules) = (&page.t, &page.view.round, &page.view.rules);
    let orders = page.orders()?.iter();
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
        let money = if order.work.is_some() {
            Money::Refund(order.refund(rules))
        } else {
            Money::Cost(offer.cost)
        };
        OrderLine {
            number: order.number,
            name: t.item_at(&order.item, offer.level),
            state: state.worded(),
            money,
            is_stalled: times.is_none(),
        }
    });
    Ok(lines.collect())
}

/// A queue, with a button to cancel each order.
#[derive(Template)]
#[template(path = "planets/orders.html")]
pub struct Orders<'a> {
    t: &'a Text,
    form: &'a Form,
    length: usize,
    refund_percent: i64,
    lines: Vec<OrderLine>,
}

impl<'a> Orders<'a> {
    pub fn new(page: &'a InRound, queue: Queue, forecast: &Forecast) -> Result<Self> {
        let (terms, lines) = (&page.view.rules.queues, lines(page, queue, forecast)?);
        Ok(Self {
            t: &page.t,
            form: page.form,
            length: terms.length,
            refund_percent: terms.refund_percent,
            lines,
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
    outlook: affordability::Outlook,
}

impl<'a> Price<'a> {
    pub fn new(t: &'a Text, offer: &Offer, affordability: Affordability) -> Self {
        let part = |(stock, amount)| {
            (stock, t.amount(stock, amount), affordability.planet.stocks[stock] < amount)
        };
        Self {
            t,
            parts: offer.cost.present().map(part).collect(),
            ticks: offer.ticks,
            outlook: affordability.stocks(offer.cost),
        }
    }
}

impl HtmlSafe for Orders<'_> {}
impl HtmlSafe for Price<'_> {}

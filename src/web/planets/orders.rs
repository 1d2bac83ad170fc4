//! Describes the orders in a queue, and the price of a new one.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::rules::planets::advice::Adviser;
use crate::rules::planets::forecast::Forecast;
use crate::rules::planets::queue::{self, Offer, Order, Outlook};
use crate::rules::war::vacation::Vacation;
use crate::rules::{Action, Event, Planet, Premise, Queue, Refusal, Stock};
use crate::web::art::Picture;
use crate::web::form::{Form, Problem};
use crate::web::http::error::Result;
use crate::web::page::in_round::InRound;
use crate::web::text::Text;

/// Begins the name of a field that holds the level to which a structure or technology is to be ordered.
pub const ORDER_FIELD: &str = "order_";
/// For each queue.
pub const SUGGESTIONS: usize = 3;
/// Players are taken to look in so often in the time that their turns take to fill up.
const VISITS_UNTIL_FULL: i64 = 4;

pub fn read_levels(form: &mut Form) -> Option<Action> {
    let levels = form.counts(ORDER_FIELD)?;
    if levels.is_empty() {
        form.refuse("action", Problem::Said("problem-nothing-chosen"));
        return None;
    }
    Some(Action::OrderUpTo { levels })
}

impl InRound<'_> {
    pub fn adviser<'s: 'p, 'p>(
        &'s self,
        outlook: &'p Outlook,
        forecast: &'p Forecast,
    ) -> Result<Adviser<'s, 'p>> {
        let (planet, world) = (self.planet()?, &self.view.round.world);
        let gap = planet.turns.cap / planet.turns.rate.max(1) / VISITS_UNTIL_FULL;
        Ok(Adviser {
            planet,
            outlook,
            forecast,
            rules: &self.view.rules,
            tick: world.tick(),
            next_visit: world.tick() + gap.max(1),
            last_tick: world.horizon(),
        })
    }
}

pub struct OrderLine<'a> {
    pub order: &'a Order,
    offer: &'a Offer,
    pub name: String,
    /// Markup.
    pub picture: String,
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
        let picture = match page.view.rules.ships.get(&order.item) {
            Some(ship) => format!(r#"<span class="picture">{}</span>"#, t.silhouette(ship).0),
            None => Picture::item(t, &order.item, &page.view.rules).to_string(),
        };
        lines.push(OrderLine { order, offer, name, picture, state, is_stalled: times.is_none() });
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
    parts: Vec<(Stock, i64, bool)>,
    ticks: i64,
}

impl<'a> Price<'a> {
    pub fn new(t: &'a Text, offer: &Offer, planet: &Planet) -> Self {
        let part = |(stock, amount)| (stock, amount, planet.stocks[stock] < amount);
        Self { t, parts: offer.cost.present().map(part).collect(), ticks: offer.ticks }
    }
}

impl HtmlSafe for Orders<'_> {}
impl HtmlSafe for Price<'_> {}

//! Explains a store: what flows in and out, term by term, and when it fills or empties.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::rules::planets::economy::Flow;
use crate::rules::planets::forecast::{Forecast, Limit};
use crate::rules::planets::stat::{self, Stat, Stats};
use crate::rules::{Phase, Stock};
use crate::web::http::error::Result;
use crate::web::page::in_round::InRound;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "planets/store.html")]
pub struct Store<'a> {
    t: &'a Text,
    stock: Stock,
    amount: i64,
    escrow: i64,
    cap: i64,
    change: i64,
    outlook: String,
    /// Whether the store is at a limit now, so that something is being lost.
    needs_care: bool,
    lines: Vec<Line>,
}

/// One line of a sum.
pub struct Line {
    pub label: String,
    pub value: String,
    pub is_total: bool,
}

impl HtmlSafe for Store<'_> {}

impl<'a> Store<'a> {
    /// With the terms of each one's flow.
    pub fn explained(
        page: &'a InRound,
        stocks: &[Stock],
        forecast: &Forecast,
    ) -> Result<Vec<Self>> {
        let stores = Self::each(page, stocks, forecast)?.into_iter();
        stores.map(|store| Ok(Self { lines: flow_lines(page, store.stock)?, ..store })).collect()
    }

    pub fn each(page: &'a InRound, stocks: &[Stock], forecast: &Forecast) -> Result<Vec<Self>> {
        let (planet, t, round) = (page.planet()?, &page.t, &page.view.round);
        let stats = Stats::of(planet, &page.view.rules);
        let flow = Flow::of(planet, &stats, &page.view.rules);
        let store = |&stock: &Stock| {
            let (outlook, needs_care) = match forecast.limit(stock) {
                _ if planet.is_on_vacation() => (t.get("store-on-vacation"), false),
                _ if round.world.phase == Phase::Ended => (String::new(), false),
                _ if stock == Stock::Supplies && forecast.desertion.is_some() => {
                    (desertion(page, forecast).unwrap_or_default(), true)
                }
                Some(Limit::Full(tick)) if tick == round.world.tick() => {
                    (t.get("store-full"), true)
                }
                Some(Limit::Full(tick)) => {
                    (at(t, "store-fills", t.future_tick(tick, round)), false)
                }
                Some(Limit::Empty(tick)) => {
                    (at(t, "store-empties", t.future_tick(tick, round)), true)
                }
                None if stock == Stock::Ore && planet.stocks.ore == 0 && flow.used.ore > 0 => {
                    (t.get("store-starved"), true)
                }
                None => (t.get("store-steady"), false),
            };
            let (amount, cap, change) =
                (planet.stocks[stock], stats.storage()[stock], flow.change[stock]);
            let escrow = planet.possessions()[stock] - amount;
            Self { t, stock, amount, escrow, cap, change, outlook, needs_care, lines: Vec::new() }
        };
        Ok(stocks.iter().map(store).collect())
    }
}

/// The warning that supplies will run out.
pub fn desertion(page: &InRound, forecast: &Forecast) -> Option<String> {
    Some(at(&page.t, "store-desertion", page.t.future_tick(forecast.desertion?, &page.view.round)))
}

fn at(t: &Text, id: &str, when: String) -> String {
    t.say(id).with("when", when).worded()
}

/// The terms of one of the player's stats.
pub fn terms(page: &InRound, stat: Stat) -> Result<Vec<Line>> {
    let terms = stat::explain(page.planet()?, &page.view.rules, stat).into_iter();
    let t = &page.t;
    Ok(terms
        .map(|term| Line {
            label: t.source(term.source),
            value: t.effect(term.effect),
            is_total: false,
        })
        .collect())
}

fn flow_lines(page: &InRound, stock: Stock) -> Result<Vec<Line>> {
    let (t, stats) = (&page.t, Stats::of(page.planet()?, &page.view.rules));
    let flow = Flow::of(page.planet()?, &stats, &page.view.rules);
    let line =
        |id, amount: i64, is_total| Line { label: t.get(id), value: t.signed(amount), is_total };
    let capacity = stats.output()[stock];
    let mut lines = terms(page, Stat::output(stock))?;
    let deductions = [
        (
            if page.planet()?.is_on_vacation() { "flow-on-vacation" } else { "flow-unused" },
            capacity - flow.made[stock],
        ),
        (if stock == Stock::Supplies { "flow-upkeep" } else { "flow-refined" }, flow.used[stock]),
        ("flow-lost", flow.lost[stock]),
    ];
    if deductions.iter().any(|(_, amount)| *amount != 0) {
        lines.push(line("flow-output", capacity, true));
    }
    lines.extend(
        deductions
            .iter()
            .filter(|(_, amount)| *amount != 0)
            .map(|(id, amount)| line(id, -amount, false)),
    );
    lines.push(line("flow-net", flow.change[stock], true));
    Ok(lines)
}

//! One pair of the market: its prices, its book, and the player's orders.

use actix_web::web::Path;
use askama::Template;

use crate::app::RoundId;
use crate::app::view::Reader;
use crate::app::view::market::{Book, Quote};
use crate::rules::groups::aid;
use crate::rules::market::{Band, Direction, LOT, MarketOrder, MarketOrderRequest, Pair};
use crate::rules::{Action, Planet, Premise, Ruleset, Tick};
use crate::web::form::{Choice, Form, Problem};
use crate::web::http::error::Response;
use crate::web::http::visit::Member;
use crate::web::page::chart::Plot;
use crate::web::page::in_round::{InRound, play};
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "market/exchange.html")]
struct Market<'a> {
    t: &'a Text,
    form: &'a Form,
    base: String,
    rules: &'a Ruleset,
    planet: &'a Planet,
    pair: Pair,
    band: Band,
    book: Book,
    allowance: i64,
    tick: Tick,
    last: Option<Quote>,
    plot: Plot<'a>,
    directions: [Choice; 2],
}

impl Market<'_> {
    fn hindrance(&self, order: &MarketOrder) -> Option<String> {
        let (amount, hindrance) = self.planet.on_offer(order, self.tick, self.rules);
        let id = if order.held_back.is_some() { "market-held-back" } else { "market-in-part" };
        let amount = self.t.amount(order.request.pair.goods, amount);
        Some(
            self.t
                .say(id)
                .with("amount", amount)
                .with("why", self.t.hindrance(hindrance?))
                .worded(),
        )
    }
}

pub async fn show(member: Member, id: Path<RoundId>, mut form: Form) -> Response {
    let pair = pair(&form).unwrap_or(Pair::ALL[0]);
    form.suggest("direction", Direction::Buy.key());
    let read = move |reader: &mut Reader| Ok((reader.book(pair)?, reader.quotes(pair)?));
    let (page, (book, quotes)) = InRound::load_with(&member, *id, &form, read).await?;
    let (t, planet, rules, mut form) = (&page.t, page.planet()?, &*page.view.rules, form.clone());
    let (band, tick) = (pair.band(rules), page.view.round.world.tick());
    form.suggest("price", &quotes.first().map_or(band.reference, |quote| quote.price));
    let directions = Direction::ALL.map(|direction| {
        let gives =
            MarketOrderRequest { pair, direction, amount: 0, price: band.reference }.gives();

        let label = t.say(format!("market-{}", direction.key())).with("goods", t.stock(pair.goods));
        Choice::new(direction.key(), label.to_string())
            .detail(&t.say("market-most").with("amount", t.amount(gives, planet.stocks[gives])))
    });
    let plot = Plot::new(
        t,
        t.get("market-prices"),
        quotes.iter().rev().map(|quote| (quote.tick, quote.price)).collect(),
        band.low..=band.high,
    );
    page.respond(
        "market",
        &Market {
            t,
            form: &form,
            base: page.base(),
            rules,
            planet,
            pair,
            band,
            book,
            allowance: aid::allowance(planet, tick, rules),
            tick,
            last: quotes.first().copied(),
            plot,
            directions,
        },
    )
}

/// Takes either `direction`, `amount` and `price`, or the `action` cancel. Each is about a `pair`.
pub async fn post(member: Member, id: Path<RoundId>, mut form: Form) -> Response {
    let chosen = pair(&form);
    let pair = form.parse("pair", |_| chosen.ok_or(Problem::Said("problem-choice")));
    let action = if form.text("action") == "cancel" {
        pair.map(|pair| Action::CancelMarketOrder { pair })
    } else {
        let direction =
            form.choice("direction", &Direction::ALL.map(|direction| (direction.key(), direction)));
        let price = form.quantity("price");
        let affordable = async |form: &Form| {
            let Some(((pair, direction), price @ 1..)) = pair.zip(direction).zip(price) else {
                return Ok(1);
            };
            let request = MarketOrderRequest { pair, direction, amount: 0, price };
            Ok(request
                .covered_by(
                    InRound::load(&member, *id, form).await?.planet()?.stocks[request.gives()],
                )
                .max(1))
        };
        let numbers = form.quantity_up_to("amount", affordable).await?.zip(price);
        pair.zip(direction).zip(numbers).map(|((pair, direction), (amount, price))| {
            Action::PlaceMarketOrder(MarketOrderRequest { pair, direction, amount, price })
        })
    };
    play(member, id, form, action, show).await
}

fn pair(form: &Form) -> Option<Pair> {
    Pair::ALL.into_iter().find(|pair| pair.key() == form.text("pair"))
}

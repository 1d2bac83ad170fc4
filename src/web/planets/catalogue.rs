//! One structure or technology on offer: what it would do and cost, and the ways to order it.

use askama::Template;
use askama::filters::HtmlSafe;

use super::affordability::{self, NextOrder};
use super::orders::{ORDER_FIELD, Price};
use crate::rules::planets::advice::Reason;
use crate::rules::planets::gain::Gain;
use crate::rules::planets::queue::{Offer, Order, Outlook, Route};
use crate::rules::rulesets::Blueprint;
use crate::rules::{Premise, Refusal, Stocks};
use crate::web::art::Picture;
use crate::web::form::Form;
use crate::web::page::in_round::InRound;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "planets/catalogue.html")]
pub struct Entry<'a> {
    t: &'a Text,
    page: &'a InRound<'a>,
    form: &'a Form,
    pub key: &'a str,
    blueprint: &'a Blueprint,
    pub level: i64,
    offer: Offer,
    price: Price<'a>,
    /// Unless it cannot be ordered.
    start: Option<affordability::Outlook>,
    outcome: String,
    /// To its highest level, or to its first if it requires something else before.
    route: Route,
    pub reason: Option<Reason<'a>>,
}

impl HtmlSafe for Entry<'_> {}

impl<'a> Entry<'a> {
    pub fn new(
        page: &'a InRound,
        outlook: &Outlook,
        next: &NextOrder,
        key: &'a str,
    ) -> Option<Self> {
        let (t, rules) = (&page.t, &page.view.rules);
        let (blueprint, offer) = (rules.blueprint(key)?, outlook.offer(next.queue, key, 1).ok()?);
        let is_locked = matches!(offer.obstacle, Some(Refusal::Requires { .. }));
        Some(Self {
            t,
            page,
            form: page.form,
            key,
            blueprint,
            level: next.affordability.planet.level(key, rules),
            price: Price::new(t, &offer, next.affordability.planet),
            start: offer.obstacle.is_none().then(|| next.outlook(key)),
            outcome: page.outcome_of(&Gain::of(&outlook.planet, key, rules), &offer),
            route: outlook.route_to(key, if is_locked { offer.level } else { blueprint.levels }),
            offer,
            reason: None,
        })
    }

    pub fn shelf(&self) -> &'static str {
        match self.offer.obstacle {
            None | Some(Refusal::QueueFull { .. }) => "open",
            Some(Refusal::NothingLeftToOrder { .. }) => "done",
            Some(Refusal::RuledOutBy { .. }) => "closed",
            Some(_) => "later",
        }
    }

    fn is_for_sale(&self) -> bool {
        matches!(self.shelf(), "open" | "later")
    }

    /// What it, or any step on the way to it, would rule out.
    fn rivals(&self) -> Option<String> {
        let others = self
            .route
            .steps
            .iter()
            .map(|(order, _)| order.item.as_str())
            .filter(|item| *item != self.key);
        self.names(others.chain([self.key]).flat_map(|item| self.page.view.rules.rivals(item)))
    }

    fn needs(&self) -> Option<String> {
        self.names(
            self.route
                .steps
                .iter()
                .map(|(order, _)| order.item.as_str())
                .filter(|item| *item != self.key),
        )
    }

    fn opens(&self) -> Option<String> {
        let faction = &self.page.planet().ok()?.faction;
        self.names(self.page.view.rules.opened_by(self.key, faction).filter(|_| self.level == 0))
    }

    fn names<'k>(&self, keys: impl Iterator<Item = &'k str>) -> Option<String> {
        let names: Vec<_> = keys.map(|key| self.t.item(key)).collect();
        (!names.is_empty()).then(|| self.t.list(names))
    }

    /// Of the first so many steps.
    fn total(&self, steps: usize) -> String {
        let offers =
            || self.route.steps.iter().take(steps).map(|(_, offer): &(Order, Offer)| offer);
        let cost = offers().fold(Stocks::default(), |sum, offer| sum + offer.cost);
        let ticks: i64 = offers().map(|offer| offer.ticks).sum();
        self.t.say("offer-total").with("cost", self.t.stocks(cost)).with("count", ticks).worded()
    }
}

impl InRound<'_> {
    pub fn outcome_of(&self, gain: &Gain, offer: &Offer) -> String {
        let world = &self.view.round.world;
        self.t.outcome(
            gain,
            offer.cost,
            world.horizon() - world.tick() - offer.ticks,
            &self.view.rules,
        )
    }
}

//! Construction and research: a queue, and the catalogue of what can go into it.

use actix_web::web::Path;
use askama::Template;

use super::affordability::NextOrder;
use super::orders::{Orders, Price};
use crate::app::RoundId;
use crate::rules::planets::queue::{Offer, Outlook};
use crate::rules::rulesets::Blueprint;
use crate::rules::{Action, Premise, Queue, Refusal};
use crate::web::art::tree::Tree;
use crate::web::form::Form;
use crate::web::http::error::Response;
use crate::web::http::visit::Member;
use crate::web::page::in_round::{InRound, play};
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "planets/queue.html")]
struct QueuePage<'a> {
    t: &'a Text,
    form: &'a Form,
    orders: Orders<'a>,
    tree: Option<Tree<'a>>,
    /// Each with the id of its heading.
    shelves: Vec<(&'static str, Vec<Entry<'a>>)>,
}

struct Entry<'a> {
    key: &'a str,
    blueprint: &'a Blueprint,
    level: i64,
    offer: Offer,
    price: Price<'a>,
    rivals: Option<String>,
}

impl<'a> Entry<'a> {
    fn new(
        page: &'a InRound,
        next: &NextOrder,
        key: &'a str,
        blueprint: &'a Blueprint,
        offer: Offer,
    ) -> Self {
        let t = &page.t;

        let rivals: Vec<_> = page.view.rules.rivals(key).map(|rival| t.item(rival)).collect();
        let rivals = (!rivals.is_empty()).then(|| t.list(rivals));
        Self {
            key,
            blueprint,
            level: next.affordability.planet.level(key, &page.view.rules),
            price: Price::new(t, key, &offer, next),
            offer,
            rivals,
        }
    }

    fn shelf(&self) -> &'static str {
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
}

pub async fn show(member: Member, path: Path<(RoundId, Queue)>, form: Form) -> Response {
    let (id, queue) = *path;
    let page = InRound::load(&member, id, &form).await?;
    let (planet, rules) = (page.planet()?, &page.view.rules);
    let (outlook, forecast) = (Outlook::of(planet, rules), page.forecast()?);
    let next = page.affordability()?.of_queue(queue, &forecast);
    let mut entries = Vec::new();
    for (key, blueprint) in rules.catalogue(queue) {
        entries.extend(
            outlook
                .offer(queue, key, 1)
                .map(|offer| Entry::new(&page, &next, key, blueprint, offer)),
        );
    }
    let state = |key: &str| match entries.iter().find(|entry| entry.key == key) {
        _ if planet.orders.iter().any(|order| order.item == key) => "ordered",
        Some(entry) if entry.level == 0 => entry.shelf(),
        _ => "done",
    };
    let tree = (queue == Queue::Research).then(|| Tree::new(&page.t, rules, state));
    let shelve = |shelf| (shelf, entries.extract_if(.., |entry| entry.shelf() == shelf).collect());
    let body = QueuePage {
        t: &page.t,
        form: &form,
        tree,
        orders: Orders::new(&page, queue, &forecast)?,
        shelves: ["open", "later", "done", "closed"].map(shelve).into(),
    };
    page.respond(queue.key(), &body)
}

/// Takes either `item`, to order it, or `cancel`, with the number of an order.
pub async fn post(member: Member, path: Path<(RoundId, Queue)>, mut form: Form) -> Response {
    let (id, queue) = *path;
    let action = match form.get("cancel") {
        Some(_) => form.quantity("cancel").map(|order| Action::Cancel { order }),
        None => Some(Action::Order { queue, item: form.text("item").to_owned() }),
    };
    play(member, id.into(), form, action, |member, _, form| show(member, path, form)).await
}

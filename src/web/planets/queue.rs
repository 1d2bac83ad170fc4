//! Construction and research: a queue, and the catalogue of what can go into it.

use actix_web::web::Path;
use askama::Template;

use super::catalogue::Entry;
use super::orders::{self, ORDER_FIELD, Orders};
use crate::app::RoundId;
use crate::rules::planets::queue::Outlook;
use crate::rules::{Action, Queue};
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
    orders: Orders<'a>,
    tree: Option<Tree<'a>>,
    /// Each with the id of its heading.
    shelves: Vec<(&'static str, Vec<Entry<'a>>)>,
}

pub async fn show(member: Member, path: Path<(RoundId, Queue)>, form: Form) -> Response {
    let (id, queue) = *path;
    let page = InRound::load(&member, id, &form).await?;
    let (planet, rules) = (page.planet()?, &page.view.rules);
    let (outlook, forecast) = (Outlook::of(planet, rules), page.forecast()?);
    let next = page.affordability()?.of_queue(queue, &forecast);
    let mut entries: Vec<_> = rules
        .catalogue(queue)
        .filter_map(|(key, _)| Entry::new(&page, &outlook, &next, key))
        .collect();
    for suggestion in page.adviser(&outlook, &forecast)?.suggest(queue, orders::SUGGESTIONS) {
        entries
            .iter_mut()
            .filter(|entry| entry.key == suggestion.item)
            .for_each(|entry| entry.reason = Some(suggestion.reason));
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
        tree,
        orders: Orders::new(&page, queue, &forecast)?,
        shelves: ["open", "later", "done", "closed"].map(shelve).into(),
    };
    page.respond(queue.key(), &body)
}

/// Takes `item`, to order its next level, or the levels to order up to, or `cancel` with the number of an order.
pub async fn post(member: Member, path: Path<(RoundId, Queue)>, mut form: Form) -> Response {
    let (id, queue) = *path;
    let action = match form.get("cancel") {
        Some(_) => form.quantity("cancel").map(|order| Action::Cancel { order }),
        None if form.keys_after(ORDER_FIELD).is_empty() => {
            Some(Action::Order { queue, item: form.text("item").to_owned() })
        }
        None => orders::read_levels(&mut form),
    };
    play(member, id.into(), form, action, |member, _, mut form| {
        form.unmark_fields();
        show(member, path, form)
    })
    .await
}

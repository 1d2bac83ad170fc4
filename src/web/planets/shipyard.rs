use actix_web::web::Path;
use askama::Template;

use super::orders::{Orders, Price};
use super::{affordability, stores};
use crate::app::RoundId;
use crate::rules::planets::queue::Outlook;
use crate::rules::rulesets::Ship;
use crate::rules::war::battle::Counters;
use crate::rules::{Action, Queue, Refusal};
use crate::web::form::Form;
use crate::web::http::error::Response;
use crate::web::http::visit::Member;
use crate::web::page::in_round::{InRound, play};
use crate::web::text::Text;
use crate::web::war::ship_table::ShipTable;

#[derive(Template)]
#[template(path = "planets/shipyard.html")]
struct Shipyard<'a> {
    t: &'a Text,
    form: &'a Form,
    desertion: Option<String>,
    orders: Orders<'a>,
    entries: Vec<Entry<'a>>,
    all_ships: ShipTable<'a>,
}

struct Entry<'a> {
    key: &'a str,
    ship: &'a Ship,
    best_against: Option<String>,
    owned: i64,
    affordable: i64,
    price: Price<'a>,
    start: Option<affordability::Outlook>,
    obstacle: Option<Refusal>,
}

pub async fn show(member: Member, id: Path<RoundId>, form: Form) -> Response {
    let page = InRound::load(&member, *id, &form).await?;
    let (t, planet, rules) = (&page.t, page.planet()?, &page.view.rules);
    let (outlook, forecast) = (Outlook::of(planet, rules), page.forecast()?);
    let next = page.affordability()?.of_queue(Queue::Shipyard, &forecast);
    let counters = Counters::of(&planet.faction, rules);
    let entries = rules.ships.iter().enumerate().filter_map(|(kind, (key, ship))| {
        let offer = outlook.offer(Queue::Shipyard, key, 1).ok()?;
        Some(Entry {
            key,
            ship,
            best_against: t.best_against(kind, &counters, rules),
            owned: planet.ships_owned(kind),
            affordable: planet
                .stocks
                .buys(offer.cost)
                .min(rules.fleets.most_ships - outlook.planet.ships_owned(kind)),
            price: Price::new(t, &offer, planet),
            start: offer.obstacle.is_none().then(|| next.outlook(key)),
            obstacle: offer.obstacle,
        })
    });
    let shipyard = Shipyard {
        t,
        form: &form,
        desertion: stores::desertion(&page, &forecast),
        orders: Orders::new(&page, Queue::Shipyard, &forecast)?,
        entries: entries.collect(),
        all_ships: ShipTable { t, rules },
    };
    page.respond("shipyard", &shipyard)
}

/// Takes either `item` and `count`, or `cancel` with the number of an order.
pub async fn post(member: Member, id: Path<RoundId>, mut form: Form) -> Response {
    let action = match form.get("cancel") {
        Some(_) => form.quantity("cancel").map(|order| Action::Cancel { order }),
        None => read(&mut form),
    };
    play(member, id, form, action, show).await
}

pub fn read(form: &mut Form) -> Option<Action> {
    Some(Action::OrderShips { count: form.quantity("count")?, item: form.text("item").to_owned() })
}

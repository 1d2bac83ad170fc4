//! Queues that would stand idle before the next visit, with suggestions to fill them.

use askama::Template;

use super::{Desk, Task};
use crate::rules::planets::advice::Suggestion;
use crate::rules::planets::forecast::Limit;
use crate::rules::{Planet, Queue, Stock};
use crate::web::art::Picture;
use crate::web::form::Choice;
use crate::web::http::error::Result;
use crate::web::menu;
use crate::web::page::in_round::InRound;
use crate::web::planets::orders::{ORDER_FIELD, Price, SUGGESTIONS};
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "planets/tasks/queues.html")]
struct Suggestions<'a> {
    t: &'a Text,
    page: &'a InRound<'a>,
    planet: &'a Planet,
    /// Each with whether the queue needs it to last until the next visit.
    queues: Vec<(Queue, Vec<(Suggestion<'a>, bool)>)>,
}

#[derive(Template)]
#[template(path = "planets/tasks/shipyard.html")]
struct Batch<'a> {
    t: &'a Text,
    page: &'a InRound<'a>,
    ships: Vec<Choice>,
}

impl<'a> Desk<'a, '_> {
    /// It leaves the places that the guide will ask for.
    pub(super) fn queues(&self) -> Result<Option<Task<'a>>> {
        let (t, planet, rules) = (self.t, self.planet, &self.page.view.rules);
        let adviser = self.page.adviser(&self.outlook, self.forecast)?;
        let (mut task, mut queues) = (Task::new(self.t, "build", t.get("task-queues")), Vec::new());
        for queue in [Queue::Construction, Queue::Research] {
            let name = format!("tab-{}", queue.key());
            let Some(mut until) = self.forecast.busy_until(planet, queue, adviser.tick) else {
                task.lines.push(t.say("task-stalled").with("queue", t.get(&name)).worded());
                task.links.push(self.link(queue.key(), &name));
                continue;
            };
            let room =
                self.outlook.room_in(queue).saturating_sub(planet.orders_for_guide(queue, rules));
            if until >= adviser.next_visit.min(adviser.last_tick) || room == 0 {
                continue;
            }
            let mut suggestions = Vec::new();
            for suggestion in adviser.suggest(queue, room) {
                let is_needed = until <= adviser.next_visit;
                until = suggestion.done_at.max(until + suggestion.offer.ticks);
                if is_needed || suggestions.len() < SUGGESTIONS - 1 {
                    suggestions.push((suggestion, is_needed));
                }
            }
            if !suggestions.is_empty() {
                queues.push((queue, suggestions));
            }
        }
        if !queues.is_empty() {
            task.form = Some(Suggestions { t, page: self.page, planet, queues }.render()?);
        }
        Ok(Some(task).filter(|task| task.form.is_some() || !task.lines.is_empty()))
    }

    /// Stores that lose what comes in now.
    pub(super) fn surplus(&self) -> Option<Task<'a>> {
        let (t, view) = (self.t, &self.page.view);
        let is_full = |stock: &Stock| {
            self.forecast.limit(*stock) == Some(Limit::Full(view.round.world.tick()))
        };
        let full: Vec<_> = Stock::ALL
            .into_iter()
            .filter(is_full)
            .map(|stock| t.get(format!("outcome-{}", stock.key())))
            .collect();
        let outlets = ["market", "contracts", "construction"]
            .into_iter()
            .filter(|page| menu::is_in_use(page, &view.rules));
        (!full.is_empty()).then(|| Task {
            lines: vec![t.get("task-surplus-about")],
            links: outlets.map(|page| self.link(page, &format!("tab-{page}"))).collect(),
            ..Task::new(self.t, "ore", t.say("task-surplus").with("stocks", t.list(full)))
        })
    }

    pub(super) fn shipyard(&self) -> Result<Option<Task<'a>>> {
        let (t, planet, rules) = (self.t, self.planet, &self.page.view.rules);
        if planet.orders.iter().any(|order| order.queue == Queue::Shipyard) {
            return Ok(None);
        }
        let world = &self.page.view.round.world;
        let choice = |key: &String| {
            let offer = self.outlook.offer(Queue::Shipyard, key, 1).ok()?;
            let is_open = offer.obstacle.is_none() && world.tick() + offer.ticks <= world.horizon();
            let count =
                Some(planet.stocks.buys(offer.cost)).filter(|count| is_open && *count > 0)?;
            Some(Choice::new(
                key,
                t.say("task-ship").with("item", t.item(key)).with("count", count).worded(),
            ))
        };
        let ships: Vec<_> = rules.ships.keys().filter_map(choice).collect();
        if ships.is_empty() {
            return Ok(None);
        }
        let form = Some(Batch { t, page: self.page, ships }.render()?);
        Ok(Some(Task { form, ..Task::new(self.t, "war", t.get("task-shipyard")) }))
    }
}

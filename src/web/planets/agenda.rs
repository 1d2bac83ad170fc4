//! "Coming up": what will fill, run out, finish or land if the player does nothing.

use crate::app::Names;
use crate::rules::calendar::{Age, Calendar};
use crate::rules::planets::forecast::{Forecast, Limit};
use crate::rules::war::fleet::State;
use crate::rules::{Queue, Stock, Tick};
use crate::web::http::error::Result;
use crate::web::page::in_round::InRound;
use crate::web::text::Message;

const MAX_SHOWN: usize = 8;

pub struct Item {
    pub when: String,
    pub text: String,
    /// The page on which something can be done about it.
    pub page: &'static str,
    /// Whether something will be lost.
    pub is_warning: bool,
}

struct Agenda<'a> {
    page: &'a InRound<'a>,
    /// Each with its page, and whether it warns. Only those that are shown get worded.
    items: Vec<(Tick, Message<'a>, &'static str, bool)>,
}

/// Soonest first.
pub fn of(page: &InRound, forecast: &Forecast) -> Result<Vec<Item>> {
    let mut agenda = Agenda { page, items: Vec::new() };
    if page.planet()?.is_on_vacation() {
        return Ok(Vec::new());
    }
    agenda.stores(forecast)?;
    agenda.queues(forecast)?;
    agenda.fleets()?;
    agenda.calendar()?;
    let (t, round, mut items) = (&page.t, &page.view.round, agenda.items);
    items.retain(|(tick, ..)| *tick <= round.world.horizon());
    items.sort_by_key(|(tick, ..)| *tick);
    let item = |(tick, text, page, is_warning): (Tick, Message, _, _)| {
        let is_now = tick <= round.world.tick();
        let when = if is_now { t.get("agenda-now") } else { t.future_tick_at(tick, round) };
        Item { when, text: text.worded(), page, is_warning }
    };
    Ok(items.into_iter().take(MAX_SHOWN).map(item).collect())
}

impl<'a> Agenda<'a> {
    fn add(&mut self, tick: Tick, text: Message<'a>, page: &'static str, is_warning: bool) {
        self.items.push((tick, text, page, is_warning));
    }

    fn stores(&mut self, forecast: &Forecast) -> Result<()> {
        let (t, planet, view) = (&self.page.t, self.page.planet()?, &self.page.view);
        for stock in Stock::ALL {
            let (id, tick) = match forecast.limit(stock) {
                Some(Limit::Full(tick)) => ("agenda-full", tick),
                Some(Limit::Empty(tick)) if stock != Stock::Supplies => ("agenda-empty", tick),
                _ => continue,
            };
            self.add(tick, t.say(id).with("stock", t.stock(stock)), "construction", true);
        }
        if let Some(tick) = forecast.desertion {
            self.add(tick, t.say("agenda-desertion"), "shipyard", true);
        }
        let full = planet
            .turns
            .reaches(planet.turns.cap, view.rules.turns.payout)
            .map(crate::rules::Moment::tick_at_or_after);
        if let Some(tick) = if planet.turns.amount >= planet.turns.cap { Some(0) } else { full } {
            self.add(tick, t.say("agenda-turns"), "prospect", true);
        }
        if let Some(moment) = planet.blackout() {
            self.add(moment.tick_at_or_after(), t.say("agenda-blackout"), "energy", true);
        }
        Ok(())
    }

    fn queues(&mut self, forecast: &Forecast) -> Result<()> {
        let (t, orders) = (&self.page.t, self.page.orders()?);
        for queue in Queue::ALL {
            let own: Vec<_> = orders.iter().filter(|(order, _)| order.queue == queue).collect();
            // The next one, and the last, after which the queue stands idle.
            for (position, (order, offer)) in
                (1..).zip(&own).filter(|(position, _)| *position == 1 || *position == own.len())
            {
                let id = if position == own.len() { "agenda-last" } else { "agenda-done" };
                if let Some(tick) = forecast.completions.get(&order.number) {
                    self.add(
                        *tick,
                        t.say(id).with("item", t.item_at(&order.item, offer.level)),
                        queue.key(),
                        false,
                    );
                }
            }
        }
        Ok(())
    }

    fn calendar(&mut self) -> Result<()> {
        let (t, world, rules) = (&self.page.t, &self.page.view.round.world, &self.page.view.rules);
        let begins = |what: String| t.say("agenda-begins").with("what", what);
        for event in Calendar::new(self.page.view.context(), rules).announced(world.tick()) {
            let tick = event.begins.max(world.tick());
            self.add(tick, begins(t.word(&event.kind.name)), "calendar", false);
        }
        for age in Age::all_under(rules) {
            let tick = age.begins(world.last_tick, rules);
            if (1..=rules.ages.notice_ticks).contains(&(tick - world.tick())) {
                self.add(tick, begins(t.age(age)), "calendar", false);
            }
        }
        for bid in &self.page.planet()?.trade.bids {
            let text = t.say("agenda-bid").with("goods", t.amount(bid.stock, bid.amount));
            self.add(bid.closes, text, "contracts", false);
        }
        Ok(())
    }

    fn fleets(&mut self) -> Result<()> {
        let (t, player, view) = (&self.page.t, self.page.player()?, &self.page.view);
        let planet = &player.planet;
        let on_friends = player.incoming.iter().filter(|attack| attack.target != planet.number);
        if let Some(tick) = on_friends.map(|attack| attack.first_lands).min() {
            self.add(tick, t.say("agenda-attack"), "defence", true);
        }
        for (slot, flight) in
            planet.fleets.iter().filter_map(|fleet| Some((fleet.slot, fleet.flight?)))
        {
            let (id, tick) = match flight.state {
                State::Scheduled | State::Outbound => ("agenda-lands", flight.lands),
                State::Returning { home, .. } => ("agenda-home", home),
                State::Holding { until, .. } => ("agenda-site", until),
                State::Guarding { .. } => continue,
            };
            self.add(
                tick,
                t.say(id).with("slot", slot).with("to", t.place(flight.to, &Names::default())),
                "fleets",
                false,
            );
        }
        if planet.is_protected(view.round.world.tick(), &view.rules) {
            self.add(planet.record.protected_until, t.say("agenda-protection"), "shipyard", false);
        }
        Ok(())
    }
}

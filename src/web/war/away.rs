//! What happens while the player is not there: standing orders, quiet hours and vacation.
//! Each of the page's forms names what it does in the field `action`.

use actix_web::web::Path;
use askama::Template;

use crate::app::RoundId;
use crate::app::view::RoundView;
use crate::rules::values::digits;
use crate::rules::war::StandingOrders;
use crate::rules::war::vacation::{self, Vacation};
use crate::rules::{Action, Planet, Premise};
use crate::web::form::{Choice, Form, Problem, SWITCH};
use crate::web::http::error::Response;
use crate::web::http::visit::Member;
use crate::web::page::confirm::Confirmation;
use crate::web::page::in_round::{InRound, play};
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "war/away.html")]
struct Away<'a> {
    t: &'a Text,
    form: &'a Form,
    view: &'a RoundView,
    planet: &'a Planet,
}

impl Away<'_> {
    fn choices(&self, order: &str) -> [Choice; 2] {
        SWITCH.map(|(key, _)| Choice::new(key, self.t.get(format!("away-{order}-{key}"))))
    }

    /// Each goes by its hour in the round's zone, and is shown in the player's.
    fn starts(&self) -> Vec<Choice> {
        let mut starts: Vec<_> =
            (0..24).map(|hour| Choice::new(&hour.to_string(), self.t.hour(hour))).collect();
        starts.sort_by(|one, other| one.label.cmp(&other.label));
        starts
    }

    /// The hours that hold now, and those that a change will bring.
    fn quiet_hours(&self) -> Vec<String> {
        let (t, terms, tick) = (self.t, &self.view.rules.quiet, self.view.round.world.tick());
        let span = |id, start| {
            let message =
                t.say(id).with("zone", t.zone_name(&self.view.round)).with("start", t.hour(start));
            message
                .with("end", t.hour(start + terms.hours))
                .with("open", t.hour(start + terms.hours + terms.ticks_after))
        };
        let change = self.planet.quiet.change.filter(|(from, _)| *from > tick);
        let change =
            change.map(|(from, start)| span("away-quiet-change", start).with("tick", from));
        [span("away-quiet-now", self.planet.quiet.start_at(tick))]
            .into_iter()
            .chain(change)
            .map(|line| line.to_string())
            .collect()
    }

    /// Its state, and the action that changes it if there is one.
    fn vacation(&self) -> (String, Option<&'static str>) {
        let (rules, round) = (&self.view.rules, &self.view.round);
        let (min, closes) =
            (rules.vacation.least_ticks, vacation::closes_at(round.world.last_tick, rules));
        let (state, action) = match self.planet.vacation {
            Vacation::No => (self.t.say("away-vacation-lead").with("ticks", min), Some("leave")),
            Vacation::Asked { .. } => (self.t.say("news-vacation-asked"), Some("stay")),
            Vacation::Leaving => (self.t.say("alarm-vacation-leaving"), None),
            Vacation::Frozen { .. } => (self.t.say("alarm-frozen"), None),
            Vacation::Away { since, .. } => (
                self.t.say("away-vacation-on").with("tick", closes.min(since + min)),
                Some("return"),
            ),
        };
        (state.with("closes", closes).to_string(), action)
    }
}

pub async fn show(member: Member, id: Path<RoundId>, form: Form) -> Response {
    let page = InRound::load(&member, *id, &form).await?;
    let (view, planet) = (&page.view, page.planet()?);
    let StandingOrders { turn_back_percent, dodges } = planet.standing_orders;
    let switch = |is_on| if is_on { "on" } else { "off" };
    let mut form = form.clone();
    form.suggest("turn_back", switch(turn_back_percent.is_some()));
    form.suggest("percent", &turn_back_percent.unwrap_or(view.rules.fleets.turn_back_percent));
    form.suggest("dodge", switch(dodges));
    form.suggest("start", &planet.quiet.start_at(i64::MAX));
    page.respond("away", &Away { t: &page.t, form: &form, view, planet })
}

pub async fn post(member: Member, id: Path<RoundId>, mut form: Form) -> Response {
    let action = read(&mut form);
    if action == Some(Action::AskVacation) && form.asks_first() {
        let page = InRound::load(&member, *id, &form).await?;
        if let Some(confirmation) = before_vacation(&page, page.planet()?) {
            return page.ask("away", &confirmation);
        }
    }
    play(member, id, form, action, show).await
}

/// `None` if the request would be refused anyway.
fn before_vacation<'a>(page: &'a InRound, planet: &Planet) -> Option<Confirmation<'a>> {
    let (t, world, rules) = (&page.t, &page.view.round.world, &page.view.rules);
    vacation::ask(&mut planet.clone(), world.tick(), world.last_tick, rules).ok()?;
    let lines = ["binds", "stops", "help"].map(|part| {
        t.say(format!("confirm-vacation-{part}"))
            .with("from", vacation::earliest_start(planet, world.tick(), rules))
            .with("ticks", rules.vacation.least_ticks)
    });
    Some(
        Confirmation::new(t, page.form, t.get("confirm-vacation"), t.get("away-leave")).with(lines),
    )
}

fn read(form: &mut Form) -> Option<Action> {
    match form.text("action") {
        "orders" => {
            let (turns_back, dodges) =
                form.choice("turn_back", &SWITCH).zip(form.choice("dodge", &SWITCH))?;
            let turn_back_percent =
                if turns_back { Some(form.percentage("percent")?) } else { None };
            Some(Action::SetStandingOrders(StandingOrders { turn_back_percent, dodges }))
        }
        "quiet" => form.parse("start", |typed| {
            let hour = digits::to_ascii(typed)
                .trim()
                .trim_end_matches(":00")
                .parse()
                .map_err(|_| Problem::Said("problem-hour"));
            hour.map(|start| Action::SetQuietHours { start })
        }),
        "leave" => Some(Action::AskVacation),
        "stay" | "return" => Some(Action::EndVacation),
        _ => form.unknown_action(),
    }
}

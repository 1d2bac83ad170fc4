use actix_web::web::Path;
use askama::Template;

use super::stores::{self, Line};
use crate::app::RoundId;
use crate::rules::Action;
use crate::rules::planets::accrual::{Accrual, Payout};
use crate::rules::planets::energy::Consumer;
use crate::rules::planets::stat::{Stat, Stats};
use crate::web::form::Form;
use crate::web::http::error::{Response, Result};
use crate::web::http::visit::Member;
use crate::web::page::in_round::{InRound, play};
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "planets/energy.html")]
struct EnergyPage<'a> {
    t: &'a Text,
    form: &'a Form,
    energy: Accrual,
    outlook: String,
    lines: Vec<Line>,
    switches: [Switch; 2],
}

struct Switch {
    key: &'static str,
    strength: i64,
    drain: i64,
    is_on: bool,
}

pub async fn show(member: Member, id: Path<RoundId>, form: Form) -> Response {
    let page = InRound::load(&member, *id, &form).await?;
    let (t, planet) = (&page.t, page.planet()?);
    let stats = Stats::of(planet, &page.view.rules);
    let switches = Consumer::ALL.map(|consumer| Switch {
        key: consumer.key(),
        strength: stats[consumer.strength()],
        drain: stats[consumer.drain()],
        is_on: planet.is_running(consumer),
    });
    let mut lines = stores::terms(&page, Stat::EnergyRate)?;
    lines.extend(switches.iter().filter(|switch| switch.is_on).map(|switch| Line {
        label: t.get(format!("consumer-{}", switch.key)),
        value: t.signed(-switch.drain),
        is_total: false,
    }));
    let body = EnergyPage {
        t,
        form: &form,
        energy: planet.energy,
        outlook: outlook(&page)?,
        lines,
        switches,
    };
    page.respond("energy", &body)
}

fn outlook(page: &InRound) -> Result<String> {
    let (t, planet, view) = (&page.t, page.planet()?, &page.view);
    let full = planet.energy.reaches(planet.energy.cap, Payout::Steady);
    let (id, moment) = match (planet.blackout(), full) {
        (Some(moment), _) => ("energy-runs-out", moment),
        (None, Some(moment)) => ("energy-fills", moment),
        (None, None) => return Ok(t.get("energy-steady")),
    };
    let time =
        (moment.tick() < view.round.world.horizon()).then(|| view.round.time_of(moment)).flatten();
    let when = match time {
        Some(time) => t.say("energy-in").with("wait", t.duration(time.since(view.now))),
        None => t.say("energy-by").with("tick", moment.tick_at_or_after()),
    };
    Ok(t.say(id).with("when", when.to_string()).to_string())
}

pub async fn post(member: Member, id: Path<RoundId>, mut form: Form) -> Response {
    let consumer =
        form.choice("consumer", &Consumer::ALL.map(|consumer| (consumer.key(), consumer)));
    let fields = consumer.zip(form.choice("on", &[("true", true), ("false", false)]));
    let action = fields.map(|(consumer, on)| Action::Switch { consumer, on });
    play(member, id, form, action, show).await
}

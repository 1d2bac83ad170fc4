//! Creates a round. The same form, sent by GET, previews it.

use askama::Template;
use jiff::civil::DateTime;

use super::schedule::{self, Preview};
use crate::app::name::Name;
use crate::app::rounds::{DEFAULT_CATCH_UP, DEFAULT_TICKS, MOST_CATCH_UP, NewRound, Opening};
use crate::app::rulesets::{Checked, STOCK};
use crate::app::schedule::Schedule;
use crate::app::{Refusal, WallTime};
use crate::rules::world::MOST_TICKS;
use crate::rules::{self, quantity};
use crate::web::error::{Response, redirect};
use crate::web::form::{Choice, Form, KeyField, Problem};
use crate::web::layout::Page;
use crate::web::text::Text;
use crate::web::visit::Admin;

#[derive(Clone, Copy)]
enum Start {
    Now,
    At,
    Lobby,
}

const STARTS: [(&str, Start); 3] =
    [("now", Start::Now), ("at", Start::At), ("lobby", Start::Lobby)];
const ACCESS: [(&str, bool); 2] = [("open", false), ("invitation", true)];

#[derive(Template)]
#[template(path = "admin/new_round.html")]
struct NewRoundPage<'a> {
    t: &'a Text,
    form: &'a Form,
    starts: Vec<Choice>,
    access: Vec<Choice>,
    rulesets: Vec<Choice>,
    preview: Option<Preview<'a>>,
}

pub async fn show(admin: Admin, mut form: Form) -> Response {
    let (t, now) = (&admin.t, admin.site.app.now());
    let preview = (!form.is_refused()).then(|| read_timing(&mut form, now)).flatten();
    let preview = preview.map(|(schedule, opening, ticks)| {
        Preview::new(
            t,
            schedule,
            if let Opening::At(start) = opening { start } else { now },
            1..=ticks,
        )
    });
    let choice = |group, key| Choice::new(key, t.get(format!("{group}-{key}")));
    let page = NewRoundPage {
        t,
        form: &form,
        starts: STARTS.map(|(key, _)| choice("start", key)).into(),
        access: ACCESS.map(|(key, _)| choice("access", key)).into(),
        rulesets: STOCK.map(|(key, _)| choice("ruleset", key)).into(),
        preview,
    };
    Page::new(&admin, t.get("new-round-title")).with_form(&form).respond(&page)
}

pub async fn post(admin: Admin, mut form: Form) -> Response {
    let key = form.key(admin.account.id);
    if let Some(new) = read(&mut form, admin.site.app.now()) {
        let created = admin.site.writer.run(move |app| app.create_round(&new, key.as_ref())).await;
        if let Some(id) = form.accept(created)? {
            return Ok(redirect(&format!("/admin/rounds/{id}?notice=created")));
        }
    }
    show(admin, form).await
}

fn read(form: &mut Form, now: WallTime) -> Option<NewRound> {
    // Every field is read before any can end this, so that all problems show at once.
    let timing = read_timing(form, now);
    let name = form.parse("name", Name::parse_title);
    let invite_only = form.choice("access", &ACCESS);
    let ruleset =
        form.parse("ruleset", |name| Checked::stock(name).ok_or(Problem::Said("problem-choice")));
    let catch_up = form.parse("catch_up", |typed| match typed.trim() {
        "all" => Ok(None),
        typed => up_to(MOST_CATCH_UP, typed).map(Some),
    });
    let (schedule, opening, ticks) = timing?;
    let (name, catch_up, ruleset, invite_only) = (name?, catch_up?, ruleset?, invite_only?);
    Some(NewRound { name, schedule, opening, ticks, catch_up, ruleset, seed: None, invite_only })
}

fn read_timing(form: &mut Form, now: WallTime) -> Option<(Schedule, Opening, i64)> {
    for (name, value) in
        [("schedule", "0 * * * *"), ("timezone", "UTC"), ("start", "now"), ("access", "open")]
    {
        form.suggest(name, value);
    }
    form.suggest("ruleset", STOCK[0].0);
    form.suggest("ticks", &DEFAULT_TICKS);
    form.suggest("catch_up", &DEFAULT_CATCH_UP);

    let ticks = form.parse("ticks", |typed| up_to(MOST_TICKS, typed));
    let schedule = schedule::read(form)?;
    let has_time = !form.text("start_at").trim().is_empty();
    let opening = match form.choice("start", &STARTS)? {
        Start::At => {
            Opening::At(form.parse("start_at", |typed| start_time(typed, &schedule, now))?)
        }
        _ if has_time => {
            return form.parse("start_at", |_| Err(Problem::Said("problem-time-unused")));
        }
        Start::Now => Opening::Now,
        Start::Lobby => Opening::Lobby,
    };
    Some((schedule, opening, ticks?))
}

fn up_to(most: i64, typed: &str) -> Result<i64, Problem> {
    let out_of_range = Refusal::Rule(rules::Refusal::OutOfRange { least: 1, most });
    Some(quantity::parse(typed)?)
        .filter(|number| (1..=most).contains(number))
        .ok_or(out_of_range.into())
}

/// Read in the round's zone, so it depends neither on the admin's own nor on when it is sent.
fn start_time(typed: &str, schedule: &Schedule, now: WallTime) -> Result<WallTime, Problem> {
    let local: DateTime = typed.trim().parse().map_err(|_| Problem::Said("problem-time"))?;
    let instant = schedule.zone().to_ambiguous_timestamp(local).unambiguous();
    let start = WallTime::from(instant.map_err(|_| Problem::Said("problem-time-dst"))?);
    if start < now { Err(Problem::Said("problem-time-past")) } else { Ok(start) }
}

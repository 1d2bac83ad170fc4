//! Creates a round. The same form, sent by GET, previews it.

use askama::Template;

use super::preview::Preview;
use super::schedule::{self, RepeatFields, ScheduleFields};
use super::{opening, rulesets};
use crate::app::bots::{Lineup, MAX_BOTS};
use crate::app::input::name::Name;
use crate::app::rounds::{DEFAULT_CATCH_UP, MAX_CATCH_UP, NewRound, Opening};
use crate::app::rulesets::{RulesetLibrary, presets};
use crate::app::ticks::cron::Schedule;
use crate::app::{App, Refusal, WallTime};
use crate::rules::engine::world::MAX_TICKS;
use crate::rules::groups::galaxy::Placement;
use crate::web::form::{Choice, Form, SWITCH, within};
use crate::web::http::error::{Response, redirect};
use crate::web::http::visit::Admin;
use crate::web::page::Page;
use crate::web::rounds::choices;
use crate::web::rounds::twists::{self, TwistFields};
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "admin/new_round.html")]
struct NewRoundPage<'a> {
    t: &'a Text,
    form: &'a Form,
    schedule: ScheduleFields<'a>,
    repeats: RepeatFields<'a>,
    starts: [Choice; 3],
    access: [Choice; 2],
    programs: [Choice; 2],
    strengths: Vec<Choice>,
    placements: Vec<Choice>,
    rulesets: Vec<Choice>,
    twists: Option<TwistFields<'a>>,
    preview: Option<Preview<'a>>,
}

pub async fn show(admin: Admin, mut form: Form) -> Response {
    let (t, now) = (&admin.t, admin.site.app.now());
    let library = admin.site.read(App::library).await?;
    if !form.is_refused() {
        use_preset(&mut form);
    }
    suggest(&mut form, &admin);
    let preview = (!form.is_refused()).then(|| read_timing(&mut form, now)).flatten();
    let preview = preview.map(|(schedule, opening, ticks, repeats)| {
        let start = opening.time(repeats.as_ref(), now).ok().flatten();
        Preview::new(t, schedule, start.unwrap_or(now), 1..=ticks)
    });
    let choice = |group, key| Choice::new(key, t.get(format!("{group}-{key}")));
    let page = NewRoundPage {
        t,
        form: &form,
        schedule: ScheduleFields::new(t, &form),
        repeats: RepeatFields { t, form: &form },
        starts: opening::starts(t),
        access: opening::access(t),
        programs: choices::programs(t),
        strengths: choices::lineups(t),
        placements: Placement::ALL
            .map(|placement| {
                choice("placement", placement.key())
                    .detail(&t.get(format!("placement-{}-about", placement.key())))
            })
            .into(),
        rulesets: rulesets::choices(&library),
        twists: library
            .find(form.text("ruleset"))
            .map(|ruleset| TwistFields::new(t, &form, ruleset)),
        preview,
    };
    Page::new(&admin, t.get("new-round-title")).with_form(&form).respond(&page)
}

pub async fn post(admin: Admin, mut form: Form) -> Response {
    let context = admin.context(&form, "create", None, form.text("name"));
    let library = admin.site.read(App::library).await?;
    suggest(&mut form, &admin);
    if let Some(new) = read(&mut form, &library, admin.site.app.now()) {
        let created =
            admin.site.writer.run_long(None, move |app| app.create_round(&new, &context)).await;
        if let Some(id) = form.accept(created)? {
            return Ok(redirect(&format!("/admin/rounds/{id}?notice=created")));
        }
    }
    show(admin, form).await
}

fn read(form: &mut Form, library: &RulesetLibrary, now: WallTime) -> Option<NewRound> {
    // Every field is read before any can end this, so that all problems show at once.
    let timing = read_timing(form, now);
    let name = form.parse("name", Name::parse_title);
    let invite_only = opening::read_access(form);
    let admits_programs = form.choice("programs", &SWITCH);
    let placement =
        form.choice("placement", &Placement::ALL.map(|placement| (placement.key(), placement)));
    let ruleset = rulesets::read(form, library).and_then(|ruleset| twists::read(form, ruleset));
    let bots = form.parse("bots", |typed| {
        if typed.trim().is_empty() { Ok(0) } else { within(0..=MAX_BOTS, typed) }
    });
    let lineup = form.choice("bot_strength", &Lineup::choices());
    let catch_up = form.parse("catch_up", |typed| match typed.trim() {
        "all" => Ok(None),
        typed => within(1..=MAX_CATCH_UP, typed).map(Some),
    });
    let (schedule, opening, ticks, repeats) = timing?;
    let (name, catch_up, ruleset, invite_only) = (name?, catch_up?, ruleset?, invite_only?);
    Some(NewRound {
        name,
        schedule,
        opening,
        ticks,
        catch_up,
        ruleset,
        seed: None,
        invite_only,
        admits_programs: admits_programs?,
        bots: bots?,
        lineup: lineup?,
        placement: placement?,
        repeats,
        owner: None,
        follows: None,
        game: None,
    })
}

fn read_timing(
    form: &mut Form,
    now: WallTime,
) -> Option<(Schedule, Opening, i64, Option<Schedule>)> {
    let ticks = form.parse("ticks", |typed| within(1..=MAX_TICKS, typed));
    let (schedule, repeats) = (schedule::read(form), schedule::read_repeats(form));
    let schedule = schedule?;
    let opening = opening::read_start(form, schedule.zone(), now);
    let cron = Some(repeats?).filter(|cron| !cron.is_empty());
    let repeats = cron.map(|cron| Schedule::parse(&cron, schedule.zone_name())).transpose();
    let repeats = form.parse("repeats", |_| repeats.map_err(Refusal::Schedule))?;
    Some((schedule, opening?, ticks?, repeats))
}

/// A preset's button replaces the schedule, the length and the rules. All else stays as it was typed.
fn use_preset(form: &mut Form) {
    let Some(preset) = presets::find(form.text("use_preset")) else { return };
    schedule::forget(form);
    for name in ["preset", "ticks", "ruleset"] {
        form.forget(name);
    }
    form.suggest("preset", preset.name);
}

fn suggest(form: &mut Form, admin: &Admin) {
    let preset = presets::find(form.text("preset")).unwrap_or(presets::CLASSIC);
    schedule::suggest(form, preset.cron);
    for (name, value) in [
        ("ruleset", preset.name),
        ("bots", "0"),
        ("bot_strength", "mixed"),
        ("timezone", admin.account.preferences.zone.as_deref().unwrap_or("UTC")),
        ("start", "now"),
        ("access", "open"),
        ("programs", "off"),
        ("placement", "mixed"),
    ] {
        form.suggest(name, value);
    }
    form.suggest("ticks", &preset.ticks);
    form.suggest("catch_up", &DEFAULT_CATCH_UP);
}

//! Steers one round. Each of the page's forms names what it does in the field `action`.

use actix_web::web::Path;
use askama::Template;

use super::preview::Preview;
use super::schedule::{self, RepeatFields, ScheduleFields};
use super::{confirm, edit_round, opening, rulesets};
use crate::app::accounts::token::Token;
use crate::app::engine::gate::{Control, Intent, Request};
use crate::app::rounds::deletion::Deletion;
use crate::app::view::Reader;
use crate::app::view::ticks::Status;
use crate::app::{App, Invitation, RoundId, WallTime, WriteContext};
use crate::rules::{Command, Phase};
use crate::runtime;
use crate::web::form::{Choice, Form, Problem, SWITCH};
use crate::web::http::cookies::NEW_LINK;
use crate::web::http::error::{Response, Result, redirect};
use crate::web::http::visit::Admin;
use crate::web::links;
use crate::web::page::Page;
use crate::web::rounds::choices;
use crate::web::text::Text;

const HISTORY: i64 = 12;

/// The actions that need no more than a click.
const BUTTONS: [(&str, Command); 4] = [
    ("start", Command::Start),
    ("pause", Command::Pause),
    ("resume", Command::Resume),
    ("tick", Command::Tick),
];

#[derive(Template)]
#[template(path = "admin/round.html")]
struct RoundPage<'a> {
    t: &'a Text,
    form: &'a Form,
    now: WallTime,
    status: Status,
    buttons: Vec<&'static str>,
    starts: [Choice; 3],
    access: [Choice; 2],
    schedule: ScheduleFields<'a>,
    repeats: RepeatFields<'a>,
    rules_name: &'a str,
    rulesets: Vec<Choice>,
    programs: [Choice; 2],
    preview: Option<Preview<'a>>,
    invitations: Vec<Invitation>,
    /// Of the invitation that has just been made.
    new_link: Option<String>,
}

pub async fn show(admin: Admin, id: Path<RoundId>, mut form: Form) -> Response {
    let (t, id, own) = (&admin.t, *id, admin.account_id());
    let read = |reader: &mut Reader| Ok((reader.status(HISTORY)?, reader.invitations()?));
    let (view, (status, invitations)) = admin.site.read(move |app| app.view(id, own, read)).await?;
    let (round, world) = (&view.round, view.round.world);

    form.belongs_to(round);
    edit_round::suggest(&mut form, round);
    schedule::suggest(&mut form, &round.timing.cron);
    form.suggest("timezone", &round.timing.zone);
    form.suggest("uses", "1");
    form.suggest("programs", if round.admits_programs { "on" } else { "off" });
    schedule::suggest_repeats(&mut form, round.timing.repeats.as_deref().unwrap_or_default());
    let schedule = if form.is_refused() { None } else { schedule::read(&mut form) };
    let from = round.starts_at().unwrap_or(view.now);
    let new_link = (admin.new_link.as_ref())
        .filter(|code| invitations.iter().any(|invitation| invitation.code_hash == code.hash()))
        .map(|code| format!("{}{}", admin.base_url, links::invitation(id, code)));
    let permitted = BUTTONS.into_iter().filter(|(_, command)| command.is_permitted(world.phase));
    // Preselected, so that a stray click changes nothing.
    let keep = Choice::new("", t.get("control-rules-keep"));
    let page = RoundPage {
        t,
        form: &form,
        now: view.now,
        status,
        starts: opening::starts(t),
        access: opening::access(t),
        schedule: ScheduleFields::new(t, &form),
        repeats: RepeatFields { t, form: &form },
        rules_name: &view.rules.name,
        rulesets: [keep]
            .into_iter()
            .chain(rulesets::choices(&admin.site.read(App::library).await?))
            .collect(),
        programs: choices::programs(t),
        buttons: permitted.map(|(action, _)| action).collect(),
        preview: schedule
            .map(|schedule| Preview::new(t, schedule, from, world.tick() + 1..=world.horizon())),
        invitations,
        new_link,
    };
    let response = Page::new(&admin, round.about.name.clone()).with_form(&form).respond(&page)?;
    NEW_LINK.clear(response, &admin.site.options)
}

pub async fn post(admin: Admin, id: Path<RoundId>, mut form: Form) -> Response {
    if form.asks_first() {
        let (round, own) = (*id, admin.account_id());
        let round = admin.site.read(move |app| app.round_open_to(round, own)).await?;
        match form.text("action") {
            "end" if round.world.phase != Phase::Ended => {
                return confirm::end(&admin.t, &form, &round).respond(&admin);
            }
            "delete" if !round.is_under_way() => {
                return confirm::delete(&admin.t, &form, &round).respond(&admin);
            }
            // The step itself gives the reason why it cannot be taken.
            _ => {}
        }
    }
    let code = admin.secret_for(&form)?;
    let result = act(&admin, *id, &mut form, code.clone()).await?;
    if let Some(result) = result
        && form.accept(result)?.is_some()
    {
        let done = redirect(&format!("{}?notice={}", form.path, form.text("action")));
        return match form.text("action") {
            "invite" => NEW_LINK.set(done, &code, &admin.site.options),
            "delete" => Ok(redirect("/admin?notice=delete")),
            _ => Ok(done),
        };
    }
    show(admin, id, form).await
}

/// Gives `None` if the form could not be read. The `code` is for an invitation.
async fn act(
    admin: &Admin,
    id: RoundId,
    form: &mut Form,
    code: Token,
) -> Result<Option<runtime::Result<()>>> {
    let details = ["uses", "programs", "ruleset", "ticks", "name"].map(|name| form.text(name));
    let (writer, context) = (&admin.site.writer, logged(admin, id, form, details.join(" ").trim()));
    Ok(Some(match form.text("action") {
        "tick" => writer.tick(id, context).await,
        "invite" => {
            let Some(uses) = form.quantity("uses") else { return Ok(None) };
            writer.run(move |app| app.invite(id, &code, uses, &context)).await
        }
        "edit" => {
            let round = admin.site.read(move |app| app.round(id)).await?;
            let edit = edit_round::read(form, &round, admin.site.app.now());
            let Some(edit) = edit else { return Ok(None) };
            writer.run(move |app| app.edit_round(id, &edit, &context)).await
        }
        "reschedule" => {
            let Some(schedule) = schedule::read(form) else { return Ok(None) };
            let detail = format!("{} {}", schedule.cron(), schedule.zone_name());
            let intent = Intent::Control(Control::Reschedule(schedule.into()));
            let context = logged(admin, id, form, &detail);
            writer.submit(id, Request { intent, context }).await.map(drop)
        }
        "repeat" => {
            let Some(cron) = schedule::read_repeats(form) else { return Ok(None) };
            let context = logged(admin, id, form, &cron);
            let cron = Some(cron).filter(|cron| !cron.is_empty());
            writer.run(move |app| app.set_repeats(id, cron.as_deref(), &context)).await
        }
        "programs" => {
            let Some(admits) = form.choice("programs", &SWITCH) else { return Ok(None) };
            writer.run(move |app| app.admit_programs(id, admits, &context)).await
        }
        "rules" => {
            let Some(ruleset) = rulesets::read(form, &admin.site.read(App::library).await?) else {
                return Ok(None);
            };
            let note = form.text("note").to_owned();
            writer.run_long(None, move |app| app.change_rules(id, &ruleset, &note, &context)).await
        }
        "withdraw" => {
            // The page knows only the hash. Whoever has the link can give the code itself.
            let hash = form.parse("code", |typed| match Token::parse(typed) {
                Some(code) => Ok(code.hash()),
                None if hex::decode_to_array::<_, 32>(typed).is_ok() => Ok(typed.to_owned()),
                None => Err(Problem::Said("problem-choice")),
            });
            let Some(hash) = hash else { return Ok(None) };
            writer.run(move |app| app.withdraw_invitation(id, &hash, &context)).await
        }
        "delete" => {
            let deletion = match form.text("confirm") {
                "results" => Deletion::WithResults,
                _ => Deletion::IfUnplayed,
            };
            writer.run_long(None, move |app| app.delete_round(id, deletion, &context)).await
        }
        _ => {
            let Some(control) = read_control(form) else { return Ok(None) };
            writer.submit(id, Request { intent: Intent::Control(control), context }).await.map(drop)
        }
    }))
}

fn logged(admin: &Admin, id: RoundId, form: &Form, detail: &str) -> WriteContext {
    admin.context(form, form.text("action"), Some(id), detail)
}

fn read_control(form: &mut Form) -> Option<Control> {
    match form.text("action") {
        "start" => Some(Control::Start),
        "pause" => Some(Control::Pause),
        "resume" => Some(Control::Resume),
        "extend" => form.quantity("ticks").map(Control::Extend),
        "end" => {
            let confirmed = form.confirmation("end", "problem-confirm");
            form.unmark_fields();
            confirmed.map(|()| Control::End)
        }
        _ => form.unknown_action(),
    }
}
